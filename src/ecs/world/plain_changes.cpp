// Moving rows, and the structural changes that need nothing more: those along a plain edge, where no code
// runs but the library's. Any other goes on to changes.cpp. The web build optimises this file for speed.
#include "ecs/world/world.hpp"

namespace shardwake::ecs {

const Table::Edge& World::follow(Table& table, const Types& types, bool adding) {
  const Table::Edge* edge = table.find_edge(Table::Edge::key_of(types, adding));
  return edge ? *edge : add_edge(table, types, adding);
}

void World::make_room(Table& table) {
  if (table.size() == table.capacity()) set_capacity(table, detail::grown_capacity(table.size()));
}

// The table has room, and the entity's values.
void World::add_row(Table& table, Entity entity) {
  const uint32_t row = table.add_id(entity);
  entities_.place(entity.index, table.index(), row);
  if (row == 0) mark_occupied(table);
}

// The target has room, and the values that are new to the entity. Without a target, the entity ends.
void World::move_row(Entity entity, Table* target) {
  const auto [generation, table, row] = entities_.slots()[entity.index];
  Table& source = tables_[table];
  if (target == &source) return;
  for (Column& column : source.columns())
    column.swap_remove(row, target ? target->column(column.id()) : nullptr);
  entities_.relocate(source.remove_id(row).index, table, row);
  target ? add_row(*target, entity) : entities_.release({&entity, 1});
  if (source.size() == 0) mark_empty(source);
}

Entity World::spawn_bundle(const Bundle& bundle, Entity* reserved) {
  require_unlocked("spawn");
  const Table::Edge edge = follow(tables_[0], bundle.types, true);
  Table& table = *edge.target;
  if (!edge.plain) return spawn_in_full(table, bundle, reserved);
  make_room(table);
  for (size_t part = 0; part < bundle.types.size(); ++part)
    if (Column* column = table.column(bundle.types[part]->id())) column->append(bundle.values[part]);
  const Entity entity = reserved ? std::exchange(*reserved, {}) : entities_.reserve();
  add_row(table, entity);
  return entity;
}

bool World::despawn(Entity entity) {
  const Entities::Slot* slot = entities_.find(entity);
  if (moving_ > 0) {  // A destructor that ends what its component owns.
    if (slot) commands_.despawn(entity);
    return slot != nullptr;
  }
  require_unlocked("despawn");
  if (!slot) return false;
  Table& table = tables_[slot->table];
  bool plain = follow(table, table.types(), false).plain;
  for (const SparseSet& set : sparse_sets_) plain &= !set.has(entity.index);
  plain ? move_row(entity, nullptr) : despawn_in_full(entity);
  return true;
}

namespace {

// The value in `row` goes to the target's `end`, and the `last` takes its place. A `Size` of zero is any.
template <size_t Size>
[[gnu::always_inline]] inline void move_bytes(Column& source, Column* target, uint32_t row, uint32_t last,
                                              uint32_t end) {
  const size_t size = Size > 0 ? Size : source.stride();
  const auto copy = [&](std::byte* to, const std::byte* from) {
    if (Size > 0) return void(std::memmove(to, from, Size));
    size_t done = 0;
#pragma GCC unroll 1
    for (; done + 4 <= size; done += 4) std::memmove(to + done, from + done, 4);
#pragma GCC unroll 1
    for (; done < size; ++done) to[done] = from[done];
  };
  std::byte* data = source.data();
  if (target) {
    copy(target->data() + end * size, data + row * size);
    target->set_size(end + 1);
  }
  copy(data + row * size, data + last * size);
  source.set_size(last);
}

}  // namespace

// It makes no call, so it leaves it to `Change` to add an edge, and to fill, empty or grow a table.
void* World::try_move(uint32_t index, uint32_t generation, uintptr_t edge_key) {
  const Entity entity{index, generation};
  const Entities::Slot* slot = entities_.find(entity);
  if (!slot || locked()) return nullptr;
  Table& source = tables_[slot->table];
  const Table::Edge* edge = source.find_edge(edge_key);
  if (!edge || !edge->plain || edge->target == &source) return nullptr;
  Table& target = *edge->target;
  const uint32_t row = slot->row;
  const uint32_t last = source.size() - 1;
  const uint32_t end = target.size();
  if (last == 0 || end == 0 || end == target.capacity()) return nullptr;

  entities_.relocate(source.remove_id(row).index, source.index(), row);
  entities_.relocate(index, target.index(), target.add_id(entity));
  const auto move_value = [&](Column& column) __attribute__((always_inline)) {
    Column* to = target.column(column.id());
    if (column.stride() == 12) return move_bytes<12>(column, to, row, last, end);
    if (column.stride() == 4) return move_bytes<4>(column, to, row, last, end);
    if (column.stride() == 8) return move_bytes<8>(column, to, row, last, end);
    move_bytes<0>(column, to, row, last, end);
  };
  // Unrolled, because a processor prefetches by watching each instruction's addresses. One load that takes
  // turns between columns shows it no pattern, and then misses the cache on a large table.
  for (Column *column = source.columns().data(), *stop = column + source.columns().size(); column != stop;) {
    move_value(*column++);
    if (column != stop)
      move_value(*column++);
    else
      break;
    if (column != stop)
      move_value(*column++);
    else
      break;
    if (column != stop)
      move_value(*column++);
    else
      break;
  }
  if (!edge->added) return this;
  edge->added->set_size(end + 1);
  return edge->added->at(end);
}

}  // namespace shardwake::ecs
