// Puts a run together from plugins, and reads its result out of the world.
#include "game/game.hpp"

#include "core/fatal.hpp"
#include "core/hasher.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/run/score.hpp"
#include "game/ships/fleet.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {
namespace {

/// What every mode has. These come first, so in each stage their systems run before a mode's own.
void common_plugin(App& app) {
  app.add_sets<Setup::Rocks, Setup::Ships>(Schedule::Startup);
  app.add_sets<Stage::Prepare, Stage::Input, Stage::Movement, Stage::Collision, Stage::Damage,
               Stage::Consequences, Stage::Rewards, Stage::Progress, Stage::Report>(Schedule::Tick);

  app.add_plugin(run_plugin).add_plugin(motion_plugin).add_plugin(fleet_plugin);
  app.add_plugin(collision_plugin).add_plugin(hits_plugin);  // Hits need the contacts and the grid.
  app.add_plugin(assists_plugin).add_plugin(damage_plugin);  // The auto-shield must be up before the damage.
  app.add_plugin(rocks_plugin).add_plugin(score_plugin).add_plugin(lessons_plugin);
}

/// By Mode. Each adds the features that its mode is made of.
constexpr std::array mode_plugins{classic_plugin, voyage_plugin, dodge_plugin, storm_plugin};

}  // namespace

Game::Game(const Config& config, int threads, Rulebook rulebook) : config_(config), app_(threads, &memory_) {
  const Tuning* tuning = find_tuning(config.rules_version, rulebook);
  const std::string_view error = tuning ? config_error(config) : "its rules version is not in the rulebook";
  if (!error.empty()) fatal("This game cannot start: " + std::string(error) + ".");

  // These are given from outside and never changed by the rules, so snapshots leave them out.
  app_.insert_transient(config);
  app_.insert_transient(*tuning);
  app_.insert_transient(tuning->mode(config.mode));
  app_.insert_transient(Inputs{});

  app_.add_plugin(common_plugin).add_plugin(entry(mode_plugins, config.mode));
  app_.startup();
}

void Game::tick(const Inputs& inputs) {
  app_.world().resource<Inputs>() = inputs;
  app_.tick();
}

bool Game::over() const { return world().resource<State<Phase>>().current == Phase::Over; }

Status Game::status() const {
  const auto& run = world().resource<Run>();
  const auto& fleet = world().resource<Fleet>();
  const auto& tally = world().resource<Tally>();
  Status status{.tick = over() ? run.ended_at : run.tick,
                .score = world().resource<Score>().points,
                .lives = fleet.lives,
                .wave = run.wave,
                .entities = world().size(),
                .over = over(),
                .won = run.won,
                .best_cascade = tally.best_cascade,
                .shots_fired = tally.shots_fired,
                .shots_hit = tally.shots_hit,
                .rocks_destroyed = tally.rocks_destroyed};
  for (int player = 0; player < max_players; ++player)
    if (const Pose* pose = world().get<Pose>(fleet.seats[player].ship))
      status.ships[status.ship_count++] = {player, pose->position.x, pose->position.y, pose->heading};
  return status;
}

uint64_t Game::hash() const {
  Hasher hasher;
  const auto add = [&hasher](auto... values) { (hasher.add(values), ...); };
  const Status now = status();
  add(world().resource<Dice>().state, now.tick, now.score, now.lives, now.wave, now.over, now.won);
  add(now.best_cascade, now.shots_fired, now.shots_hit, now.rocks_destroyed);
  for (const auto [pose, velocity, body, health] :
       world().query<const Pose&, const Velocity&, const Body&, const Health*>()) {
    add(pose.position.x, pose.position.y, pose.heading, velocity.linear.x, velocity.linear.y, velocity.spin);
    add(body.radius, health ? health->points : 0);
  }
  return hasher.value();
}

}  // namespace shardwake::game
