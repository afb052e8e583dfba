// The hunter circles a ship and leads its shots.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"

namespace shardwake::game {

constexpr Behaviour hunter{[](Launch& launch, const Species& species) {
  const Prowl path = prowling(launch, species);
  launch.commands.spawn(enemy(launch, species), path);
}};

}  // namespace shardwake::game
