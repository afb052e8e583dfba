#include "app/sim/result.hpp"

#include <array>
#include <cinttypes>
#include <cstdio>

namespace shardwake::app {

std::string result_line(const game::Game& game, bool practice) {
  std::string line;
  const auto field = [&line](std::string_view name, std::string_view json) {
    line.append(line.empty() ? "{\"" : ",\"").append(name).append("\":").append(json);
  };
  const auto number = [&](std::string_view name, auto value) { field(name, std::to_string(value)); };
  const auto flag = [&](std::string_view name, bool value) { field(name, value ? "true" : "false"); };
  const auto id = [&](std::string_view name, std::string_view value) {
    field(name, std::string(1, '"').append(value) + '"');
  };

  const game::Config& config = game.config();
  const game::Status status = game.status();
  std::array<char, 17> hash{};
  std::snprintf(hash.data(), hash.size(), "%016" PRIx64, game.hash());

  id("mode", game::mode_name(config.mode));
  number("seed", config.seed);
  number("ticks", status.tick);
  number("score", status.score);
  number("wave", status.wave);
  number("lives", status.lives);
  number("entities", status.entities);
  flag("over", status.over);
  id("hash", hash.data());
  number("rules", config.rules_version);
  number("players", config.options.players);
  field("rocks", config.mode == game::Mode::Storm ? std::to_string(config.options.rocks) : "null");
  flag("endless", config.options.endless);
  flag("assisted", config.options.assisted());
  flag("practice", practice);
  flag("won", status.won);
  number("best_cascade", status.best_cascade);
  number("difficulty", config.options.difficulty);
  return line + "}\n";
}

}  // namespace shardwake::app
