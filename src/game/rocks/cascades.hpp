// The heart of the game. What a player breaks bursts into hot shards, which fly on the way the blow went and
// break more. Each generation is one step of heat cooler, and at none the cascade stops.
#pragma once

#include "game/events.hpp"
#include "game/plugin.hpp"
#include "game/space/space.hpp"

namespace shardwake::game {

struct CascadeTuning;

/// An entity of its own, which every shard of the cascade names in its Credit.
struct Cascade {
  uint32_t length = 1;
  Vec2 position{};  // Of its latest link.
  int quiet = 0;    // Ticks since then.
};
ECS_REFLECT(Cascade, length, position, quiet);

/// Counts a death in the cascade that caused it, or starts one if the blow was hot. Sets `dead.chain`.
void join_cascade(Destroyed& dead, Query<Cascade&> cascades, Commands& commands);

void spawn_shard(Commands& commands, const CascadeTuning& tuning, Pose pose, float speed, Credit credit);

}  // namespace shardwake::game
