// How each material looks, whole and as debris.
#pragma once

#include "game/model/rock.hpp"
#include "view/assets/rock_shapes.hpp"

namespace shardwake::view {

struct RockLook {
  RockFamily family;
  vec3 tint;
  Finish finish;
  vec3 veins;
  vec3 spark;  // of its explosion
  float heat;  // of its smoke, 0 to 1
};

inline const RockLook& look_of(game::Material material) {
  static constexpr std::array<RockLook, game::material_count> looks{{
      {weathered_rocks, {0.38F, 0.335F, 0.3F}, {0.06F, 0, 0.4F, 0}, {0, 0, 0}, {1, 0.3F, 0.05F}, 0.9F},
      {splintered_rocks,
       {0.24F, 0.58F, 1},
       {0.75F, 0, 0.06F, 0.22F},
       {0.1F, 0.3F, 0.45F},
       {0.16F, 0.55F, 1},
       0},
      {blocky_rocks, {0.3F, 0.32F, 0.38F}, {0.62F, 0.9F, 0.07F, 0}, {0, 0, 0}, {1, 0.5F, 0.18F}, 0.8F},
      {weathered_rocks,
       {0.05F, 0.022F, 0.016F},
       {0.02F, 0, 0.5F, 0.42F},
       {3.2F, 0.42F, 0.03F},
       {1, 0.2F, 0.025F},
       1},
      {weathered_rocks, {0.33F, 0.42F, 0.4F}, {0.3F, 0, 0.42F, 0}, {0, 0, 0}, {0.14F, 1, 0.32F}, 0.6F},
      {splintered_rocks, {1, 0.86F, 0.5F}, {0.8F, 0, 0.05F, 0.5F}, {2.6F, 1.9F, 0.7F}, {1, 0.75F, 0.25F}, 0},
  }};
  return looks[static_cast<size_t>(material) % looks.size()];
}

}  // namespace shardwake::view
