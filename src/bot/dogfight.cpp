// The bot's priorities, in order: stay alive, run errands for loot and the shop, shoot the best target.
#include <algorithm>

#include "bot/forecast.hpp"
#include "bot/plan.hpp"
#include "game/mechanics/impact.hpp"

namespace shardwake::bot {
namespace {

float gun_range(const Senses& senses) {
  return senses.gun.speed * static_cast<float>(senses.gun.lifetime) / 60 * 0.85F;
}

/// How many rocks lie in the fan that a rock's shards would sweep.
float rocks_behind(const Senses& senses, const Sighting& rock) {
  const Vec2 ahead = unit(rock.offset);
  float count = 0;
  for (const Sighting& other : senses.things) {
    const Vec2 beyond = other.offset - rock.offset;
    const float depth = dot(beyond, ahead);
    if (depth > 0 && depth < 26 && other.kind == Sighting::Kind::Rock &&
        std::abs(cross(ahead, beyond)) < depth * 0.7F)
      ++count;
  }
  return count;
}

const Sighting* choose_target(const Senses& senses, const Talent& talent) {
  constexpr float best_fan = 0.5F;
  const bool cascades = talent.cunning && senses.gun.heat > 0 && !senses.lance;
  const Sighting* best = nullptr;
  float least_cost = 1e9F;  // In seconds, more or less.
  for (const Sighting& thing : senses.things) {
    if (!thing.shootable()) continue;
    float cost = thing.distance / 55 - thing.worth;
    if (cost - best_fan >= least_cost) continue;
    cost += senses.turn_time(thing.offset) * 1.3F;
    if (cost - best_fan >= least_cost) continue;
    if (cascades && thing.kind == Sighting::Kind::Rock)
      cost -= std::min(rocks_behind(senses, thing) * 0.09F, best_fan);
    if (cost < least_cost) {
      least_cost = cost;
      best = &thing;
    }
  }
  return best;
}

Plan shoot(const Senses& senses, const Sighting& target, const Talent& talent, Random& random) {
  // A laser keeps the ship's speed along its line of fire, and none across it.
  const float speed = senses.gun.speed + std::max(dot(senses.velocity, unit(target.offset)), 0.0F);
  const float heading = lead_heading(target.offset, target.velocity * talent.lead, speed);
  return {.heading = heading + random.spread(talent.aim_error), .fire = target.distance < gun_range(senses)};
}

const Sighting* choose_errand(const Senses& senses, const Talent& talent, const Sighting* target) {
  const bool busy = target != nullptr && target->distance < 16;
  const Sighting* best = nullptr;
  float least_cost = 1e9F;
  for (const Sighting& thing : senses.things) {
    float cost = 1e9F;
    if (thing.kind == Sighting::Kind::Loot && !busy && thing.distance < 30 * thing.worth)
      cost = thing.distance / thing.worth;
    if (thing.kind == Sighting::Kind::Pod && thing.worth > (talent.cunning ? 1 : 0))
      cost = 1000 + (talent.cunning ? -thing.worth : thing.distance);
    if (thing.kind == Sighting::Kind::Gate) cost = 2000 + (talent.cunning ? -thing.worth : thing.distance);
    if (cost < least_cost) {
      least_cost = cost;
      best = &thing;
    }
  }
  return best;
}

/// Heads for a thing, and round any pod or gate that is in the way.
Plan approach_thing(const Senses& senses, const Sighting& goal) {
  Vec2 way = unit(goal.offset);
  for (const Sighting& thing : senses.things) {
    const bool obstacle = thing.kind == Sighting::Kind::Pod || thing.kind == Sighting::Kind::Gate;
    if (!obstacle || &thing == &goal || thing.distance > std::min(goal.distance, 22.0F)) continue;
    const float beside = cross(way, thing.offset);
    if (dot(way, thing.offset) > 0 && std::abs(beside) < thing.radius + 6)
      way = unit(way - left_of(way) * (beside > 0 ? 1.0F : -1.0F));
  }
  const Vec2 change = way * std::min(12 + goal.distance * 0.6F, 28.0F) + goal.velocity - senses.velocity;
  if (length(change) < 7) return {.heading = angle_of(way)};
  return {.heading = angle_of(change), .thrust = true};
}

bool can_shoot_in_time(const Senses& senses, const Forecast::Outcome& coming) {
  const Sighting& thing = *coming.crash;
  if (!thing.shootable() || thing.tough) return false;
  return senses.turn_time(thing.offset) + thing.distance / senses.gun.speed + 0.15F < coming.crash_time;
}

bool wants_ability(const Senses& senses, const Forecast::Outcome& ahead, const Sighting* target) {
  const bool cornered = ahead.crash != nullptr && ahead.crash_time < 0.1F;
  switch (senses.ability) {
    case Senses::Ability::Shield:
    case Senses::Ability::Dash: return cornered;
    case Senses::Ability::Hyperspace: return cornered && ahead.risk > 70;
    case Senses::Ability::Cloak:
      if (senses.lance)
        return ahead.crash != nullptr && ahead.crash_time < 0.2F;  // It passes through things.
      return target != nullptr && target->kind == Sighting::Kind::Enemy && senses.energy > 0.2F;
    case Senses::Ability::Tether:
      if (target == nullptr) return false;
      return senses.holding_rock ? senses.turn_time(target->offset) > 0.04F : senses.energy > 0.8F;
    default: return false;
  }
}

/// Lasers are for an enemy that is close, when no lance is nearly ready. Otherwise the gun rests and charges.
Plan with_lance(const Senses& senses, const Talent& talent, const Sighting* target, const Plan& lasers,
                Random& random) {
  constexpr float sight_steadiness = 0.35F;  // The sight shows where the shot will go.
  const bool pressed = target != nullptr && target->kind == Sighting::Kind::Enemy && target->distance < 26;
  if (pressed && senses.lance->charge < 0.4F) return lasers;
  std::optional<Line> line;
  if (talent.picks_shots) {
    line = line_up(senses, talent);
  } else if (target != nullptr) {
    line = Line{lance_heading(senses, *target, talent), 1};
  }
  if (!line) return {.heading = lasers.heading};
  return {.heading = line->heading + random.spread(talent.aim_error * sight_steadiness), .lance = true};
}

/// Where to go when there is nothing to shoot at from here.
const Sighting* choose_destination(const Senses& senses, const Sighting* target, float range) {
  const Sighting* nearest = target;
  for (const Sighting& thing : senses.things)
    if (thing.kind == Sighting::Kind::Enemy && !thing.shootable() &&
        (nearest == nullptr || nearest->shootable() || thing.distance < nearest->distance))
      nearest = &thing;
  return nearest != nullptr && nearest->distance > range ? nearest : nullptr;
}

}  // namespace

Plan plan_dogfight(const Senses& senses, const Talent& talent, Random& random) {
  const Forecast forecast(senses, talent.foresight);
  const Forecast::Outcome coasting = forecast.fly(std::nullopt);
  const Sighting* target = choose_target(senses, talent);
  const Sighting* errand = choose_errand(senses, talent, target);
  // In Storm a cascade leaves a wide hole, and the next one is best started from close to its rim.
  const bool roams = talent.cunning && senses.field.size.x > 2 * Field{}.size.x;
  if (errand == nullptr)
    errand = choose_destination(senses, target, gun_range(senses) * (roams ? 0.3F : 0.8F));
  const bool lancer = talent.cunning && senses.lance;

  Plan plan{.heading = senses.heading};
  if (target != nullptr) {
    plan = shoot(senses, *target, talent, random);
    if (!random.chance(talent.nerve)) plan = {.heading = plan.heading, .thrust = random.chance(0.35F)};
  }
  if (lancer) plan = with_lance(senses, talent, target, plan, random);
  if (coasting.crash != nullptr && random.chance(talent.attention)) {
    plan = can_shoot_in_time(senses, coasting)
               ? shoot(senses, *coasting.crash, talent, random)
               : Plan{.heading = forecast.escape(), .thrust = true, .fire = !lancer};
  } else if (errand != nullptr) {
    const Plan trip = approach_thing(senses, *errand);
    const bool shot_waits = plan.lance && senses.lance->ready() && errand->kind == Sighting::Kind::Loot;
    if (trip.thrust && !shot_waits && forecast.fly(trip.heading).crash == nullptr)
      plan = {trip.heading, true, roams && !lancer};
  }
  if (talent.cunning && random.chance(talent.attention))
    plan.ability = wants_ability(senses, plan.thrust ? forecast.fly(plan.heading) : coasting, target);
  // In the dark, a pilot who sees nothing goes looking.
  if (senses.things.empty() && senses.tuning->wave.light > 0)
    plan = {senses.heading + random.spread(0.4F), length(senses.velocity) < 14};
  return plan;
}

}  // namespace shardwake::bot
