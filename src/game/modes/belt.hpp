// Dodge's belt. The ship stays near the foot of the viewport and the rocks move down past it. A lane winds
// through the belt, never more steeply than a ship can steer, and no rock is laid on it.
#pragma once

#include "game/plugin.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {

struct Belt {
  static constexpr float ship_y = -27;

  double flown = 0;
  double laid = 0;  // There are rocks up to this distance.
  float speed = 0;
  Vec2 lane_phases{};

  /// The x of the lane's middle at a distance.
  [[nodiscard]] float lane_at(double distance, const DodgeTuning& rules) const;
};
ECS_REFLECT(Belt, flown, laid, speed, lane_phases);

void belt_plugin(App& app);

}  // namespace shardwake::game
