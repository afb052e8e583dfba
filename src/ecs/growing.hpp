// A loop over a list that its body may add to, by way of a constructor, a destructor or a system. It goes by
// index, and reaches the new items too. Only the library includes this.
#pragma once

#include <cstddef>
#include <iterator>

namespace shardwake::ecs::detail {

/// It is its own iterator.
template <class List>
class Growing {
 public:
  explicit Growing(const List& list) : list_(&list) {}

  Growing begin() const { return *this; }
  static std::default_sentinel_t end() { return {}; }
  bool operator==(std::default_sentinel_t /*end*/) const { return index_ >= list_->size(); }
  void operator++() { ++index_; }

  /// What the item points to, which stays where it is.
  auto& operator*() const { return *(*list_)[index_]; }

 private:
  const List* list_;
  size_t index_ = 0;
};

}  // namespace shardwake::ecs::detail
