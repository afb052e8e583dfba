#include "bot/forecast.hpp"

#include <algorithm>
#include <span>

namespace shardwake::bot {

Forecast::Forecast(const Senses& senses, float seconds) : senses_(senses), seconds_(seconds) {
  const float thrust_reach = senses.tuning->flight.thrust * square(seconds) / 2;
  const auto slack = [&](const Sighting* thing) {
    return thing->distance + dot(thing->velocity - senses.velocity, unit(thing->offset)) * seconds;
  };
  std::array<float, std::tuple_size_v<decltype(hazards_)>> slacks{};
  for (size_t squalls = 0; const Sighting& thing : senses.things) {
    if (thing.kind == Sighting::Kind::Squall) squalls_[squalls++ % squalls_.size()] = &thing;
    if (!thing.hurts()) continue;
    const float room = std::min(thing.distance, slack(&thing));
    if (room > thrust_reach + 5) continue;
    const auto slot = count_ < hazards_.size()
                          ? count_++
                          : static_cast<size_t>(std::ranges::max_element(slacks) - slacks.begin());
    if (hazards_[slot] != nullptr && slacks[slot] < room) continue;
    hazards_[slot] = &thing;
    slacks[slot] = room;
  }
}

Forecast::Outcome Forecast::fly(std::optional<float> heading) const {
  constexpr int steps = 5;
  constexpr float comfort = 3.5F;
  const FlightTuning& flight = senses_.tuning->flight;
  const float step = seconds_ / steps;
  const float turn_time = std::abs(wrap_angle(heading.value_or(0) - senses_.heading)) / flight.turn_rate;
  const Vec2 push = heading ? direction(*heading) * flight.thrust : Vec2{};

  Outcome outcome;
  Vec2 position{};
  Vec2 velocity = senses_.velocity;
  for (int i = 0; i < steps; ++i) {
    const float time = step * static_cast<float>(i);
    const Vec2 gain =
        push * std::clamp(time + step - turn_time, 0.0F, step) - velocity * (flight.drag * step);
    const Vec2 travel = (velocity + gain / 2.0F) * step;
    for (const Sighting* thing : std::span(hazards_).first(count_)) {
      const Vec2 start = thing->offset + thing->velocity * time - position;
      const Vec2 motion = thing->velocity * step - travel;
      const float closest = std::clamp(-dot(start, motion) / (length_squared(motion) + 1e-4F), 0.0F, 1.0F);
      const float gap = length(start + motion * closest) - thing->radius - flight.radius;
      if (gap < comfort) outcome.risk += square(comfort - std::max(gap, -2.0F)) / (time + 0.3F);
      if (gap < 0.9F && outcome.crash == nullptr) {
        outcome.crash = thing;
        outcome.crash_time = time;
      }
    }
    position += travel;
    velocity += gain;
  }
  float trespass = length(senses_.position + position) + 12 - senses_.ring;
  for (const Sighting* squall : squalls_)
    if (squall)
      trespass = std::max(trespass, squall->radius + flight.radius + 1 - length(squall->offset - position));
  if (trespass > 0) {
    outcome.risk += 12 * trespass;
    if (outcome.crash == nullptr) outcome = {outcome.risk, &zone_, seconds_};
  }
  // Speed carries the ship beyond what the forecast can see.
  outcome.risk += length_squared(velocity) / 300;
  return outcome;
}

float Forecast::escape() const {
  constexpr int ways = 10;
  float best = senses_.heading;
  float least_risk = fly(best).risk;
  for (int way = 1; way < ways; ++way) {
    const float heading = senses_.heading + tau * static_cast<float>(way) / ways;
    const float risk = fly(heading).risk;
    if (risk < least_risk) {
      least_risk = risk;
      best = heading;
    }
  }
  return best;
}

}  // namespace shardwake::bot
