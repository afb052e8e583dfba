// A ship's gun. It starts as the mode's, and upgrades change its fields.
#pragma once

#include "game/plugin.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {

struct Gun {
  GunTuning spec;
  int barrels = 1;
  bool tail = false;
  int pierce = 0;
  int ricochets = 0;
  float homing = 0;
  uint8_t extra_shards = 0;
  float seeking = 0;

  int wait = 0;
  bool queued = false;  // A press during the cooldown fires when that ends.

  [[nodiscard]] Credit credit(int8_t player) const { return {player, spec.heat, extra_shards, seeking}; }
};
ECS_REFLECT(Gun, spec, barrels, tail, pierce, ricochets, homing, extra_shards, seeking, wait, queued);

/// A laser with all the gun's traits. `by_hand` is false for what fires by itself.
void spawn_laser(Commands& commands, const Gun& gun, int8_t player, Pose muzzle, float extra_speed,
                 bool by_hand);

}  // namespace shardwake::game
