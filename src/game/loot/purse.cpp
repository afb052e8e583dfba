// Crystals are money: ore, enemies and long cascades drop them. Kills give experience, whose levels open up
// the shop's rarer stock.
#include "game/appearance.hpp"
#include "game/collision/collision.hpp"
#include "game/events.hpp"
#include "game/loot/drops.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {
namespace {

int experience_for_next(int level, const LootTuning& rules) {
  return rules.first_level + (level - 1) * rules.level_step;
}

void drop_crystals(EventReader<Destroyed> deaths, Res<Tuning> tuning, ResMut<Dice> dice, Commands& commands) {
  const LootTuning& rules = tuning->loot;
  for (const Destroyed& dead : deaths) {
    const bool milestone =
        dead.chain > 0 && dead.chain % static_cast<uint32_t>(rules.cascade_per_crystal) == 0;
    for (int left = dead.bounty.crystals + (milestone ? 1 : 0); left > 0; --left)
      commands.spawn(loot(dead.position, dice->vector(5, 14), 0.8F, rules.crystal_lifetime), Crystal{},
                     Model{"crystal"});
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

void gain_experience(EventReader<Destroyed> deaths, ResMut<Purse> purse, Res<Tuning> tuning,
                     EventWriter<Notice> notices) {
  for (const Destroyed& dead : deaths) {
    if (dead.credit.player == no_player || purse->level >= Purse::top_level) continue;
    purse->experience += dead.bounty.experience;
    while (purse->level < Purse::top_level &&
           purse->experience >= experience_for_next(purse->level, tuning->loot)) {
      purse->experience -= experience_for_next(purse->level, tuning->loot);
      notices.send({Notice::Kind::LevelUp, dead.position, ++purse->level, "LEVEL UP"});
    }
  }
}

void show_purse(Res<Purse> purse, Res<Tuning> tuning, ResMut<Hud> hud) {
  hud->crystals = purse->crystals;
  hud->level = purse->level;
  hud->experience = share(purse->experience, experience_for_next(purse->level, tuning->loot));
}

}  // namespace

void purse_plugin(App& app) {
  app.add_plugin(loot_plugin);
  app.insert_resource(Purse{});
  app.add_systems<drop_crystals>(Stage::Consequences);
  app.add_systems<take_crystals, gain_experience>(Stage::Rewards).run_if<not_over>();
  app.add_systems<show_purse>(Stage::Report);
}

}  // namespace shardwake::game
