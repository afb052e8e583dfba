// Tells the page how things stand.
#include "app/web/engine.hpp"
#include "engine/core/late_data.hpp"
#include "replay/result.hpp"

namespace shardwake::app::web {
namespace {

Run run_of(Driver& driver, const game::Status& status) {
  const game::Config& config = driver.game().config();
  Run run{status,
          config,
          config.options,
          driver.standing(),
          config.rules_version,
          status.tick,
          config.options.assisted()};
  for (int seat = 0; seat < game::max_players; ++seat) run.ships[seat] = game::ship_of(config, seat);
  if (const auto* puzzle = driver.game().world().find_resource<game::Puzzle>())
    run.lances = config.level->par + game::Level::spare_lances - puzzle->lances;
  run.can_fly_on = driver.victory() != nullptr;
  run.local_players = session().local_players();
  if (driver.online()) run.seat = driver.online()->seat();
  if (const replay::Playback* ghost = driver.ghost(); ghost && ghost->outcome()) {
    run.ghost_score = ghost->outcome()->score;
    run.ghost_score_now = ghost->game().status().score;
  }
  return run;
}

Playback playback_of(const ReplayDriver& driver) {
  const replay::Playback& playback = driver.playback();
  return {.tick = playback.tick(),
          .length = playback.replay().ticks(),
          .playing = driver.playing(),
          .speed = driver.speed(),
          .seeking = playback.seeking(),
          .final_score = playback.outcome() ? playback.outcome()->score : 0};
}

}  // namespace

Report report() {
  const game::Status status = session().status();
  const auto* ships = status.ships.data();
  const game::Config& config = session().game().config();
  return {
      .state = {status, config, session().phase(), {ships, ships + status.ship_count}, config.rules_version},
      .run = run_of(session().driver(), status),
      .playback = session().watched() ? std::optional(playback_of(*session().watched())) : std::nullopt};
}

std::string result() {
  const std::optional<replay::Replay> recorded = session().replay();
  const game::SharedLevel& level = session().game().config().level;
  return replay::result_line(session().game(),
                             {.practice = session().driver().standing().practice,
                              .bot = recorded ? recorded->bot : session().driver().has_bots(),
                              .absences = recorded ? count_absences(*recorded) : 0,
                              .level = level ? apart<replay::custom_name>(*level) : "",
                              .status = session().status(),
                              .hash = session().driver().hash()});
}

std::vector<replay::Moment> moments() {
  return session().watched() ? session().watched()->playback().moments() : std::vector<replay::Moment>();
}

std::string hash() { return replay::hex(session().driver().hash()); }

}  // namespace shardwake::app::web
