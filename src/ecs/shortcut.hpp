// Entities tend to take one edge in runs: a loop gives each the same component. Once a plain edge has been
// taken twice running, this holds all that a move along it needs, so that the rest of the run makes no call.
#pragma once

#include "ecs/table.hpp"

namespace shardwake::ecs::detail {

class Shortcut {
 public:
  explicit Shortcut(Allocator allocator) : moves_(allocator) {}

  /// After a move the long way. `gained` is the column of what was added, if that has one.
  void note(uintptr_t key, Table& source, Table& target, Column* gained);

  /// When a column moves, or an edge may no longer be plain.
  void forget() { key_ = no_key; }

  /// As `World::move_plainly`. Leaves it to that to fill, empty or grow a table. The id comes in halves, as
  /// WebAssembly would pass a struct through memory.
  void* take(uintptr_t key, uint32_t index, uint32_t generation, Entities& entities);

 private:
  static constexpr uintptr_t no_key = UINTPTR_MAX;

  /// Of one column, whose values are whole words.
  struct Move {
    template <size_t Size>
    void shift(uint32_t row, uint32_t last, uint32_t end) const;

    std::byte* from;
    std::byte* to;
    size_t stride;
    Column* source;
    Column* heir;  // Null for a column that the target lacks.
  };

  Array<Move> moves_;
  uintptr_t key_ = no_key;
  Table* source_ = nullptr;
  Table* target_ = nullptr;
  Column* gained_ = nullptr;
  std::pair<const Table*, uintptr_t> last_noted_{};
};

}  // namespace shardwake::ecs::detail
