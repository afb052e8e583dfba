// A timed run, of any mode, ends as it stands when its seconds are up.
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

/// A Duel goes to whoever leads.
void call_time(World& world) {
  auto& run = world.resource<Run>();
  auto& phase = world.resource<State<Phase>>();
  if (run.tick < uint64_t{world.resource<Config>().options.seconds} * ticks_per_second ||
      phase.next == Phase::Over)
    return;
  phase.set(Phase::Over);
  auto* duel = world.find_resource<Duel>();
  if (!duel) return;
  const int* leader = &*std::ranges::max_element(duel->wins);
  const bool alone = std::ranges::count(duel->wins, *leader) == 1;
  duel->last_winner = alone ? static_cast<int>(leader - duel->wins.data()) : -1;
  run.won = duel->last_winner == 0;
  world.resource<Score>().points = static_cast<uint64_t>(duel->wins[0]);
}

void count_down_time(Res<Run> run, Res<Config> config, EventWriter<Notice> notices) {
  const auto left = static_cast<int>(config->options.seconds - run->tick / ticks_per_second);
  if (run->tick % ticks_per_second == 0 && left <= 5) notices.send({Notice::Kind::Countdown, {}, left});
}

}  // namespace

void time_limit_plugin(App& app) {
  app.add_systems<count_down_time, call_time>(Stage::Progress).run_if<not_over>();
}

}  // namespace shardwake::game
