// What a run has earned is a part of its state, so a replay earns the same. Whether the run counts is the
// host's to say.
#include "game/content/content.hpp"

namespace shardwake::game {
namespace {

/// What the achievements need to know besides how things stand.
struct Deeds {
  int lances = 0;        // Up to two.
  int flow = 0;          // Lances in a row that have recharged the gun.
  int most_enemies = 0;  // In one cascade.
  int daring_gates = 0;
  bool hurt = false, lasered = false;  // In this wave.
  bool wrecked = false, escorted = false, champion = false;
};
ECS_REFLECT(Deeds, lances, flow, most_enemies, daring_gates, hurt, lasered, wrecked, escorted, champion);

struct Facts {
  const World& world;
  const Options& options = world.resource<Config>().options;
  Mode mode = world.resource<Config>().mode;
  const Run& run = world.resource<Run>();
  const Tally& tally = world.resource<Tally>();
  const Deeds& deeds = world.resource<Deeds>();
  bool voyage = mode == Mode::Voyage;
  bool home = voyage && run.won;
  int cleared = voyage && world.resource<State<Phase>>().current == Phase::Cleared ? run.wave : 0;

  [[nodiscard]] bool beat_boss() const { return cleared > 0 && cleared % Wave::per_sector == 0; }
  [[nodiscard]] bool has(Id trait) const { return world.resource<Tuning>().has(trait); }
  [[nodiscard]] bool mastered(Id bonus_of_five) const { return home && has(bonus_of_five); }
  [[nodiscard]] int sets_of_three() const {
    if (!voyage) return 0;
    const auto is_owned = [this](const Family* each) { return has(each->bonus_of_three.id); };
    return static_cast<int>(std::ranges::count_if(world.resource<Tuning>().campaign->families, is_owned));
  }
};

struct Achievement {
  Id id;
  bool (*holds)(const Facts& now);
};

// clang-format off
constexpr Achievement achievements[] = {
  {"strike", [](const Facts& now) { return now.voyage && now.deeds.lances == 1 && now.tally.best_cascade >= 10; }},
  {"avalanche", [](const Facts& now) { return now.voyage && now.tally.best_cascade >= 25; }},
  {"landslide", [](const Facts& now) { return now.voyage && now.tally.best_cascade >= 50; }},
  {"tempest", [](const Facts& now) { return now.mode == Mode::Storm && now.tally.best_cascade >= 100; }},
  {"flow", [](const Facts& now) { return now.voyage && now.deeds.flow >= 4; }},
  {"redline", [](const Facts& now) { return now.voyage && now.world.resource<Score>().multiplier >= now.world.resource<Tuning>().score.top_multiplier; }},
  {"three_birds", [](const Facts& now) { return now.deeds.most_enemies >= 3; }},
  {"gatecrasher", [](const Facts& now) { return now.cleared >= 4; }},
  {"deep_space", [](const Facts& now) { return now.cleared >= 8; }},
  {"homecoming", [](const Facts& now) { return now.home; }},
  {"untouched", [](const Facts& now) { return now.cleared >= 5 && !now.deeds.hurt; }},
  {"flawless", [](const Facts& now) { return now.beat_boss() && !now.deeds.hurt; }},
  {"purist", [](const Facts& now) { return now.cleared >= 3 && !now.deeds.lasered; }},
  {"one_ship", [](const Facts& now) { return now.home && !now.deeds.wrecked; }},
  {"glassblower", [](const Facts& now) { return now.mastered("hailstorm"); }},
  {"winter", [](const Facts& now) { return now.mastered("whiteout"); }},
  {"arsonist", [](const Facts& now) { return now.mastered("phoenix"); }},
  {"blacksmith", [](const Facts& now) { return now.mastered("juggernaut"); }},
  {"beekeeper", [](const Facts& now) { return now.mastered("hive"); }},
  {"generalist", [](const Facts& now) { return now.sets_of_three() >= 3; }},
  {"daredevil", [](const Facts& now) { return now.deeds.daring_gates >= 5; }},
  {"escort", [](const Facts& now) { return now.deeds.escorted; }},
  {"headhunter", [](const Facts& now) { return now.deeds.champion; }},
  {"hoarder", [](const Facts& now) { return now.voyage && now.world.resource<Purse>().crystals >= 100; }},
  {"hardened", [](const Facts& now) { return now.home && now.options.difficulty >= 3; }},
  {"legend", [](const Facts& now) { return now.home && now.options.difficulty == top_difficulty; }},
  {"wingmates", [](const Facts& now) { return now.beat_boss() && now.options.players > 1; }},
  {"weathered", [](const Facts& now) { return now.mode == Mode::Storm && now.run.won; }},
  {"long_haul", [](const Facts& now) { return now.tally.distance >= 5000; }},
  {"old_school", [](const Facts& now) { return now.mode == Mode::Classic && now.world.resource<Score>().points >= 20000; }}};
// clang-format on
static_assert(std::size(achievements) <= 32, "Tally::achievements has a bit for each");

void note_deeds(EventReader<Notice> notices, EventReader<Fired> shots, EventReader<Damaged> blows,
                EventReader<Destroyed> deaths, Query<const Cascade&> cascades, Res<Config> config,
                ResMut<Deeds> deeds) {
  using enum Notice::Kind;
  for (const Notice& notice : notices) {
    if (notice.kind == WaveStarted || notice.kind == BossArrived) deeds->hurt = deeds->lasered = false;
    if (notice.kind == GateEntered && notice.value == 3) ++deeds->daring_gates;
    if (notice.kind == LanceReady) deeds->flow = notice.value == 1 ? deeds->flow + 1 : 0;
    deeds->escorted |= notice.kind == Bonus && notice.subject == "convoy";
  }
  for (const Fired& shot : shots) {
    if (shot.by == "lance") deeds->lances = std::min(deeds->lances + 1, 2);
    // What auto-fire does is not held against the pilot.
    deeds->lasered |= !config->options.auto_fire && (shot.by == "laser" || shot.by == "heavy_laser");
  }
  for (const Damaged& blow : blows) deeds->hurt |= blow.player != no_player && blow.points > 0;
  for (const Destroyed& dead : deaths) {
    if (dead.player != no_player) deeds->hurt = deeds->wrecked = true;
    deeds->champion |= dead.kind == "champion";
    if (const auto cascade = cascades.get(dead.credit.cascade))
      deeds->most_enemies = std::max(deeds->most_enemies, std::get<0>(*cascade).enemies);
  }
}

void award_achievements(World& world) {
  const Facts now{world};
  uint32_t& earned = world.resource<Tally>().achievements;
  for (uint32_t bit = 1; const Achievement& achievement : achievements) {
    if ((earned & bit) == 0 && achievement.holds(now)) earned |= bit;
    bit <<= 1U;
  }
}

bool is_judging_tick(Res<Run> run, Res<Tuning> tuning) { return run->tick % tuning->achievement_gap == 0; }

}  // namespace

std::vector<Id> achievement_ids() {
  std::vector<Id> ids;
  for (const Achievement& achievement : achievements) ids.push_back(achievement.id);
  return ids;
}

void achievements_plugin(App& app) {
  app.insert_resource(Deeds{});
  app.add_systems<note_deeds>(Stage::Progress);
  app.add_systems<award_achievements>(Stage::Progress).run_if<is_judging_tick>().run_if<not_over>();
  app.add_systems<award_achievements>(Upon::Over);
}

}  // namespace shardwake::game
