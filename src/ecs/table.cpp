#include "ecs/table.hpp"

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
      types_(types.begin(), types.end(), allocator) {
  if (!types_.empty()) lookup_.resize(types_.back()->id() + 1);
  columns_.reserve(types_.size());
  for (const TypeInfo* type : types_)
    lookup_[type->id()] = {&marker_address,
                           type->size > 0 ? &columns_.emplace_back(*type, allocator) : nullptr};
}

void Table::reserve(uint32_t rows) {
  entities_.reserve(rows);
  for (Column& column : columns_) {
    column.reserve(static_cast<uint32_t>(entities_.capacity()));
    if (column.data()) lookup_[column.type().id()].data = column.data();
  }
}

void Table::move_values(uint32_t row, Table& target) {
  for (const Column& source : columns_) {
    const TypeId id = source.type().id();
    if (target.has(id)) target.column(id)->push(source.at(row));
  }
}

void Table::assign(std::span<const Entity> entities, std::span<const Column> columns) {
  entities_.assign(entities.begin(), entities.end());
  for (size_t i = 0; i < columns_.size(); ++i) columns_[i].assign(columns[i]);
}

void Table::clear() {
  entities_.clear();
  for (Column& column : columns_) column.clear();
}

}  // namespace shardwake::ecs
