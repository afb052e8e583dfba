// Shards are spaced evenly over their fan, with a little play from the dice. An enemy bursts as a medium
// stone does.
#include "game/mechanics/cascades.hpp"
#include "game/past/v1/v1.hpp"

namespace shardwake::game::v1 {
namespace {

void burst_into_shards(EventReader<Destroyed> deaths, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice,
                       Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const Rock rock = dead.side == Side::Rocks ? dead.rock : Rock{Material::Stone, RockSize::Medium};
    const MaterialTuning& material = tuning->material(rock.material);
    if (dead.credit.heat == 0 || material.shards == 0) continue;

    const float usual = static_cast<float>(tuning->rock(rock.size).shards) * material.shards;
    const int count = static_cast<int>(std::round(usual)) + dead.credit.extra_shards;
    for (int shard = 0; shard < count; ++shard) {
      const float place = (static_cast<float>(shard) + dice->range(0.2F, 0.8F)) / static_cast<float>(count);
      const float heading = wrap_angle(angle_of(dead.direction) + (place - 0.5F) * material.shard_arc);
      const Vec2 start = field->wrap(dead.position + direction(heading) * (dead.radius / 2));
      const float speed = tuning->cascades.shard_speed * material.shard_speed * dice->range(0.85F, 1.15F);
      spawn_shard(commands, tuning->cascades, {start, heading}, speed, dead.credit.cooled());
    }
  }
}

}  // namespace

void bursts_plugin(App& app) { app.add_systems<burst_into_shards>(Stage::Consequences); }

}  // namespace shardwake::game::v1
