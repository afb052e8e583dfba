// The upgrades that need no system of their own.
#include <algorithm>

#include "game/upgrades/upgrades.hpp"

namespace shardwake::game::upgrades {
namespace {

template <class Ability>
void trade_for(Refit& refit) {
  refit.commands.remove<ShieldGenerator, Cloak, Tether>(refit.ship);
  refit.commands.insert(refit.ship, Ability{});
}

}  // namespace

using Kind = Upgrade::Kind;

constexpr Upgrade spread{{"SPREAD", "One more laser in each shot"},
                         [](Refit& refit) { refit.gun.barrels += refit.count(); }};

constexpr Upgrade rapid_fire{{"QUICK LOADER", "Fire faster"}, [](Refit& refit) {
                               GunTuning& spec = refit.gun.spec;
                               spec.cooldown = std::max(spec.cooldown - refit.count(), 1);
                               spec.in_flight += 1;
                             }};

constexpr Upgrade pierce{{"PIERCE", "Lasers pass through a target"},
                         [](Refit& refit) { refit.gun.pierce += refit.count(); }};

constexpr Upgrade ricochet{{"RICOCHET", "Lasers jump to the next target"},
                           [](Refit& refit) { refit.gun.ricochets += refit.count(); }};

constexpr Upgrade homing{{"HOMING", "Lasers curve towards targets"},
                         [](Refit& refit) { refit.gun.homing += refit.amount; }};

constexpr Upgrade heavy_lasers{{"HEAVY LASERS", "Hit iron and enemies harder"}, [](Refit& refit) {
                                 Damage& damage = refit.gun.spec.damage;
                                 damage = {damage.least + refit.count(), damage.most + refit.count()};
                               }};

constexpr Upgrade tail_gun{{"TAIL GUN", "Fire backwards as well"},
                           [](Refit& refit) { refit.gun.tail = true; }};

constexpr Upgrade chain_reaction{{"CHAIN REACTION", "Cascades run further"},
                                 [](Refit& refit) { refit.gun.spec.heat += refit.count(); }};

constexpr Upgrade shrapnel{{"SHRAPNEL", "Rocks burst into more shards"},
                           [](Refit& refit) { refit.gun.extra_shards += refit.count(); }};

constexpr Upgrade seeker_shards{{"SEEKER SHARDS", "Shards curve towards targets"},
                                [](Refit& refit) { refit.gun.seeking += refit.amount; }};

constexpr Upgrade magnet{{"MAGNET", "Draw in loot from far away"},
                         [](Refit& refit) { refit.commands.insert(refit.ship, Magnet{refit.amount}); }};

constexpr Upgrade plating{{"PLATING", "A stronger hull"}, [](Refit& refit) {
                            refit.hull.max += refit.count();
                            refit.hull.heal(refit.count());
                          }};

constexpr Upgrade capacitor{{"CAPACITOR", "Your ability lasts longer"},
                            [](Refit& refit) { refit.energy.capacity += refit.amount; }};

constexpr Upgrade repair{{"REPAIR", "Mend the hull"}, nullptr, Kind::Supply, Prize::Repair};
constexpr Upgrade extra_ship{{"EXTRA SHIP", "One more life"}, nullptr, Kind::Supply, Prize::ExtraShip};

constexpr Upgrade shield{
    {"SHIELD", "New ability: block hits, ram rocks"}, trade_for<ShieldGenerator>, Kind::Ability};
constexpr Upgrade cloak{{"CLOAK", "New ability: enemies lose you"}, trade_for<Cloak>, Kind::Ability};
constexpr Upgrade tether{{"TETHER", "New ability: swing a rock, let go"}, trade_for<Tether>, Kind::Ability};

}  // namespace shardwake::game::upgrades
