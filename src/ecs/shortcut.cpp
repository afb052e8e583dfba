#include "ecs/shortcut.hpp"

#include <algorithm>

namespace shardwake::ecs::detail {

void Shortcut::note(uintptr_t key, Table& source, Table& target, Column* gained) {
  const std::pair<const Table*, uintptr_t> edge(&source, key);
  const auto in_words = [](const Column& column) { return column.type().size % 4 == 0; };
  if (std::exchange(last_noted_, edge) != edge || !std::ranges::all_of(source.columns(), in_words)) return;
  forget();  // In case there is no memory for the moves.
  moves_.truncate(0);
  for (Column& column : source.columns()) {
    Column* heir = target.has(column.id()) ? target.column(column.id()) : nullptr;
    *moves_.extend(1) = {column.data(), heir ? heir->data() : nullptr, column.type().size, &column, heir};
  }
  key_ = key;
  source_ = &source;
  target_ = &target;
  gained_ = gained;
}

// The value in `row` goes to the heir's `end`, and the `last` takes its place. A `Size` of zero is any.
template <size_t Size>
[[gnu::always_inline]] inline void Shortcut::Move::shift(uint32_t row, uint32_t last, uint32_t end) const {
  const size_t size = Size > 0 ? Size : stride;
  std::byte* gap = from + row * size;
  const std::byte* filler = from + last * size;
  std::byte* next = heir ? to + end * size : gap;
  if (heir) heir->set_size(end + 1);
  source->set_size(last);
  if constexpr (Size > 0) {
    std::memmove(next, gap, Size);
    std::memmove(gap, filler, Size);
  } else {
    if (size % 4 != 0) __builtin_unreachable();  // Spares `copy_bytes` its call.
    copy_bytes(next, gap, size);
    copy_bytes(gap, filler, size);
  }
}

void* Shortcut::take(uintptr_t key, uint32_t index, uint32_t generation, Entities& entities) {
  const Entity entity{index, generation};
  if (key != key_) return nullptr;
  const Entities::Slot* slot = entities.find(entity);
  if (!slot || slot->table != source_->index()) return nullptr;
  const uint32_t row = slot->row;
  const uint32_t last = source_->size() - 1;
  const uint32_t end = target_->size();
  if (last == 0 || end == 0 || end == target_->capacity()) return nullptr;

  entities.relocate(source_->entities()[last].index, slot->table, row);
  entities.relocate(entity.index, target_->index(), end);
  source_->remove_id(row);
  target_->add_row(entity);
  for (const Move& move : moves_.span()) {
    switch (move.stride) {
      case 4: move.shift<4>(row, last, end); break;
      case 8: move.shift<8>(row, last, end); break;
      case 12: move.shift<12>(row, last, end); break;
      default: move.shift<0>(row, last, end);
    }
  }
  if (!gained_) return this;
  gained_->set_size(end + 1);
  return gained_->at(end);
}

}  // namespace shardwake::ecs::detail
