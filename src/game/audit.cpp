#include "game/audit.hpp"
#include "game/model/model.hpp"

namespace shardwake::game {
namespace {

std::string_view check_bodies(const World& world) {
  const Vec2 half = world.resource<Field>().size / 2.0F;
  for (const auto [pose, velocity, body, health] :
       world.query<const Pose&, const Velocity&, const Body&, const Health*>()) {
    const float sum = pose.position.x + pose.position.y + pose.heading + velocity.linear.x +
                      velocity.linear.y + velocity.spin + body.radius + body.mass;
    if (!std::isfinite(sum)) return "a value is not finite";
    if (std::abs(pose.position.x) > half.x || std::abs(pose.position.y) > half.y)
      return "something is outside the field";
    if (health && (health->points <= 0 || health->points > health->max)) return "health is out of range";
  }
  return {};
}

std::string_view check_links(const World& world) {
  for (const auto [parent] : world.query<const ecs::Parent&>())
    if (!world.alive(parent.entity)) return "a child has outlived its parent";
  if (!world.query<With<Flame>, Without<ecs::Parent>>().empty()) return "a flame has no ship";

  const auto& fleet = world.resource<Fleet>();
  for (const Seat& seat : fleet.seats)
    if (seat.ship && !world.has<Ship>(seat.ship)) return "a seat's ship is gone";
  for (const auto [entity, ship] : world.query<Entity, const Ship&>())
    if (fleet.seats[ship.player].ship != entity) return "a ship has no seat";
  return {};
}

}  // namespace

std::string_view Audit::check(const Game& game) {
  for (const std::string_view fault : {check_bodies(game.world()), check_links(game.world()),
                                       check_arrivals(game.world()), check_progress(game)})
    if (!fault.empty()) return fault;
  return {};
}

/// The halves of a rammed rock are not arrivals: they are where the rock was. Nor are a level's pieces, which
/// lie where its author put them, and cannot touch its ship.
std::string_view Audit::check_arrivals(const World& world) {
  const auto& field = world.resource<Field>();
  const auto solids = world.query<Entity, const Pose&, const Body&, const Rock*, With<Solid>,
                                  Without<Arriving>, Without<Placed>>();
  for (const auto [entity, pose, body, rock] : solids) {
    if (entity.index >= solids_.size()) solids_.resize(entity.index + 1);
    if (std::exchange(solids_[entity.index], entity) == entity || (rock && rock->born_at > 0)) continue;
    const auto overlaps = [&](const auto& others) {
      for (const auto [other, other_pose, other_body] : others)
        if (other != entity &&
            field.distance(pose.position, other_pose.position) < body.radius + other_body.radius)
          return true;
      return false;
    };
    if (overlaps(world.query<Entity, const Pose&, const Body&, With<Ship>, Without<Arriving>>()))
      return "something appeared on top of a ship";
    if (world.has<Ship>(entity) &&
        overlaps(world.query<Entity, const Pose&, const Body&, With<Solid>, Without<Arriving>>()))
      return "a ship appeared on top of something";
  }
  return {};
}

std::string_view Audit::check_progress(const Game& game) {
  const Status now = game.status();
  const Status before = std::exchange(last_, now);
  const World& world = game.world();
  const bool waits = world.resource<State<Phase>>().current == Phase::Shopping &&
                     !world.resource<Tuning>().shop.has_clock(game.config().options);
  ticks_in_wave_ = now.wave == before.wave && !now.over && !waits ? ticks_in_wave_ + 1 : 0;
  ticks_without_ship_ = now.ship_count == 0 && !now.over ? ticks_without_ship_ + 1 : 0;

  if (now.score < before.score) return "the score fell";
  if (before.over && (!now.over || now.score != before.score || now.lives != before.lives))
    return "the result changed after the end";
  if (now.ship_count > now.lives) return "there are more ships than lives";
  if (now.shots_hit > now.shots_fired) return "more shots hit than were fired";
  // A level waits ten minutes for its player, and then for the last shot.
  if (ticks_in_wave_ > seconds(game.config().mode == Mode::Trick ? 11 * 60 : 8 * 60))
    return "a wave is stuck";
  if (ticks_without_ship_ > seconds(20)) return "a new ship is stuck waiting";
  return {};
}

}  // namespace shardwake::game
