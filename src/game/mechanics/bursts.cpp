// Shards fan out by geometry alone, so that a player can learn where they go and the sight can be honest.
#include "game/mechanics/cascades.hpp"

namespace shardwake::game {
namespace {

/// An enemy bursts as a medium stone does.
void burst_into_fans(EventReader<Destroyed> deaths, Query<With<Shard>> shards, Res<Tuning> tuning,
                     Res<Field> field, Commands& commands) {
  if (deaths.empty()) return;
  int room = tuning->cascades.most_shards - static_cast<int>(shards.size());
  for (const Destroyed& dead : deaths) {
    const Rock rock = dead.side == Side::Rocks ? dead.rock : Rock{Material::Stone, RockSize::Medium};
    const MaterialTuning& material = tuning->material(rock.material);
    if (dead.credit.heat == 0 || material.shards == 0 || dead.side == Side::Players) continue;
    const int usual =
        static_cast<int>(std::round(static_cast<float>(tuning->rock(rock.size).shards) * material.shards));
    // Past the limit each rock still passes the cascade on, with a single shard.
    const int count = std::max(std::min(usual + dead.credit.extra_shards, room), 1);
    room -= count;
    fan_shards(commands, *tuning, *field, dead, angle_of(dead.direction), material.shard_arc, count,
               material.shard_speed);
  }
}

}  // namespace

void bursts_plugin(App& app) { app.add_systems<burst_into_fans>(Stage::Consequences); }

}  // namespace shardwake::game
