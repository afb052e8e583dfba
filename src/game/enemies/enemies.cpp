// Voyage's enemies. A new kind that has systems of its own adds its plugin here.
#include "game/enemies/enemies.hpp"

#include "game/plugins.hpp"

namespace shardwake::game {

void enemies_plugin(App& app) {
  app.add_plugin(attacks_plugin);  // First, since the others act on Quarry and Attack::firing.
  app.add_plugin(saucer_plugin);
  app.add_plugin(hunter_plugin);
  app.add_plugin(mine_layer_plugin);
  app.add_plugin(stalker_plugin);
  app.add_plugin(boss_plugin);
  app.add_plugin(foundry_plugin);
}

}  // namespace shardwake::game
