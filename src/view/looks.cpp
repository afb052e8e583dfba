#include "view/looks.hpp"

#include <algorithm>

namespace shardwake::view {
namespace {

using enum Sound;

constexpr Voice craft_voice(std::optional<Sound> loop, Sound warning, Sound attack) {
  return {.loop = loop, .warning = warning, .attack = attack, .death = EnemyDestroyed};
}
constexpr Voice boss_voice(Sound arrival, Sound engine, Sound attack) {
  return {arrival, engine, BossWarning, attack, BossDestroyed};
}
constexpr Voice part_voice(Sound attack = TurretShot) {
  return {.warning = TurretWarning, .attack = attack, .death = PartDestroyed};
}

constexpr Look unknown{.voice = craft_voice({}, SaucerWarning, SaucerShot)};
constexpr Craft turret{.model = "turret", .overhang = 1.35F, .height = 0.5F};

// clang-format off
constexpr Look looks[] = {
  // The players' own.
  {.id = "ship", .voice = {.death = ShipDestroyed}},
  {.id = "laser", .voice = {.attack = Laser}},
  {.id = "heavy_laser", .voice = {.attack = HeavyLaser}},
  {.id = "hyperspace", .title = "HYPERSPACE"},
  {.id = "dash", .title = "DASH"},

  {.id = "kestrel", .craft = {.model = "ship"}, .voice = {.death = ShipDestroyed}},

  // Enemies.
  {.id = "saucer", .title = "SAUCER", .craft = {.overhang = 1.1F, .spin = 0.22F}, .voice = craft_voice(Saucer, SaucerWarning, SaucerShot)},
  {.id = "small_saucer", .title = "SAUCER", .craft = {.model = "saucer", .overhang = 1.1F, .spin = 0.22F}, .voice = craft_voice(SmallSaucer, SaucerWarning, SaucerShot)},
  {.id = "hunter", .title = "HUNTER", .craft = {.overhang = 1.55F, .engine = 1.5F}, .voice = craft_voice(Hunter, HunterWarning, HunterShot)},
  {.id = "mine_layer", .title = "MINE LAYER", .craft = {.overhang = 1.25F, .engine = 0.5F}, .voice = craft_voice(MineLayer, LayerWarning, MineDropped)},
  {.id = "mine", .title = "MINE", .craft = {.overhang = 1.7F, .spin = 0.15F}, .voice = {.warning = MineWarning}},
  {.id = "stalker", .title = "STALKER", .craft = {.overhang = 1.55F}, .voice = craft_voice({}, StalkerWarning, StalkerShot)},
  {.id = "well", .voice = {.loop = Well}},

  // Bosses and their parts.
  {.id = "warden", .title = "THE WARDEN", .detail = "Break it from the outside in", .voice = boss_voice(FirstBoss, FirstBossEngine, BossBurst)},
  {.id = "warden_plate", .title = "THE WARDEN", .craft = {.model = "plate"}, .voice = part_voice()},
  {.id = "warden_turret", .title = "THE WARDEN", .craft = turret, .voice = part_voice()},
  {.id = "foundry", .title = "THE FOUNDRY", .detail = "Break it from the outside in", .voice = boss_voice(SecondBoss, SecondBossEngine, RockLaunched)},
  {.id = "foundry_arm", .title = "THE FOUNDRY", .craft = {.model = "arm", .overhang = 1.15F}, .voice = part_voice()},
  {.id = "foundry_turret", .title = "THE FOUNDRY", .craft = turret, .voice = part_voice()},
  {.id = "maw", .title = "THE MAW", .detail = "Break it from the outside in", .voice = boss_voice(ThirdBoss, ThirdBossEngine, BossBurst)},
  {.id = "maw_plate", .title = "THE MAW", .craft = {.model = "plate"}, .voice = part_voice()},
  {.id = "maw_spire", .title = "THE MAW", .craft = {.model = "spire", .overhang = 1.35F, .height = 0.5F}, .voice = part_voice(SpireShot)},

  // The waves of rules version 1.
  {.id = "first_light", .title = "First light"},
  {.id = "short_fuses", .title = "Short fuses"},
  {.id = "iron_road", .title = "Iron road"},
  {.id = "glass_rain", .title = "Glass rain"},
  {.id = "minefield", .title = "Minefield"},
  {.id = "undertow", .title = "Undertow"},
  {.id = "something_here", .title = "Something here"},
  {.id = "twin_wells", .title = "Twin wells"},
  {.id = "gauntlet", .title = "The gauntlet"},

  // Prizes.
  {"rapid_fire", "RAPID FIRE", "", Icon::Bolt},
  {"overdrive", "OVERDRIVE"},
  {.id = "nova", .title = "NOVA", .icon = Icon::Burst, .voice = {.blast = Nova}, .colour = palette::accent, .jolt = 0.8F},
  {"repair", "REPAIR", "Mend the hull", Icon::Cross},
  {"extra_ship", "EXTRA SHIP", "One more life", Icon::Ship},

  // Upgrades.
  {"spread", "SPREAD", "One more laser in each shot", Icon::Spread},
  {"quick_loader", "QUICK LOADER", "Fire faster", Icon::Bolt},
  {"pierce", "PIERCE", "Lasers pass through a target", Icon::Pierce},
  {"ricochet", "RICOCHET", "Lasers jump to the next target", Icon::Ricochet},
  {"homing", "HOMING", "Lasers curve towards targets", Icon::Sights},
  {"heavy_lasers", "HEAVY LASERS", "Hit iron and enemies harder", Icon::Bolt},
  {"tail_gun", "TAIL GUN", "Fire backwards as well", Icon::TwoWays},
  {"chain_reaction", "CHAIN REACTION", "Cascades run further", Icon::Branches},
  {"shrapnel", "SHRAPNEL", "Rocks burst into more shards", Icon::Burst},
  {"seeker_shards", "SEEKER SHARDS", "Shards curve towards targets", Icon::Sights},
  {"magnet", "MAGNET", "Draw in loot from far away", Icon::Magnet},
  {"plating", "PLATING", "A stronger hull", Icon::Plates},
  {"capacitor", "CAPACITOR", "Your ability lasts longer", Icon::Battery},
  {"afterburner", "AFTERBURNER", "Fly faster, with a burning wake"},
  {"reactive_hull", "REACTIVE HULL", "Being hit sets off a blast"},
  {"nanites", "NANITES", "The hull slowly mends itself"},
  {.id = "drone", .title = "DRONE", .detail = "An orbiting gun that aims itself", .icon = Icon::Orbit, .voice = {.attack = DroneLaser}},
  {"shield", "SHIELD", "New ability: block hits, ram rocks", Icon::Shield},
  {"cloak", "CLOAK", "New ability: enemies lose you", Icon::ShutEye},
  {"tether", "TETHER", "New ability: swing a rock, let go", Icon::Sling},

  // These are their models, and no more.
  {"crystal"}, {"pickup"}, {"pod"}, {"gate", "NEXT WAVE"}, {"volatile"}, {"wreck"},
};
// clang-format on

}  // namespace

std::span<const Look> all_looks() { return looks; }

const Look& look_of(game::Id id) {
  const auto* found = std::ranges::find(looks, id, &Look::id);
  return found != std::end(looks) ? *found : unknown;
}

std::string_view model_of(game::Id id) {
  const std::string_view model = look_of(id).craft.model;
  return model.empty() ? id : model;
}

}  // namespace shardwake::view
