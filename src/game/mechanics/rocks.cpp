// A destroyed rock splits into two of the next size down, unless the blow was hot. One that survives a hit is
// pushed by it.
#include "game/mechanics/rocks.hpp"

#include <numeric>

#include "game/mechanics/impact.hpp"

namespace shardwake::game {

RockBundle make_rock(Rock rock, Vec2 position, Vec2 velocity, const Tuning& tuning, Random& random) {
  const RockSizeTuning& size = tuning.rock(rock.size);
  const MaterialTuning& material = tuning.material(rock.material);
  rock.variety = static_cast<uint16_t>(random.next());
  const float heading = random.angle();
  const float spin = random.spread(tuning.rocks.rim_speed / size.radius);
  const int crystals = material.crystals * (1 + static_cast<int>(rock.size));
  return {
      moving({position, heading}, {velocity, spin}, {size.radius, material.density * square(size.radius)}),
      rock, Solid{Side::Rocks, size.ram}, Health{size.health * material.toughness},
      Bounty{size.score * material.toughness, 1, crystals}};
}

Material draw_material(const RockMix& mix, Random& random) {
  const std::array parts{mix.stone, mix.ice, mix.iron, mix.volatiles, mix.ore, mix.keystones};
  int roll = random.between(1, std::accumulate(parts.begin(), parts.end(), 0));
  size_t material = 0;
  while ((roll -= parts[material]) > 0) ++material;
  return static_cast<Material>(material);
}

namespace {

/// The halves fly off to either side of the blow, which keeps them out of the shooter's face.
void split_rocks(EventReader<Destroyed> deaths, Res<Tuning> tuning, Res<Field> field, Res<Run> run,
                 ResMut<Dice> dice, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    if (dead.side != Side::Rocks || dead.rock.size == RockSize::Small) continue;
    if (dead.credit.hot || !tuning->rocks.split || !tuning->material(dead.rock.material).splits) continue;

    const auto size = static_cast<RockSize>(static_cast<int>(dead.rock.size) - 1);
    const RockSizeTuning& half = tuning->rock(size);
    for (const float side : {1.0F, -1.0F}) {
      const Vec2 position = field->wrap(dead.position + left_of(dead.direction) * (side * half.radius));
      const Vec2 away = rotated(
          dead.direction, side * dice->range(tuning->rocks.least_parting, tuning->rocks.widest_parting));
      const Vec2 velocity = dead.velocity / 2.0F + away * dice->range(half.slowest, half.fastest);
      commands.spawn(make_rock({dead.rock.material, size, 0, run->tick}, position, velocity, *tuning, *dice));
    }
  }
}

void push_rocks(EventReader<Damaged> blows, Query<Velocity&, const Body&, With<Rock>> rocks,
                Res<Tuning> tuning) {
  for (const Damaged& blow : blows) {
    if (const auto rock = rocks.get(blow.entity)) {
      auto [velocity, body] = *rock;
      velocity.linear += blow.direction * (tuning->rocks.push * lightness(body));
    }
  }
}

}  // namespace

void rocks_plugin(App& app) { app.add_systems<split_rocks, push_rocks>(Stage::Consequences); }

}  // namespace shardwake::game
