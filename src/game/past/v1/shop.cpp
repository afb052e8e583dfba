// Between waves three pods and a gate appear. Experience opens up the rarer stock.
#include "game/mechanics/motion.hpp"
#include "game/past/v1/upgrades.hpp"

namespace shardwake::game::v1 {
namespace {

constexpr std::array<Vec2, 3> pod_places{{{-46, 14}, {0, 14}, {46, 14}}};
constexpr Vec2 gate_place{0, -20};

bool can_be_offered(const Offer& offer, int bought, int level, bool hull_damaged) {
  if (offer.level > level) return false;
  if (offer.kind != Offer::Kind::Supply) return bought < offer.stacks;
  return offer.prize != Prize::Repair || hull_damaged;
}

/// The stock is drawn straight from the seed, so everyone's Daily offers much the same. The first pod is one
/// that the players can afford, if there is any such.
void open_shop(Query<const Health&, With<Ship>> hulls, Res<Loadout> loadout, Res<Purse> purse, Res<Run> run,
               Res<Config> config, Res<Tuning> tuning, EventWriter<Notice> notices, Commands& commands) {
  bool damaged = false;
  for (const auto [hull] : hulls) damaged |= hull.points < hull.max * 3 / 4;

  Random random(config->seed, ~static_cast<uint32_t>(run->wave));
  std::array<uint32_t, Loadout::slots> tickets{};
  for (size_t index = 0; index < offers.size(); ++index) {
    const uint32_t ticket = 1 + random.below(1000);
    if (can_be_offered(offers[index], loadout->stacks[index], purse->level, damaged)) tickets[index] = ticket;
  }

  // Each repeat of an upgrade costs half its price more.
  const auto price = [&](size_t index) {
    return offers[index].price + offers[index].price * loadout->stacks[index] / 2;
  };
  const Arriving arriving{tuning->voyage.shop_arrival};
  for (const Vec2 place : pod_places) {
    const auto merit = [&](size_t index) {
      const bool favoured = place == pod_places[0] && tickets[index] > 0 && price(index) <= purse->crystals;
      return tickets[index] + (favoured ? 1000 : 0);
    };
    size_t best = 0;
    for (size_t index = 1; index < offers.size(); ++index)
      if (merit(index) > merit(best)) best = index;
    if (std::exchange(tickets[best], 0) == 0) break;

    commands.spawn(moving({place}, {{}, 0.8F}, {4}),
                   Pod{offers[best].id, price(best), (offers[best].level - 1) / 2}, Kind{"pod"}, Touchable{},
                   arriving);
  }
  commands.spawn(moving({gate_place}, {{}, 0.5F}, {6}), Gate{}, Kind{"gate"}, Touchable{}, arriving);
  notices.send({Notice::Kind::ShopOpened});
}

void deliver(EventReader<Sold> sales, ResMut<Loadout> loadout, EventWriter<Awarded> awards) {
  for (const Sold& sale : sales) {
    const Offer& offer = *std::ranges::find(offers, sale.pod.id, &Offer::id);
    if (offer.kind == Offer::Kind::Supply) {
      awards.send({sale.ship, offer.prize, sale.position});
    } else {
      add_to_loadout(*loadout, offer.id);
    }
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

void gain_experience(EventReader<Destroyed> deaths, ResMut<Purse> purse, Res<Tuning> tuning,
                     EventWriter<Notice> notices) {
  for (const Destroyed& dead : deaths) {
    if (dead.credit.player == no_player || purse->level >= Purse::top_level) continue;
    purse->experience += dead.bounty.experience;
    while (purse->level < Purse::top_level &&
           purse->experience >= tuning->loot.experience_after(purse->level)) {
      purse->experience -= tuning->loot.experience_after(purse->level);
      notices.send({Notice::Kind::LevelUp, dead.position, ++purse->level});
    }
  }
}

}  // namespace

void shop_plugin(App& app) {
  app.add_plugin(shopping_plugin);
  app.add_systems<open_shop>(Upon::Shopping);
  app.add_systems<deliver>(Stage::Consequences);
  app.add_systems<gain_experience>(Stage::Rewards).run_if<not_over>();
  app.add_systems<leave_by_gate>(Stage::Progress).run_if<in_state<Phase::Shopping>>();
}

}  // namespace shardwake::game::v1
