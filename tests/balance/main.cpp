// shardwake-balance [SEEDS [PART...]] lets the bots play, prints the tables of docs/balance.md, and checks
// the targets listed there. It exits with 1 if one is missed. A target that is a rate is judged only over 100
// seeds or more.
#include <cstdio>
#include <cstdlib>

#include "trial.hpp"

namespace shardwake::balance {
namespace {

using bot::Hands, bot::Skill;
using Way = bot::Shopping::Way;

constexpr uint32_t full_seeds = 100;
constexpr uint32_t first_seed = 10001;  // Tune on others.
/// Where the expert wins about half, so that a choice of shot or ship shows.
constexpr uint8_t even_difficulty = 4;
/// The lowest at which it wins under four in five.
constexpr uint8_t build_difficulty = 3;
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
  results = play(trial, first_seed, std::max(seeds / trial.one_seed_in, 1U));
  std::printf("| %s | %.0f | %.0f | %.1f | %.0f | %.0f%% | %.0f%% |\n", name.c_str(), results.score(),
              results.median([](const Outcome& run) { return run.status.wave; }), results.minutes(),
              results.median([](const Outcome& run) { return run.status.best_cascade; }), results.wins(),
              results.percent([](const Outcome& run) { return !run.status.over; }));
  for (size_t index = 0; index < results.runs.size(); ++index)
    expect(results.runs[index].fault.empty(),
           name + ", seed " + std::to_string(first_seed + index) + ": " + results.runs[index].fault);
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

const Results& voyager(const char* name, uint8_t difficulty, Hands hands = Hands::Stick) {
  if (difficulty == 1 && hands == Hands::Stick) return pilot(Mode::Voyage, name);
  return measure({.name = name + std::string(hands == Hands::Keys ? " on keys" : "") + ", difficulty " +
                          std::to_string(difficulty),
                  .config = {.mode = Mode::Voyage, .options = {.difficulty = difficulty}},
                  .skill = *bot::parse_skill(name),
                  .hands = hands});
}

const Config even_voyage{.mode = Mode::Voyage, .options = {.difficulty = even_difficulty}};

uint64_t tick_of(const Game& game) { return game.world().resource<Run>().tick; }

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
    expect_rate(blind + std::string("'s score over the expert's"),
                pilot(mode, blind).score() / expert.score(), 0, 0.25);
  const Config assisted{.mode = mode, .options = {.auto_fire = true, .auto_shield = true}};
  const auto tap = [](Input& input, const Game& game) { input.fire = tick_of(game) % 70 == 0; };
  for (const Trial& blind : {Trial{"weave, assisted", assisted, Skill::Weave},
                             Trial{.name = "weave, tapping, auto-shield",
                                   .config = {.mode = mode, .options = {.auto_shield = true}},
                                   .skill = Skill::Weave,
                                   .tamper = tap},
                             Trial{"spin, assisted", assisted, Skill::Spin}})
    expect_rate("Its score over the expert's", measure(blind).score() / expert.score(), 0, 0.25);

