#include "view/hud/standing.hpp"

#include "view/looks.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

using ecs::With, ecs::Without, ecs::World;
using game::Phase;

constexpr int banner_ticks = game::seconds(2.5);

PlayerStanding standing_of_ship(const World& world, ecs::Entity ship) {
  const auto* hull = world.get<game::Health>(ship);
  if (hull == nullptr) return {};
  PlayerStanding player{true, hull->points, hull->max};
  const auto* energy = world.get<game::Energy>(ship);
  if (energy == nullptr) return player;
  player.ability = "shield";
  player.energy = energy->charge;
  player.ready = !energy->spent;
  if (world.has<game::Cloak>(ship)) player.ability = "cloak";
  if (world.has<game::Tether>(ship)) player.ability = "tether";
  if (world.has<game::Dash>(ship)) {
    player.ability = "dash";
    player.ready = energy->charge >= 1;
  }
  return player;
}

void read_field(const World& world, const game::Tuning& tuning, Standing& now) {
  for (const auto [cascade] : world.query<const game::Cascade&>())
    now.cascade = std::max(now.cascade, cascade.length);
  for (const auto [boost] : world.query<const game::Boost&>()) {
    const float left = share(boost.ticks, tuning.loot.boost_ticks);
    if (left <= now.boost_left) continue;
    now.boost = game::id_of(boost.prize);
    now.boost_left = left;
  }
  for (const auto [boss, kind] : world.query<const game::Boss&, const game::Kind&>()) {
    int health = 0;
    for (const auto [part] : world.query<const game::Health&, With<game::BossPart>>()) health += part.points;
    now.boss = kind.id;
    now.boss_health = share(health, boss.full_health);
  }
}

void read_voyage(const game::Game& game, const game::Tuning& tuning, int age, Standing& now) {
  const World& world = game.world();
  const auto& wave = world.resource<game::Wave>();
  const auto& purse = world.resource<game::Purse>();
  const Look& look = look_of(wave.id);
  now.sector = wave.sector;
  now.crystals = purse.crystals;
  now.level = tuning.loot.first_level > 0 ? purse.level : 0;
  now.experience = share(purse.experience, tuning.loot.experience_after(purse.level));

  if (now.phase == Phase::Fighting) {
    const auto rocks = static_cast<int>(world.query<With<game::Rock>>().size());
    const auto fighters = static_cast<int>(world.query<With<game::Enemy>, Without<game::Mine>>().size());
    now.progress = share(wave.clusters * wave.cluster_rocks - rocks, wave.planned * wave.cluster_rocks);
    now.danger = wave.boss ? 1 : share(rocks + 10 * fighters, 55);
    now.banner = wave.boss ? Banner{say(look.title), look.detail, age, banner_ticks}
                           : Banner{say(words::wave, now.wave), look.title, age, banner_ticks};
  } else if (now.phase == Phase::Cleared) {
    now.banner = {say(wave.boss ? words::sector_cleared : words::wave_cleared), {}, age, banner_ticks};
  } else if (now.phase != Phase::Over && now.wave == tuning.voyage.waves) {
    now.banner = {say(words::victory), game.config().options.endless ? words::beyond : words::way_home, age,
                  tuning.voyage.ending_pause};
  }
  const int left = tuning.voyage.shop_ticks - age;
  if (now.phase == Phase::Shopping && left <= game::seconds(10)) now.ticks_left = left;
}

}  // namespace

Standing standing_of(const game::Game& game) {
  const World& world = game.world();
  const auto& tuning = world.resource<game::Tuning>();
  const auto& run = world.resource<game::Run>();
  const auto& score = world.resource<game::Score>();
  const auto& fleet = world.resource<game::Fleet>();
  Standing now{.mode = game.config().mode,
               .phase = world.resource<ecs::State<Phase>>().current,
               .tick = run.tick,
               .score = score.points,
               .lives = fleet.lives,
               .wave = run.wave,
               .multiplier = score.multiplier,
               .multiplier_left = share(score.hold, tuning.score.hold),
               .player_count = game.config().options.players};
  for (int player = 0; player < now.player_count; ++player)
    now.players[player] = standing_of_ship(world, fleet.seats[player].ship);
  read_field(world, tuning, now);

  const int age = run.phase == now.phase ? run.phase_ticks : 0;
  const bool fighting = now.phase == Phase::Fighting;
  switch (now.mode) {
    case game::Mode::Classic:
      now.danger = fighting ? share(age, tuning.classic.quickening) : 1;
      if (fighting) now.banner = {say(words::wave, now.wave), {}, age, banner_ticks};
      break;
    case game::Mode::Duel: break;
    case game::Mode::Voyage: read_voyage(game, tuning, age, now); break;
    case game::Mode::Dodge:
      now.distance = world.resource<game::Tally>().distance;
      now.danger = std::min(world.resource<game::Belt>().speed / tuning.dodge.top_speed * 1.3F, 1.0F);
      break;
    case game::Mode::Storm:
      now.ticks_left = tuning.storm.ticks - static_cast<int>(game.status().tick);
      now.danger = 0.35F + 0.65F * share(age, tuning.storm.ticks);
      if (fighting) now.banner = {say(words::storm), words::storm_aim, age, banner_ticks};
      break;
  }
  now.hint = lesson_for(game, now);
  return now;
}

}  // namespace shardwake::view
