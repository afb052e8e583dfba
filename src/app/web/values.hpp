// The values that cross between the page and the engine. With calls.def, this is their one declaration: the
// build generates web/src/engine/bridge.ts from the two. A record crosses as an object with the listed fields
// in camel case, and an enumerator as its name. A field that the page leaves out keeps its default.
#pragma once

#include "app/controls/controls.hpp"
#include "app/drivers/online_driver.hpp"
#include "app/session.hpp"
#include "app/web/bridge/kinds.hpp"
#include "engine/inspector/listings.hpp"
#include "replay/level_json.hpp"
#include "view/audio/player.hpp"
#include "view/settings.hpp"

namespace shardwake::app::web {

template <class T>
struct KeysOf<ByAction<T>> : Keys<Action> {};
BRIDGE_RECORD(Bindings, solo, split, pad);
BRIDGE_RECORD(Pad, x, y, held);
BRIDGE_RECORD(Touch, x, y, fire, ability, left, right, thrust, pointing, point_x, point_y);
BRIDGE_RECORD(view::Prompts, turn, thrust, fire, ability);
BRIDGE_RECORD(view::Insets, top, right, bottom, left);
BRIDGE_RECORD(view::Overlays, pads, tags, notices, bar);
BRIDGE_RECORD(game::ShipStatus, x, y, heading);

/// A pad or a button is as high as it is wide, and the rest are as high as the page said.
struct Region {
  float left, top, width;
};
BRIDGE_RECORD(Region, left, top, width);

/// The page's part of view::Layout. A pad that the run does not need has no width.
struct Regions {
  Region pause, tags, notices, stick, fire, ability, retry, turn, name;
};
BRIDGE_RECORD(Regions, pause, tags, notices, stick, fire, ability, retry, turn, name);

enum class Quality : uint8_t { Auto, Low, Medium, High };

/// The assists apply from the next run on.
struct Settings : Assists {
  Quality quality = Quality::Auto;
  double shake = 1;  // 0 to 1, as are the volumes.
  bool high_contrast = false;
  bool reduced_motion = false;
  double music_volume = 0.7;
  double effects_volume = 0.9;
  bool mouse = true;
  Bindings bindings;
};
BRIDGE_RECORD(Settings, quality, shake, high_contrast, reduced_motion, music_volume, effects_volume, mouse,
              auto_fire, auto_shield, slow, bindings);

/// Any field of game::Options becomes an option of `start` by being listed.
struct RunOptions : game::Options {
  uint16_t rules = game::latest_rules_version;
  game::Mode mode = game::Mode::Voyage;
  uint32_t seed = 0;
  std::optional<bot::Skill> pilot;  // A bot flies
  int bots = game::max_players;     // this many of the last seats.
};
BRIDGE_RECORD(RunOptions, rules, mode, seed, pilot, bots, players, endless, ships, difficulty, daily,
              seconds);

struct Header : RunOptions {
  bool assisted = false, practice = false, bot = false;
  Bytes level;  // Packed.
};
BRIDGE_RECORD(Header, rules, mode, seed, players, rocks, endless, ships, difficulty, daily, seconds, assisted,
              practice, bot, level);

/// These two are net::Entry and net::RoomView, with a bit for each seat.
struct Entry {
  uint32_t serial = 0;
  uint8_t keepers = 0;
};
BRIDGE_RECORD(Entry, serial, keepers);

struct RoomState {
  bool answers = false;
  bool ended = false;
  Entry entry;
  std::array<Entry, net::max_seats> known{};
};
BRIDGE_RECORD(RoomState, answers, ended, entry, known);

/// How a match ended, for one who was away. One that is not `over` ended because the games differed.
struct Verdict : game::Status {};
BRIDGE_RECORD(Verdict, over, tick, score, lives, wave, won, wins, winner, achievements, best_cascade,
              shots_fired, shots_hit, rocks_destroyed);

/// Bots of the pilot's skill fly the last `bots` seats. The rest is net::Setup's, and what a late peer had
/// stored.
struct MatchOptions : RunOptions {
  int bots = 0;
  int self = 0;
  uint16_t match = 0;
  uint32_t life = 0;
  bool late = false;
  uint32_t epoch = 0;
  uint8_t members = 0;
  Entry entry;
  Bytes inputs;
};
BRIDGE_RECORD(MatchOptions, rules, mode, seed, players, ships, difficulty, auto_fire, auto_shield, pilot,
              bots, self, match, life, late, epoch, members, entry, inputs);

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
  uint8_t awaited;  // And for each without which this machine cannot go on.
  bool behind;
  uint32_t tick;
  uint32_t confirmed;
  uint32_t horizon;  // The tick to catch up with.
  uint32_t epoch;    // With `members`, these two are net::Memory.
  Entry entry;
  std::vector<Parcel> outbox;
};
BRIDGE_RECORD(Match, standing, desynced, ending, members, awaited, behind, tick, confirmed, horizon, epoch,
              entry, outbox);

/// The element's public `state`, but for its hash.
struct State : game::Status, game::Config {
  Phase phase;
  std::vector<game::ShipStatus> ships;
  uint16_t rules;
};
BRIDGE_RECORD(State, phase, rules, mode, seed, tick, score, lives, wave, entities, ships);

