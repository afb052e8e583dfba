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

constexpr Voice ship_voice{.death = ShipDestroyed};

constexpr Look unknown{.voice = craft_voice({}, SaucerWarning, SaucerShot)};
constexpr Craft plate{.model = "plate", .plated = "bulwark"};
constexpr Craft turret{.model = "turret", .overhang = 1.35F, .height = 0.5F};

// clang-format off
constexpr Look looks[] = {
  // The players' own.
  {.id = "ship", .voice = ship_voice},
  {.id = "laser", .voice = {.attack = Laser}},
  {.id = "heavy_laser", .voice = {.attack = HeavyLaser}},
  {.id = "lance", .title = "LANCE", .voice = {.attack = Lance}},
  {.id = "hyperspace", .title = "HYPERSPACE"},
  {.id = "dash", .title = "DASH"},

  {.id = "kestrel", .title = "KESTREL", .detail = "Shield: each hit that it turns away charges the lance", .icon = Icon::Ship, .craft = {.model = "ship"}, .voice = ship_voice},
  {.id = "heron", .title = "HERON", .detail = "Tether: a thrown rock bursts as if lanced. Tough but slow", .icon = Icon::Heron, .voice = ship_voice},
  {.id = "wraith", .title = "WRAITH", .detail = "Cloak: nothing hurts you, and the lance charges faster. Frail", .icon = Icon::Wraith, .voice = ship_voice},
  {.id = "swift", .title = "SWIFT", .detail = "Dash: what you fly through bursts as if lanced. Fast, a little frail", .icon = Icon::Swift, .voice = ship_voice},
  {.id = "freighter", .title = "FREIGHTER", .icon = Icon::Crate, .voice = {.death = EnemyDestroyed}},

  // Enemies.
  {.id = "saucer", .title = "SAUCER", .craft = {.overhang = 1.1F, .spin = 0.22F}, .voice = craft_voice(Saucer, SaucerWarning, SaucerShot)},
  {.id = "small_saucer", .title = "SAUCER", .craft = {.model = "saucer", .overhang = 1.1F, .spin = 0.22F}, .voice = craft_voice(SmallSaucer, SaucerWarning, SaucerShot)},
  {.id = "hunter", .title = "HUNTER", .craft = {.overhang = 1.55F, .engine = 1.5F}, .voice = craft_voice(Hunter, HunterWarning, HunterShot)},
  {.id = "mine_layer", .title = "MINE LAYER", .craft = {.overhang = 1.25F, .engine = 0.5F}, .voice = craft_voice(MineLayer, LayerWarning, MineDropped)},
  {.id = "mine", .title = "MINE", .craft = {.overhang = 1.7F, .spin = 0.15F}, .voice = {.warning = MineWarning}},
  {.id = "stalker", .title = "STALKER", .craft = {.overhang = 1.55F}, .voice = craft_voice({}, StalkerWarning, StalkerShot)},
  {.id = "herder", .title = "HERDER", .craft = {.overhang = 1.4F, .engine = 0.5F}, .voice = craft_voice(Herder, HerderWarning, WallShoved)},
  {.id = "slinger", .title = "SLINGER", .craft = {.overhang = 1.45F, .spin = 0.5F}, .voice = craft_voice(Slinger, SlingerWarning, Slung)},
  {.id = "borer", .title = "BORER", .craft = {.overhang = 1.55F}, .voice = craft_voice(Borer, BorerWarning, BorerShot)},
  {.id = "champion", .title = "CHAMPION", .icon = Icon::Crown, .craft = {.overhang = 1.45F, .engine = 1}, .voice = craft_voice(Hunter, ChampionWarning, ChampionShot)},
  {.id = "squall", .title = "SQUALL", .icon = Icon::Squall, .voice = {.warning = SquallWarning, .blast = Thunder}},
  {.id = "well", .voice = {.loop = Well}},

  // Bosses and their parts.
  {.id = "warden", .title = "THE WARDEN", .detail = "Lance its ring: shards break its plates", .icon = Icon::Warden, .craft = {.hold = Craft::Orbits}, .voice = boss_voice(FirstBoss, FirstBossEngine, BossBurst), .colour = palette::danger, .new_phase = "Its ring turns back, and more of it explodes"},
  {.id = "warden_plate", .title = "THE WARDEN", .craft = plate, .voice = part_voice()},
  {.id = "warden_turret", .title = "THE WARDEN", .craft = turret, .voice = part_voice()},
  {.id = "foundry", .title = "THE FOUNDRY", .detail = "Lance its files of rock back at it", .icon = Icon::Foundry, .voice = boss_voice(SecondBoss, SecondBossEngine, RockLaunched), .colour = palette::blaze, .new_phase = "It casts one more file"},
  {.id = "foundry_arm", .title = "THE FOUNDRY", .craft = {.model = "arm", .overhang = 1.15F, .plated = "bulwark"}, .voice = part_voice()},
  {.id = "foundry_turret", .title = "THE FOUNDRY", .craft = turret, .voice = part_voice()},
  {.id = "maw", .title = "THE MAW", .detail = "Burst the rocks before it feeds on them", .icon = Icon::Maw, .voice = boss_voice(ThirdBoss, ThirdBossEngine, BossBurst), .colour = palette::from_hex(0xe060ff), .new_phase = "It pulls harder, and feeds from one more side"},
  {.id = "maw_plate", .title = "THE MAW", .craft = plate, .voice = part_voice()},
  {.id = "maw_spire", .title = "THE MAW", .craft = {.model = "spire", .overhang = 1.35F, .height = 0.5F}, .voice = part_voice(SpireShot)},
  {.id = "swallow", .voice = {.attack = Swallow}},
  {.id = "kraken", .title = "THE KRAKEN", .detail = "Lance an arm from its tip", .icon = Icon::Kraken, .craft = {.overhang = 1.6F, .hold = Craft::Arms}, .voice = boss_voice(Kraken, BeastBreath, Spit), .colour = palette::from_hex(0x40f0d0), .new_phase = "It grows an arm, and flings them off"},
  {.id = "kraken_eye", .title = "THE KRAKEN", .craft = {.height = 1}, .voice = part_voice(SpireShot)},
  {.id = "kraken_fling", .voice = {.warning = FlingWarning}},
  {.id = "leviathan", .title = "THE LEVIATHAN", .detail = "Burst the rocks that it sheds into its coils", .icon = Icon::Leviathan, .craft = {.overhang = 1.55F, .height = 1}, .voice = boss_voice(Leviathan, BeastBreath, Spit), .colour = palette::from_hex(0x6c9cff), .new_phase = "It swims faster"},
  {.id = "leviathan_coil", .title = "THE LEVIATHAN", .craft = {.model = "coil", .overhang = 1.4F}, .voice = part_voice()},
  {.id = "leviathan_fin", .title = "THE LEVIATHAN", .craft = {.model = "turret", .overhang = 0.95F, .height = 0.8F, .mount = "fin"}, .voice = part_voice()},
  {.id = "orrery", .title = "THE ORRERY", .detail = "Lance between the iron, into the ice", .icon = Icon::Orrery, .craft = {.overhang = 1.2F, .hold = Craft::Orbits}, .voice = boss_voice(Orrery, Clockwork, BossBurst), .colour = palette::gold, .new_phase = "It fires faster, and its rings breathe"},
  {.id = "orrery_moon", .title = "THE ORRERY", .craft = {.model = "moon", .overhang = 1.3F}, .voice = part_voice(SpireShot)},

  // The waves of a Voyage with no gates.
  {.id = "first_light", .title = "First light"},
  {.id = "short_fuses", .title = "Short fuses"},
  {.id = "iron_road", .title = "Iron road"},
  {.id = "glass_rain", .title = "Glass rain"},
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

  // The families, each with its bonuses for three and five, and its upgrades.
  {.id = "shatter", .title = "SHATTER", .detail = "More shards, which split, bounce or seek", .icon = Icon::Shatter, .craft = {.model = "shatter_crest"}, .colour = palette::shatter},
  {.id = "long_reach", .title = "LONG REACH", .detail = "Shards are wider and fly further", .icon = Icon::LongReach, .colour = palette::shatter},
  {.id = "hailstorm", .title = "HAILSTORM", .detail = "Shards hit harder, and rings of them mend you", .icon = Icon::Hail, .colour = palette::shatter},
  {"shrapnel", "SHRAPNEL", "Rocks burst into more shards", Icon::Burst},
  {"chain_reaction", "CHAIN REACTION", "Cascades run further", Icon::Branches},
  {"seeker_shards", "SEEKER SHARDS", "Shards curve towards targets", Icon::Seeker},
  {"rebound", "REBOUND", "Shards jump on to another target", Icon::Rebound},
  {"airburst", "AIRBURST", "A lance's shards split in two if they miss", Icon::Airburst},
  {"backlash", "BACKLASH", "A lance's cascade also bursts backwards", Icon::Backlash},
  {"prism", "PRISM", "The lance fans out, but charges slower", Icon::Prism},
  {"pierce", "PIERCE", "Lances and lasers pass through targets", Icon::Pierce},
  {"razor", "RAZOR", "A lance's shards cut deeper. Less hull", Icon::Razor},
  {"flak", "FLAK", "Shards wipe out enemy shots", Icon::Flak},

  {.id = "frost", .title = "FROST", .detail = "Ice spreads, and enemies freeze", .icon = Icon::Snowflake, .craft = {.model = "frost_crest"}, .colour = palette::frost},
  {.id = "permafrost", .title = "PERMAFROST", .detail = "Cascades freeze, and frozen craft hold fire", .icon = Icon::IceBlock, .colour = palette::frost},
  {.id = "whiteout", .title = "WHITEOUT", .detail = "A long cascade freezes all and clears shots", .icon = Icon::Blizzard, .voice = {.blast = ColdWave}, .colour = palette::frost, .jolt = 0},
  {"cold_snap", "COLD SNAP", "Shards freeze enemies, whose deaths freeze more", Icon::ColdSnap},
  {"frost_lasers", "FROST LASERS", "Lasers freeze enemies, but fire slower", Icon::FrostLaser},
  {"brittle", "BRITTLE", "Lances freeze, and the frozen break easily", Icon::Brittle},
  {"hoarfrost", "HOARFROST", "A lance turns the stone near its mark to ice", Icon::Hoarfrost},
  {"glacier", "GLACIER", "Far more of the rocks are ice", Icon::Glacier},
  {"icicles", "ICICLES", "Ice bursts into more shards, on all sides", Icon::Icicles},
  {"cold_aura", "COLD AURA", "Enemy shots slow down near you", Icon::Aura},
  {.id = "ice_armour", .title = "ICE ARMOUR", .detail = "A huge cascade earns one plate that stops a hit", .icon = Icon::IceArmour, .colour = palette::frost},
  {.id = "cold_front", .title = "COLD FRONT", .detail = "Lances freeze all near you, but charge slower", .icon = Icon::Front, .voice = {.blast = ColdWave}, .colour = palette::frost, .jolt = 0},
  {"capacitor", "CAPACITOR", "Your ability has more energy", Icon::Battery},

  {.id = "ember", .title = "EMBER", .detail = "Fuses, burning rocks and delayed blasts", .icon = Icon::Flame, .craft = {.model = "ember_crest"}, .colour = palette::blaze},
  {.id = "pyre", .title = "PYRE", .detail = "Enemies blow up, and your blasts clear shots", .icon = Icon::Pyre, .voice = {.blast = Fire}, .colour = palette::blaze, .jolt = 0.2F},
  {.id = "phoenix", .title = "PHOENIX", .detail = "Harder blasts, and survive a fatal hit each wave", .icon = Icon::Phoenix, .voice = {.blast = Nova}, .colour = palette::gold, .jolt = 0.8F},
  {"incendiary", "INCENDIARY", "Lasers set enemies alight, and rocks blow up", Icon::Match},
  {.id = "warhead", .title = "WARHEAD", .detail = "The lance explodes where it strikes", .icon = Icon::Warhead, .colour = palette::blaze},
  {.id = "fire", .voice = {.blast = Fire}, .colour = palette::blaze, .jolt = 0.15F},
  {"powder_keg", "POWDER KEG", "More rocks explode, and blasts hit harder", Icon::Keg},
  {.id = "aftershock", .title = "AFTERSHOCK", .detail = "A lance's cascade leaves delayed blasts", .icon = Icon::Tremor, .voice = {.blast = Fire}, .colour = palette::blaze, .jolt = 0.2F},
  {"wildfire", "WILDFIRE", "Your blasts set nearby rocks alight", Icon::Wildfire},
  {"thermite", "THERMITE", "Shards set alight what they do not break", Icon::Thermite},
  {"high_yield", "HIGH YIELD", "Blasts are wider, but the lance kicks hard", Icon::Mushroom},
  {"afterburner", "AFTERBURNER", "Fly faster, and leave a wake of hot shards", Icon::Exhaust},
  {"reactive_hull", "REACTIVE HULL", "Being hit sets off a blast", Icon::Reactive},
  {"heavy_lasers", "HEAVY LASERS", "Lasers hit iron and enemies harder", Icon::HeavyLaser},

  {.id = "iron", .title = "IRON", .detail = "Rocks are pulled, swung, pushed and rammed", .icon = Icon::Anvil, .craft = {.model = "iron_crest"}, .colour = palette::brass},
  {.id = "tempered", .title = "TEMPERED", .detail = "Shards pass through a target, and hit harder", .icon = Icon::Blade, .colour = palette::brass},
  {.id = "juggernaut", .title = "JUGGERNAUT", .detail = "More flails, which burst rocks as lances do", .icon = Icon::Juggernaut, .colour = palette::brass},
  {"magnet", "MAGNET", "Draw in loot from far away", Icon::Magnet},
  {"plating", "PLATING", "A stronger hull", Icon::Plates},
  {"lodestone", "LODESTONE", "While charged, rocks ahead pull into line", Icon::Lodestone},
  {"mass_driver", "MASS DRIVER", "A lanced rock flies on as a homing cannonball", Icon::Cannonball},
  {"ram_prow", "RAM PROW", "Ram nose first, unharmed, to burst things", Icon::Prow},
  {.id = "repulsor", .title = "REPULSOR", .detail = "Each lance pushes rocks and shots away", .icon = Icon::Repulsor, .voice = {.blast = Repulsor}, .colour = palette::brass, .jolt = 0},
  {.id = "flail", .title = "FLAIL", .detail = "A circling spiked ball smashes things and shots", .icon = Icon::Flail, .craft = {.overhang = 1.3F, .spin = 1.5F}},
  {"slag", "SLAG", "More iron, which bursts into fast shards", Icon::Ingot},
  {"singularity", "SINGULARITY", "A lance's mark drags things in and swallows shots", Icon::Singularity},
  {"ballast", "BALLAST", "Take less damage, but fly slower", Icon::Anchor},

  {.id = "swarm", .title = "SWARM", .detail = "Guns, and drones that fight beside you", .icon = Icon::Swarm, .craft = {.model = "swarm_crest"}, .colour = palette::swarm},
  {.id = "squadron", .title = "SQUADRON", .detail = "One more drone", .icon = Icon::Squadron, .colour = palette::swarm},
  {.id = "hive", .title = "HIVE", .detail = "A queen, a guardian, and double lance damage", .icon = Icon::Hive, .colour = palette::swarm},
  {.id = "drone", .title = "DRONE", .detail = "An orbiting gun that aims itself", .icon = Icon::Orbit, .craft = {.overhang = 1.5F}, .voice = {.attack = DroneLaser}},
  {.id = "wingman", .title = "WINGMAN", .detail = "A drone that fires a lance with yours", .icon = Icon::Wingman, .craft = {.overhang = 2.1F}},
  {.id = "guardian", .title = "GUARDIAN", .detail = "A drone that wipes out shots close to you", .icon = Icon::Guardian, .craft = {.overhang = 1.6F, .spin = -0.3F}, .voice = {.blast = Guardian}, .colour = palette::swarm, .jolt = 0},
  {.id = "sower", .title = "SOWER", .detail = "A drone that lays rocks leading to an enemy", .icon = Icon::Seeds, .craft = {.overhang = 1.6F, .spin = 0.3F}},
  {.id = "queen", .craft = {.overhang = 2.5F}, .voice = {.attack = DroneLance}},
  {"spread", "SPREAD", "You and your drones fire more lasers, less far", Icon::Spread},
  {"quick_loader", "QUICK LOADER", "Guns, drones and the lance are all quicker", Icon::Loader},
  {"tail_gun", "TAIL GUN", "Lasers and lances fire backwards as well", Icon::TwoWays},
  {"ricochet", "RICOCHET", "Lasers jump to the next target", Icon::Ricochet},
  {"homing", "HOMING", "Lasers curve towards targets", Icon::Sights},
  {"nanites", "NANITES", "The hull slowly mends itself", Icon::Nanites},

  {"reroll", "REROLL", "Three other upgrades", Icon::Reroll},
  {"shield", "SHIELD", "New ability: block hits, ram rocks", Icon::Shield},
  {"cloak", "CLOAK", "New ability: enemies lose you", Icon::ShutEye},
  {"tether", "TETHER", "New ability: swing a rock, let go", Icon::Sling},

  // What lies behind a gate.
  {"ice_field", "Ice field", "Nearly every rock is ice, and you slide", Icon::IceField},
  {"crosswind", "Crosswind", "A wind pushes you and every rock", Icon::Wind},
  {"darkness", "Darkness", "Only ships and shards give light", Icon::Moon},
  {"maelstrom", "Maelstrom", "Rocks orbit a well in the middle", Icon::Spiral},
  {"convoy", "Convoy", "Keep the freighter alive, and it pays", Icon::Crate},
  {"elite", "Elite", "A champion with a bounty shrugs off lasers", Icon::Crown},
  {"powder", "Powder", "More rocks explode, and their blasts hurt you", Icon::Bomb},
  {"iron_belt", "Iron belt", "Hard rocks, and slingers that throw them", Icon::Nut},
  {.id = "meteors", .title = "Meteors", .detail = "Files of fast rocks cross the field", .icon = Icon::Meteor, .voice = {.warning = MeteorWarning}},
  {"minefield", "Minefield", "Mines everywhere: set them off with shards", Icon::Mine},
  {"squall_line", "Squall line", "Blasts strike where you are: keep moving", Icon::Squall},

  // Daily's twists.
  {"glass", "Glass", "Lances hit harder, but you take more damage", Icon::Goblet},
  {"ice_age", "Ice age", "Far more of the rocks are ice", Icon::Snowcap},
  {"fireworks", "Fireworks", "Far more of the rocks explode", Icon::Firework},
  {"trident", "Trident", "The lance fans out, but charges slower", Icon::Trident},
  {"recoil", "Recoil", "The lance charges sooner, and throws you backwards", Icon::Recoil},
  {"market_day", "Market day", "Upgrades are cheaper, and enemies are tougher", Icon::Tag},
  {"rush_hour", "Rush hour", "More rocks, and sooner", Icon::Crowd},

  // Dodge's stages.
  {"open_belt", "Open belt", "Find your own way through", Icon::Crowd},
  {"streams", "Streams", "Ice crosses from the side", Icon::IceField},
  {"iron_gates", "Iron gates", "Fly through the gaps in the walls", Icon::Nut},
  {"wells", "Wells", "They pull you sideways", Icon::Spiral},
  {"canyon", "Canyon", "Stay between the walls", Icon::Lodestone},

  // These are their models, and no more.
  {"crystal"}, {"pickup"}, {"pod"}, {"gate", "NEXT WAVE"}, {"wreck"},

  // What else can end a run. Iron has its family's row.
  {"stone", "ROCK"}, {"ice", "ICE"}, {"volatile", "VOLATILE ROCK"}, {"ore", "ORE"}, {"shard", "SHARD"},
  {"ring", "THE RING"},
};

