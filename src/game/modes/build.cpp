// In a Voyage the Tuning resource is derived: the mode's table, bent by the difficulty, the wave and the
// upgrades. It is no part of the state, and is worked out again whenever one of those has changed, a rollback
// included.
#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

/// What the tuning was last derived from.
struct Derivation {
  Tuning table;
  Loadout loadout;
  Id wave;
  int number = -1, danger = 0;
  bool overdue = false;
};

void apply_setting(Tuning& tuning, const Config& config) {
  const Campaign& campaign = *tuning.campaign;
  if (config.options.difficulty == 0) campaign.gentle.apply(tuning);
  for (size_t step = 2; step <= config.options.difficulty; ++step) campaign.hardships[step - 2].apply(tuning);
  if (config.options.daily) campaign.twist_of(config.seed).apply(tuning);
}

void apply_wave(Tuning& tuning, const Config& config, int number, const Wave& wave) {
  constexpr int most_rounds = 40;
  const int index = std::max(number, 1) - 1;
  const auto round = static_cast<float>(std::min(index / tuning.voyage.waves, most_rounds));
  const float loop = 1 + tuning.voyage.loop_pressure * round +
                     tuning.voyage.player_pressure * static_cast<float>(config.options.players - 1);
  const int beyond = tuning.voyage.endless_growth > 0 ? index - tuning.voyage.waves : -1;
  const int last_sector = tuning.voyage.waves - Wave::per_sector;
  tuning.wave = entry(tuning.campaign->waves, beyond < 0 ? index : last_sector + beyond % Wave::per_sector);
  for (int step = 0; step <= std::min(beyond, most_rounds); ++step)
    tuning.wave.pressure *= tuning.voyage.endless_growth;
  tuning.wave.pressure *= loop * entry(tuning.shop.danger_pressure, std::max(wave.gate.danger, 1) - 1);
  tuning.wave.speed = std::min(tuning.wave.speed * loop, tuning.rocks.top_speed);
  if (wave.gate.danger == 3 && !wave.boss) ++tuning.wave.most_enemies;
  for (const Modifier* modifier : tuning.campaign->modifiers)
    if (modifier->trait.id == wave.id) modifier->trait.apply(tuning);
  if (!wave.overdue) return;
  tuning.squalls.first_gap = tuning.squalls.last_gap = seconds(4);
  tuning.score.link = tuning.score.cool_rock = 0;
  tuning.loot.cascade_per_crystal = INT32_MAX;
  tuning.loot.pickup_chance = 0;
  tuning.wave.mix.ore = 0;
}

void apply_build(Tuning& tuning, const Loadout& loadout) {
  tuning.campaign->apply_upgrades(tuning, loadout);
  for (const Family* family : tuning.campaign->families) {
    const int owned = tuning.campaign->owned_of(*family, loadout);
    if (owned >= 3) family->bonus_of_three.apply(tuning);
    if (owned >= 5) family->bonus_of_five.apply(tuning);
  }
}

void derive_tuning(Res<Config> config, Res<Loadout> loadout, Res<Run> run, Res<Wave> wave,
                   ResMut<Derivation> from, ResMut<Tuning> tuning) {
  const auto now = std::tie(*loadout, wave->id, run->wave, wave->gate.danger, wave->overdue);
  auto before = std::tie(from->loadout, from->wave, from->number, from->danger, from->overdue);
  if (now == before) return;
  before = now;
  *tuning = from->table;
  apply_wave(*tuning, *config, run->wave, *wave);
  apply_setting(*tuning, *config);
  apply_build(*tuning, *loadout);
}

}  // namespace

/// It goes first in its list, as the fleet's size and every other system depend on it.
void build_plugin(App& app) {
  auto& tuning = app.world().resource<Tuning>();
  app.insert_transient(Derivation{tuning});
  app.insert_resource(Loadout{});
  apply_setting(tuning, app.world().resource<Config>());
  app.add_systems<derive_tuning>(Stage::Prepare);
}

void families_plugin(App& app) {
  app.add_plugin(satellites_plugin);
  for (const Family* family : app.world().resource<Tuning>().campaign->families)
    app.add_plugin(family->plugin);
}

}  // namespace shardwake::game
