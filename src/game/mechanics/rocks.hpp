// How to make a rock.
#pragma once

#include <tuple>

#include "game/mechanics/motion.hpp"

namespace shardwake::game {

using RockBundle = std::tuple<std::tuple<Pose, PreviousPose, Velocity, Body>, Rock, Solid, Health, Bounty>;

/// Gives the rock a random shape, heading and spin.
RockBundle make_rock(Rock rock, Vec2 position, Vec2 velocity, const Tuning& tuning, Random& random);

Material draw_material(const RockMix& mix, Random& random);

}  // namespace shardwake::game
