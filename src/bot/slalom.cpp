// In Dodge the bot tries each sideways move that it could make, and takes the one that stays clear longest.
#include <algorithm>

#include "bot/plan.hpp"

namespace shardwake::bot {
namespace {

/// Seconds until the ship hits a rock, if it steers `shift` to the right and then flies straight.
float clear_time(const Senses& senses, float shift, float margin, float horizon) {
  const DodgeTuning& dodge = senses.tuning->dodge;
  const float steer = shift < 0 ? -dodge.steer_speed : dodge.steer_speed;
  const float lag = std::abs(steer - senses.velocity.x) / dodge.steer_grip / 2;
  const auto ship_x = [&](float time) {
    const float drift = senses.velocity.x * std::min(time, lag);
    const float most = std::max(time - lag, 0.0F) * dodge.steer_speed;
    return drift + std::clamp(shift - drift, -most, most);
  };

  float clear = horizon;
  for (const Sighting& rock : senses.things) {
    const float reach = rock.radius + senses.tuning->flight.radius + margin;
    const float speed = std::max(senses.velocity.y - rock.velocity.y, 1.0F);
    if (rock.offset.y < -reach || rock.offset.y - reach > clear * speed) continue;
    if (std::abs(rock.offset.x - shift / 2) >
        std::abs(shift) / 2 + reach + 7 + std::abs(rock.velocity.x) * clear)
      continue;
    for (const float along : {-0.7F, 0.0F, 0.7F}) {
      const float time = (rock.offset.y + along * reach) / speed;
      const Vec2 gap{rock.offset.x + rock.velocity.x * time - ship_x(time), along * reach};
      if (time > 0 && length_squared(gap) < square(reach)) clear = std::min(clear, time);
    }
  }
  return clear;
}

}  // namespace

Plan plan_slalom(const Senses& senses, const Talent& talent, Random& random) {
  const float horizon = talent.foresight * 1.4F;
  float shift = 0;
  float best = -1;
  float clear = 0;
  for (int step = -20; step <= 20; ++step) {
    const float candidate = static_cast<float>(step * (10 + std::abs(step))) * 0.07F;
    const float time = clear_time(senses, candidate, 0.5F, horizon);
    const float roomy_time = clear_time(senses, candidate, talent.cunning ? 1.6F : 3, time);
    const float merit = time + roomy_time / 2 - std::abs(candidate) * 0.006F;
    if (merit > best) {
      best = merit;
      shift = candidate;
      clear = time;
    }
  }
  // Steering is proportional to how far the aim leans from straight up.
  const float one_look = senses.tuning->dodge.steer_speed * static_cast<float>(talent.reaction + 6) / 60;
  const float lean = std::clamp(shift / one_look + random.spread(talent.aim_error / 2), -1.0F, 1.0F);
  return {.heading = pi / 2 - lean * pi / 4,
          .ability = talent.cunning && senses.ability == Senses::Ability::Dash && clear < 0.25F};
}

}  // namespace shardwake::bot
