#include "game/modes/shapes.hpp"

#include "game/mechanics/rocks.hpp"
#include "game/modes/modes.hpp"
#include "game/modes/waves.hpp"

namespace shardwake::game {
namespace {

constexpr int most_rocks = 24;

/// From the keystone, which is rock 0.
struct Site {
  Vec2 place{};
  int inner = 0;
  RockSize size = RockSize::Medium;
};

Site site_in_wedge(int index, float spacing) {
  int row = 0, column = index;
  while (column > row) column -= ++row;
  return {Vec2{static_cast<float>(row) * 0.9F, static_cast<float>(2 * column - row) / 2} * spacing,
          row == 0 ? 0 : row * (row - 1) / 2 + std::min(column, row - 1),
          row < 3 ? RockSize::Medium : RockSize::Small};
}

/// All but the wedge are arms that run out from the keystone.
Site site_in(const FormationPlan& plan, int index, const FormationTuning& rules) {
  if (plan.shape == Shape::Wedge || index == 0) return site_in_wedge(index, rules.spacing);
  struct Arms {
    int count;
    float apart, curl, root;
  };
  constexpr std::array<Arms, shape_count> shapes{
      {{}, {2, pi, 0, 0.65F}, {3, tau / 3, 0.14F, 0.75F}, {5, 0.55F, 0, 1}, {6, tau / 6, 0, 1}}};
  const Arms& arms = entry(shapes, plan.shape);
  const int arm = (index - 1) % arms.count, joint = (index - 1) / arms.count;
  const bool small = joint != 1;
  const float distance = rules.ring_radius * arms.root + rules.spacing * 0.85F * static_cast<float>(joint);
  return {direction(arms.apart * static_cast<float>(arm) + arms.curl * static_cast<float>(joint)) * distance,
          std::max(index - arms.count, 0), small ? RockSize::Small : RockSize::Medium};
}

/// Away from ships above all, and then from other formations.
Vec2 find_room(ShipPoses ships, Query<const Formation&> formations, const Field& field,
               const VoyageTuning& rules, Random& random) {
  Vec2 best{};
  float most_room = -INFINITY;
  for (int attempt = 0; attempt < 16; ++attempt) {
    const Vec2 point = random.point_in(field.size * rules.spawn_area);
    float room = distance_to_ships(point, ships, field) - rules.spawn_distance / 2;
    for (const auto [shape] : formations)
      room = std::min(room, field.distance(point, shape.centre) - shape.radius);
    if (room <= most_room) continue;
    best = point;
    most_room = room;
  }
  return best;
}

/// Ten pins straight ahead of a charged gun, so that the very first shot shows what the game is about.
void set_up_pins(Res<Field> field, Res<Tuning> tuning, Res<Run> run, ResMut<Wave> wave, ResMut<Dice> dice,
                 Commands& commands) {
  if (run->wave > 1) return;
  Launch launch{commands, *tuning, *field, *dice, {46, 0}};
  spawn_formation(launch, {.rocks = 10, .velocity = {-1, 0}, .mix = {.stone = 1}, .at_once = true});
  wave->clusters = 1;
  wave->quiet = -seconds(3);
}

void send_formations(WaveRocks rocks, ShipPoses ships, Query<const Formation&> formations, Fighters fighters,
                     Res<Field> field, Res<Tuning> tuning, Res<Config> config, Res<Run> run,
                     ResMut<Wave> wave, ResMut<Dice> dice, Commands& commands) {
  const WaveTuning& plan = tuning->wave;
  if (!take_due_cluster(*wave, rocks, *tuning)) {
    // Rocks are the weapon, so enemies that outlast them bring more. Those pay no perfect shot's reward.
    const bool unarmed =
        !wave->boss && wave->clusters >= plan.clusters && !fighters.empty() && formations.empty();
    if (!unarmed || wave->quiet < 2 * tuning->voyage.cluster_gap) return;
    wave->quiet = 0;
    wave->clusters = std::min(wave->clusters + 1, 1023);
  }
  Random random = draw_for(*config, run->wave, wave->clusters);
  FormationPlan formation{static_cast<Shape>(random.below(shape_count)), plan.cluster_rocks, random.angle(),
                          random.sign()};
  formation.spin *= random.range(0.5F, 1) * tuning->formations.spin;
  formation.velocity = random.vector(plan.speed * 0.7F, plan.speed * 1.2F);
  formation.mix = plan.mix;
  Launch launch{commands, *tuning, *field, random,
                find_room(ships, formations, *field, tuning->voyage, *dice)};
  spawn_formation(launch, formation);
}

}  // namespace

Entity spawn_formation(Launch& launch, const FormationPlan& plan) {
  constexpr int longest_line = 9, fullest_wedge = 15;
  const int count = std::min(plan.rocks, plan.shape == Shape::Line    ? longest_line
                                         : plan.shape == Shape::Wedge ? fullest_wedge
                                                                      : most_rocks);
  const FormationTuning& rules = launch.tuning.formations;
  Vec2 middle{};
  for (int index = 0; index < count; ++index)
    middle += site_in(plan, index, rules).place / static_cast<float>(count);

  Formation shape{.centre = launch.position,
                  .heading = plan.heading,
                  .spin = plan.spin,
                  .speed = length(plan.velocity),
                  .rocks = count};
  const Entity formation = launch.commands.spawn(shape);
  std::array<Entity, most_rocks> rocks{};
  for (int index = 0; index < count; ++index) {
    const Site site = site_in(plan, index, rules);
    Rock rock{index == 0 ? Material::Keystone : draw_material(plan.mix, launch.random), site.size};
    // Iron needs the blast itself, and volatile rocks beside the keystone would set it off by chance.
    if (rock.material == (site.inner == 0 ? Material::Volatile : Material::Iron))
      rock.material = Material::Stone;
    const Vec2 place = site.place - middle;
    const Vec2 position = launch.field.wrap(launch.position + rotated(place, plan.heading));
    rocks[index] =
        launch.commands.spawn(make_rock(rock, position, plan.velocity, launch.tuning, launch.random),
                              InFormation{formation, place, rocks[site.inner]});
    if (!plan.at_once) launch.commands.insert(rocks[index], Arriving{30 + 2 * index});
    shape.radius = std::max(shape.radius, length(place));
  }
  shape.keystone = rocks[0];
  launch.commands.insert(formation, shape);
  return formation;
}

void wave_formations_plugin(App& app) {
  app.add_systems<set_up_pins>(Upon::Fighting);
  app.add_systems<send_formations>(Stage::Progress).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
