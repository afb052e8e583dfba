// Lists what is in a world, as the JSON that web/src/inspector/model.ts declares. The work that each takes
// depends on what is shown, not on the number of entities.
#pragma once

#include "ecs/ecs.hpp"
#include "engine/inspector/json.hpp"

namespace shardwake::inspector {

void list_archetypes(Json& json, const ecs::World& world);

/// Null if it is dead.
void list_entity(Json& json, const ecs::World& world, ecs::Entity entity);

/// Up to `count` entities of the table with this index.
void list_rows(Json& json, const ecs::World& world, uint32_t table_index, uint32_t first, uint32_t count);

void list_resources(Json& json, const ecs::World& world);

/// Each entity with a parent or children, depth first, up to a limit.
void list_families(Json& json, const ecs::World& world);

}  // namespace shardwake::inspector
