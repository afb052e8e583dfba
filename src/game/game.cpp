// Puts a run together from plugins, and reads its result out of the world.
#include "game/game.hpp"

#include "game/mechanics/mechanics.hpp"
#include "game/model/model.hpp"

#include "engine/core/fatal.hpp"
#include "engine/core/hasher.hpp"

namespace shardwake::game {
namespace {

void add_stages(App& app) {
  using enum Stage;
  app.add_sets<Setup::Rocks, Setup::Ships>(Schedule::Startup);
  app.add_sets<Prepare, Outfit, Refit, Charge, Steer, Weapons, Forces, Attacks, Behaviour, Move, Follow,
               Contacts, Hits, Reactions, Guard, Damage, Consequences, Rewards, Upkeep, Progress>(
      Schedule::Tick);
  app.add_sets<Upon::Fighting>(on_enter(Phase::Fighting));
  app.add_sets<Upon::LeavingFight>(on_exit(Phase::Fighting));
  app.add_sets<Upon::Cleared>(on_enter(Phase::Cleared));
  app.add_sets<Upon::Shopping>(on_enter(Phase::Shopping));
  app.add_sets<Upon::LeavingShop>(on_exit(Phase::Shopping));
  app.add_sets<Upon::Over>(on_enter(Phase::Over));
}

/// Outside the state, as is the system that writes through it.
struct Scribe {
  Journal* journal;
};

template <class... Events>
void write_journal(Res<Run> run, ResMut<Scribe> scribe, EventReader<Events>... readers) {
  const auto write = [&](auto events) {
    for (const auto& event : events) scribe->journal->write(run->tick, event);
  };
  (write(readers), ...);
}

template <class... Events>
void add_journal(App& app, Journal& journal, std::type_identity<std::variant<Events...>> /*events*/) {
  app.insert_transient(Scribe{&journal});
  app.add_systems<write_journal<Events...>>(Schedule::Frame);
}

}  // namespace

Game::Game(const Config& config, int threads, Rulebook rulebook)
    : config_(config), rules_(find_rules(config.rules_version, rulebook)), app_(threads, &memory_) {
  const std::string_view error = rules_ ? config_error(config) : "its rules version is not in the rulebook";
  if (!error.empty()) fatal("This game cannot start: " + std::string(error) + ".");
  const ModeRules& mode = rules_->mode(config.mode);

  // These are given from outside, so snapshots leave them out.
  app_.insert_transient(config);
  app_.insert_transient(*mode.tuning);
  app_.insert_transient(Inputs{});

  add_stages(app_);
  for (const Plugin plugin : mode.plugins) app_.add_plugin(plugin);
  if (config.options.seconds > 0) app_.add_plugin(time_limit_plugin);
  add_journal(app_, journal_, std::type_identity<Event>{});
  app_.startup();
  app_.frame();
}

void Game::tick(const Inputs& inputs) {
  app_.world().resource<Inputs>() = inputs;
  app_.tick();
  app_.frame();  // After the change of phase, whose events belong to this tick too.
}

void Game::guess(const Inputs& inputs) {
  journal_.guessing = true;
  tick(inputs);
  journal_.guessing = false;
}

void Game::restore(const ecs::Snapshot& snapshot) {
  app_.restore(snapshot);
  journal_.clear();
}

void Game::roll_back(const ecs::Snapshot& snapshot) {
  app_.restore(snapshot);
  journal_.roll_back(world().resource<Run>().tick);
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
                .best_cascade_at = tally.best_cascade_at,
                .achievements = tally.achievements,
                .wrecked_by = run.last_wrecked_by,
                .shots_fired = tally.shots_fired,
                .shots_hit = tally.shots_hit,
                .rocks_destroyed = tally.rocks_destroyed,
                .perfect_shots = tally.perfect_shots,
                .rock_points = entry(tally.points, Source::Rocks),
                .enemy_points = entry(tally.points, Source::Enemies),
                .perfect_points = entry(tally.points, Source::PerfectShots)};
  if (const auto* puzzle = world().find_resource<Puzzle>())
    std::tie(status.stars, status.targets, status.targets_left) =
        std::tie(puzzle->stars, puzzle->targets, puzzle->left);
  if (const auto* duel = world().find_resource<Duel>()) {
    status.wins = duel->wins;
    if (status.over) status.winner = duel->last_winner;
  }
  for (int player = 0; player < max_players; ++player)
    if (const Pose* pose = world().get<Pose>(fleet.seats[player].ship))
      status.ships[status.ship_count++] = {player, pose->position.x, pose->position.y, pose->heading};
  return status;
}

std::vector<Id> Game::build() const {
  std::vector<Id> ids;
  if (const auto* loadout = world().find_resource<Loadout>())
    for (size_t slot = 0; slot < Loadout::slots; ++slot)
      if (loadout->stacks[slot] > 0) ids.push_back(rules_->upgrade(slot).id);
  return ids;
}

std::vector<Id> Game::route() const {
  const auto* route = world().find_resource<Route>();
  if (!route) return {};
  return {route->waves.begin(), std::ranges::find(route->waves, Id{})};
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
