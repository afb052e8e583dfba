#include "app/sim/result.hpp"

#include <array>
#include <cinttypes>
#include <cstdio>

namespace shardwake::app {

namespace {

/// Its names and ids are the program's own, so none needs escaping.
class JsonLine {
 public:
  void field(std::string_view name, std::string_view json) {
    text_.append(text_.empty() ? "{" : ",").append(quoted(name)).append(":").append(json);
  }
  void number(std::string_view name, auto value) { field(name, std::to_string(value)); }
  void flag(std::string_view name, bool value) { field(name, value ? "true" : "false"); }
  void id(std::string_view name, std::string_view value) {
    field(name, value.empty() ? "null" : quoted(value));
  }
  void ids(std::string_view name, const std::vector<game::Id>& values) {
    std::string list = "[";
    for (const game::Id value : values) list.append(list.size() > 1 ? "," : "").append(quoted(value));
    field(name, list + "]");
  }
  [[nodiscard]] std::string finish() const { return text_ + "}\n"; }

 private:
  static std::string quoted(std::string_view word) { return std::string(1, '"').append(word) + '"'; }

  std::string text_;
};

}  // namespace

std::string content_line(const game::Rules& rules) {
  std::vector<game::Id> upgrades;
  while (!rules.upgrade(upgrades.size()).id.empty()) upgrades.push_back(rules.upgrade(upgrades.size()).id);
  const game::Catalogue all = rules.catalogue();
  JsonLine line;
  line.ids("upgrades", upgrades);
  line.ids("families", all.families);
  line.ids("ships", all.ships);
  line.ids("bosses", all.bosses);
  line.ids("modifiers", all.modifiers);
  line.ids("achievements", all.achievements);
  return line.finish();
}

std::string result_line(const game::Game& game, bool practice) {
  JsonLine line;
  const game::Config& config = game.config();
  const game::Status status = game.status();
  std::array<char, 17> hash{};
  std::snprintf(hash.data(), hash.size(), "%016" PRIx64, game.hash());

  line.id("mode", game::mode_name(config.mode));
  line.number("seed", config.seed);
  line.number("ticks", status.tick);
  line.number("score", status.score);
  line.number("wave", status.wave);
  line.number("lives", status.lives);
  line.number("entities", status.entities);
  line.flag("over", status.over);
  line.id("hash", hash.data());
  line.number("rules", config.rules_version);
  line.number("players", config.options.players);
  line.field("rocks", config.mode == game::Mode::Storm ? std::to_string(config.options.rocks) : "null");
  line.flag("endless", config.options.endless);
  line.flag("assisted", config.options.assisted());
  line.flag("practice", practice);
  line.flag("won", status.won);
  line.number("best_cascade", status.best_cascade);
  line.id("ship", game::features_of(config).ships ? game::ship_ids[game::ship_of(config, 0)] : "");
  line.number("difficulty", config.options.difficulty);
  line.ids("build", game.build());
  line.ids("route", game.route());
  return line.finish();
}

}  // namespace shardwake::app
