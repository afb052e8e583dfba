// What holds in any shop. Flying into a pod buys it and flying into a gate leaves, so a shop needs no input
// but flight: every device, the bot and replays get it for nothing.
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

/// A ship coasts less here, so that it does not drift into a purchase while its pilot reads. Under
/// thrust it goes where it points, so that it does not circle a pod.
void brake_ships(Query<const Ship&, const Pose&, Velocity&> ships, Res<Tuning> tuning) {
  for (auto [ship, pose, velocity] : ships) {
    const Vec2 beside = left_of(direction(pose.heading));
    if (!ship.thrusting) velocity.linear *= tuning->voyage.shop_braking;
    if (tuning->shop.grip > 0) velocity.linear -= beside * (dot(beside, velocity.linear) * tuning->shop.grip);
  }
}

/// A pod or a gate cannot arrive with a ship in its place, so it eases the ship aside.
void make_room(Query<const Pose&, const Body&, With<Touchable>, With<Arriving>, Without<Ship>> arrivals,
               Query<Pose&, Velocity&, With<Ship>> ships, Res<Field> field) {
  for (const auto [place, body] : arrivals) {
    for (auto [pose, velocity] : ships) {
      const Vec2 outward = field->offset(place.position, pose.position);
      if (length(outward) > body.radius + Arriving::room + 1) continue;
      pose.position = field->wrap(pose.position + unit(outward) * Arriving::shove);
      velocity.linear -= unit(outward) * std::min(dot(velocity.linear, unit(outward)), 0.0F);
    }
  }
}

void take_payment(EventReader<Touched> touches, Query<const Pod&> pods, Local<uint64_t> last_refusal,
                  Res<Run> run, ResMut<Purse> purse, EventWriter<Sold> sales, EventWriter<Notice> notices,
                  Commands& commands) {
  for (const Touched& touch : touches) {
    const auto row = pods.get(touch.thing);
    if (!row) continue;
    const auto [pod] = *row;
    if (pod.price > purse->crystals) {
      if (std::exchange(*last_refusal, run->tick) + 1 < run->tick)  // Once for each visit.
        notices.send({Notice::Kind::Refused, touch.position, pod.price, pod.id});
      continue;
    }
    purse->crystals -= pod.price;
    sales.send({touch.ship, pod, touch.position});
    notices.send({Notice::Kind::Bought, touch.position, pod.price, pod.id});
    commands.despawn(touch.thing);
  }
}

void close_shop(Query<Entity, With<Pod>> pods, Query<Entity, With<Gate>> gates, Commands& commands) {
  for (const auto [pod] : pods) commands.despawn(pod);
  for (const auto [gate] : gates) commands.despawn(gate);
}

}  // namespace

void shopping_plugin(App& app) {
  constexpr auto shopping = in_state<Phase::Shopping>;
  app.add_systems<brake_ships, make_room>(Stage::Behaviour).run_if<shopping>();
  app.add_systems<take_payment>(Stage::Consequences).run_if<shopping>();
  app.add_systems<close_shop>(Upon::LeavingShop);
}

}  // namespace shardwake::game
