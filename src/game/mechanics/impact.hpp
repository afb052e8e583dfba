// The geometry and physics of two circles meeting, with no entities in sight.
#pragma once

#include <optional>

#include "game/model/tuning.hpp"

namespace shardwake::game {

/// A point leaves `start` and moves by `travel`. Gives the fraction of the way at which it first comes within
/// `radius` of the origin, if it does.
std::optional<float> time_of_impact(Vec2 start, Vec2 travel, float radius);

/// The heading on which a shot at `speed` meets a target at `offset` that holds its `velocity`.
float lead_heading(Vec2 offset, Vec2 velocity, float speed);

/// Bounces two discs that touch along `normal`, which points from a to b. Keeps momentum and adds no energy.
/// Gives the speed at which they were closing, or 0 if they were parting already.
float bounce(const Body& a, Velocity& a_velocity, const Body& b, Velocity& b_velocity, Vec2 normal,
             Surface surface);

/// 1 / mass, which is 0 for what nothing can push.
inline float lightness(const Body& body) { return body.mass > 0 ? 1 / body.mass : 0; }

}  // namespace shardwake::game
