#include "ecs/world.hpp"

namespace shardwake::ecs {
namespace {

uint64_t hash_of_name(const TypeInfo& type) {
  if (type.key != 0) return mix_hash(0, type.key);
  uint64_t hash = 0;
  for (const char* c = type.name; *c != '\0'; ++c) hash = mix_hash(hash, static_cast<uint8_t>(*c));
  return hash;
}

uint64_t hash_of_values(const Column& column) {
  const TypeInfo& type = column.type();
  if (!type.shape)
    fail(Error::NotReflected, {type.name, " needs ECS_REFLECT, or to be a transient resource"});
  uint64_t hash = hash_of_name(type);
  for (uint32_t row = 0; row < column.size(); ++row) hash = mix_hash(hash, *type.shape, column.at(row));
  return hash;
}

uint64_t mix_entities(uint64_t hash, std::span<const Entity> entities) {
  for (const Entity entity : entities) hash = mix_hash(hash, entity.index);
  return mix_hash(hash, entities.size());
}

}  // namespace

// Types lie in the order of their ids, which must not matter, so their hashes are summed and not chained.
uint64_t World::hash() const {
  require_steady("hash");
  uint64_t hash = mix_hash(0, entities_.first_free());
  for (const Entities::Slot& slot : entities_.slots())
    hash = mix_hash(hash, uint64_t{slot.generation} << 32 | slot.row);

  for (const Table* table : occupied_) {
    uint64_t sum = 0;
    for (const TypeInfo* type : table->types()) {
      const Column* column = table->column(type->id());
      sum += column ? hash_of_values(*column) : hash_of_name(*type);
    }
    hash = mix_hash(mix_entities(hash, table->entities()), sum);
  }

  uint64_t sum = 0;
  for (const SparseSet* set : sparse_sets_)
    if (!set->entities().empty()) sum += mix_entities(hash_of_values(set->values()), set->entities());
  for (const Resource* resource : resources_)
    if (resource->is_state()) sum += hash_of_values(resource->value);
  for (const detail::Directory::Entry& group : groups_.entries) hash = mix_entities(hash, group.members);
  return mix_hash(hash, sum);
}

}  // namespace shardwake::ecs
