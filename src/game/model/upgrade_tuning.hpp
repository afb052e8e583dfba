// The shape of the numbers that each family's systems read. Each is named after its upgrade.
#pragma once

#include "game/model/space.hpp"

namespace shardwake::game {

struct ShatterTuning {
  int backlash_shards, splinters, splinter_ticks, ring_shards;
  uint32_t links_to_a_ring;
  float backlash_arc, splinter_angle, flak_reach;
};

struct FrostTuning {
  int frozen_ticks, most_ice_plates;
  uint32_t links_to_a_plate, links_to_a_whiteout;
  float brittleness, hoarfrost_reach, aura_reach, aura_speed, aura_braking, front_reach, snap_reach;
};

struct EmberTuning {
  int rock_fuse, burning_ticks, burn_gap, burn_damage, aftershock_fuse, wake_gap;
  uint32_t links_to_an_aftershock;
  float rock_blast, warhead_blast, aftershock_blast, reactive_blast, pyre_blast, wildfire_reach;
};

struct IronTuning {
  int cannonball_damage, cannonball_ticks, cannonball_pierce, flail_damage, flail_rest, singularity_ticks;
  float line_reach, line_width, line_pull, line_grip;
  float cannonball_speed, cannonball_radius, cannonball_turn, prow_cone, repulsor_reach, repulsor_speed;
  GravityWell singularity;
};

/// Waits are in the gun's cooldowns, so that what quickens the gun quickens the drones.
struct SwarmTuning {
  int drone_wait, guardian_wait, sower_wait, hive_wait, mending_gap;
  float drone_reach, rock_reach, guardian_reach, sowing_distance, sowing_spacing, wingman_focus;
};

}  // namespace shardwake::game
