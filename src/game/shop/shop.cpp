// Between waves three pods and a gate appear. Flying into a pod buys it and flying into the gate leaves, so
// the shop needs no input but flight: every device, the bot and replays get it for nothing.
#include <algorithm>

#include "game/collision/collision.hpp"
#include "game/events.hpp"
#include "game/loot/drops.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/upgrades/upgrades.hpp"

namespace shardwake::game {
namespace {

constexpr std::array<Vec2, 3> pod_places{{{-46, 14}, {0, 14}, {46, 14}}};
constexpr Vec2 gate_place{0, -20};
constexpr int shop_arrival = 50;

bool can_be_offered(const Offer& offer, int bought, int level, bool hull_damaged) {
  if (offer.level > level) return false;
  if (offer.upgrade->kind != Upgrade::Kind::Supply) return bought < offer.stacks;
  return offer.upgrade->prize != Prize::Repair || hull_damaged;
}

/// Each repeat of an upgrade costs half its price more.
int price_of(const Offer& offer, int bought) { return offer.price + offer.price * bought / 2; }

/// The stock is drawn straight from the seed, so everyone's Daily offers much the same. The first pod is one
/// that the players can afford, if there is any such.
void open_shop(Query<const Health&, With<Ship>> hulls, Res<Loadout> loadout, Res<Purse> purse, Res<Run> run,
               Res<Config> config, Res<Tuning> tuning, EventWriter<Notice> notices, Commands& commands) {
  bool damaged = false;
  for (const auto [hull] : hulls) damaged |= hull.points < hull.max * 3 / 4;

  Random random(config->seed, ~static_cast<uint32_t>(run->wave));
  std::array<uint32_t, max_offers> tickets{};
  for (size_t index = 0; index < tuning->offers.size(); ++index) {
    const uint32_t ticket = 1 + random.below(1000);
    if (can_be_offered(tuning->offers[index], loadout->stacks[index], purse->level, damaged))
      tickets[index] = ticket;
  }

  for (const Vec2 place : pod_places) {
    const auto price = [&](size_t index) { return price_of(tuning->offers[index], loadout->stacks[index]); };
    const auto merit = [&](size_t index) {
      const bool favoured = place == pod_places[0] && tickets[index] > 0 && price(index) <= purse->crystals;
      return tickets[index] + (favoured ? 1000 : 0);
    };
    size_t best = 0;
    for (size_t index = 1; index < tuning->offers.size(); ++index)
      if (merit(index) > merit(best)) best = index;
    if (std::exchange(tickets[best], 0) == 0) break;

    const Offer& offer = tuning->offers[best];
    commands.spawn(moving({place}, {{}, 0.8F}, {4}),
                   Pod{static_cast<int>(best), price(best), (offer.level - 1) / 2}, offer.upgrade->label,
                   Model{"pod"}, Touchable{}, Arriving{shop_arrival});
  }
  commands.spawn(moving({gate_place}, {{}, 0.5F}, {6}), Gate{}, Label{"NEXT WAVE"}, Model{"gate"},
                 Touchable{}, Arriving{shop_arrival});
  notices.send({Notice::Kind::ShopOpened});
}

/// A ship coasts less here, so that it does not drift into a purchase while its pilot reads.
void brake_ships(Query<const Ship&, Velocity&> ships) {
  for (auto [ship, velocity] : ships)
    if (!ship.thrusting) velocity.linear *= 0.965F;
}

/// A pod or the gate cannot arrive with a ship in its place, so it eases the ship aside.
void make_room(Query<const Pose&, const Body&, With<Touchable>, With<Arriving>, Without<Ship>> arrivals,
               Query<Pose&, Velocity&, With<Ship>> ships, Res<Field> field) {
  for (const auto [place, body] : arrivals) {
    for (auto [pose, velocity] : ships) {
      const Vec2 outward = field->offset(place.position, pose.position);
      if (length(outward) > body.radius + Arriving::room + 1) continue;
      pose.position = field->wrap(pose.position + unit(outward) * 0.3F);
      velocity.linear -= unit(outward) * std::min(dot(velocity.linear, unit(outward)), 0.0F);
    }
  }
}

void sell(EventReader<Touched> touches, Query<const Pod&, const Label&> pods, Local<uint64_t> last_refusal,
          Res<Run> run, Res<Tuning> tuning, ResMut<Purse> purse, ResMut<Loadout> loadout,
          EventWriter<Awarded> awards, EventWriter<Notice> notices, Commands& commands) {
  for (const Touched& touch : touches) {
    const auto row = pods.get(touch.thing);
    if (!row) continue;
    const auto [pod, label] = *row;
    const auto offer = static_cast<size_t>(pod.offer) % tuning->offers.size();
    if (pod.price > purse->crystals) {
      if (std::exchange(*last_refusal, run->tick) + 1 < run->tick)  // Once for each visit.
        notices.send({Notice::Kind::Refused, touch.position, pod.price, "NOT ENOUGH CRYSTALS"});
      continue;
    }
    purse->crystals -= pod.price;
    const Upgrade& upgrade = *tuning->offers[offer].upgrade;
    if (upgrade.kind == Upgrade::Kind::Supply) {
      awards.send({touch.ship, upgrade.prize, touch.position});
    } else {
      add_to_loadout(*loadout, offer, *tuning);
    }
    notices.send({Notice::Kind::Bought, touch.position, pod.offer, label.title});
    commands.despawn(touch.thing);
  }
}

void leave_by_gate(EventReader<Touched> touches, Query<With<Gate>> gates, Res<Run> run, Res<Tuning> tuning,
                   ResMut<State<Phase>> phase, EventWriter<Notice> notices) {
  const auto at_gate = [gates](const Touched& touch) { return gates.contains(touch.thing); };
  if (std::none_of(touches.begin(), touches.end(), at_gate) && run->phase_ticks < tuning->voyage.shop_ticks)
    return;
  notices.send({Notice::Kind::GateEntered, gate_place});
  phase->set(Phase::Fighting);
}

void show_shop(Query<Pod&> pods, Res<Purse> purse, Res<Run> run, Res<Tuning> tuning, ResMut<Hud> hud) {
  for (auto [pod] : pods) pod.affordable = pod.price <= purse->crystals;
  const int left = tuning->voyage.shop_ticks - run->phase_ticks;
  hud->ticks_left = left <= seconds(10) ? left : 0;
  if (run->wave <= 2) hud->hint = {Control::None, "Fly into a pod to buy it"};
}

void close_shop(Query<Entity, With<Pod>> pods, Query<Entity, With<Gate>> gates, ResMut<Hud> hud,
                Commands& commands) {
  for (const auto [pod] : pods) commands.despawn(pod);
  for (const auto [gate] : gates) commands.despawn(gate);
  hud->ticks_left = 0;
}

}  // namespace

void shop_plugin(App& app) {
  constexpr auto shopping = in_state<Phase::Shopping>;
  app.add_systems<open_shop>(on_enter(Phase::Shopping));
  app.add_systems<brake_ships, make_room>(Stage::Input).run_if<shopping>();
  app.add_systems<sell>(Stage::Consequences).run_if<shopping>();
  app.add_systems<leave_by_gate>(Stage::Progress).run_if<shopping>();
  app.add_systems<show_shop>(Stage::Report).run_if<shopping>();
  app.add_systems<close_shop>(on_exit(Phase::Shopping));
}

}  // namespace shardwake::game
