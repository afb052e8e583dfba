#include "engine/inspector/listings.hpp"

#include "engine/inspector/values.hpp"

namespace shardwake::inspector {
namespace {

constexpr int most_relatives = 300;

void list_part(Json& json, const ecs::TypeInfo& type, const void* value) {
  json.open('{').key("name").text(type.name).key("locked").flag(type.immutable).key("value");
  if (type.shape) {
    write_value(json, *type.shape, value);
  } else {
    json.literal("null");
  }
  json.close();
}

/// Null if it is dead.
void list_entity(Json& json, const ecs::World& world, ecs::Entity entity) {
  if (!world.alive(entity)) {
    json.literal("null");
    return;
  }
  json.open('{').key("id").text(to_string(entity)).key("parts").open('[');
  for (const ecs::TypeInfo* type : world.components(entity)) list_part(json, *type, world.get(entity, *type));
  json.close().close();
}

void list_family(Json& json, const ecs::World& world, ecs::Entity entity, int depth, int& room) {
  --room;
  list_entity(json.open('{').key("depth").integer(depth).key("entity"), world, entity);
  json.close();
  for (const ecs::Entity child : world.children(entity)) {
    if (room == 0) return;
    list_family(json, world, child, depth + 1, room);
  }
}

void list_archetypes(Json& json, const ecs::World& world) {
  json.open('[');
  for (const ecs::Table* table : world.occupied_tables()) {
    json.open('{').key("id").integer(table->index()).key("count").integer(table->size());
    json.key("components").open('[');
    for (const ecs::TypeInfo* type : table->types()) json.text(type->name);
    json.close().close();
  }
  json.close();
}

void list_rows(Json& json, const ecs::World& world, uint32_t table_index, uint32_t first, uint32_t count) {
  json.open('[');
  for (const ecs::Table* table : world.occupied_tables()) {
    if (table->index() != table_index) continue;
    for (uint32_t row = first; row < table->size() && row - first < count; ++row)
      list_entity(json, world, table->entities()[row]);
  }
  json.close();
}

void list_resources(Json& json, const ecs::World& world) {
  json.open('[');
  for (const ecs::Resource* resource : world.resources())
    list_part(json, resource->value.type(), resource->value.data());
  json.close();
}

/// Each entity with a parent or children, depth first, up to a limit.
void list_families(Json& json, const ecs::World& world) {
  int room = most_relatives;
  json.open('[');
  for (const auto [root] : world.query<ecs::Entity, ecs::With<ecs::Children>, ecs::Without<ecs::Parent>>()) {
    if (room == 0) break;
    list_family(json, world, root, 0, room);
  }
  json.close();
}

void list_status(Json& json, const Status& status) {
  json.open('{').key("reach").integer(status.reach).key("running").flag(status.running);
  if (status.rewound) json.key("rewound").integer(static_cast<uint64_t>(*status.rewound * 100));
  json.key("tick").integer(status.tick).close();
}

}  // namespace

std::string list(const Request& request, const Status& status, const ecs::World& world, Profiler& profiler) {
  Json json;
  switch (request.topic) {
    case Topic::Status: list_status(json, status); break;
    case Topic::FrameTimes: profiler.list_frame_times(json, request.frame_seconds); break;
    case Topic::Archetypes: list_archetypes(json, world); break;
    case Topic::Rows: list_rows(json, world, request.table, request.first, request.count); break;
    case Topic::Selected: list_entity(json, world, request.selected); break;
    case Topic::Resources: list_resources(json, world); break;
    case Topic::Families: list_families(json, world); break;
    case Topic::Systems: profiler.list_systems(json); break;
  }
  return json.take();
}

}  // namespace shardwake::inspector
