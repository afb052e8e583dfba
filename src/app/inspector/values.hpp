// Shows and edits a value of any reflected type. Nothing here knows a single component of the game.
#pragma once

#include <string_view>

#include "app/inspector/json.hpp"
#include "ecs/reflect.hpp"

namespace shardwake::app {

/// As the `Value` of web/src/inspector/model.ts.
void write_value(Json& json, const ecs::Shape& shape, const void* value);

/// One number or flag within a value.
struct Leaf {
  const ecs::Shape* shape = nullptr;
  void* value = nullptr;
};

/// Follows a path of field names and indices, such as "position.0". Gives no shape if it leads nowhere.
Leaf find_leaf(Leaf root, std::string_view path);

/// Why `number` cannot go into a leaf of this shape, or null. An enumerator or a flag goes by its number.
const char* refusal_of(const ecs::Shape& shape, double number);
void store_number(Leaf leaf, double number);

}  // namespace shardwake::app
