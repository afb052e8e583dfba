// Classic, after the arcade rules of 1979: waves of large rocks, two saucers, hyperspace and a heartbeat.
#include <algorithm>

#include "game/mechanics/enemies.hpp"
#include "game/mechanics/rocks.hpp"
#include "game/modes/modes.hpp"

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
  return std::max(rules.saucer_wait - std::min(wave - 1, 60) * rules.saucer_hastening,
                  rules.shortest_saucer_wait);
}

/// A place on the edge of the field, away from the ships if such a place turns up.
Vec2 edge_away_from(ShipPoses ships, const Field& field, const ClassicTuning& rules, Random& random) {
  Vec2 point{};
  for (int attempt = 0; attempt < 20; ++attempt) {
    point = random.point_in(field.size);
    const int axis = random.between(0, 1);
    point[axis] = random.sign() * field.size[axis] * rules.edge;
    if (distance_to_ships(point, ships, field) > rules.room) break;
  }
  return point;
}

void start_classic_wave(ShipPoses ships, Res<Field> field, Res<Tuning> tuning, ResMut<Run> run,
                        ResMut<Arcade> arcade, ResMut<Dice> dice, EventWriter<Notice> notices,
                        Commands& commands) {
  const ClassicTuning& rules = tuning->classic;
  const RockSizeTuning& large = tuning->rock(RockSize::Large);
  const int count =
      std::min(rules.first_rocks + rules.more_rocks * std::min(run->wave, 100), rules.most_rocks);
  for (int i = 0; i < count; ++i) {
    const Vec2 position = edge_away_from(ships, *field, rules, *dice);
    const Vec2 velocity = dice->vector(large.slowest, large.fastest);
    commands.spawn(make_rock({}, position, velocity, *tuning, *dice), Arriving{rules.rock_arrival});
  }
  arcade->saucer_wait = wait_for_saucer(rules, ++run->wave);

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
  const bool small = dice->chance(rules.first_small_chance + rules.small_chance_gain * mastery);
  const float x = dice->sign() * (field->size.x / 2 - 1);
  Launch launch{commands, *tuning, *field, *dice, {x, dice->spread(field->size.y * rules.saucer_lanes)}};
  Species species = tuning->species(small ? Id("small_saucer") : "saucer");
  species.weapon.error *= 1 - rules.aim_gain * mastery;
  launch.spawn(species);
}

void beat_heart(Res<Run> run, Res<Tuning> tuning, ResMut<Arcade> arcade, EventWriter<Notice> notices) {
  const ClassicTuning& rules = tuning->classic;

  if (--arcade->beat_wait > 0) return;
  const auto range = static_cast<float>(rules.slowest_beat - rules.fastest_beat);
  arcade->beat_wait =
      rules.slowest_beat - static_cast<int>(range * share(run->phase_ticks, rules.quickening));
  arcade->high_beat = !arcade->high_beat;
  notices.send({Notice::Kind::Heartbeat, {}, arcade->high_beat ? 1 : 0});
}

void award_ships(Res<Score> score, Res<Tuning> tuning, ResMut<Arcade> arcade, ResMut<Fleet> fleet,
                 EventWriter<Notice> notices) {
  const uint64_t earned = score->points / static_cast<uint64_t>(tuning->classic.extra_ship_every);
  if (arcade->ships_awarded >= earned) return;
  ++arcade->ships_awarded;
  fleet->add_life();
  notices.send({Notice::Kind::ExtraShip, {}, 0, id_of(Prize::ExtraShip)});
}

void turn_classic_waves(Query<With<Rock>> rocks, Query<With<Enemy>> saucers, Res<Run> run, Res<Tuning> tuning,
                        ResMut<State<Phase>> phase, EventWriter<Notice> notices) {
  if (phase->next) return;
  if (phase->current == Phase::Fighting && rocks.empty() && saucers.empty()) {
    phase->set(Phase::Cleared);
    notices.send({Notice::Kind::WaveCleared, {}, run->wave});
  } else if (phase->current == Phase::Cleared && run->phase_ticks >= tuning->classic.cleared_pause) {
    phase->set(Phase::Fighting);
  }
}

}  // namespace

void classic_plugin(App& app) {
  app.insert_resource(Arcade{});
  app.add_systems<start_classic_wave>(Upon::Fighting);
  app.add_systems<award_ships>(Stage::Rewards).run_if<not_over>();
  app.add_systems<turn_classic_waves>(Stage::Progress);
  app.add_systems<send_saucers, beat_heart>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
