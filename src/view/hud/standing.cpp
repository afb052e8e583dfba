#include "view/hud/standing.hpp"

#include "view/effects/wrecks.hpp"
#include "view/looks.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

using ecs::With, ecs::Without, ecs::World;
using game::Phase;

constexpr int banner_ticks = game::seconds(2.5), long_banner_ticks = game::seconds(3.2);

PlayerStanding standing_of_ship(const World& world, ecs::Entity ship) {
  const auto* hull = world.get<game::Health>(ship);
  if (hull == nullptr) return {};
  PlayerStanding player{true, hull->points, hull->max};
  if (const auto* pose = world.get<game::Pose>(ship)) player.position = pose->position;
  if (const auto* lance = world.get<game::Lance>(ship)) player.charge = lance->charge;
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
    if (boss.phase == 0) continue;
    now.boss_sealed = boss.phase_ticks < tuning.enemies.phase_seal;
    now.banner = {say(boss.phase == 1 ? words::second_phase : words::last_phase),
                  say(look_of(kind.id).new_phase),
                  boss.phase_ticks,
                  game::seconds(2.2),
                  {},
                  true};
  }
}

// A boss's phase, if it has begun one, is the later news.
void announce_wave(const game::Wave& wave, const game::Tuning& tuning, int age, Standing& now) {
  const Look look = look_of(wave.id, now.has);
  if (wave.overdue && now.banner.age >= now.banner.total)
    now.banner = {say(words::overdue),
                  say(words::overdue_cost),
                  std::max(age - tuning.wave.par, 0),
                  long_banner_ticks,
                  {},
                  true};
  // Nothing is written over the ten pins, which are the first lesson.
  if (now.banner.total > 0 || (now.has.gates && now.wave == 1)) return;
  if (now.has.gates)
    now.banner = {say(look.title),   say(look.detail),           age,
                  long_banner_ticks, say(words::wave, now.wave), wave.boss};
  else if (wave.boss)
    now.banner = {say(look.title), say(look.detail), age, banner_ticks, {}, true};
  else
    now.banner = {say(words::wave, now.wave), say(look.title), age, banner_ticks};
}

void read_stage(const World& world, const game::Tuning& tuning, Standing& now) {
  const auto& belt = world.resource<game::Belt>();
  now.setting = world.resource<game::Wave>().id;
  const Look& look = look_of(now.setting);
  const double into = belt.flown - static_cast<double>(now.wave - 1) * tuning.dodge.stage_length;
  if (now.phase == Phase::Fighting)  // It goes by distance, as if at a steady speed.
    now.banner = {say(look.title), say(look.detail), static_cast<int>(std::min(into * 1.2, 1e6)),
                  banner_ticks, say(words::stage, now.wave)};
}

void read_duel(const game::Duel& duel, const game::DuelTuning& rules, const Frame& frame, int age,
               Standing& now) {
  now.rounds_to_win = rules.rounds_to_win;
  now.danger = 0.4F + 0.6F * share(age, rules.calm + rules.closing / 2);
  for (int player = 0; player < game::max_players; ++player) now.players[player].wins = duel.wins[player];
  if (now.phase == Phase::Cleared) {
    Line title = say(words::takes_round, duel.last_winner + 1);
    if (frame.is_only_local(duel.last_winner)) title = say(words::you_take_round);
    if (duel.last_winner < 0) title = say(words::drawn_round);
    now.banner = {title, {}, age, rules.round_pause};
  } else if (now.phase == Phase::Fighting && age >= rules.calm) {
    now.banner = {say(words::ring_closes), say(words::stay_inside), age - rules.calm, banner_ticks, {}, true};
  } else if (now.phase == Phase::Fighting && rules.countdown > 0) {
    now.countdown = std::max(rules.countdown - age, 0);
    const bool match_point = std::ranges::max(duel.wins) + 1 == rules.rounds_to_win;
    now.banner = {Line() << (now.countdown + game::ticks_per_second - 1) / game::ticks_per_second,
                  now.wave == 1 ? say(words::first_to, rules.rounds_to_win) : Line(), age, rules.countdown,
                  match_point ? say(words::match_point) : say(words::round, now.wave)};
  } else if (now.phase == Phase::Fighting) {
    now.banner = {say(words::round, now.wave),
                  now.wave == 1 ? say(words::first_to, rules.rounds_to_win) : Line(), age,
                  now.wave == 1 ? banner_ticks : game::seconds(1.3)};
    if (std::ranges::max(duel.wins) + 1 == rules.rounds_to_win) now.banner.overline = say(words::match_point);
  }
}

