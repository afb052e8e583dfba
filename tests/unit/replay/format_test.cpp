// The file format, and what it says of each kind of bad file.
#include <doctest/doctest.h>

#include <string_view>

#include "recording.hpp"
#include "replay/envelope.hpp"
#include "unit/random_level.hpp"

namespace shardwake::replay {
namespace {

using Bytes = std::vector<uint8_t>;

const Replay& short_replay() {
  static const Replay replay = record_run({.rules_version = 1, .seed = 3}, 650).replay;
  return replay;
}

Bytes body_of(const Bytes& file) { return {file.begin() + replay_header_bytes, file.end()}; }

void check_refused(std::span<const uint8_t> bytes, ReplayFault kind, std::string_view words) {
  const DecodeResult result = decode_replay(bytes);
  REQUIRE_FALSE(result.replay);
  CAPTURE(result.error.message);
  CHECK(result.error.kind == kind);
  CHECK(result.error.message.find(words) != std::string::npos);
}

// With true checksums, as a program other than the game could write it.
Bytes forged(void (*change)(Replay&)) {
  Replay replay = short_replay();
  change(replay);
  return encode_replay(replay);
}

}  // namespace

TEST_CASE("every field survives a round trip, in the format that goes with its rules") {
  for (uint32_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    Replay replay = short_replay();
    Options& options = replay.config.options;
    replay.config.rules_version = static_cast<uint16_t>(1 + seed % 3);
    replay.config.mode = static_cast<Mode>(random.below(4 + seed % 3));
    replay.config.level = SharedLevel(random_level(seed, 40));
    options.seconds = static_cast<uint16_t>(random.between(0, max_seconds));
    replay.config.seed = random.next();
    options.players = static_cast<uint8_t>(
        random.between(least_players(replay.config.mode), most_players(replay.config.mode)));
    options.rocks = 1 + random.below(max_storm_rocks);
    for (uint8_t& ship : options.ships) ship = static_cast<uint8_t>(random.below(ship_count));
    options.difficulty = static_cast<uint8_t>(random.between(0, top_difficulty));
    for (bool* flag : {&options.auto_fire, &options.auto_shield, &options.slow, &options.endless,
                       &options.daily, &replay.practice, &replay.bot}) {
      *flag = random.chance(0.5F);
    }
    replay.config = without_foreign_options(replay.config);
    const Bytes file = encode_replay(replay);
    CHECK(format_of(file) == replay_format_version);
    CHECK(decode_replay(file).replay == replay);
  }
}

TEST_CASE("a change to any flag or option is caught by the hashes") {
  const Config config{.rules_version = 2, .mode = Mode::Voyage, .seed = 3, .options = {.slow = true}};
  Replay replay = record_run(config, 10).replay;
  replay.practice = true;
  const Bytes body = body_of(encode_replay(replay));
  const auto plays = [](const Bytes& changed) {
    const DecodeResult result = decode_replay(seal_replay(changed, replay_format_version));
    REQUIRE(result.replay);
    return reproduces(*result.replay);
  };
  CHECK(plays(body));
  constexpr size_t flags = 4, ships = 25, difficulty = 29;
  for (unsigned bit = 0; bit < 6; ++bit) {
    Bytes changed = body;
    changed[flags] ^= 1U << bit;
    CHECK_FALSE(plays(changed));
  }
  for (size_t at = ships; at <= difficulty; ++at) {
    Bytes changed = body;
    ++changed[at];
    CHECK_FALSE(plays(changed));
  }
}

TEST_CASE("formats 2 and 3 are laid out as documented") {
  Replay replay{.config = {.rules_version = 2, .mode = Mode::Voyage, .seed = 7}, .inputs = {0xff}};
  replay.config.options = {.players = 2, .ships = {3, 2}, .difficulty = 6, .daily = true};
  Bytes body{2, 0,    1,    2,    0x20, 7,    0,    0,    0,    0x10, 0x27, 0, 0, 0, 0,   0,
             0, 0x71, 0xd3, 0x87, 0xea, 0x0b, 0x96, 0xa5, 0xd1, 3,    2,    0, 0, 6, 0xff};
  CHECK(decode_replay(seal_replay(body, 2)).replay == replay);
  body.insert(body.end() - 1, 4, 0);  // No seconds, and no level.
  CHECK(body_of(encode_replay(replay)) == body);
}

TEST_CASE("options that the mode or the rules do not have are refused, and never recorded") {
  const std::array<void (*)(Replay&), 4> changes{
      [](Replay& replay) { replay.config.options.endless = true; },
      [](Replay& replay) { replay.config.options.rocks = 5; },
      [](Replay& replay) { replay.config = {.rules_version = 2, .options = {.daily = true}}; },
      [](Replay& replay) {
        replay.config = {.rules_version = 1, .mode = Mode::Voyage, .options = {.daily = true}};
      }};
  for (const auto change : changes) {
    check_refused(forged(change), ReplayFault::Altered, "does not have");
    Replay replay = short_replay();
    change(replay);
    const Game game(short_replay().config);
    CHECK(decode_replay(encode_replay(Recorder(replay.config).finish(game))).replay);
  }
  // The first release writes this one: its assists are settings, and go with every run.
  CHECK(decode_replay(forged([](Replay& replay) {
          replay.config = {.rules_version = 1, .mode = Mode::Dodge, .options = {.auto_fire = true}};
        })).replay);
}

TEST_CASE("the header is laid out as documented, with the standard CRC-32") {
  const Bytes file = seal_replay(Bytes{'1', '2', '3', '4', '5', '6', '7', '8', '9'}, 1);
  CHECK(Bytes(file.begin(), file.begin() + 14) ==
        Bytes{'S', 'W', 'R', 'P', 1, 0, 9, 0, 0, 0, 0x26, 0x39, 0xf4, 0xcb});
}

TEST_CASE("an empty file and a file of another kind are named as such") {
  check_refused({}, ReplayFault::Empty, "empty");
  for (const std::string_view text :
       {"x", "\x89PNG\r\n\x1a\n and the rest of a picture", R"({"version":1,"scores":[]})"}) {
    check_refused(Bytes(text.begin(), text.end()), ReplayFault::OtherKind, "not a Shardwake replay");
  }
  check_refused(Bytes(100, 0), ReplayFault::OtherKind, "not a Shardwake replay");
}

TEST_CASE("a file cut at any length is cut short") {
  const Bytes file = encode_replay(short_replay());
  for (size_t length = 1; length < file.size(); ++length) {
    check_refused(std::span(file).first(length), ReplayFault::CutShort, "cut short");
  }
}

TEST_CASE("a file with any bit flipped, or anything added, is altered") {
  Bytes file = encode_replay(short_replay());
  for (size_t bit = 0; bit < file.size() * 8; ++bit) {
    file[bit / 8] ^= 1U << bit % 8;
    check_refused(file, ReplayFault::Altered, "altered");
    file[bit / 8] ^= 1U << bit % 8;
  }
  file.push_back('\n');
  check_refused(file, ReplayFault::Altered, "added");
}

TEST_CASE("a newer format and newer rules each ask for an update") {
  check_refused(seal_replay(Bytes{1, 2, 3}, replay_format_version + 1), ReplayFault::NewerFormat, "format 4");
  const Bytes newer = forged([](Replay& replay) {
    replay.config.rules_version = 999;
    replay.config.mode = static_cast<Mode>(9);
  });
  check_refused(newer, ReplayFault::NewerRules, "rules version 999");
}

TEST_CASE("limits on size, length and rocks are refused on what the file claims") {
  check_refused(forged([](Replay& replay) { replay.tick_count = UINT32_MAX; }), ReplayFault::BeyondLimits,
                "too long");
  check_refused(forged([](Replay& replay) { replay.config.options.rocks = max_storm_rocks + 1; }),
                ReplayFault::BeyondLimits, "too many rocks");
  const Bytes huge = seal_replay(Bytes(max_replay_bytes - replay_header_bytes + 1), 1);
  check_refused(std::span(huge).first(replay_header_bytes), ReplayFault::BeyondLimits, "too large");
}

TEST_CASE("true checksums do not excuse impossible fields") {
  check_refused(forged([](Replay& replay) { replay.config.rules_version = 0; }), ReplayFault::Altered,
                "rules");
  check_refused(forged([](Replay& replay) { replay.config.mode = static_cast<Mode>(mode_count); }),
                ReplayFault::Altered, "mode");
  check_refused(forged([](Replay& replay) { replay.config = {1, Mode::Duel, 0, {.players = 2}}; }),
                ReplayFault::Altered, "no Duel");
  check_refused(forged([](Replay& replay) { replay.config = {2, Mode::Duel}; }), ReplayFault::Altered,
                "players");
  check_refused(forged([](Replay& replay) { replay.config.options.players = 5; }), ReplayFault::Altered,
                "players");
  check_refused(forged([](Replay& replay) { replay.tick_count = max_replay_ticks; }), ReplayFault::Altered,
                "less");
  Bytes body = body_of(encode_replay(short_replay()));
  body[0] = 2;
  check_refused(seal_replay(body, 1), ReplayFault::Altered, "format");
  check_refused(
      forged([](Replay& replay) { replay.config = {.rules_version = 2, .options = {.ships = {0, 4}}}; }),
      ReplayFault::Altered, "ship");
  check_refused(
      forged([](Replay& replay) { replay.config = {.rules_version = 2, .options = {.difficulty = 7}}; }),
      ReplayFault::Altered, "difficulty");
  body[4] = 0x40;
  check_refused(seal_replay(body, 2), ReplayFault::Altered, "option");
  body[4] = 0x80;
  check_refused(seal_replay(body, 3), ReplayFault::Altered, "option");
  check_refused(seal_replay(std::span(body).first(20), 1), ReplayFault::Altered, "missing");
}

TEST_CASE("a body damaged at random is refused, or decodes to exactly what it says") {
  const Bytes original = body_of(encode_replay(short_replay()));
  Random random(11);
  int accepted = 0;
  for (int round = 0; round < 1000; ++round) {
    Bytes body = original;
    for (int change = random.between(1, 4); change > 0; --change) {
      const uint32_t at = random.below(44);
      body[at] = static_cast<uint8_t>(random.next());
    }
    if (random.chance(0.3F)) body.resize(random.below(static_cast<uint32_t>(body.size())));
    const Bytes file = seal_replay(body, replay_format_version);
    const DecodeResult result = decode_replay(file);
    CHECK(result.replay.has_value() == result.error.message.empty());
    if (!result.replay) continue;
    ++accepted;
    CHECK(encode_replay(*result.replay) == file);
  }
  CHECK(accepted > 100);
  CHECK(accepted < 900);
}

}  // namespace shardwake::replay
