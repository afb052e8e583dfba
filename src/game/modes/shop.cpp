// Three upgrades, a pod that draws three others, and a repair for a battered ship. The stock comes straight
// from the seed, and leans towards the families that the players own.
#include "game/mechanics/motion.hpp"
#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

constexpr std::array<Vec2, 3> shelf{{{-52, 27}, {0, 27}, {52, 27}}};
constexpr Vec2 reroll_place{-26, -3}, repair_place{26, -3};
constexpr float pod_radius = 4, service_radius = 2.8F;

struct Counter {
  int rerolls = 0;
  bool restock = false;
};
ECS_REFLECT(Counter, rerolls, restock);

void set_out(Commands& commands, const Tuning& tuning, const Pod& pod, Vec2 place, float radius) {
  commands.spawn(moving({place}, {{}, 0.8F}, {radius}), pod, Kind{"pod"}, Touchable{},
                 Arriving{tuning.voyage.shop_arrival});
}

void open_counter(Query<const Health&, With<Ship>> hulls, Res<Tuning> tuning, ResMut<Counter> counter,
                  EventWriter<Notice> notices, Commands& commands) {
  *counter = {.restock = true};
  bool battered = false;
  for (const auto [hull] : hulls) battered |= hull.points < hull.max * 3 / 4;
  if (battered) set_out(commands, *tuning, {"repair", tuning->shop.repair}, repair_place, service_radius);
  notices.send({Notice::Kind::ShopOpened});
}

/// What one more of the family would earn.
Id next_bonus(const Family& family, int owned) {
  if (owned == 2) return family.bonus_of_three.id;
  return owned == 4 ? family.bonus_of_five.id : Id{};
}

/// The index of a slot, each as likely as its odds.
size_t draw_slot(const std::array<float, Loadout::slots>& odds, Random& random) {
  float total = 0;
  for (const float each : odds) total += each;
  float roll = random.fraction() * total;
  size_t drawn = Loadout::slots;
  for (size_t slot = 0; slot < odds.size() && roll >= 0; ++slot) {
    if (odds[slot] > 0) drawn = slot;
    roll -= odds[slot];
  }
  return drawn;
}

/// The first pod is marked down to what the players have, if that is less.
void stock_shelf(Query<Entity, const Pod&> pods, Res<Loadout> loadout, Res<Purse> purse, Res<Run> run,
                 Res<Config> config, Res<Tuning> tuning, ResMut<Counter> counter, Commands& commands) {
  if (!std::exchange(counter->restock, false)) return;
  const ShopTuning& rules = tuning->shop;
  const Campaign& campaign = *tuning->campaign;
  std::array<float, Loadout::slots> odds{};
  for (size_t slot = 0; const Family* family = campaign.slot_at(slot).family; ++slot)
    if (loadout->stacks[slot] == 0)
      odds[slot] = 1 + rules.leaning * static_cast<float>(std::min(campaign.owned_of(*family, *loadout), 3));
  for (const auto [entity, pod] : pods) {
    if (pod.family.empty()) continue;
    commands.despawn(entity);
    for (size_t slot = 0; const Upgrade* upgrade = campaign.slot_at(slot).upgrade; ++slot)
      if (upgrade->id == pod.id) odds[slot] = 0;
  }

  Random random(config->seed, ~static_cast<uint32_t>(run->wave << 8 | counter->rerolls));
  for (const Vec2 place : shelf) {
    const size_t slot = draw_slot(odds, random);
    const auto [family, upgrade] = campaign.slot_at(slot);
    if (!upgrade) break;
    odds[slot] = 0;
    const int usual = static_cast<int>(static_cast<float>(upgrade->price) * rules.prices);
    const bool affordable = place == shelf[0] && (counter->rerolls == 0 || rules.least_price > 0);
    const int price = affordable ? std::min(usual, purse->crystals) : usual;
    const int owned = campaign.owned_of(*family, *loadout);
    set_out(commands, *tuning,
            {upgrade->id, price, 0, family->id, owned, upgrade->partner, next_bonus(*family, owned),
             price < usual ? usual : 0},
            place, pod_radius);
  }
  if (std::ranges::max(odds) == 0) return;  // There is nothing else to draw.
  set_out(commands, *tuning, {"reroll", rules.reroll + rules.reroll_step * counter->rerolls}, reroll_place,
          service_radius);
}

void hand_over(EventReader<Sold> sales, Query<Pod&> pods, Res<Tuning> tuning, ResMut<Loadout> loadout,
               ResMut<Counter> counter, EventWriter<Awarded> awards, EventWriter<Notice> notices) {
  const Campaign& campaign = *tuning->campaign;
  for (const Sold& sale : sales) {
    if (sale.pod.id == "reroll") *counter = {counter->rerolls + 1, true};
    if (sale.pod.id == "repair") awards.send({sale.ship, Prize::Repair, sale.position});
    for (const Family* family : campaign.families) {
      if (family->id != sale.pod.family) continue;
      campaign.add_to_loadout(*loadout, sale.pod.id);
      const int owned = campaign.owned_of(*family, *loadout);
      for (auto [pod] : pods) {
        if (pod.family != family->id) continue;
        pod.owned = owned;
        pod.bonus = next_bonus(*family, owned);
      }
      if (const Id bonus = next_bonus(*family, owned - 1); !bonus.empty())
        notices.send({Notice::Kind::SetBonus, sale.position, owned, bonus});
    }
  }
}

void withdraw_rerolls(Query<Entity, const Pod&> pods, Res<Purse> purse, Res<Tuning> tuning,
                      Commands& commands) {
  const int least = tuning->shop.least_price;
  for (const auto [entity, pod] : pods)
    if (least > 0 && pod.id == "reroll" && purse->crystals < pod.price + least) commands.despawn(entity);
}

}  // namespace

void shop_plugin(App& app) {
  app.add_plugin(shopping_plugin);
  app.insert_resource(Counter{});
  app.add_systems<open_counter>(Upon::Shopping);
  app.add_systems<hand_over, stock_shelf>(Stage::Consequences).run_if<in_state<Phase::Shopping>>();
  app.add_systems<withdraw_rerolls>(Stage::Progress).run_if<in_state<Phase::Shopping>>();
}

}  // namespace shardwake::game
