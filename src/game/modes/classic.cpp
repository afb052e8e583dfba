// Classic, after the arcade rules of 1979: waves of large rocks, two saucers, hyperspace and a heartbeat.
#include <algorithm>

#include "game/enemies/enemies.hpp"
#include "game/events.hpp"
#include "game/plugins.hpp"
#include "game/rocks/rocks.hpp"
#include "game/run/run.hpp"
#include "game/run/score.hpp"
#include "game/ships/fleet.hpp"

namespace shardwake::game {
namespace {

struct Arcade {
  int saucer_wait = 0;
  int beat_wait = 0;
  bool high_beat = false;
  uint64_t ships_awarded = 0;
};
ECS_REFLECT(Arcade, saucer_wait, beat_wait, high_beat, ships_awarded);

int wait_for_saucer(const ClassicTuning& rules, int wave) {
  return std::max(rules.saucer_wait - std::min(wave - 1, 60) * seconds(1), rules.shortest_saucer_wait);
}

/// A place on the edge of the field, away from the ships if such a place turns up.
Vec2 edge_away_from(ShipPoses ships, const Field& field, Random& random) {
  Vec2 point{};
  for (int attempt = 0; attempt < 20; ++attempt) {
    point = random.point_in(field.size);
    const int axis = random.between(0, 1);
    point[axis] = random.sign() * field.size[axis] * 0.45F;
    if (distance_to_ships(point, ships, field) > 30) break;
  }
  return point;
}

void start_classic_wave(ShipPoses ships, Res<Field> field, Res<Tuning> tuning, Res<ModeTuning> mode,
                        ResMut<Run> run, ResMut<Arcade> arcade, ResMut<Dice> dice, ResMut<Hud> hud,
                        EventWriter<Notice> notices, Commands& commands) {
  const ClassicTuning& rules = tuning->classic;
  const RockSizeTuning& large = mode->rock(RockSize::Large);
  const int count =
      std::min(rules.first_rocks + rules.more_rocks * std::min(run->wave, 100), rules.most_rocks);
  for (int i = 0; i < count; ++i) {
    const Vec2 position = edge_away_from(ships, *field, *dice);
    const Vec2 velocity = dice->vector(large.slowest, large.fastest);
    commands.spawn(make_rock({}, position, velocity, *tuning, *mode, *dice), Arriving{20});
  }
  arcade->saucer_wait = wait_for_saucer(rules, ++run->wave);
  show_banner(*hud, "WAVE", run->wave);
  notices.send({Notice::Kind::WaveStarted, {}, run->wave});
}

/// As the score rises the small saucer comes more often and aims better.
void send_saucers(Query<With<Enemy>> saucers, Res<Score> score, Res<Run> run, Res<Field> field,
                  Res<Tuning> tuning, ResMut<Arcade> arcade, ResMut<Dice> dice, Commands& commands) {
  const ClassicTuning& rules = tuning->classic;
  if (!saucers.empty() || --arcade->saucer_wait > 0) return;
  arcade->saucer_wait = wait_for_saucer(rules, run->wave);

  const auto points = static_cast<int>(std::min(score->points, static_cast<uint64_t>(rules.all_small_score)));
  const float mastery = share(points, rules.all_small_score);
  const bool small = dice->chance(0.1F + 0.9F * mastery);
  const float x = dice->sign() * (field->size.x / 2 - 1);
  Launch launch{commands, *tuning, *field, *dice, {x, dice->spread(field->size.y * 0.4F)}};
  spawn_classic_saucer(launch, small, 1 - 0.85F * mastery);
}

void beat_heart(Res<Run> run, Res<Tuning> tuning, ResMut<Arcade> arcade, ResMut<Hud> hud,
                EventWriter<Notice> notices) {
  const ClassicTuning& rules = tuning->classic;
  hud->danger = share(run->phase_ticks, rules.quickening);
  if (--arcade->beat_wait > 0) return;
  const auto range = static_cast<float>(rules.slowest_beat - rules.fastest_beat);
  arcade->beat_wait = rules.slowest_beat - static_cast<int>(range * hud->danger);
  arcade->high_beat = !arcade->high_beat;
  notices.send({Notice::Kind::Heartbeat, {}, arcade->high_beat ? 1 : 0});
}

void award_ships(Res<Score> score, Res<Tuning> tuning, ResMut<Arcade> arcade, ResMut<Fleet> fleet,
                 EventWriter<Notice> notices) {
  const uint64_t earned = score->points / static_cast<uint64_t>(tuning->classic.extra_ship_every);
  if (arcade->ships_awarded >= earned) return;
  ++arcade->ships_awarded;
  fleet->add_life();
  notices.send({Notice::Kind::ExtraShip, {}, 0, "EXTRA SHIP"});
}

void turn_classic_waves(Query<With<Rock>> rocks, Query<With<Enemy>> saucers, Res<Run> run,
                        ResMut<State<Phase>> phase, EventWriter<Notice> notices) {
  if (phase->next) return;
  if (phase->current == Phase::Fighting && rocks.empty() && saucers.empty()) {
    phase->set(Phase::Cleared);
    notices.send({Notice::Kind::WaveCleared, {}, run->wave});
  } else if (phase->current == Phase::Cleared && run->phase_ticks >= seconds(2)) {
    phase->set(Phase::Fighting);
  }
}

}  // namespace

void classic_plugin(App& app) {
  app.add_plugin(flight_plugin).add_plugin(guns_plugin).add_plugin(hyperspace_plugin);
  app.add_plugin(attacks_plugin).add_plugin(saucer_plugin);

  app.insert_resource(Arcade{});
  app.add_systems<start_classic_wave>(on_enter(Phase::Fighting));
  app.add_systems<award_ships>(Stage::Rewards).run_if<not_over>();
  app.add_systems<turn_classic_waves>(Stage::Progress);
  app.add_systems<send_saucers, beat_heart>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
