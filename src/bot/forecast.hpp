// Flies a manoeuvre in the mind, against the nearest hazards on their present courses.
#pragma once

#include <array>
#include <optional>

#include "bot/bot.hpp"
#include "bot/senses.hpp"

namespace shardwake::bot {

class Forecast {
 public:
  struct Outcome {
    float risk = 0;  // Grows as passes get closer and sooner.
    const Sighting* crash = nullptr;
    float crash_time = 0;
  };

  Forecast(const Senses& senses, float seconds);

  /// Turning to `heading` and then thrusting, or coasting if there is none.
  [[nodiscard]] Outcome fly(std::optional<float> heading) const;

  /// The heading of least risk.
  [[nodiscard]] float escape() const;

 private:
  const Senses& senses_;
  float seconds_;
  std::array<const Sighting*, 20> hazards_{};
  size_t count_ = 0;
  Sighting zone_{Sighting::Kind::Squall};  // Stands for any place that the ship must not end up in.
  std::array<const Sighting*, 4> squalls_{};
};

}  // namespace shardwake::bot
