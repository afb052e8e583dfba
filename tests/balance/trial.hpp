// Plays one kind of run over many seeds, and keeps what the targets ask about.
#pragma once

#include <functional>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "bot/bot.hpp"

namespace shardwake::balance {

using namespace game;

struct Trial {
  std::string name;
  Config config;
  bot::Skill skill = bot::Skill::Expert;
  bot::Shopping shopping;
  bot::Hands hands = bot::Hands::Stick;
  std::optional<bot::Skill> rival;                  // For the odd seats, or on odd seeds the even ones.
  std::function<void(Input&, const Game&)> tamper;  // Changes what the pilot does outside the shop.
  bool audited = false, sighted = false;
  int minutes = 30;          // A run that lasts this long is stopped, and reported as capped.
  uint32_t one_seed_in = 1;  // For long runs.
};

struct SightSample {
  int seen, truth;
  double seconds;
  std::optional<int> late;  // What the shot would have broken a quarter of a second later.
};

struct Outcome {
  Status status;
  std::vector<Id> build, route;
  std::string fault;
  std::set<Id> met;
  std::map<Id, std::array<int, 2>> boss_damage;  // By shards, and in all.
  int kills = 0, kills_on_screen = 0;
  int expert_seat = 0;
  std::vector<SightSample> sights;
  double tick_seconds = 0;  // The mean.
};

struct Results {
  std::vector<Outcome> runs;

  double median(const std::function<double(const Outcome&)>& measure) const;
  double percent(const std::function<bool(const Outcome&)>& holds) const;
  [[nodiscard]] double score() const;
  [[nodiscard]] double wins() const;
  [[nodiscard]] double minutes() const;
};

double median_of(std::vector<double> values);

/// That many seeds from the first, on all cores.
Results play(const Trial& trial, uint32_t first, uint32_t count);

}  // namespace shardwake::balance
