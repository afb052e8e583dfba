// What the page can ask of the session.
#include "app/replay_check.hpp"
#include "app/web/engine.hpp"
#include "replay/level_codec.hpp"

namespace shardwake::app::web {
namespace {

std::optional<ReplayCheck> candidate;

}  // namespace

std::string start(const RunOptions& options) {
  const game::Config asked{options.rules, options.mode, options.seed, options};
  const game::Config config =
      options.pilot && options.bots >= options.players ? asked : assists.applied_to(asked);
  std::string error(game::config_error(config));
  if (!error.empty()) return error;
  session().start(replay::without_foreign_options(config), options.pilot, options.bots);
  application().release_controls();  // Keys that SDL still holds were meant for the run before.
  return {};
}

void pause() { session().pause(); }
void resume() { session().resume(); }
void end_run() { session().driver().finish(); }
void quit() { session().show_title(); }
void still_demo(bool still) { session().still_demo(still); }
void take_over() { session().take_over(); }
void race_ghost() { session().race_ghost(assists); }

void seek(uint32_t tick) {
  if (session().watched()) session().watched()->seek(tick);
}

void set_speed(double speed) {
  if (session().watched()) session().watched()->set_speed(speed);
}

std::optional<Bytes> export_replay() {
  const std::optional<replay::Replay> recorded = session().replay();
  return recorded ? std::optional(Bytes{replay::encode_replay(*recorded)}) : std::nullopt;
}

std::optional<Bytes> victory_as_endless() {
  if (!session().driver().victory()) return {};
  replay::Replay endless = *session().driver().victory();
  endless.config.options.endless = true;
  return Bytes{replay::encode_replay(endless)};
}

std::optional<Header> read_header(const Bytes& bytes) {
  const std::optional<replay::Replay> read = replay::decode_replay(bytes).replay;
  if (!read) return {};
  const auto& [rules, mode, seed, options, level] = read->config;
  return Header{{options, rules, mode, seed},
                options.assisted(),
                read->practice,
                read->bot,
                level ? Bytes{replay::pack_level(*level)} : Bytes()};
}

bool needs_late_code(const Bytes& bytes) { return replay::is_past_or_level(bytes); }

void begin_check(const Bytes& bytes, const Bytes& ghost) { candidate.emplace(bytes, ghost); }
float check() { return candidate->work(); }
std::string check_error() { return candidate->error; }
void drop_checked() { candidate.reset(); }
void watch_checked() { session().watch(std::move(candidate->run)); }

void continue_checked(bot::Skill pilot, int bots) {
  session().continue_run(std::move(candidate->run), std::move(candidate->ghost), pilot, bots);
}

}  // namespace shardwake::app::web