  std::vector<double> costs;
  int honest = 0, late = 0, kept = 0;
  double total = 0;
  for (const Outcome& run : expert.runs)
    for (const SightSample& sample : run.sights) {
      honest += std::abs(sample.seen - sample.truth) <= std::max(1.0, sample.truth / 5.0) ? 1 : 0;
      late += sample.late ? 1 : 0;
      kept += sample.late && 5 * *sample.late >= 4 * sample.seen ? 1 : 0;
      total += costs.emplace_back(sample.seconds / run.tick_seconds);
    }
  expect_rate("Sights within a fifth or one rock, %", 100.0 * honest / static_cast<double>(costs.size()), 90);
  if (late > 0) expect_rate("Late shots that keep four fifths of the count, %", 100.0 * kept / late, 80);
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
  const Results& pressed = voyager("expert", even_difficulty);
  expect_rate("The expert wins at the even difficulty, %", pressed.wins(), 35, 65);
  expect_rate("More than spray, by points", expert.wins() - pilot(Mode::Voyage, "spray").wins(), 20);
  check_walls("expert", pressed);
  check_walls("person", voyager("person", 1, Hands::Keys));
  check_walls("novice", novice);
  check_variety(pressed);
  check_cast(expert);
}

void hands() {
  for (const char* name : {"person", "expert"}) {
    const Results &stick = voyager(name, 1), &keys = voyager(name, 1, Hands::Keys);
    expect_rate("Wins on keys less those with a stick, by points", keys.wins() - stick.wins(), -10, 10);
    expect_rate("The score on keys over that with a stick", keys.score() / stick.score(), 0.85);
  }
  expect_rate("The person on keys wins, %", voyager("person", 1, Hands::Keys).wins(), 25, 45);
  expect_rate("The novice on keys wins on Gentle, %", voyager("novice", 0, Hands::Keys).wins(), 30);
  expect_rate("And meets the first boss on Normal, %",
              voyager("novice", 1, Hands::Keys).percent([](const Outcome& run) {
                return run.status.wave >= Wave::per_sector;
              }),
              51);
}

void choice() {
  const Results &expert = voyager("expert", even_difficulty), &nearest = voyager("nearest", even_difficulty);
  expect_rate("The expert's score over nearest's", expert.score() / nearest.score(), 1.5);
  expect_rate("Its wins less nearest's, by points", expert.wins() - nearest.wins(), 20);
  expect_rate("Nearest wins on Gentle, %", voyager("nearest", 0).wins(), 51);
}

void endless() {
  const auto rest = [](Input& input, const Game& game) {
    if (game.status().won) input = {};
  };
  const Config config{.mode = Mode::Voyage,
                      .options = {.auto_fire = true, .auto_shield = true, .endless = true, .difficulty = 0}};
  for (const Trial& trial :
       {Trial{.name = "endless, assisted", .config = config, .minutes = 90, .one_seed_in = 5},
        Trial{.name = "endless, left alone",
              .config = config,
              .tamper = rest,
              .minutes = 90,
              .one_seed_in = 5}}) {
    const Results& results = measure(trial);
    expect(results.percent([](const Outcome& run) { return run.status.over; }) == 100,
           "every endless run ends");
    const auto longest =
        std::ranges::max(results.runs, {}, [](const Outcome& run) { return run.status.tick; });
    std::printf("The longest, in minutes: %.3g\n", static_cast<double>(longest.status.tick) / seconds(60));
  }
}

void builds() {
  const Config config{.mode = Mode::Voyage, .options = {.difficulty = build_difficulty}};
  const double best = voyager("expert", build_difficulty).wins();
  expect_rate("Best shopping wins, %", best, 30, 80);
  expect_rate("Best shopping wins more than random, by points",
              best - measure({"random shop", config, Skill::Expert, {Way::Random}}).wins(), 20);
  for (const Id family : rules().catalogue().families)
    expect(
        measure({std::string(family) + " only", config, Skill::Expert, {Way::Family, family}}).wins() >= 25 ||
            seeds < full_seeds,
        std::string(family) + " wins a quarter");
}

void ships() {
  for (uint8_t ship = 1; ship < ship_count; ++ship) {
    Config config = even_voyage;
    config.options.ships[0] = ship;
    expect_rate("It wins, %", measure({std::string(ship_ids[ship]), config}).wins(), 25);
  }
}

/// A pilot is followed up the ladder for as long as a step could cost it too much.
void difficulty() {
  constexpr double cliff = 40;
  const std::pair<const char*, Hands> pilots[] = {
      {"novice", Hands::Stick},  {"novice", Hands::Keys}, {"person", Hands::Stick}, {"person", Hands::Keys},
      {"nearest", Hands::Stick}, {"expert", Hands::Keys}, {"expert", Hands::Stick}};
  for (const auto& [name, hands] : pilots) {
    double worst = 0;
    for (uint8_t step = 0; step < top_difficulty && voyager(name, step, hands).wins() > cliff; ++step)
      worst = std::max(worst, voyager(name, step, hands).wins() - voyager(name, step + 1, hands).wins());
    expect_rate("Its worst step from above 40%, by points", worst, 0, cliff);
  }
  for (uint8_t step = 2; step <= top_difficulty; ++step)
    expect(voyager("expert", step).wins() < voyager("expert", step - 1).wins() || seeds < full_seeds,
           "wins fall at difficulty " + std::to_string(step));
  expect_rate("The expert wins at the last, %", voyager("expert", top_difficulty).wins(), 1, 15);
}

/// Other cheap ways to win. Each is the expert but for what it names.
void cheap() {
  const Trial trials[] = {
      {.name = "tapping blind",
       .tamper = [](Input& input,
                    const Game& game) { input = {.turn = 1, .fire = tick_of(game) % 70 == 0}; }},
      {.name = "tapping to a rhythm",
       .tamper = [](Input& input, const Game& game) { input.fire = tick_of(game) % 70 == 0; }},
      {.name = "still, behind the shield",
       .tamper =
           [](Input& input, const Game& game) {
             input = {.turn = 1, .fire = tick_of(game) % 70 == 0, .ability = tick_of(game) % 150 < 30};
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
    trial.config = even_voyage;
    expect_rate("Its score over the expert's",
                measure(trial).score() / voyager("expert", even_difficulty).score(), 0, 0.9);
  }
}

void storm() {
  check_skills(Mode::Storm);
  check_aim(Mode::Storm, 10);
  expect_rate("The expert's score over nearest's",
              pilot(Mode::Storm, "expert").score() / pilot(Mode::Storm, "nearest").score(), 1.5);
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
                                                            {"hands", hands},
                                                            {"choice", choice},
                                                            {"endless", endless},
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
