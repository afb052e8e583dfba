// The icons that follow ASCII in the font, in the order of assets/cook/icons.ts.
#pragma once

#include <cstdint>

namespace shardwake::view {

// clang-format off
enum class Icon : uint8_t {
  Ship = 128, Crystal, Cross, Bolt, Chevrons, Burst, Times, Arrow, Spread, Pierce, Ricochet, Sights, TwoWays,
  Branches, Magnet, Shield, Plates, Battery, ShutEye, Sling, Orbit,
  // Families, and what three and five of each give.
  Shatter, Snowflake, Flame, Anvil, Swarm, LongReach, Hail, IceBlock, Blizzard, Pyre, Phoenix, Blade,
  Juggernaut, Squadron, Hive,
  // Shatter.
  Seeker, Rebound, Airburst, Backlash, Prism, Razor, Flak,
  // Frost.
  ColdSnap, FrostLaser, Brittle, Hoarfrost, Glacier, Icicles, Aura, IceArmour, Front,
  // Ember.
  Match, Warhead, Keg, Tremor, Wildfire, Thermite, Mushroom, Exhaust, Reactive, HeavyLaser,
  // Iron.
  Lodestone, Cannonball, Prow, Repulsor, Flail, Ingot, Singularity, Anchor,
  // Swarm.
  Wingman, Guardian, Seeds, Loader, Nanites,
  // The shop, and what lies behind its gates.
  Reroll, IceField, Wind, Moon, Spiral, Crate, Crown, Bomb, Nut, Meteor, Mine, Squall, Warden, Kraken,
  Foundry, Leviathan, Maw, Orrery,
  // Ships.
  Heron, Wraith, Swift,
  // Daily's twists.
  Goblet, Snowcap, Firework, Trident, Recoil, Tag, Crowd,
};
// clang-format on
inline constexpr Icon last_icon = Icon::Crowd;

}  // namespace shardwake::view
