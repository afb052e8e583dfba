#include "scene.hpp"

namespace shardwake::game::today {
namespace {

/// Rings the ship with rocks where a flail would swing, and gives how many break, or how many break hot.
template <bool Hot>
float flailed(Scene& scene) {
  for (const float side : {-1.0F, 1.0F}) scene.rock({0, 9 * side});
  scene.run(seconds(2));
  return std::ranges::count_if(scene.log().destroyed,
                               [](const Destroyed& dead) { return dead.credit.hot == Hot; });
}

// clang-format off
constexpr Effect iron_effects[] = {
  {"magnet", [](Scene& scene) -> float {
    scene.world().spawn(loot("crystal", {voyage.loot.reach * 2, 0}, {}, 1, seconds(9)), Crystal{});
    scene.run(seconds(1.5));
    return scene.crystals();
  }},
  {"plating", [](Scene& scene) -> float { return scene.hull(); }},
  {"lodestone", [](Scene& scene) {
    const Entity aside = scene.rock({40, 12});
    scene.run(seconds(1));
    return -scene.place(aside).y;
  }},
  {"mass_driver", [](Scene& scene) -> float {
    const Entity far = scene.rock({10 + Scene::shard_reach() * 1.6F, 0});
    scene.lance(scene.rock({10, 0}));
    scene.run(seconds(1));
    return !scene.alive(far);
  }},
  {"ram_prow", [](Scene& scene) -> float {
    scene.rock({8, 0}, {-20, 0});
    scene.run(30);
    return scene.hull();
  }},
  {"repulsor", [](Scene& scene) {
    const Entity near = scene.rock({0, 12});
    scene.loose();
    return scene.motion(near).y;
  }},
  {"flail", flailed<false>},
  {"slag", [](Scene& scene) -> float { return scene.shards_from(Material::Iron); }},
  {"singularity", [](Scene& scene) {
    const Entity aside = scene.rock({30, 22});
    scene.lance(scene.rock({30, 0}));
    scene.run(30);
    return -scene.place(aside).y;
  }},
  {"ballast", [](Scene& scene) -> float { return scene.shoot(scene.ship(), 30, Side::Enemies), scene.hull(); }},
  {"ballast", [](Scene& scene) { return scene.run(30, thrust), -scene.motion(scene.ship()).x; }},
  {"tempered", [](Scene& scene) -> float { return scene.shard(scene.dummy({30, 0})), scene.count<Shard>(); }},
  {"juggernaut", flailed<true>}};
// clang-format on

TEST_CASE("each of Iron's upgrades and bonuses has its effect") {
  check_family(iron, iron_effects, {"plating", "magnet", "ballast", "repulsor", "slag"});
}

TEST_CASE("the prow guards neither the stern nor against shots") {
  Scene scene;
  scene.own({"ram_prow"});
  SUBCASE("a rock from astern") { scene.rock({-8, 0}, {20, 0}); }
  SUBCASE("a shot from ahead") { scene.enemy_shot({8, 0}, {-20, 0}); }
  scene.run(30);
  CHECK(scene.harm_to(scene.ship()) > 0);
}

}  // namespace
}  // namespace shardwake::game::today
