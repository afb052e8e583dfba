// shardwake-levels FOLDER [DAYS] proves the built-in levels and that many Daily shots, as docs/levels.md
// says. It leaves the replay of each level's solution in FOLDER, and exits with 1 if a proof fails.
#include <atomic>
#include <chrono>
#include <cstdio>
#include <set>
#include <thread>

#include "app/sim/levels.hpp"
#include "app/sim/output.hpp"
#include "bot/levels/daily.hpp"
#include "replay/level_json.hpp"
#include "replay/recorder.hpp"

namespace shardwake::levels {
namespace {

constexpr size_t chapter_length = 10, chapters = 6;
constexpr int most_by_nearest = 6, most_by_greed = 20;
constexpr float least_margin = 1;

std::atomic<bool> all_hold = true;

void expect(bool holds, const std::string& claim) {
  if (holds) return;
  std::printf("FAILED: %s\n", claim.c_str());
  all_hold = false;
}

void in_parallel(size_t count, const auto& work) {
  std::atomic<size_t> next = 0;
  std::vector<std::jthread> threads(std::max(std::thread::hardware_concurrency(), 1U));
  for (std::jthread& thread : threads)
    thread = std::jthread([&] {
      for (size_t index = next++; index < count; index = next++) work(index);
    });
}

/// The stars that those shots earn when they are really played, by keys.
int stars_by_keys(const game::Config& config, const bot::Solution& solution, const std::string& file = "") {
  game::Game game(config);
  replay::Recorder recorder(game.config());
  recorder.mark_bot();
  while (!game.over()) {
    const game::Inputs inputs{bot::keys_for(game, solution.shots)};
    game.tick(inputs);
    recorder.record(inputs, game);
  }
  const std::string error = file.empty() ? "" : app::write_file(file, encode_replay(recorder.finish(game)));
  expect(error.empty(), error);
  return game.status().stars;
}

struct Proof {
  size_t lances = 0;
  float margin = 0;
  double odds = 0;
  bool by_greed = false, by_nearest = false;
};

Proof prove(const app::BuiltInLevel& file, const std::string& folder) {
  const std::string id(file.id);
  const auto [level, error] = replay::read_level(file.text);
  expect(error.empty(), id + ": " + error);
  if (!level) return {};
  const game::Config config = game::config_of(level);
  const bot::Solution best = bot::solve(level, bot::Way::Best);
  expect(stars_by_keys(config, best, folder + "/" + id + ".swrp") == 3, id + " gives three stars by keys");
  expect(best.margin >= least_margin, id + " has a margin of a degree");
  bot::Rehearsal rehearsal(level);
  bot::Solution hinted = best;
  hinted.shots[0] = level->hint.value_or(game::TrickShot{});
  expect(rehearsal.play(rehearsal.start(), hinted.shots).won(), id + "'s hint begins a solution");
  return {best.shots.size(), best.margin, bot::odds_of(level, best.shots),
          stars_by_keys(config, bot::solve(level, bot::Way::Greedy)) == 3,
          stars_by_keys(config, bot::solve(level, bot::Way::Nearest)) == 3};
}

void prove_levels(const std::string& folder) {
  const std::vector<app::BuiltInLevel> files = app::built_in_levels();
  expect(files.size() == chapters * chapter_length, "there are sixty levels");
  std::vector<Proof> proofs(files.size());
  in_parallel(files.size(), [&](size_t index) { proofs[index] = prove(files[index], folder); });
  std::puts("| Level | Lances | Margin | One in | Also by |");
  int by_greed = 0, by_nearest = 0;
  for (size_t index = 0; index < files.size(); ++index) {
    const Proof& proof = proofs[index];
    const std::string id(files[index].id);
    std::printf("| %s | %zu | %.1f | %.1f | %s%s |\n", id.c_str(), proof.lances, proof.margin, 1 / proof.odds,
                proof.by_greed ? "greedy" : "", proof.by_nearest ? " nearest" : "");
    expect(index % chapter_length == 0 || proof.odds <= proofs[index - 1].odds,
           id + " is no easier than the last");
    by_greed += proof.by_greed ? 1 : 0;
    by_nearest += proof.by_nearest ? 1 : 0;
  }
  std::printf("Three stars by the largest shot: %d. By the nearest rock: %d.\n", by_greed, by_nearest);
  expect(by_greed <= most_by_greed && by_nearest <= most_by_nearest, "thought pays");
}

uint32_t date_after(size_t days) {
  using namespace std::chrono;
  const year_month_day day{sys_days{December / 1 / 2026} + std::chrono::days(days)};
  return static_cast<int>(day.year()) * 10000 + static_cast<unsigned>(day.month()) * 100 +
         static_cast<unsigned>(day.day());
}

void prove_dailies(size_t days) {
  std::vector<bot::DailyShot> shots(days);
  in_parallel(days, [&](size_t day) {
    const auto& [level, solution, effort] = shots[day] = bot::daily_shot(date_after(day));
    game::Config config = game::config_of(level);
    config.seed = date_after(day);
    config.options.daily = true;
    expect(solution.margin >= least_margin && stars_by_keys(config, solution) == 3,
           std::to_string(date_after(day)) + " gives three stars by keys, with a margin");
  });
  size_t hardest = 0;
  for (size_t day = 1; day < days; ++day) {
    const std::vector<game::Piece>&today = shots[day].level->pieces, &before = shots[day - 1].level->pieces;
    const auto shared = std::ranges::count_if(today, [&](const game::Piece& piece) {
      return std::ranges::count(before, piece.at, &game::Piece::at) > 0;
    });
    expect(4 * shared < std::ssize(today), std::to_string(date_after(day)) + " is unlike the day before");
    if (shots[day].effort > shots[hardest].effort) hardest = day;
  }
  if (days > 0)
    std::printf("%zu Daily shots. The slowest to make is %u, which tries %d sweeps.\n", days,
                date_after(hardest), shots[hardest].effort);
}

}  // namespace
}  // namespace shardwake::levels

int main(int count, char** words) {
  using namespace shardwake::levels;
  const std::string days = count > 2 ? words[2] : "3653";
  if (count < 2 || count > 3 || days.empty() || days.size() > 5 ||
      days.find_first_not_of("0123456789") != std::string::npos) {
    std::fputs("usage: shardwake-levels FOLDER [DAYS]\n", stderr);
    return 2;
  }
  prove_levels(words[1]);
  prove_dailies(std::stoul(days));
  return all_hold ? 0 : 1;
}
