// Reads, makes and starts levels for the page, which holds them packed.
#include "app/web/engine.hpp"
#include "bot/levels/daily.hpp"
#include "replay/level_json.hpp"

namespace shardwake::app::web {
namespace {

LevelFile file_of(const replay::ReadLevel& read) {
  if (!read.level) return {.error = read.error};
  return {.text = replay::write_level(*read.level), .packed = Bytes{replay::pack_level(*read.level)}};
}

}  // namespace

LevelFile level_read(const Bytes& text) {
  return file_of(replay::read_level(std::string(text.begin(), text.end())));
}
LevelFile level_unpack(const Bytes& packed) { return file_of(replay::unpack_level(packed)); }
LevelFile level_of_day(uint32_t date) { return file_of({bot::daily_shot(date).level}); }

LevelFile level_in_play(bool cleared) {
  const game::SharedLevel& played = session().game().config().level;
  if (!played || !cleared) return file_of({played});
  game::Level level = *played;
  level.best = std::min<uint64_t>(session().status().score, game::Level::most_best);
  level.hint = application().level_aim.first_shot();
  return file_of({game::SharedLevel(level)});
}

std::string level_start(const Bytes& packed, uint32_t date, uint16_t seconds) {
  const auto [level, unread] = replay::unpack_level(packed);
  if (!level) return unread;
  game::Config config = game::config_of(level);
  config.seed = date;
  config.options = {.slow = assists.slow, .seconds = seconds, .daily = date != 0};
  std::string error(game::config_error(config));
  if (!error.empty()) return error;
  session().start(config);
  application().release_controls();
  return {};
}

void level_behind_title(const Bytes& packed) {
  const game::SharedLevel level = replay::unpack_level(packed).level;
  session().set_backdrop(level && game::config_error(game::config_of(level)).empty() ? level
                                                                                     : game::SharedLevel());
}

}  // namespace shardwake::app::web
