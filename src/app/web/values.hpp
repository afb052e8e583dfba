// The values that cross between the page and the engine. With calls.def, this is their one declaration: the
// build generates web/src/engine/bridge.ts from the two. A record crosses as an object with the listed fields
// in camel case, and an enumerator as its name. A field that the page leaves out keeps its default.
#pragma once

#include "app/drivers/online_driver.hpp"
#include "app/session.hpp"
#include "app/web/bridge/kinds.hpp"
#include "audio/player.hpp"
#include "platform/controls.hpp"
#include "view/settings.hpp"

namespace shardwake::app::web {

template <class T>
struct KeysOf<platform::ByAction<T>> : Keys<platform::Action> {};
BRIDGE_RECORD(platform::Bindings, solo, split, pad);
BRIDGE_RECORD(platform::Pad, x, y, held);
BRIDGE_RECORD(platform::Touch, x, y, fire, ability);
BRIDGE_RECORD(view::Prompts, turn, thrust, fire, ability);
BRIDGE_RECORD(view::Insets, top, right, bottom, left);
BRIDGE_RECORD(game::ShipStatus, x, y, heading);

enum class Quality : uint8_t { Auto, Low, Medium, High };

/// The assists apply from the next run on.
struct Settings : Assists {
  Quality quality = Quality::Auto;
  double shake = 1;  // 0 to 1, as are the volumes.
  bool high_contrast = false;
  bool reduced_motion = false;
  double music_volume = 0.7;
  double effects_volume = 0.9;
  bool mouse_steering = false;
  platform::Bindings bindings;
};
BRIDGE_RECORD(Settings, quality, shake, high_contrast, reduced_motion, music_volume, effects_volume,
              mouse_steering, auto_fire, auto_shield, slow, bindings);

/// Any field of game::Options becomes an option of `start` by being listed.
struct RunOptions : game::Options {
  uint16_t rules = game::latest_rules_version;
  game::Mode mode = game::Mode::Voyage;
  uint32_t seed = 0;
  std::optional<bot::Skill> pilot;  // A bot flies every ship, and the run is not ranked.
};
BRIDGE_RECORD(RunOptions, rules, mode, seed, pilot, players, endless, ships, difficulty, daily);

/// Bots of the pilot's skill fly the last `bots` seats. The rest is net::Setup's.
struct MatchOptions : RunOptions {
  int bots = 0;
  int self = 0;
  uint16_t match = 0;
  uint32_t life = 0;
  bool late = false;
};
BRIDGE_RECORD(MatchOptions, rules, mode, seed, players, ships, difficulty, auto_fire, auto_shield, pilot,
              bots, self, match, life, late);

struct Parcel {
  int peer;
  Bytes packet;
};
BRIDGE_RECORD(Parcel, peer, packet);

struct Match {
  net::Standing standing;
  bool desynced;
  bool ending;      // The game shown is over, which may not be confirmed yet.
  uint8_t members;  // A bit for each seat that is giving inputs.
  uint32_t tick;
  uint32_t horizon;  // The tick to catch up with.
  std::vector<Parcel> outbox;
};
BRIDGE_RECORD(Match, standing, desynced, ending, members, tick, horizon, outbox);

/// The element's public `state`, but for its hash.
struct State : game::Status, game::Config {
  Phase phase;
  std::vector<game::ShipStatus> ships;
};
BRIDGE_RECORD(State, phase, mode, seed, tick, score, lives, wave, entities, ships);

/// The run being played or watched, in more detail.
struct Run : game::Status, game::Config, game::Options, Standing {
  uint16_t rules;
  uint64_t ticks;
  bool assisted;
  std::optional<uint64_t> ghost_score;      // The final score of the run being raced,
  std::optional<uint64_t> ghost_score_now;  // and its score at this tick.
  int local_players;                        // How many share this machine's devices.
  std::optional<int> seat;                  // This machine's, in an online match that it does not just watch.
  using game::Options::ships;
};
BRIDGE_RECORD(Run, rules, mode, seed, players, endless, ships, difficulty, daily, assisted, ticks, score,
              wave, won, best_cascade, shots_fired, shots_hit, rocks_destroyed, recorded, replay_full,
              practice, ranked, ghost_score, ghost_score_now, online, local_players, seat);

struct Playback {
  uint32_t tick;
  uint32_t length;
  bool playing;
  double speed;
  bool seeking;
  uint64_t final_score;  // Worked out by playing the replay through.
};
BRIDGE_RECORD(Playback, tick, length, playing, speed, seeking, final_score);

struct Report {
  State state;
  Run run;
  std::optional<Playback> playback;
};
BRIDGE_RECORD(Report, state, run, playback);

/// What the inspector can list. web/src/inspector/model.ts describes each answer.
enum class Topic : uint8_t { Status, FrameTimes, Archetypes, Rows, Selected, Resources, Families, Systems };
BRIDGE_RECORD(ecs::Entity, index, generation);

/// What the page must know before the engine has loaded. Each is given to `constant(name, value)`.
void each_constant(auto constant) {
  Table<game::Mode, int> most_players;
  std::vector<game::Mode> modes_with_ships, modes_with_difficulty;
  for (const game::Mode mode : enumerators<game::Mode>()) {
    most_players.push_back(game::most_players(mode));
    if (game::has_ships({.mode = mode})) modes_with_ships.push_back(mode);
    if (game::has_difficulty({.mode = mode})) modes_with_difficulty.push_back(mode);
  }
  std::vector<platform::Key> bindable_keys;
  for (platform::Key key{1}; key.scancode != 0; ++key.scancode)
    if (!key.name().empty()) bindable_keys.push_back(key);

  constant("modes", enumerators<game::Mode>());
  constant("pilots", enumerators<bot::Skill>());
  constant("qualities", enumerators<Quality>());
  constant("actions", enumerators<platform::Action>());
  constant("most_players", most_players);
  constant("modes_with_ships", modes_with_ships);
  constant("modes_with_difficulty", modes_with_difficulty);
  constant("latest_rules", game::latest_rules_version);
  constant("max_replay_bytes", replay::max_replay_bytes);
  constant("key_codes", bindable_keys);
  constant("default_settings", Settings{});
}

}  // namespace shardwake::app::web
