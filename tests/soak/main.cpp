// shardwake-soak FIRST LAST [SECONDS] plays each seed from FIRST to LAST, and audits every tick. The seed
// also picks all else about the run. It prints a line with the hashes of each, so two builds agree if their
// output does. A run stops when it is over, or after SECONDS of play. What the ticks cost goes to stderr.
#include <algorithm>
#include <chrono>
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <map>
#include <string>

#include "bot/crew.hpp"
#include "game/audit.hpp"
#include "plan.hpp"

using namespace shardwake;
using namespace shardwake::bot;
using namespace shardwake::game;

namespace {

/// Besides a Storm's own rocks. More than this means that something feeds on itself.
constexpr uint32_t most_entities = 700;

/// Of all the runs of one mode by one version.
struct Extremes {
  void note(uint32_t seed, float microseconds, uint32_t entities) {
    ++ticks_by_cost[static_cast<int>(microseconds * 10)];
    ++ticks;
    if (microseconds > worst) std::tie(worst, worst_seed) = std::pair{microseconds, seed};
    if (entities > crowd) std::tie(crowd, crowd_seed) = std::pair{entities, seed};
  }

  void report(const std::string& name) const {
    auto middle = ticks_by_cost.begin();
    for (long passed = 0; (passed += middle->second) < ticks / 2;) ++middle;
    const double median = (middle->first + 0.5) / 10;
    std::fprintf(stderr,
                 "%s: %ld ticks, median %.1f us, worst %.0f us (%.0f times, seed %" PRIu32
                 "), at most %" PRIu32 " entities (seed %" PRIu32 ")\n",
                 name.c_str(), ticks, median, worst, worst / median, worst_seed, crowd, crowd_seed);
  }

  std::map<int, long> ticks_by_cost;  // In tenths of a microsecond.
  long ticks = 0;
  float worst = 0;
  uint32_t crowd = 0, worst_seed = 0, crowd_seed = 0;
};

float timed_tick(Game& game, const Inputs& inputs) {
  const auto start = std::chrono::steady_clock::now();
  game.tick(inputs);
  return std::chrono::duration<float, std::micro>(std::chrono::steady_clock::now() - start).count();
}

bool soak(uint32_t seed, long ticks, std::map<std::string, Extremes>& by_mode) {
  constexpr const char* pilots[] = {"expert", "novice", "random"};
  Random random(seed, 0x50a4);
  const Config config = config_for(seed, random);
  const char* pilot = pilots[seed % 3];
  const auto skill = parse_skill(pilot);
  const std::string name = std::string(mode_name(config.mode)) + " " + std::to_string(config.rules_version);
  Extremes& extremes = by_mode[name];

  Game game(config);
  skip_ahead(game, random);
  // It must keep step from a snapshot. It also times each tick again, as the machine may interrupt one.
  Game shadow(config);
  Crew crew(skill.value_or(Skill::Idle), config, {.way = Shopping::Way::Random});
  Audit audit;
  Inputs held{};
  std::string_view fault;
  int encore = seconds(2);  // The game goes on ticking behind the results screen.
  for (long tick = 0; tick < ticks && encore > 0 && fault.empty(); ++tick) {
    if (skill) {
      held = crew.decide(game);
    } else {
      fidget(held, random);
    }
    const Inputs inputs = with_absences(held, config, tick);
    if (tick % seconds(7) == 0) shadow.restore(game.snapshot());
    const float cost = std::min(timed_tick(game, inputs), timed_tick(shadow, inputs));
    const uint32_t own_rocks = config.mode == Mode::Storm ? config.options.rocks : 0;
    const uint32_t entities = game.world().size() - std::min(own_rocks, game.world().size());
    extremes.note(seed, cost, entities);

    fault = audit.check(game);
    if (entities > most_entities) fault = "the field is flooded";
    if (tick % 60 == 59 && shadow.hash() != game.hash()) fault = "a restored game has gone another way";
    if (game.over()) --encore;
  }
  const Status status = game.status();
  std::printf("seed %" PRIu32 " %s %s upgrades %zu tick %" PRIu64 " wave %d hash %016" PRIx64
              " world %016" PRIx64 " %s%s\n",
              seed, name.c_str(), pilot, game.build().size(), status.tick, status.wave, game.hash(),
              game.world().hash(), fault.empty() ? "ok" : "BROKEN: ", std::string(fault).c_str());
  std::fflush(stdout);  // If a run hangs, it is the one after the last line.
  return fault.empty();
}

}  // namespace

int main(int count, char** words) {
  const auto number = [&](int index, long otherwise) {
    char* end = nullptr;
    const long value = index < count ? std::strtol(words[index], &end, 10) : otherwise;
    return end != nullptr && *end != '\0' ? 0 : value;
  };
  const long first = number(1, 0);
  const long last = number(2, 0);
  const long duration = number(3, 1200);
  if (count > 4 || first < 1 || last < first || last > 1'000'000'000 || duration < 1 ||
      duration > 1'000'000) {
    std::fputs("usage: shardwake-soak FIRST LAST [SECONDS]\n", stderr);
    return 2;
  }
  bool sound = true;
  std::map<std::string, Extremes> by_mode;
  for (long seed = first; seed <= last; ++seed)
    sound = soak(static_cast<uint32_t>(seed), duration * ticks_per_second, by_mode) && sound;
  for (auto& [mode, extremes] : by_mode) extremes.report(mode);
  return sound ? 0 : 1;
}