/// The run being played or watched, in more detail.
struct Run : game::Status, game::Config, game::Options, Standing {
  uint16_t rules;
  uint64_t ticks;
  bool assisted;
  std::optional<uint64_t> ghost_score;      // The final score of the run being raced,
  std::optional<uint64_t> ghost_score_now;  // and its score at this tick.
  int local_players;                        // How many share this machine's devices.
  std::optional<int> seat;                  // This machine's, in an online match that it does not just watch.
  bool can_fly_on;                          // As an endless run, from this victory.
  int lances;                               // Fired at a level.
  using game::Options::ships;
};
BRIDGE_RECORD(Run, rules, mode, seed, players, endless, ships, difficulty, daily, assisted, ticks, score,
              wave, won, best_cascade, shots_fired, shots_hit, rocks_destroyed, recorded, replay_full,
              practice, ranked, ghost_score, ghost_score_now, online, best_cascade_at, achievements, wins,
              winner, bots, pilot, local_players, seat, can_fly_on, perfect_shots, rock_points, enemy_points,
              perfect_points, seconds, stars, targets, targets_left, lances);

/// An upgrade or a set bonus. Its family is empty in a run that has none.
struct Fitting {
  std::string id, family;
};
BRIDGE_RECORD(Fitting, id, family);

/// What the run has come to, as ids.
struct Story {
  std::vector<Fitting> build, bonuses;
  std::vector<std::string> route, achievements;
  std::string wrecked_by;  // Empty unless the loss of the last ship ended the run.
};
BRIDGE_RECORD(Story, build, bonuses, route, achievements, wrecked_by);

/// The part of a view::Look that menus use.
struct Look {
  std::string id, title, detail;
  int icon;         // Its place in assets/cook/icons.ts.
  uint32_t colour;  // 0xRRGGBB.
};
BRIDGE_RECORD(Look, id, title, detail, icon, colour);

/// A level as JSON and packed, or why there is none.
struct LevelFile {
  std::string error, text;
  Bytes packed;
};
BRIDGE_RECORD(LevelFile, error, text, packed);

BRIDGE_RECORD(replay::Moment, tick, rocks);

/// A render::Glyph, and its distance field.
struct Letter {
  uint32_t code;
  float advance, left, top, width, height;
  Bytes field;
};
BRIDGE_RECORD(Letter, code, advance, left, top, width, height, field);

struct DailyTerms {
  std::string ship, twist;
};
BRIDGE_RECORD(DailyTerms, ship, twist);

/// The versions of the rules that have a mode, and those in which it has each of the rest.
struct Offer {
  std::vector<int> mode, ship, difficulty, lance, keystones;
};
BRIDGE_RECORD(Offer, mode, ship, difficulty, lance, keystones);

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

using inspector::Topic;
BRIDGE_RECORD(ecs::Entity, index, generation);

/// What the page must know before the engine has loaded. Each is given to `constant(name, value)`.
void each_constant(auto constant) {
  Table<game::Mode, int> least_players, most_players;
  Table<game::Mode, Offer> offers;
  for (const game::Mode mode : enumerators<game::Mode>()) {
    least_players.push_back(game::least_players(mode));
    most_players.push_back(game::most_players(mode));
    Offer& offer = offers.emplace_back();
    for (const game::Rules* rules : game::shipped_rules()) {
      if (!rules->mode(mode).tuning) continue;
      offer.mode.push_back(rules->version);
      if (game::features_of({rules->version, mode}).ships) offer.ship.push_back(rules->version);
      if (game::features_of({rules->version, mode}).difficulty) offer.difficulty.push_back(rules->version);
      if (rules->mode(mode).features.lance) offer.lance.push_back(rules->version);
      if (rules->mode(mode).features.keystones) offer.keystones.push_back(rules->version);
    }
  }
  const game::Catalogue content = game::find_rules(game::latest_rules_version)->catalogue();
  const auto texts = [](const auto& ids) { return std::vector<std::string>(ids.begin(), ids.end()); };
  std::vector<std::string> difficulty_ids = texts(content.hardships);
  difficulty_ids.insert(difficulty_ids.begin(), {"gentle", "normal"});
  std::vector<platform::Key> bindable_keys;
  for (platform::Key key{1}; key.scancode != 0; ++key.scancode)
    if (!key.name().empty()) bindable_keys.push_back(key);

  constant("modes", enumerators<game::Mode>());
  constant("pilots", enumerators<bot::Skill>());
  constant("qualities", enumerators<Quality>());
  constant("actions", enumerators<Action>());
  constant("least_players", least_players);
  constant("most_players", most_players);
  constant("offers", offers);
  constant("ship_ids", texts(content.ships));
  constant("achievement_ids", texts(content.achievements));
  constant("ship_keys", texts(content.ship_keys));
  constant("difficulty_keys", content.difficulty_keys);
  constant("difficulty_ids", difficulty_ids);
  constant("top_difficulty", game::top_difficulty);
  constant("latest_rules", game::latest_rules_version);
  constant("max_replay_bytes", replay::max_replay_bytes);
  constant("max_seconds", game::max_seconds);
  constant("max_level_bytes", replay::max_level_bytes);
  constant("most_pieces", game::Level::most_pieces);
  constant("longest_title", game::Level::longest_title);
  constant("level_upgrades", texts(game::level_upgrades));
  constant("key_codes", bindable_keys);
  constant("default_settings", Settings{});
}

}  // namespace shardwake::app::web
