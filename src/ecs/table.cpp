#include "ecs/table.hpp"

#include <algorithm>

namespace shardwake::ecs {
namespace {

alignas(Column::alignment) std::byte marker_address;

}  // namespace

Table::Table(uint32_t index, Types types, Allocator allocator)
    : edges(allocator),
      index_(index),
      entities_(allocator),
      lookup_(allocator),
      columns_(allocator),
      types_(allocator) {
  if (types.empty()) return;
  types_.set_capacity(types.size());
  types_.append(types);
  lookup_.set_capacity(types.back()->id() + 1);
  lookup_.extend_to(lookup_.capacity(), {});
  columns_.reserve(types.size());
  for (const bool trivial : {false, true})
    for (const TypeInfo* type : types)
      if (type->trivial == trivial)
        lookup_[type->id()] = {&marker_address,
                               type->size > 0 ? &columns_.emplace_back(*type, allocator) : nullptr};
}

void Table::set_capacity(uint32_t rows) {
  capacity_ = std::min(capacity_, rows);
  for (Column& column : columns_) {
    column.set_capacity(rows);
    lookup_[column.id()].data = rows > 0 ? column.data() : &marker_address;
  }
  entities_.set_capacity(rows);
  capacity_ = rows;
}

void Table::trim() {
  for (Column& column : columns_) column.truncate(size());
}

}  // namespace shardwake::ecs
