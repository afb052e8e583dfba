// shardwake-balance [SEEDS [PART...]] lets the bots play, prints the tables of docs/balance.md, and checks
// the targets listed there. It exits with 1 if one is missed. A target that is a rate is judged only over 50
// seeds or more.
#include <cstdio>
#include <cstdlib>

#include "trial.hpp"

namespace shardwake::balance {
namespace {

using bot::Skill;
using Way = bot::Shopping::Way;

constexpr uint32_t full_seeds = 50;
uint32_t seeds = full_seeds;
bool all_met = true;

const Rules& rules() { return *find_rules(latest_rules_version); }

void expect(bool met, const std::string& target) {
  if (!met) std::printf("MISSED: %s\n", target.c_str());
  all_met = all_met && met;
}

/// Prints a figure, and checks it if there are seeds enough.
void expect_rate(const std::string& what, double figure, double least, double most = INFINITY) {
  std::printf("%s: %.3g\n", what.c_str(), figure);
  expect(seeds < full_seeds || (figure >= least && figure <= most), what);
}

const Results& measure(const Trial& trial) {
  static std::map<std::string, Results> known;
  const std::string name = std::string(mode_name(trial.config.mode)) + " | " + trial.name;
  const auto [found, is_new] = known.try_emplace(name);
  Results& results = found->second;
  if (!is_new) return results;
  results = play(trial, 1, seeds);
  std::printf("| %s | %.0f | %.0f | %.1f | %.0f | %.0f%% | %.0f%% |\n", name.c_str(), results.score(),
              results.median([](const Outcome& run) { return run.status.wave; }), results.minutes(),
              results.median([](const Outcome& run) { return run.status.best_cascade; }), results.wins(),
              results.percent([](const Outcome& run) { return !run.status.over; }));
  for (size_t index = 0; index < results.runs.size(); ++index)
    expect(results.runs[index].fault.empty(),
           name + ", seed " + std::to_string(index + 1) + ": " + results.runs[index].fault);
  std::fflush(stdout);
  return results;
}

/// Auditing 10,000 rocks takes longer than moving them, so Storm is left to the soak.
const Results& pilot(Mode mode, const char* name) {
  const Skill skill = *bot::parse_skill(name);
  return measure({.name = name,
                  .config = {.mode = mode},
                  .skill = skill,
                  .audited = mode != Mode::Storm && skill <= Skill::Expert,
                  .sighted = skill == Skill::Expert && (mode == Mode::Voyage || mode == Mode::Storm)});
}

void check_skills(Mode mode) {
  const Results &idle = pilot(mode, "idle"), &novice = pilot(mode, "novice"), &expert = pilot(mode, "expert");
  expect(expert.score() >= 2 * novice.score(), "the expert scores twice what the novice does");
  expect(idle.percent([](const Outcome& run) { return run.status.over && !run.status.won; }) == 100,
         "an idle ship loses");
}

void check_aim(Mode mode, double sight_ticks) {
  const Results& expert = pilot(mode, "expert");
  expect_rate("The expert's score over spray's", expert.score() / pilot(mode, "spray").score(), 1.5);
  for (const char* blind : {"spin", "weave"})
    expect(pilot(mode, blind).score() < expert.score() / 4,
           std::string(blind) + " scores under a quarter of the expert");

  std::vector<double> costs;
  int honest = 0;
  double total = 0;
  for (const Outcome& run : expert.runs)
    for (const SightSample& sample : run.sights) {
      honest += std::abs(sample.seen - sample.truth) <= std::max(1.0, sample.truth / 5.0) ? 1 : 0;
      total += costs.emplace_back(sample.seconds / run.tick_seconds);
    }
  expect_rate("Sights within a fifth or one rock, %", 100.0 * honest / static_cast<double>(costs.size()), 90);
  expect_rate("A sight's median cost in ticks", median_of(costs), 0, sight_ticks);
  std::printf("Its mean cost: %.3g, of %zu\n", total / static_cast<double>(costs.size()), costs.size());
}

void check_walls(const char* whose, const Results& results) {
  std::map<int, int> ends;
  int lost = 0, most = 0;
  for (const Outcome& run : results.runs) {
    if (run.status.won) continue;
    ++lost;
    most = std::max(most, ++ends[run.status.wave]);
  }
  std::printf("The %s's runs end in:", whose);
  for (const auto& [wave, count] : ends) std::printf(" wave %d, %d;", wave, count);
  expect_rate(" the worst wave's share, %", lost > 0 ? 100.0 * most / lost : 0, 0, 50);
}

void check_variety(const Results& expert) {
  std::vector<double> overlaps;
  std::set<std::vector<Id>> routes;
  std::map<Id, int> in_wins;
  int wins = 0;
  for (const Outcome& run : expert.runs) {
    routes.insert(run.route);
    wins += run.status.won ? 1 : 0;
    for (const Id id : run.build) in_wins[id] += run.status.won ? 1 : 0;
    for (const Outcome& other : std::span(expert.runs.data(), &run)) {
      const auto shared = static_cast<double>(std::ranges::count_if(
          run.build, [&other](Id id) { return std::ranges::count(other.build, id) > 0; }));
      overlaps.push_back(shared / (static_cast<double>(run.build.size() + other.build.size()) - shared));
    }
  }
  expect(routes.size() == expert.runs.size(), "routes do not repeat");
  std::printf("Upgrades owned: %.0f\n", expert.median([](const Outcome& run) { return run.build.size(); }));
  expect_rate("The overlap of two builds", median_of(overlaps), 0, 0.25);
  std::vector<std::pair<int, Id>> uses;
  while (!rules().upgrade(uses.size()).id.empty())
    uses.emplace_back(in_wins[rules().upgrade(uses.size()).id], rules().upgrade(uses.size()).id);
  const auto [rarest, commonest] = std::ranges::minmax(uses);
  expect_rate("Winning builds with the rarest upgrade, " + std::string(rarest.second), rarest.first, 1);
  expect_rate("With the commonest, " + std::string(commonest.second) + ", %",
              100.0 * commonest.first / std::max(wins, 1), 0, 60);
}

void check_cast(const Results& expert) {
  for (const Id boss : rules().catalogue().bosses) {
    double by_shards = 0, in_all = 0;
    for (Outcome run : expert.runs) {
      by_shards += run.boss_damage[boss][0];
      in_all += run.boss_damage[boss][1];
    }
    expect_rate("Shards' share of the damage to " + std::string(boss) + ", %", 100 * by_shards / in_all, 50);
  }
  if (seeds < full_seeds) return;
  for (const Species& species : rules().mode(Mode::Voyage).tuning->enemies.species)
    expect(expert.percent([&](const Outcome& run) { return run.met.contains(species.id); }) > 0,
           std::string(species.id) + " turns up");
  for (const Id id : rules().catalogue().modifiers)
    expect(expert.percent([id](const Outcome& run) { return std::ranges::count(run.route, id) > 0; }) > 0,
           std::string(id) + " turns up");
}

void voyage() {
  check_skills(Mode::Voyage);
  const Results &novice = pilot(Mode::Voyage, "novice"), &expert = pilot(Mode::Voyage, "expert");
  check_aim(Mode::Voyage, 100);
  expect_rate("The novice gets past wave 2, %",
              novice.percent([](const Outcome& run) { return run.status.wave > 2; }), 70);
  expect_rate("The novice wins, %", novice.wins(), 0, 10);
  expect_rate("The expert wins, %", expert.wins(), 30, 80);
  expect_rate("More than spray, by points", expert.wins() - pilot(Mode::Voyage, "spray").wins(), 20);
  check_walls("expert", expert);
  check_walls("novice", novice);
  check_variety(expert);
  check_cast(expert);
}

void builds() {
  const Config config{.mode = Mode::Voyage};
  const double best = pilot(Mode::Voyage, "expert").wins();
  expect_rate("Best shopping wins more than random, by points",
              best - measure({"random shop", config, Skill::Expert, {Way::Random}}).wins(), 20);
  for (const Id family : rules().catalogue().families)
    expect(
        measure({std::string(family) + " only", config, Skill::Expert, {Way::Family, family}}).wins() >= 25 ||
            seeds < full_seeds,
        std::string(family) + " wins a quarter");
}

void ships() {
  for (uint8_t ship = 1; ship < ship_count; ++ship)
    expect(
        measure({std::string(ship_ids[ship]), {.mode = Mode::Voyage, .options = {.ships = {ship}}}}).wins() >=
                25 ||
            seeds < full_seeds,
        std::string(ship_ids[ship]) + " wins a quarter");
}

void difficulty() {
  const auto at = [](uint8_t step) { return Config{.mode = Mode::Voyage, .options = {.difficulty = step}}; };
  expect_rate("The novice wins at difficulty 0, %",
              measure({"novice, difficulty 0", at(0), Skill::Novice}).wins(), 30);
  double before = 101;
  for (uint8_t step = 0; step <= top_difficulty; ++step) {
    const double wins = (step == 1 ? pilot(Mode::Voyage, "expert")
                                   : measure({"difficulty " + std::to_string(step), at(step)}))
                            .wins();
    expect(wins < std::exchange(before, wins) || seeds < full_seeds,
           "wins fall at difficulty " + std::to_string(step));
  }
  expect_rate("The expert wins at the last, %", before, 1, 15);
}

/// Other cheap ways to win. Each is the expert but for what it names.
void cheap() {
  const auto tick_of = [](const Game& game) { return game.world().resource<Run>().tick; };
  const Trial trials[] = {
      {.name = "tapping blind",
       .tamper = [=](Input& input,
                     const Game& game) { input = {.turn = 1, .fire = tick_of(game) % 46 == 0}; }},
      {.name = "tapping to a rhythm",
       .tamper = [=](Input& input, const Game& game) { input.fire = tick_of(game) % 46 == 0; }},
      {.name = "still, behind the shield",
       .tamper =
           [=](Input& input, const Game& game) {
             input = {.turn = 1, .fire = tick_of(game) % 46 == 0, .ability = tick_of(game) % 150 < 30};
           }},
      {.name = "shield always held",
       .tamper = [](Input& input, const Game& /*game*/) { input.ability = true; }},
      {.name = "stalling the bosses", .tamper = [](Input& input, const Game& game) {
         for (const auto [boss] : game.world().query<const Boss&>()) {
           const auto* lance = game.world().get<Lance>(game.world().resource<Fleet>().seats[0].ship);
           if (boss.phase == 2 && game.world().resource<Run>().phase_ticks < seconds(240) && lance &&
               lance->ready())
             input.fire = false;
         }
       }}};
  for (Trial trial : trials) {
    trial.config.mode = Mode::Voyage;
    expect_rate("Its score over the expert's", measure(trial).score() / pilot(Mode::Voyage, "expert").score(),
                0, 0.9);
  }
}

void storm() {
  check_skills(Mode::Storm);
  check_aim(Mode::Storm, 10);
  expect(pilot(Mode::Storm, "spin").wins() == 0, "spin never survives Storm");
  double kills = 0, on_screen = 0;
  for (const Outcome& run : pilot(Mode::Storm, "expert").runs) {
    kills += run.kills;
    on_screen += run.kills_on_screen;
  }
  expect_rate("Kills on screen, %", 100 * on_screen / kills, 80);
}

void duel() {
  const Config two{.mode = Mode::Duel, .options = {.players = 2}},
      four{.mode = Mode::Duel, .options = {.players = 4}};
  const Results& uneven =
      measure({.name = "expert and novice", .config = two, .rival = Skill::Novice, .audited = true});
  expect_rate("The expert beats the novice, %",
              uneven.percent([](const Outcome& run) { return run.status.winner == run.expert_seat; }), 80);
  for (const char* blind : {"spin", "weave"}) {
    const Results& results = measure(
        {.name = std::string("expert and ") + blind, .config = two, .rival = bot::parse_skill(blind)});
    const auto rounds = [&](int side) {
      return results.median([side](const Outcome& run) { return run.status.wins[run.expert_seat ^ side]; });
    };
    expect_rate("Its rounds over the expert's", rounds(1) / rounds(0), 0, 0.25);
  }
  std::array<double, max_players> rounds{};
  double total = 0;
  for (const Outcome& run : measure({.name = "four experts", .config = four, .audited = true}).runs)
    for (size_t seat = 0; seat < rounds.size(); ++seat) {
      rounds[seat] += run.status.wins[seat];
      total += run.status.wins[seat];
    }
  for (size_t seat = 0; seat < rounds.size(); ++seat)
    expect_rate("Rounds won by seat " + std::to_string(seat + 1) + ", %", 100 * rounds[seat] / total, 20, 30);
}

const std::vector<std::pair<std::string, void (*)()>> parts{{"classic", [] { check_skills(Mode::Classic); }},
                                                            {"voyage", voyage},
                                                            {"builds", builds},
                                                            {"ships", ships},
                                                            {"difficulty", difficulty},
                                                            {"cheap", cheap},
                                                            {"dodge", [] { check_skills(Mode::Dodge); }},
                                                            {"storm", storm},
                                                            {"duel", duel}};

int run(const std::vector<std::string>& words) {
  char* end = nullptr;
  const long count = words.empty() ? full_seeds : std::strtol(words[0].c_str(), &end, 10);
  std::set<std::string> chosen(words.begin() + (words.empty() ? 0 : 1), words.end());
  const auto known =
      std::ranges::count_if(parts, [&chosen](const auto& part) { return chosen.contains(part.first); });
  if (count < 1 || count > 100'000 || (end != nullptr && *end != '\0') ||
      static_cast<size_t>(known) != chosen.size()) {
    std::fputs("usage: shardwake-balance [SEEDS [PART...]], where the parts are", stderr);
    for (const auto& [name, part] : parts) std::fprintf(stderr, " %s", name.c_str());
    std::fputs("\n", stderr);
    return 2;
  }
  seeds = static_cast<uint32_t>(count);
  std::puts("| Mode | Pilot | Score | Wave | Minutes | Best cascade | Won | Capped |");
  for (const auto& [name, part] : parts)
    if (chosen.empty() || chosen.contains(name)) part();
  return all_met ? 0 : 1;
}

}  // namespace
}  // namespace shardwake::balance

int main(int count, char** words) { return shardwake::balance::run({words + 1, words + count}); }
