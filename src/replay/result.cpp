#include "replay/result.hpp"

#include "engine/core/hasher.hpp"
#include "game/rulebook.hpp"
#include "replay/level_codec.hpp"

namespace shardwake::replay {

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

std::string hex(uint64_t number) {
  std::string digits(16, '0');
  for (size_t place = digits.size(); place-- > 0; number /= 16)
    digits[place] = "0123456789abcdef"[number % 16];
  return digits;
}

std::string custom_name(const game::Level& level) {
  Hasher hasher;
  for (const uint8_t byte : pack_level(level)) hasher.add(byte);
  return "custom-" + hex(hasher.value());
}

std::string content_line(const game::Rules& rules, const std::vector<game::Id>& levels) {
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
  line.ids("levels", levels);
  return line.finish();
}

std::string result_line(const game::Game& game, const Circumstances& circumstances) {
  JsonLine line;
  const game::Config& config = game.config();
  const game::Status status = circumstances.status ? *circumstances.status : game.status();

  line.id("mode", game::mode_name(config.mode));
  line.number("seed", config.seed);
  line.number("ticks", status.tick);
  line.number("score", status.score);
  line.number("wave", status.wave);
  line.number("lives", status.lives);
  line.number("entities", status.entities);
  line.flag("over", status.over);
  line.id("hash", hex(circumstances.hash ? *circumstances.hash : game.hash()));
  line.number("rules", config.rules_version);
  line.number("players", config.options.players);
  line.field("rocks", config.mode == game::Mode::Storm ? std::to_string(config.options.rocks) : "null");
  line.flag("endless", config.options.endless);
  line.flag("assisted", config.options.assisted());
  line.flag("practice", circumstances.practice);
  line.flag("won", status.won);
  line.number("best_cascade", status.best_cascade);
  line.id("ship", game::features_of(config).ships ? game::ship_ids[game::ship_of(config, 0)] : "");
  line.number("difficulty", config.options.difficulty);
  line.ids("build", game.build());
  line.ids("route", game.route());
  // Anyone can call a level a day's, so its name has to bear that out.
  line.flag("daily",
            config.options.daily && (!config.level || circumstances.level == std::to_string(config.seed)));
  line.flag("bot", circumstances.bot);
  line.number("absences", circumstances.absences);
  line.field("seconds", config.options.seconds > 0 ? std::to_string(config.options.seconds) : "null");
  line.id("level", circumstances.level);
  line.field("stars", config.level ? std::to_string(status.stars) : "null");
  if (const auto halves = static_cast<int>(2 * circumstances.margin.value_or(0)); circumstances.margin)
    line.field("margin", std::to_string(halves / 2) + (halves % 2 == 0 ? "" : ".5"));
  return line.finish();
}

}  // namespace shardwake::replay
