// What the page can ask of the session. Enumerations cross as their numbers.
#include <algorithm>

#include "app/web/engine.hpp"

namespace shardwake::app {
namespace {

// A replay being checked. The session does not see it until it has passed.
std::unique_ptr<replay::Playback> candidate;

}  // namespace

/// Returns why the run cannot start, or null. A negative pilot means people.
SHARDWAKE_EXPORT const char* sw_start(game::Mode mode, uint32_t seed, uint8_t players, int pilot,
                                      bool endless) {
  Session& session = application().session;
  game::Config config{.mode = mode, .seed = seed, .options = pilot < 0 ? session.assists : game::Options{}};
  config.options.players = players;
  config.options.endless = endless;

  static std::string error;
  error = game::config_error(config);
  if (!error.empty()) return error.c_str();
  session.start(config, pilot < 0 ? std::nullopt : std::optional(static_cast<bot::Skill>(pilot)));
  application().release_controls();  // Keys that SDL still holds were meant for the run before.
  return nullptr;
}

SHARDWAKE_EXPORT void sw_pause() { application().session.pause(); }
SHARDWAKE_EXPORT void sw_resume() { application().session.resume(); }
SHARDWAKE_EXPORT void sw_quit() { application().session.show_title(); }
SHARDWAKE_EXPORT void sw_pause_demo(bool paused) { application().session.demo_paused = paused; }
SHARDWAKE_EXPORT void sw_seek(uint32_t tick) { application().session.seek(tick); }
SHARDWAKE_EXPORT void sw_set_speed(double speed) { application().session.set_speed(speed); }
SHARDWAKE_EXPORT void sw_take_over() { application().session.take_over(); }
SHARDWAKE_EXPORT void sw_race_ghost() { application().session.race_ghost(); }

/// Leaves the replay in the transfer buffer and returns its size, which is 0 if there is none.
SHARDWAKE_EXPORT size_t sw_export_replay() {
  const std::optional<replay::Replay> replay = application().session.replay();
  if (!replay) return 0;
  transfer() = replay::encode_replay(*replay);
  return transfer().size();
}

/// Starts to check the replay in the transfer buffer. Returns why it cannot be read, or null.
SHARDWAKE_EXPORT const char* sw_begin_check() {
  replay::DecodeResult decoded = replay::decode_replay(transfer());
  transfer() = std::vector<uint8_t>();
  if (!decoded.replay) {
    static std::string error;
    error = decoded.error.message;
    return error.c_str();
  }
  candidate = std::make_unique<replay::Playback>(std::move(*decoded.replay));
  candidate->verify();
  return nullptr;
}

/// Checks for about a millisecond. Returns the progress, which is 1 only at the verdict.
SHARDWAKE_EXPORT float sw_check() {
  if (candidate->seeking()) candidate->work();
  return candidate->seeking() ? std::min(candidate->progress(), 0.999F) : 1;
}

SHARDWAKE_EXPORT const char* sw_check_error() {
  return candidate->error() ? candidate->error()->message.c_str() : nullptr;
}

SHARDWAKE_EXPORT void sw_drop_checked() { candidate.reset(); }
SHARDWAKE_EXPORT void sw_watch_checked() { application().session.watch(std::move(candidate)); }
SHARDWAKE_EXPORT void sw_continue_checked() { application().session.continue_run(std::move(candidate)); }

}  // namespace shardwake::app
