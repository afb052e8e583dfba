// The real game at its largest: Storm, with the expert flying. Times are for a whole tick or frame.
#include <algorithm>
#include <array>
#include <limits>

#include "bot/crew.hpp"
#include "components.hpp"
#include "ecs/query/thread_pool.hpp"
#include "game/game.hpp"
#include "measure.hpp"
#include "view/view.hpp"

namespace shardwake::bench {
namespace {

constexpr uint32_t storm_rocks = 10'000;
constexpr int opening_ticks = 300;  // By then the ship has arrived, and the first cascades are running.
constexpr int array_repeats = 20;   // So that the yardstick is timed with its data in the cache.

struct Storm {
  explicit Storm(uint32_t rocks, int threads = 1, uint16_t rules = game::latest_rules_version)
      : game({.rules_version = rules, .mode = game::Mode::Storm, .seed = 1, .options = {.rocks = rocks}},
             threads),
        crew(bot::Skill::Expert, game.config()) {
    for (int i = 0; i < opening_ticks; ++i) tick();
    opening = game.snapshot();
  }

  void tick() { game.tick(crew.decide(game)); }

  /// Only ticks of a run in progress are measured.
  void restart_if_over() {
    if (game.over()) game.restore(opening);
  }

  game::Game game;
  bot::Crew crew;
  ecs::Snapshot opening;
};

void storm_tick(const char* workload, uint16_t rules) {
  Storm storm(storm_rocks, 1, rules);
  Arrays arrays(storm_rocks);
  compare(
      {workload, "arrays", 1, 1201, array_repeats}, [&] { storm.tick(); }, [&] { arrays.move(); },
      [&] { storm.restart_if_over(); });
}

void storm_frame(const char* workload, uint16_t rules) {
  Storm storm(storm_rocks, 1, rules);
  Arrays arrays(storm_rocks);
  const view::AssetStore assets;
  view::View view(assets);
  view.settings.quality = view::Quality::High;
  view.show(storm.game);
  const auto draw = [&] { view.draw({.width = 1920, .height = 1080, .alpha = 0.5F, .seconds = step}); };
  const auto tick = [&] {
    storm.restart_if_over();
    storm.tick();
  };
  compare({workload, "arrays", 1, 1201, array_repeats}, draw, [&] { arrays.move(); }, tick);
}

void compare_storms(const Comparison& comparison, Storm ours, Storm baseline) {
  const auto restart = [&] {
    ours.restart_if_over();
    baseline.restart_if_over();
  };
  compare(comparison, [&] { ours.tick(); }, [&] { baseline.tick(); }, restart);
}

void storm_scaling() {
  compare_storms({"storm_scaling", "storm_10k", 1, 201, 4}, Storm(10 * storm_rocks), Storm(storm_rocks));
}

void storm_two_threads() {
  if (ecs::ThreadPool::available)
    compare_storms({"storm_two_threads", "one_thread", 1, 601}, Storm(storm_rocks, 2), Storm(storm_rocks));
}

// The run is the same each time, so a tick's least time of five is its own cost and not the machine's.
void storm_worst_tick() {
  std::vector<double> times;
  for (int pass = 0; pass < 5; ++pass) {
    Storm storm(storm_rocks);
    for (size_t tick = 0; !storm.game.over(); ++tick) {
      if (pass == 0) times.push_back(std::numeric_limits<double>::infinity());
      times[tick] = std::min(times[tick], time_ns([&] { storm.tick(); }, 1));
    }
  }
  report({"storm_worst_tick", "median_tick", 1}, std::ranges::max(times), median(times));
}

constexpr std::array storm_table{
    Workload{"storm_tick", [] { storm_tick("storm_tick", game::latest_rules_version); }},
    Workload{"storm_frame", [] { storm_frame("storm_frame", game::latest_rules_version); }},
    Workload{"storm_tick_rules_1", [] { storm_tick("storm_tick_rules_1", 1); }},
    Workload{"storm_frame_rules_1", [] { storm_frame("storm_frame_rules_1", 1); }},
    Workload{"storm_scaling", storm_scaling},
    Workload{"storm_two_threads", storm_two_threads},
    Workload{"storm_worst_tick", storm_worst_tick},
};

}  // namespace

std::span<const Workload> storm_workloads() { return storm_table; }

}  // namespace shardwake::bench
