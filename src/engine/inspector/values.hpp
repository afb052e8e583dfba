// Shows and edits a value of any reflected type.
#pragma once

#include <string_view>

#include "ecs/ecs.hpp"
#include "engine/inspector/json.hpp"

namespace shardwake::inspector {

/// As the `Value` of web/src/inspector/model.ts.
void write_value(Json& json, const ecs::Shape& shape, const void* value);

/// Sets a field such as "Pose.position.0", of a resource if there is no entity. An enumerator or a flag goes
/// by its number. Returns why it could not, or null.
const char* edit_field(ecs::World& world, ecs::Entity entity, std::string_view path, double number);

}  // namespace shardwake::inspector
