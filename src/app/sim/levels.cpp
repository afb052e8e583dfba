#include "app/sim/levels.hpp"

#include <algorithm>

#include "app/replay_file.hpp"
#include "bot/levels/daily.hpp"
#include "cooked_levels.hpp"
#include "replay/level_json.hpp"
#include "replay/recordable.hpp"
#include "replay/result.hpp"

namespace shardwake::app {

std::vector<BuiltInLevel> built_in_levels() {
  std::string_view rest(reinterpret_cast<const char*>(cooked::levels.data()), cooked::levels.size());
  const auto next = [&rest] {
    const std::string_view part = rest.substr(0, rest.find('\f'));
    rest.remove_prefix(part.size() + 1);
    return part;
  };
  std::vector<BuiltInLevel> levels;
  while (!rest.empty()) levels.push_back({next(), next()});
  return levels;
}

std::string choose_level(game::Config& config, const std::string& name) {
  const std::vector<BuiltInLevel> levels = built_in_levels();
  replay::ReadLevel read;
  if (const auto level = std::ranges::find(levels, name, &BuiltInLevel::id); level != levels.end()) {
    read = replay::read_level(level->text);
  } else if (name.size() == 8 && name.find_first_not_of("0123456789") == std::string::npos) {
    config.seed = static_cast<uint32_t>(std::stoul(name));
    if (!replay::is_date(config.seed)) return "there is no day " + name;
    config.options.daily = true;
    read.level = bot::daily_shot(config.seed).level;
  } else {
    std::vector<uint8_t> bytes;
    if (!read_bytes(name, replay::max_level_bytes, bytes))
      return file_error("read", name) + ". A level is a file, a date, or one of the ids that `list` gives";
    read = replay::read_level(std::string(bytes.begin(), bytes.end()));
  }
  if (!read.level) return name + ": " + read.error;
  config.mode = game::Mode::Trick;
  config.rules_version = read.level->rules;
  config.level = read.level;
  return {};
}

std::string level_name(const game::Config& config) {
  if (!config.level) return {};
  // Read once, since a server names a level for each post.
  static const auto known = [] {
    std::vector<std::pair<std::string_view, game::SharedLevel>> levels;
    for (const auto& [id, text] : built_in_levels()) levels.emplace_back(id, replay::read_level(text).level);
    return levels;
  }();
  for (const auto& [id, level] : known)
    if (level == config.level) return std::string(id);
  const bool daily = config.options.daily && bot::daily_shot(config.seed).level == config.level;
  return daily ? std::to_string(config.seed) : replay::custom_name(*config.level);
}

}  // namespace shardwake::app
