// Brings each ship up to the Loadout, whether the ship is new or the purchase is.
#include "game/upgrades/upgrades.hpp"

#include "game/plugins.hpp"

namespace shardwake::game {

void add_to_loadout(Loadout& loadout, size_t offer, const Tuning& tuning) {
  const auto is_ability = [&](size_t index) {
    return tuning.offers[index].upgrade->kind == Upgrade::Kind::Ability;
  };
  if (is_ability(offer))
    for (size_t other = 0; other < tuning.offers.size(); ++other)
      if (is_ability(other)) loadout.stacks[other] = 0;
  ++loadout.stacks[offer];
}

namespace {

void start_refits(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Loadout{});
}

void refit_ships(Query<Entity, Loadout&, Gun&, Health&, Energy&, Ship&, const Pose&> ships,
                 Res<Loadout> bought, Res<Tuning> tuning, Commands& commands) {
  for (auto [entity, fitted, gun, hull, energy, ship, pose] : ships) {
    if (fitted.stacks == bought->stacks) continue;
    for (size_t index = 0; index < tuning->offers.size(); ++index) {
      const Offer& offer = tuning->offers[index];
      for (int stack = fitted.stacks[index] + 1; stack <= bought->stacks[index] && offer.upgrade->fit;
           ++stack) {
        Refit refit{commands, entity, gun, hull, energy, ship, pose, offer.amount, stack};
        offer.upgrade->fit(refit);
      }
    }
    fitted = *bought;
  }
}

}  // namespace

void upgrades_plugin(App& app) {
  const Tuning& tuning = app.world().resource<Tuning>();
  Loadout& loadout = app.insert_resource(Loadout{});
  for (size_t offer = 0; offer < tuning.offers.size(); ++offer)
    if (tuning.offers[offer].upgrade == &upgrades::shield) add_to_loadout(loadout, offer, tuning);

  app.add_systems<start_refits, refit_ships>(Stage::Prepare);  // After new ships have their gun and shield.
  app.add_plugin(gadgets_plugin);
  app.add_plugin(drone_plugin);
}

}  // namespace shardwake::game
