#include "game/past/v1/upgrades.hpp"

namespace shardwake::game::v1 {
namespace {

template <class Ability>
void trade_for(Refit& refit) {
  refit.commands.remove<ShieldGenerator, Cloak, Tether>(refit.ship);
  refit.commands.insert(refit.ship, Ability{});
}

using enum Offer::Kind;

// clang-format off
constexpr Offer catalogue[] = {
  {.id = "spread", .price = 28, .stacks = 2, .fit = [](Refit& to) { ++to.gun.barrels; }},
  {.id = "quick_loader", .price = 18, .stacks = 3, .fit = [](Refit& to) { to.gun.cooldown -= 2; ++to.gun.in_flight; }},
  {.id = "pierce", .price = 22, .stacks = 2, .fit = [](Refit& to) { ++to.gun.pierce; }},
  {.id = "chain_reaction", .price = 14, .stacks = 3, .fit = [](Refit& to) { to.gun.heat += 2; }},
  {.id = "magnet", .price = 10, .fit = [](Refit& to) { to.commands.insert(to.ship, Magnet{42}); }},
  {.id = "plating", .price = 16, .stacks = 3, .fit = [](Refit& to) { to.hull.max += 35; to.hull.heal(35); }},
  {.id = "tail_gun", .price = 12, .fit = [](Refit& to) { to.gun.tail = true; }},
  {.id = "repair", .price = 8, .kind = Supply, .prize = Prize::Repair},
  {.id = "shrapnel", .price = 20, .level = 2, .stacks = 2, .fit = [](Refit& to) { to.gun.extra_shards += 2; }},
  {.id = "heavy_lasers", .price = 26, .level = 2, .stacks = 3,
   .fit = [](Refit& to) { to.gun.damage = {to.gun.damage.least + 4, to.gun.damage.most + 4}; }},
  {.id = "capacitor", .price = 14, .level = 2, .stacks = 2, .fit = [](Refit& to) { to.energy.capacity += 0.6F; }},
  {.id = "afterburner", .price = 16, .level = 2, .fit = fit_afterburner},
  {.id = "tether", .price = 10, .level = 2, .fit = trade_for<Tether>, .kind = Ability},
  {.id = "cloak", .price = 10, .level = 2, .fit = trade_for<Cloak>, .kind = Ability},
  {.id = "shield", .price = 6, .fit = trade_for<ShieldGenerator>, .kind = Ability},
  {.id = "ricochet", .price = 38, .level = 3, .stacks = 2, .fit = [](Refit& to) { ++to.gun.ricochets; }},
  {.id = "drone", .price = 42, .level = 3, .stacks = 2, .fit = fit_drone},
  {.id = "reactive_hull", .price = 22, .level = 3, .fit = fit_reactive_hull},
  {.id = "homing", .price = 52, .level = 5, .fit = [](Refit& to) { to.gun.homing += 2.6F; }},
  {.id = "seeker_shards", .price = 46, .level = 5, .fit = [](Refit& to) { to.gun.seeking += 3.5F; }},
  {.id = "nanites", .price = 40, .level = 5, .fit = fit_nanites},
  {.id = "extra_ship", .price = 70, .level = 5, .kind = Supply, .prize = Prize::ExtraShip}};
// clang-format on

void start_refits(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Loadout{});
}

/// Brings each ship up to the Loadout, whether the ship is new or the purchase is.
void refit_ships(Query<Entity, Loadout&, Gun&, Health&, Energy&, Ship&, const Pose&> ships,
                 Res<Loadout> bought, Commands& commands) {
  for (auto [entity, fitted, gun, hull, energy, ship, pose] : ships) {
    if (fitted.stacks == bought->stacks) continue;
    for (size_t index = 0; index < offers.size(); ++index) {
      for (int stack = fitted.stacks[index] + 1; stack <= bought->stacks[index] && offers[index].fit;
           ++stack) {
        Refit refit{commands, entity, gun.spec, hull, energy, ship, pose, stack};
        offers[index].fit(refit);
      }
    }
    fitted = *bought;
  }
}

}  // namespace

constexpr std::span<const Offer> offers = catalogue;

void add_to_loadout(Loadout& loadout, Id id) {
  const auto added = std::ranges::find(offers, id, &Offer::id);
  for (size_t other = 0; other < offers.size(); ++other)
    if (added->kind == Ability && offers[other].kind == Ability) loadout.stacks[other] = 0;
  ++loadout.stacks[added - offers.begin()];
}

void upgrades_plugin(App& app) {
  add_to_loadout(app.insert_resource(Loadout{}), "shield");
  app.add_systems<start_refits, refit_ships>(Stage::Refit);
}

}  // namespace shardwake::game::v1