void read_voyage(const game::Game& game, const game::Tuning& tuning, int age, Standing& now) {
  const World& world = game.world();
  const auto& wave = world.resource<game::Wave>();
  const auto& purse = world.resource<game::Purse>();
  now.sector = wave.sector;
  now.loadout = world.find_resource<game::Loadout>();
  if (now.has.gates && !wave.boss && now.wave > 1) now.setting = wave.id;
  now.home = now.has.gates && world.resource<game::Run>().won && !game.config().options.endless;
  now.crystals = purse.crystals;
  now.level = tuning.loot.first_level > 0 ? purse.level : 0;
  now.experience = share(purse.experience, tuning.loot.experience_after(purse.level));

  if (now.phase == Phase::Fighting) {
    const auto rocks = static_cast<int>(world.query<With<game::Rock>>().size());
    const auto fighters = static_cast<int>(world.query<With<game::Enemy>, Without<game::Mine>>().size());
    now.progress = share(wave.clusters * wave.cluster_rocks - rocks, wave.planned * wave.cluster_rocks);
    now.danger = wave.boss ? 1 : share(rocks + 10 * fighters, 55);
    announce_wave(wave, tuning, age, now);
  } else if (now.phase == Phase::Cleared && wave.boss && now.has.boss_phases) {
    constexpr int dying = game::seconds(Wrecks::stages.back());  // Nothing is written over that.
    if (age >= dying)
      now.banner = {say(words::sector_cleared),
                    {},
                    age - dying,
                    tuning.voyage.boss_pause - dying,
                    say(words::destroyed, look_of(wave.id).title)};
  } else if (now.phase == Phase::Cleared) {
    now.banner = {say(wave.boss ? words::sector_cleared : words::wave_cleared), {}, age, banner_ticks};
  } else if (now.phase == Phase::Ending && now.has.gates) {
    now.ending = share(age, tuning.voyage.ending_pause);
  } else if (now.phase != Phase::Over && now.wave == tuning.voyage.waves) {
    now.banner = {say(words::victory), say(game.config().options.endless ? words::beyond : words::way_home),
                  age, now.has.gates ? banner_ticks : tuning.voyage.ending_pause};
  }
  const int left = tuning.voyage.shop_ticks - age;
  if (now.phase != Phase::Shopping || !tuning.shop.has_clock(game.config().options)) return;
  if (left <= game::seconds(10) || now.player_count > 1) now.ticks_left = left;
}

}  // namespace

bool Standing::owns(game::Id id) const {
  bool found = false;
  each_owned([&](const game::UpgradeName& upgrade) { found |= upgrade.id == id; });
  return found;
}

Standing standing_of(const game::Game& game, const Frame& frame) {
  const World& world = game.world();
  const auto& tuning = world.resource<game::Tuning>();
  const auto& run = world.resource<game::Run>();
  const auto& score = world.resource<game::Score>();
  const auto& fleet = world.resource<game::Fleet>();
  Standing now{.mode = game.config().mode,
               .has = game.has(),
               .phase = world.resource<ecs::State<Phase>>().current,
               .tick = run.tick,
               .score = score.points,
               .lives = fleet.lives,
               .wave = run.wave,
               .multiplier = score.multiplier,
               .multiplier_left = share(score.hold, tuning.score.hold),
               .long_cascade = tuning.lance.recharge_at,
               .rules = &game.rules(),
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
    case game::Mode::Duel: read_duel(world.resource<game::Duel>(), tuning.duel, frame, age, now); break;
    case game::Mode::Voyage: read_voyage(game, tuning, age, now); break;
    case game::Mode::Dodge:
      now.distance = world.resource<game::Tally>().distance;
      now.danger = std::min(world.resource<game::Belt>().speed / tuning.dodge.top_speed * 1.3F, 1.0F);
      if (now.has.stages) read_stage(world, tuning, now);
      break;
    case game::Mode::Storm:
      now.ticks_left = tuning.storm.ticks - static_cast<int>(game.status().tick);
      now.danger = 0.35F + 0.65F * share(age, tuning.storm.ticks);
      if (fighting) now.banner = {say(words::storm), say(words::storm_aim), age, banner_ticks};
      break;
    case game::Mode::Trick:
      now.arrangement = game.config().level.get();
      now.puzzle = &world.resource<game::Puzzle>();
      break;
  }
  if (const int limit = game.config().options.seconds * game::ticks_per_second; limit > 0) {
    const int left = std::max(limit - static_cast<int>(game.status().tick), 0);
    // Storm has a clock already.
    if (now.mode == game::Mode::Storm)
      now.ticks_left = std::min(now.ticks_left.value_or(left), left);
    else
      now.time_left = left;
  }
  if (!now.has.level) now.hint = lesson_for(game, now, frame);
  return now;
}

}  // namespace shardwake::view
