// The HUD's words, but for the names of things, which are in looks.cpp. `say` fills each {} with an argument.
#pragma once

#include <string_view>

namespace shardwake::view::words {

using Text = std::string_view;

// Readouts.
inline constexpr Text wave = "WAVE {}", shop = "SHOP", metres = "{} m", level = "LV {}";
inline constexpr Text hull = "HULL", hull_low = "HULL LOW", player = "P{}", player_low = "P{} LOW";
inline constexpr Text cascade = "CASCADE";

// Banners.
inline constexpr Text wave_cleared = "WAVE CLEARED", sector_cleared = "SECTOR CLEARED";
inline constexpr Text victory = "VOYAGE COMPLETE", way_home = "The way home is clear";
inline constexpr Text beyond = "Beyond here it only gets harder";
inline constexpr Text storm = "STORM", storm_aim = "Three minutes. Break all you can";

// The shop.
inline constexpr Text price = "{} {}", price_short = "{} {}  NEED {} MORE", rare = "RARE", exotic = "EXOTIC";

// What floats up from where it happened.
inline constexpr Text refused = "NOT ENOUGH CRYSTALS", level_up = "LEVEL UP", dash_ready = "DASH READY";

// Lessons. The key or button goes before those about a control.
inline constexpr Text players_key = "P{} {}";
inline constexpr Text turn = "Turn", fire = "Fire", thrust = "Thrust", hyperspace = "Hyperspace, at a risk";
inline constexpr Text shoot_ahead = "Shoot the rock ahead", shield = "Hold for the shield";
inline constexpr Text line_up = "Hot shards fly on. Line rocks up for a cascade";
inline constexpr Text collect = "Collect crystals to spend after the wave", buy = "Fly into a pod to buy it";
inline constexpr Text steer = "Steer", near_misses = "Near misses score, and charge the dash";
inline constexpr Text faster = "Fly faster", dash = "Dash through rocks, once charged";
inline constexpr Text start_cascade = "Start a cascade", fly_on = "Fly on to where the rocks are thick";

}  // namespace shardwake::view::words
