#include "arena.hpp"
#include "game/mechanics/cascades.hpp"
#include "game/past/v1/v1.hpp"
#include "replay/playback.hpp"

#include <fstream>

namespace shardwake::game {
namespace {

void burst_backwards(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  for (const Destroyed& dead : deaths)
    spawn_shard(commands, tuning->cascades, {dead.position, angle_of(-dead.direction)}, 50,
                dead.credit.cooled());
}

}  // namespace

TEST_CASE("a version with a changed system stands beside version 1, whose replays still verify") {
  const auto released = v1::rules.mode(Mode::Voyage).plugins;
  std::vector<Plugin> plugins(released.begin(), released.end());
  *std::ranges::find(plugins, &v1::bursts_plugin) = [](App& app) {
    app.add_systems<burst_backwards>(Stage::Consequences);
  };
  Rules changed = v1::rules;
  changed.version = 9;
  changed.modes[static_cast<size_t>(Mode::Voyage)].plugins = plugins;
  const std::array<const Rules*, 2> both{&v1::rules, &changed};

  const auto first_shot = [&both](uint16_t version) {
    Game game({.rules_version = version, .mode = Mode::Voyage, .seed = 1}, 1, both);
    for (int tick = 0; tick < seconds(3); ++tick) game.tick({Input{.fire = tick == 0}});
    return game.status().best_cascade;
  };
  CHECK(first_shot(1) >= 4);
  CHECK(first_shot(9) == 1);

  std::ifstream file("tests/release-1/replays/voyage-keys.swrp", std::ios::binary);
  const std::vector<uint8_t> bytes(std::istreambuf_iterator<char>(file), {});
  replay::Playback playback(replay::decode_replay(bytes, both).replay.value(), 1, both);
  while (playback.step()) {
  }
  CHECK(playback.outcome().has_value());
}

}  // namespace shardwake::game
