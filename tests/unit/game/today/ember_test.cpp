#include "scene.hpp"

namespace shardwake::game::today {
namespace {

/// Whether a rock just behind and beside the point is broken soon after `act`. No shard flies that way.
float breaks_beside(Scene& scene, Vec2 point, const std::function<void()>& act) {
  const Entity bystander = scene.rock(point + Vec2{-3, 8});
  act();
  scene.run(seconds(1));
  return !scene.alive(bystander);
}

float burn_after(Scene& scene, Id by) {
  const Entity target = scene.dummy({30, 0});
  scene.strike(target, by, 1);
  scene.run(seconds(1));
  return scene.harm_to(target);
}

float breaks_beyond_a_blast(Scene& scene) {
  const float radius = voyage.rock(RockSize::Small).radius;
  const Entity beyond = scene.rock({30, radius * (voyage.material(Material::Volatile).blast + 1) + 1});
  scene.lance(scene.rock({30, 0}, {}, RockSize::Small, Material::Volatile));
  scene.run(seconds(1));
  return !scene.alive(beyond);
}

// clang-format off
constexpr Effect ember_effects[] = {
  {"incendiary", [](Scene& scene) { return burn_after(scene, "laser"); }},
  {"incendiary", [](Scene& scene) { return breaks_beside(scene, {20, 0}, [&] { scene.rock({20, 0}), scene.laser(); }); }},
  {"warhead", [](Scene& scene) { return breaks_beside(scene, {30, 0}, [&] { scene.lance(scene.dummy({30, 0})); }); }},
  {"powder_keg", [](Scene& scene) -> float { return scene.rocks_sent(Material::Volatile); }},
  {"aftershock", [](Scene& scene) {
    return breaks_beside(scene, {-60, -35}, [&] { for (uint32_t nth = 1; nth <= 8; ++nth) scene.link(nth, true); });
  }},
  {"wildfire", breaks_beyond_a_blast},
  {"thermite", [](Scene& scene) { return burn_after(scene, "shard"); }},
  {"high_yield", breaks_beyond_a_blast},
  {"high_yield", [](Scene& scene) { return scene.loose(), -scene.motion(scene.ship()).x; }},
  {"afterburner", [](Scene& scene) -> float {
    const Entity astern = scene.rock({-12, 0});
    scene.run(30, thrust);
    return !scene.alive(astern);
  }},
  {"reactive_hull", [](Scene& scene) { return breaks_beside(scene, {}, [&] { scene.shoot(scene.ship(), 5, Side::Enemies); }); }},
  {"heavy_lasers", [](Scene& scene) -> float {
    const Entity target = scene.dummy({20, 0});
    scene.laser();
    scene.run(30);
    return scene.harm_to(target);
  }},
  {"heavy_lasers", [](Scene& scene) -> float { return scene.laser(), scene.shots("heavy_laser"); }},
  {"pyre", [](Scene& scene) { return breaks_beside(scene, {30, 0}, [&] { scene.strike(scene.dummy({30, 0}), "laser", 20000); }); }},
  {"phoenix", [](Scene& scene) -> float {
    scene.shoot(scene.ship(), 1000, Side::Enemies);
    return scene.alive(scene.ship());
  }}};
// clang-format on

constexpr std::array<Id, 5> ember_fillers{"powder_keg", "heavy_lasers", "afterburner", "thermite", "warhead"};

TEST_CASE("each of Ember's upgrades and bonuses has its effect") {
  check_family(ember, ember_effects, ember_fillers);
}

TEST_CASE("the phoenix rises once in each wave, and only from a blow that would wreck") {
  Scene scene;
  scene.own({ember_fillers.begin(), ember_fillers.end()});
  const auto survives = [&](int damage) {
    scene.until([&] { return scene.alive(scene.ship()); });
    scene.get<Ship>(scene.ship()).safe_ticks = 0;
    scene.shoot(scene.ship(), damage, Side::Enemies);
    return scene.alive(scene.ship());
  };
  CHECK(survives(5));
  CHECK(scene.log().count(Notice::Kind::Saved) == 0);
  CHECK(survives(1000));
  CHECK_FALSE(survives(1000));
  scene.enter(2);
  CHECK(survives(1000));
}

TEST_CASE("the phoenix is not spent on a rock that the prow stops") {
  Scene scene;
  scene.own({ember_fillers.begin(), ember_fillers.end()});
  scene.own({"ram_prow"});
  scene.get<Health>(scene.ship()).points = 1;
  scene.rock({8, 0}, {-20, 0});
  scene.run(30);
  CHECK(scene.hull() == 1);
  CHECK(scene.log().count(Notice::Kind::Saved) == 0);
}

}  // namespace
}  // namespace shardwake::game::today