// For a run with no lance, where these play otherwise.
constexpr Look laser_looks[] = {
  {"warden", "THE WARDEN", "Break it from the outside in"},
  {"foundry", "THE FOUNDRY", "Break it from the outside in"},
  {"maw", "THE MAW", "Break it from the outside in"},
  {"spread", "SPREAD", "One more laser in each shot", Icon::Spread},
  {"quick_loader", "QUICK LOADER", "Fire faster", Icon::Bolt},
  {"pierce", "PIERCE", "Lasers pass through a target", Icon::Pierce},
  {"heavy_lasers", "HEAVY LASERS", "Hit iron and enemies harder", Icon::Bolt},
  {"tail_gun", "TAIL GUN", "Fire backwards as well", Icon::TwoWays},
  {"seeker_shards", "SEEKER SHARDS", "Shards curve towards targets", Icon::Sights},
  {"capacitor", "CAPACITOR", "Your ability lasts longer", Icon::Battery},
  {"afterburner", "AFTERBURNER", "Fly faster, with a burning wake"},
  {"reactive_hull", "REACTIVE HULL", "Being hit sets off a blast"},
  {"nanites", "NANITES", "The hull slowly mends itself"},
};
// clang-format on

}  // namespace

std::span<const Look> all_looks() { return looks; }

const Look& look_of(game::Id id) {
  const auto* found = std::ranges::find(looks, id, &Look::id);
  return found != std::end(looks) ? *found : unknown;
}

Wording wording_of(game::Id id, const game::Features& has) {
  const auto* other = std::ranges::find(laser_looks, id, &Look::id);
  const Look& look = !has.lance && other != std::end(laser_looks) ? *other : look_of(id);
  return {look.title, look.detail, look.icon};
}

std::string_view model_of(game::Id id) {
  const std::string_view model = look_of(id).craft.model;
  return model.empty() ? id : model;
}

}  // namespace shardwake::view
