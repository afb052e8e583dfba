#include "view/looks.hpp"

#include <algorithm>
#include <array>

#include "words.hpp"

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

constexpr Voice ship_voice{.death = ShipDestroyed};

constexpr Look unknown{.voice = craft_voice({}, SaucerWarning, SaucerShot)};
constexpr Craft plate{.model = "plate", .plated = "bulwark"};
constexpr Craft turret{.model = "turret", .overhang = 1.35F, .height = 0.5F};

// clang-format off
constexpr Look rows[] = {
  // The players' own.
  {.id = "ship", .voice = ship_voice},
  {.id = "laser", .voice = {.attack = Laser}},
  {.id = "heavy_laser", .voice = {.attack = HeavyLaser}},
  {.id = "lance", .voice = {.attack = Lance}},
  {.id = "keystone", .colour = palette::gold, .jolt = 0.45F},
  {.id = "perfect", .voice = {.blast = Perfect}, .colour = palette::gold, .jolt = 0},
  {"hyperspace"},
  {"dash"},

  {.id = "kestrel", .icon = Icon::Ship, .craft = {.model = "ship"}, .voice = ship_voice},
  {.id = "heron", .icon = Icon::Heron, .voice = ship_voice},
  {.id = "wraith", .icon = Icon::Wraith, .voice = ship_voice},
  {.id = "swift", .icon = Icon::Swift, .voice = ship_voice},
  {.id = "freighter", .icon = Icon::Crate, .voice = {.death = EnemyDestroyed}},

  // Enemies.
  {.id = "saucer", .craft = {.overhang = 1.1F, .spin = 0.22F}, .voice = craft_voice(Saucer, SaucerWarning, SaucerShot)},
  {.id = "small_saucer", .craft = {.model = "saucer", .overhang = 1.1F, .spin = 0.22F}, .voice = craft_voice(SmallSaucer, SaucerWarning, SaucerShot)},
  {.id = "hunter", .craft = {.overhang = 1.55F, .engine = 1.5F}, .voice = craft_voice(Hunter, HunterWarning, HunterShot)},
  {.id = "mine_layer", .craft = {.overhang = 1.25F, .engine = 0.5F}, .voice = craft_voice(MineLayer, LayerWarning, MineDropped)},
  {.id = "mine", .craft = {.overhang = 1.7F, .spin = 0.15F}, .voice = {.warning = MineWarning}},
  {.id = "stalker", .craft = {.overhang = 1.55F}, .voice = craft_voice({}, StalkerWarning, StalkerShot)},
  {.id = "herder", .craft = {.overhang = 1.4F, .engine = 0.5F}, .voice = craft_voice(Herder, HerderWarning, WallShoved)},
  {.id = "slinger", .craft = {.overhang = 1.45F, .spin = 0.5F}, .voice = craft_voice(Slinger, SlingerWarning, Slung)},
  {.id = "borer", .craft = {.overhang = 1.55F}, .voice = craft_voice(Borer, BorerWarning, BorerShot)},
  {.id = "champion", .icon = Icon::Crown, .craft = {.overhang = 1.45F, .engine = 1}, .voice = craft_voice(Hunter, ChampionWarning, ChampionShot)},
  {.id = "squall", .icon = Icon::Squall, .voice = {.warning = SquallWarning, .blast = Thunder}},
  {.id = "well", .voice = {.loop = Well}},

  // Bosses and their parts.
  {.id = "warden", .icon = Icon::Warden, .craft = {.hold = Craft::Orbits}, .voice = boss_voice(FirstBoss, FirstBossEngine, BossBurst), .colour = palette::danger},
  {.id = "warden_plate", .craft = plate, .voice = part_voice()},
  {.id = "warden_turret", .craft = turret, .voice = part_voice()},
  {.id = "foundry", .icon = Icon::Foundry, .voice = boss_voice(SecondBoss, SecondBossEngine, RockLaunched), .colour = palette::blaze},
  {.id = "foundry_arm", .craft = {.model = "arm", .overhang = 1.15F, .plated = "bulwark"}, .voice = part_voice()},
  {.id = "foundry_turret", .craft = turret, .voice = part_voice()},
  {.id = "maw", .icon = Icon::Maw, .voice = boss_voice(ThirdBoss, ThirdBossEngine, BossBurst), .colour = palette::from_hex(0xe060ff)},
  {.id = "maw_plate", .craft = plate, .voice = part_voice()},
  {.id = "maw_spire", .craft = {.model = "spire", .overhang = 1.35F, .height = 0.5F}, .voice = part_voice(SpireShot)},
  {.id = "swallow", .voice = {.attack = Swallow}},
  {.id = "kraken", .icon = Icon::Kraken, .craft = {.overhang = 1.6F, .hold = Craft::Arms}, .voice = boss_voice(Kraken, BeastBreath, Spit), .colour = palette::from_hex(0x40f0d0)},
  {.id = "kraken_eye", .craft = {.height = 1}, .voice = part_voice(SpireShot)},
  {.id = "kraken_fling", .voice = {.warning = FlingWarning}},
  {.id = "leviathan", .icon = Icon::Leviathan, .craft = {.overhang = 1.55F, .height = 1}, .voice = boss_voice(Leviathan, BeastBreath, Spit), .colour = palette::from_hex(0x6c9cff)},
  {.id = "leviathan_coil", .craft = {.model = "coil", .overhang = 1.4F}, .voice = part_voice()},
  {.id = "leviathan_fin", .craft = {.model = "turret", .overhang = 0.95F, .height = 0.8F, .mount = "fin"}, .voice = part_voice()},
  {.id = "orrery", .icon = Icon::Orrery, .craft = {.overhang = 1.2F, .hold = Craft::Orbits}, .voice = boss_voice(Orrery, Clockwork, BossBurst), .colour = palette::gold},
  {.id = "orrery_moon", .craft = {.model = "moon", .overhang = 1.3F}, .voice = part_voice(SpireShot)},

  // The waves of a Voyage with no gates.
  {"first_light"},
  {"short_fuses"},
  {"iron_road"},
  {"glass_rain"},
  {"undertow"},
  {"something_here"},
  {"twin_wells"},
  {"gauntlet"},

  // Prizes.
  {"rapid_fire", Icon::Bolt},
  {"overdrive"},
  {.id = "nova", .icon = Icon::Burst, .voice = {.blast = Nova}, .colour = palette::accent, .jolt = 0.8F},
  {"repair", Icon::Cross},
  {"extra_ship", Icon::Ship},

  // The families, each with its bonuses for three and five, and its upgrades.
  {.id = "shatter", .icon = Icon::Shatter, .craft = {.model = "shatter_crest"}, .colour = palette::shatter},
  {.id = "long_reach", .icon = Icon::LongReach, .colour = palette::shatter},
  {.id = "hailstorm", .icon = Icon::Hail, .colour = palette::shatter},
  {"shrapnel", Icon::Burst},
  {"chain_reaction", Icon::Branches},
  {"seeker_shards", Icon::Seeker},
  {"rebound", Icon::Rebound},
  {"airburst", Icon::Airburst},
  {"backlash", Icon::Backlash},
  {"prism", Icon::Prism},
  {"pierce", Icon::Pierce},
  {"razor", Icon::Razor},
  {"flak", Icon::Flak},

  {.id = "frost", .icon = Icon::Snowflake, .craft = {.model = "frost_crest"}, .colour = palette::frost},
  {.id = "permafrost", .icon = Icon::IceBlock, .colour = palette::frost},
  {.id = "whiteout", .icon = Icon::Blizzard, .voice = {.blast = ColdWave}, .colour = palette::frost, .jolt = 0},
  {"cold_snap", Icon::ColdSnap},
  {"frost_lasers", Icon::FrostLaser},
  {"brittle", Icon::Brittle},
  {"hoarfrost", Icon::Hoarfrost},
  {"glacier", Icon::Glacier},
  {"icicles", Icon::Icicles},
  {"cold_aura", Icon::Aura},
  {.id = "ice_armour", .icon = Icon::IceArmour, .colour = palette::frost},
  {.id = "cold_front", .icon = Icon::Front, .voice = {.blast = ColdWave}, .colour = palette::frost, .jolt = 0},
  {"capacitor", Icon::Battery},

  {.id = "ember", .icon = Icon::Flame, .craft = {.model = "ember_crest"}, .colour = palette::blaze},
  {.id = "pyre", .icon = Icon::Pyre, .voice = {.blast = Fire}, .colour = palette::blaze, .jolt = 0.2F},
  {.id = "phoenix", .icon = Icon::Phoenix, .voice = {.blast = Nova}, .colour = palette::gold, .jolt = 0.8F},
  {"incendiary", Icon::Match},
  {.id = "warhead", .icon = Icon::Warhead, .colour = palette::blaze},
  {.id = "fire", .voice = {.blast = Fire}, .colour = palette::blaze, .jolt = 0.15F},
  {"powder_keg", Icon::Keg},
  {.id = "aftershock", .icon = Icon::Tremor, .voice = {.blast = Fire}, .colour = palette::blaze, .jolt = 0.2F},
  {"wildfire", Icon::Wildfire},
  {"thermite", Icon::Thermite},
  {"high_yield", Icon::Mushroom},
  {"afterburner", Icon::Exhaust},
  {"reactive_hull", Icon::Reactive},
  {"heavy_lasers", Icon::HeavyLaser},

  {.id = "iron", .icon = Icon::Anvil, .craft = {.model = "iron_crest"}, .colour = palette::brass},
  {.id = "tempered", .icon = Icon::Blade, .colour = palette::brass},
  {.id = "juggernaut", .icon = Icon::Juggernaut, .colour = palette::brass},
  {"magnet", Icon::Magnet},
  {"plating", Icon::Plates},
  {"lodestone", Icon::Lodestone},
  {"mass_driver", Icon::Cannonball},
  {"ram_prow", Icon::Prow},
  {.id = "repulsor", .icon = Icon::Repulsor, .voice = {.blast = Repulsor}, .colour = palette::brass, .jolt = 0},
  {.id = "flail", .icon = Icon::Flail, .craft = {.overhang = 1.3F, .spin = 1.5F}},
  {"slag", Icon::Ingot},
  {"singularity", Icon::Singularity},
  {"ballast", Icon::Anchor},

  {.id = "swarm", .icon = Icon::Swarm, .craft = {.model = "swarm_crest"}, .colour = palette::swarm},
  {.id = "squadron", .icon = Icon::Squadron, .colour = palette::swarm},
  {.id = "hive", .icon = Icon::Hive, .colour = palette::swarm},
  {.id = "drone", .icon = Icon::Orbit, .craft = {.overhang = 1.5F}, .voice = {.attack = DroneLaser}},
  {.id = "wingman", .icon = Icon::Wingman, .craft = {.overhang = 2.1F}},
  {.id = "guardian", .icon = Icon::Guardian, .craft = {.overhang = 1.6F, .spin = -0.3F}, .voice = {.blast = Guardian}, .colour = palette::swarm, .jolt = 0},
  {.id = "sower", .icon = Icon::Seeds, .craft = {.overhang = 1.6F, .spin = 0.3F}},
  {.id = "queen", .craft = {.overhang = 2.5F}, .voice = {.attack = DroneLance}},
  {"spread", Icon::Spread},
  {"quick_loader", Icon::Loader},
  {"tail_gun", Icon::TwoWays},
  {"ricochet", Icon::Ricochet},
  {"homing", Icon::Sights},
  {"nanites", Icon::Nanites},

  {"reroll", Icon::Reroll},
  {"shield", Icon::Shield},
  {"cloak", Icon::ShutEye},
  {"tether", Icon::Sling},

  // What lies behind a gate.
  {"ice_field", Icon::IceField},
  {"crosswind", Icon::Wind},
  {"darkness", Icon::Moon},
  {"maelstrom", Icon::Spiral},
  {"convoy", Icon::Crate},
  {"elite", Icon::Crown},
  {"powder", Icon::Bomb},
  {"iron_belt", Icon::Nut},
  {.id = "meteors", .icon = Icon::Meteor, .voice = {.warning = MeteorWarning}},
  {"minefield", Icon::Mine},
  {"squall_line", Icon::Squall},

  // Daily's twists.
  {"glass", Icon::Goblet},
  {"ice_age", Icon::Snowcap},
  {"fireworks", Icon::Firework},
  {"trident", Icon::Trident},
  {"recoil", Icon::Recoil},
  {"market_day", Icon::Tag},
  {"rush_hour", Icon::Crowd},

  // Dodge's stages.
  {"open_belt", Icon::Crowd},
  {"streams", Icon::IceField},
  {"iron_gates", Icon::Nut},
  {"wells", Icon::Spiral},
  {"canyon", Icon::Lodestone},

  // These are their models, and no more.
  {"crystal"}, {"pickup"}, {"pod"}, {"gate"}, {"wreck"},

  // What else can end a run. Iron has its family's row.
  {"stone"}, {"ice"}, {"volatile"}, {"ore"}, {"shard"},
  {"ring"},
};
// clang-format on

