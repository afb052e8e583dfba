// How things look and sound. An entity names its model and its sounds, so the view needs no code for a new
// kind of thing. All text points at string literals.
#pragma once

#include <cstdint>
#include <string_view>

#include "ecs/reflect.hpp"

namespace shardwake::game {

/// The stem of a glTF file in assets/models, drawn at the size of the entity's Body.
struct Model {
  std::string_view name;
};
ECS_REFLECT(Model, name);

/// The names of an entity's own sounds. An empty one is silent.
struct Voice {
  std::string_view loop;  // For as long as it lives.
  std::string_view warning;
  std::string_view attack;
  std::string_view death;
};
ECS_REFLECT(Voice, loop, warning, attack, death);

/// Words shown beside an entity.
struct Label {
  std::string_view title;
  std::string_view detail;
};
ECS_REFLECT(Label, title, detail);

/// Tells of a coming attack.
struct Warning {
  float progress = 0;  // 0 when calm, and 1 as the attack starts.
  float heading = 0;
  float reach = 0;  // The length of the line of fire to show. 0 for an attack on all sides.
};
ECS_REFLECT(Warning, progress, heading, reach);

/// Hides an entity in whole or in part.
struct Veil {
  float visibility = 1;
};
ECS_REFLECT(Veil, visibility);

/// An engine's flame: a child entity at the nozzle, with its parent's heading.
struct Flame {
  float power = 0;  // 0 to 1, and above 1 in a dash or with an afterburner.
};
ECS_REFLECT(Flame, power);

}  // namespace shardwake::game
