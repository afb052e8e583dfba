// shardwake-balance [SEEDS [MODE]] plays each mode with each pilot, prints the table of docs/balance.md, and
// checks the targets listed there. It exits with 1 if one is missed.
#include <algorithm>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <string>
#include <vector>

#include "bot/crew.hpp"
#include "game/audit.hpp"

using namespace shardwake;
using namespace shardwake::bot;
using namespace shardwake::game;

namespace {

/// The models and labels that have been on the field.
std::set<std::string_view> turned_up;
bool all_met = true;

void expect(bool met, const std::string& target) {
  if (!met) std::printf("MISSED: %s\n", target.c_str());
  all_met = all_met && met;
}

Status play(Mode mode, Skill skill, uint32_t seed) {
  const Config config{.mode = mode, .seed = seed};
  const std::string name = std::string(mode_name(mode)) + " seed " + std::to_string(seed);
  Game game(config);
  Crew crew(skill, config);
  Audit audit;
  for (int tick = 0; !game.over(); ++tick) {
    game.tick(crew.decide(game));
    // Auditing 10,000 rocks takes longer than moving them, so Storm is left to the soak test.
    std::string_view fault = mode == Mode::Storm ? "" : audit.check(game);
    if (tick > seconds(1800)) break;
    expect(fault.empty(), name + ": " + std::string(fault));
    if (!fault.empty()) break;
    if (tick % 30 != 0 || mode != Mode::Voyage) continue;
    for (const auto [kind, pod] : game.world().query<const Kind&, const Pod*>())
      turned_up.insert(pod ? pod->id : kind.id);
  }
  return game.status();
}

struct Results {
  std::vector<Status> runs;

  double median(auto measure) const {
    std::vector<double> values;
    values.reserve(runs.size());
    for (const Status& run : runs) values.push_back(static_cast<double>(measure(run)));
    std::ranges::sort(values);
    return (values[values.size() / 2] + values[(values.size() - 1) / 2]) / 2;
  }
  double percent(auto holds) const {
    return 100.0 * static_cast<double>(std::ranges::count_if(runs, holds)) / static_cast<double>(runs.size());
  }
  double score() const {
    return median([](const Status& run) { return run.score; });
  }
  double wins() const {
    return percent([](const Status& run) { return run.won; });
  }
  double past_wave_two() const {
    return percent([](const Status& run) { return run.wave > 2; });
  }
};

Results measure(Mode mode, const char* pilot, uint32_t seeds) {
  Results results;
  for (uint32_t seed = 1; seed <= seeds; ++seed)
    results.runs.push_back(play(mode, *parse_skill(pilot), seed));
  std::printf("| %s | %s | %.0f | %.0f | %.1f | %.0f | %.0f%% | %.0f%% |\n",
              std::string(mode_name(mode)).c_str(), pilot, results.score(),
              results.median([](const Status& run) { return run.wave; }),
              results.median([](const Status& run) { return run.tick; }) / seconds(60),
              results.median([](const Status& run) { return run.best_cascade; }), results.past_wave_two(),
              results.wins());
  std::fflush(stdout);
  return results;
}

void balance(Mode mode, uint32_t seeds) {
  const Results idle = measure(mode, "idle", seeds);
  const Results novice = measure(mode, "novice", seeds);
  const Results expert = measure(mode, "expert", seeds);
  expect(expert.score() >= 2 * novice.score(), "the expert scores twice what the novice does");
  if (mode != Mode::Storm)
    expect(idle.percent([](const Status& run) { return run.over && !run.won; }) == 100, "an idle ship loses");
  if (mode != Mode::Voyage) return;

  expect(novice.past_wave_two() >= 70, "the novice usually clears two waves");
  expect(novice.wins() <= 10, "the novice seldom wins");
  expect(expert.wins() >= 30 && expert.wins() <= 80, "the expert wins 30% to 80% of runs");
  std::vector<std::string_view> cast{"saucer",  "hunter", "mine_layer", "mine",
                                     "stalker", "warden", "foundry",    "maw"};
  const Rules& rules = *find_rules(latest_rules_version);
  for (size_t slot = 0; !rules.upgrade(slot).empty(); ++slot) cast.push_back(rules.upgrade(slot));
  for (const std::string_view name : cast) expect(turned_up.contains(name), std::string(name) + " turns up");
}

}  // namespace

int main(int count, char** words) {
  const long seeds = count > 1 ? std::strtol(words[1], nullptr, 10) : 50;
  const auto only = count > 2 ? parse_mode(words[2]) : std::nullopt;
  if (seeds < 1 || count > 3 || (count > 2 && !only)) {
    std::fputs("usage: shardwake-balance [SEEDS [classic|voyage|dodge|storm]]\n", stderr);
    return 2;
  }
  std::puts("| Mode | Pilot | Score | Wave | Minutes | Best cascade | Past wave 2 | Won |");
  std::puts("| --- | --- | ---: | ---: | ---: | ---: | ---: | ---: |");
  for (const Mode mode : {Mode::Classic, Mode::Voyage, Mode::Dodge, Mode::Storm})
    if (!only || mode == only) balance(mode, static_cast<uint32_t>(seeds));
  return all_met ? 0 : 1;
}
