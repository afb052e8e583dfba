// Each painter reads one kind of thing from the world, and adds it to the scene's draw list.
#pragma once

#include "view/scene/scene.hpp"

namespace shardwake::view {

using Painter = void (*)(const World& world, Scene& scene);

void draw_wells(const World& world, Scene& scene);
void draw_particles(const World& world, Scene& scene);
void draw_wrecks(const World& world, Scene& scene);
void draw_retinues(const World& world, Scene& scene);
void draw_formations(const World& world, Scene& scene);
void draw_rocks(const World& world, Scene& scene);
void draw_loot(const World& world, Scene& scene);
void draw_enemies(const World& world, Scene& scene);
void draw_states(const World& world, Scene& scene);
void draw_warnings(const World& world, Scene& scene);
void draw_ghost(const World& world, Scene& scene);
void draw_flames(const World& world, Scene& scene);
void draw_tethers(const World& world, Scene& scene);
void draw_fittings(const World& world, Scene& scene);
void draw_ships(const World& world, Scene& scene);
void draw_shards(const World& world, Scene& scene);
void draw_lasers(const World& world, Scene& scene);
void draw_enemy_shots(const World& world, Scene& scene);
void draw_wind(const World& world, Scene& scene);
void draw_gloom(const World& world, Scene& scene);
void draw_squalls(const World& world, Scene& scene);
void draw_duel_ring(const World& world, Scene& scene);
void draw_sights(const World& world, Scene& scene);
void draw_lances(const World& world, Scene& scene);
void draw_charges(const World& world, Scene& scene);
void draw_shop_cards(const World& world, Scene& scene);
void label_quarry(const World& world, Scene& scene);
void label_pickups(const World& world, Scene& scene);
void label_ships(const World& world, Scene& scene);
void draw_popups(const World& world, Scene& scene);
void draw_colliders(const World& world, Scene& scene);

}  // namespace shardwake::view
