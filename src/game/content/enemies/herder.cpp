// The herder gathers loose rocks into a wall between itself and a ship, and then shoves the wall at it.
// Lasers waste themselves on the wall, and a lance sends it back as shards.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"
#include "game/mechanics/retinue.hpp"

namespace shardwake::game {
namespace {

struct Herder {};

constexpr int wall_rocks = 5;
constexpr float wall_distance = 13, wall_spacing = 7.5F;

void spawn_herder(Launch& launch, const Species& species) {
  const Prowl path = prowling(launch, species);
  launch.commands.spawn(enemy(launch, species), path, Herder{}, Retinue{.count = wall_rocks});
}

void herd_rocks(Query<Entity, Retinue&, const Target&, const Attack&, const Warning&, With<Herder>> herders,
                HeldRocks rocks, Commands& commands) {
  for (auto [herder, wall, target, attack, warning] : herders) {
    const Vec2 ahead = unit(target.offset);
    for (int slot = 0; slot < wall_rocks; ++slot) {
      const int outwards = (slot + 1) / 2 * (slot % 2 == 0 ? 1 : -1);
      wall.places[slot].offset =
          ahead * wall_distance + left_of(ahead) * (static_cast<float>(outwards) * wall_spacing);
    }
    if (!attack.firing) continue;
    wall.wait = seconds(1.5);
    release(herder, rocks, commands,
            [shove = direction(warning.heading) * attack.weapon.speed](Vec2) { return shove; });
  }
}

}  // namespace

constexpr Behaviour herder{
    spawn_herder, [](App& app) { app.add_plugin(retinue_plugin).add_systems<herd_rocks>(Stage::Behaviour); }};

}  // namespace shardwake::game
