#include "scene.hpp"

namespace shardwake::game::today {
namespace {

/// Whether an enemy out of the way is frozen after `act`.
template <void (*Act)(Scene&, Entity)>
float freezes(Scene& scene) {
  const Entity target = scene.dummy({0, 20});
  Act(scene, target);
  return scene.world().has<Frozen>(target);
}

void run_up_links(Scene& scene, Entity /*target*/ = {}) {
  for (uint32_t nth = 1; nth <= 30; ++nth) scene.link(nth);
}

// Clang cannot link an id that is spelt in a lambda that is a template argument.
constexpr Id laser = "laser";

// clang-format off
constexpr Effect frost_effects[] = {
  {"cold_snap", freezes<[](Scene& scene, Entity target) { scene.shard(target); }>},
  {"cold_snap", freezes<[](Scene& scene, Entity /*target*/) {
    const Entity neighbour = scene.dummy({15, 20});
    scene.world().insert(neighbour, Frozen{seconds(1)});
    scene.strike(neighbour, laser, 20000);
  }>},
  {"frost_lasers", freezes<[](Scene& scene, Entity target) { scene.strike(target, laser, 1); }>},
  {"brittle", [](Scene& scene) -> float {
    const Entity target = scene.dummy({30, 0});
    scene.world().insert(target, Frozen{seconds(1)});
    scene.shard(target);
    return scene.harm_to(target);
  }},
  {"hoarfrost", [](Scene& scene) -> float {
    const Entity neighbour = scene.rock({30, 8});
    scene.lance(scene.rock({30, 0}));
    return scene.get<Rock>(neighbour).material == Material::Ice;
  }},
  {"glacier", [](Scene& scene) -> float { return scene.rocks_sent(Material::Ice); }},
  {"icicles", [](Scene& scene) -> float { return scene.shards_from(Material::Ice); }},
  {"cold_aura", [](Scene& scene) -> float {
    const Entity shot = scene.enemy_shot({10, 6}, {-50, 0});
    scene.run(10);
    return scene.motion(shot).x;
  }},
  {"ice_armour", [](Scene& scene) -> float {
    run_up_links(scene);
    scene.shoot(scene.ship(), 30, Side::Enemies);
    return scene.hull();
  }},
  {"cold_front", freezes<[](Scene& scene, Entity /*target*/) { scene.loose(); }>},
  {"capacitor", [](Scene& scene) -> float { return scene.until([&] { return !scene.ready(); }, ability); }},
  {"permafrost", [](Scene& scene) -> float {
    const Entity target = scene.enemy("saucer", {40, 20});
    Attack& attack = scene.get<Attack>(target);
    attack.timer = attack.weapon.warning + 10;
    scene.world().insert(target, Frozen{seconds(2)});
    scene.run(seconds(1));
    return scene.log().warned.empty();
  }},
  {"whiteout", freezes<run_up_links>}};
// clang-format on

TEST_CASE("each of Frost's upgrades and bonuses has its effect") {
  check_family(frost, frost_effects, {"capacitor", "glacier", "icicles", "cold_aura", "hoarfrost"});
}

TEST_CASE("a frozen enemy flies at half speed, and thaws") {
  Scene scene;
  scene.own({"cold_snap"});
  const Entity target = scene.dummy({-40, 30});
  scene.shard(target);
  const auto flown = [&] {
    scene.motion(target) = {10, 0};
    const float from = scene.place(target).x;
    scene.run(30);
    return scene.place(target).x - from;
  };
  CHECK(flown() == doctest::Approx(2.5).epsilon(0.01));
  scene.until([&] { return !scene.world().has<Frozen>(target); });
  CHECK(flown() == doctest::Approx(5).epsilon(0.01));
}

}  // namespace
}  // namespace shardwake::game::today
