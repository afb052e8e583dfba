// The heart of the game. What a player breaks bursts into hot shards, which fly on the way the blow went and
// break more. Each generation is one step of heat cooler, and at none the cascade stops.
#pragma once

#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

/// Counts a death in the cascade that caused it, or starts one if the blow was hot. Sets `dead.chain`.
void join_cascade(Destroyed& dead, Query<Cascade&> cascades, Commands& commands);

void spawn_shard(Commands& commands, const CascadeTuning& tuning, Pose pose, float speed, Credit credit);

/// `count` shards from the place of a death, evenly over an arc about `heading`.
void fan_shards(Commands& commands, const Tuning& tuning, const Field& field, const Destroyed& dead,
                float heading, float arc, int count, float speed = 1);

}  // namespace shardwake::game
