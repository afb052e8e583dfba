// The saucer zigzags across the field. Voyage's stays until it is shot down; Classic's two leave at the far
// side.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"

namespace shardwake::game {

constexpr Behaviour saucer{[](Launch& launch, const Species& species) {
  const float speed = species.speed * launch.random.sign();
  launch.commands.spawn(enemy(launch, species), Zigzag{speed, seconds(1)});
}};

constexpr Behaviour passing_saucer{[](Launch& launch, const Species& species) {
  const float speed = launch.position.x < 0 ? species.speed : -species.speed;
  const int crossing = static_cast<int>(2 * std::abs(launch.position.x) / species.speed * ticks_per_second);
  launch.commands.spawn(enemy(launch, species, {speed, 0}), Zigzag{speed, seconds(1)}, Lifetime{crossing});
}};

}  // namespace shardwake::game
