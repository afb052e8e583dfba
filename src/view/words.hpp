// The HUD's words, but for the names of things, which are in looks.cpp. `say` fills each {} with an argument.
#pragma once

#include <string_view>

namespace shardwake::view::words {

using Text = std::string_view;

// Readouts.
inline constexpr Text wave = "WAVE {}", shop = "SHOP", metres = "{} m", level = "LV {}";
inline constexpr Text hull = "HULL", hull_low = "HULL LOW", low = "LOW", you = "YOU", player = "P{}",
                      player_low = "P{} LOW";
inline constexpr Text practice = "PRACTICE";
inline constexpr Text cascade_of = "{} CASCADE", cascade = "CASCADE", great_cascade = "GREAT CASCADE";
inline constexpr Text recharging_count = "{}{}", damage = "{} DAMAGE", bounty = "BOUNTY {} {}",
                      sealed = "{}: SEALED", destroyed = "{} DESTROYED";

// Banners.
inline constexpr Text wave_cleared = "WAVE CLEARED", sector_cleared = "SECTOR CLEARED";
inline constexpr Text victory = "VOYAGE COMPLETE", way_home = "The way home is clear";
inline constexpr Text beyond = "Beyond here it only gets harder";
inline constexpr Text storm = "STORM", storm_aim = "Three minutes. Break all you can";
inline constexpr Text stage = "STAGE {}", round = "ROUND {}", first_to = "Win {} rounds to take the duel";
inline constexpr Text takes_round = "P{} TAKES THE ROUND", you_take_round = "YOU TAKE THE ROUND",
                      drawn_round = "A DRAW";
inline constexpr Text match_point = "MATCH POINT", ring_closes = "THE RING CLOSES",
                      stay_inside = "Stay inside it";
inline constexpr Text second_phase = "SECOND PHASE", last_phase = "LAST PHASE";
inline constexpr Text overdue = "OVERDUE", overdue_cost = "Squalls strike, and rocks earn nothing";
inline constexpr Text set_of = "BONUS FOR A SET OF {}";

// The end of a Voyage.
inline constexpr Text rocks_broken = "ROCKS BROKEN", best_cascade = "BEST CASCADE", ships_home = "SHIPS HOME";

// The shop.
inline constexpr Text short_by = "{} SHORT", family_owned = "{} {}: OWN {}",
                      completes_set = "Completes a set of {}";
inline constexpr Text goes_with = "Goes with {}", goes_with_yours = "Goes with your {}";
inline constexpr Text danger = "DANGER", reward_crystals = "Pays {} {}", reward_repair = "{} Mends the hull";
inline constexpr Text price = "{} {}", rare = "RARE", exotic = "EXOTIC";
inline constexpr Text refused = "Not enough crystals";

// What floats up from where it happened.
inline constexpr Text level_up = "LEVEL UP", dash_ready = "DASH READY";
inline constexpr Text recharged = "RECHARGED", fizzle = "WASTED LANCE", gained = "+{} {}";

// Lessons. The key or button goes before those about a control.
inline constexpr Text players_key = "P{} {}";
inline constexpr Text turn = "Turn", fire = "Fire", thrust = "Thrust", hyperspace = "Hyperspace, at a risk";
inline constexpr Text shoot_ahead = "Shoot the rock ahead", shield = "Hold for the shield";
inline constexpr Text line_up = "Hot shards fly on. Line rocks up for a cascade";
inline constexpr Text collect = "Collect crystals to spend after the wave", buy = "Fly into a pod to buy it";
inline constexpr Text steer = "Steer", near_misses = "Near misses score, and charge the dash";
inline constexpr Text faster = "Fly faster", dash = "Dash through rocks, once charged";
inline constexpr Text start_cascade = "Start a cascade", fly_on = "Fly on to where the rocks are thick";
inline constexpr Text lance_ahead = "Fire the lance at the rocks ahead",
                      let_go = "Let go, and the lance charges";
inline constexpr Text press_afresh = "Let go, then press to fire the lance",
                      charging = "The lance is charging";
inline constexpr Text turn_sight = "Turn until the sight counts many rocks";
inline constexpr Text lance_on_count = "Fire the lance when the count is high";
inline constexpr Text long_cascades = "Long cascades recharge it and multiply the score";
inline constexpr Text outfly_squalls = "Keep flying. Squalls strike a still ship";
inline constexpr Text burst_at_rival = "Burst rocks at a rival. Shots only shove";
inline constexpr Text tether = "Hold to swing a rock, let go to throw it",
                      cloak = "Hold to cloak and pass through rocks";
inline constexpr Text dash_now = "Dash through rocks", choose_gate = "Fly through a gate to go on";

}  // namespace shardwake::view::words