const words::Thing& words_of(game::Id id) {
  static constexpr words::Thing nameless;
  const auto* found = std::ranges::find(words::things, std::string_view(id), &words::Thing::id);
  return found != std::end(words::things) ? *found : nameless;
}

void reword(std::span<Look> looks) {
  for (Look& look : looks) {
    const words::Thing& thing = words_of(look.id);
    look.title = thing.title;
    look.detail = thing.detail;
    look.new_phase = thing.new_phase;
  }
}

std::span<Look> worded_looks() {
  static auto looks = [] {
    std::array all = std::to_array(rows);
    reword(all);
    return all;
  }();
  return looks;
}

}  // namespace

std::span<const Look> all_looks() { return worded_looks(); }

void use_translation(std::string_view translation) {
  words::Word::translate(translation);
  reword(worded_looks());
}

const Look& look_of(game::Id id) {
  const std::span<const Look> looks = all_looks();
  const auto found = std::ranges::find(looks, id, &Look::id);
  return found != looks.end() ? *found : unknown;
}

Look look_of(game::Id id, const game::Features& has) {
  Look look = look_of(id);
  if (const std::string_view other = words_of(id).laser_detail; !has.lance && !other.empty())
    look.detail = other;
  return look;
}

std::string_view model_of(game::Id id) {
  const std::string_view model = look_of(id).craft.model;
  return model.empty() ? id : model;
}

}  // namespace shardwake::view
