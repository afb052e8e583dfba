// Crystals are money: ore, enemies and long cascades drop them.
#include "game/mechanics/loot.hpp"

namespace shardwake::game {
namespace {

void drop_crystals(EventReader<Destroyed> deaths, Res<Tuning> tuning, ResMut<Dice> dice, Commands& commands) {
  const LootTuning& rules = tuning->loot;
  for (const Destroyed& dead : deaths) {
    const bool milestone =
        dead.chain > 0 && dead.chain % static_cast<uint32_t>(rules.cascade_per_crystal) == 0;
    drop_crystals_at(dead.position, dead.bounty.crystals + (milestone ? 1 : 0), rules, *dice, commands);
  }
}

void take_crystals(EventReader<Touched> touches, Query<With<Crystal>> crystals, ResMut<Purse> purse,
                   EventWriter<Notice> notices) {
  for (const Touched& touch : touches) {
    if (!crystals.contains(touch.thing)) continue;
    purse->add_crystals(1);
    notices.send({Notice::Kind::CrystalTaken, touch.position, purse->crystals});
  }
}

}  // namespace

void drop_crystals_at(Vec2 position, int count, const LootTuning& rules, Random& random, Commands& commands) {
  for (; count > 0; --count) {
    const Vec2 velocity = random.vector(rules.crystal_speed.least, rules.crystal_speed.most);
    commands.spawn(loot("crystal", position, velocity, rules.crystal_radius, rules.crystal_lifetime),
                   Crystal{});
  }
}

void purse_plugin(App& app) {
  app.add_plugin(loot_plugin);
  app.insert_resource(Purse{});
  app.add_systems<drop_crystals>(Stage::Consequences);
  app.add_systems<take_crystals>(Stage::Rewards).run_if<not_over>();
}

}  // namespace shardwake::game
