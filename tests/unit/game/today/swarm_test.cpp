#include "scene.hpp"

namespace shardwake::game::today {
namespace {

float harm_without_firing(Scene& scene) {
  const Entity target = scene.dummy({-25, 10});
  scene.run(seconds(1));
  return scene.harm_to(target);
}

float harm_after_a_laser(Scene& scene, Vec2 position) {
  const Entity target = scene.dummy(position);
  scene.laser();
  scene.run(seconds(1));
  return scene.harm_to(target);
}

// clang-format off
constexpr Effect swarm_effects[] = {
  {"drone", harm_without_firing},
  {"wingman", [](Scene& scene) -> float { return scene.loose(), scene.count<LanceShot>(); }},
  {"guardian", [](Scene& scene) -> float {
    scene.enemy_shot({20, 0}, {-40, 0});
    scene.run(40);
    return scene.hull();
  }},
  {"sower", [](Scene& scene) -> float {
    scene.dummy({60, 0});
    scene.run(seconds(1));
    scene.loose();
    scene.run(seconds(1));
    return std::ranges::count(scene.log().damaged, Id("shard"), &Damaged::by);
  }},
  {"spread", [](Scene& scene) -> float { return scene.laser(), scene.count<Laser>(); }},
  {"quick_loader", [](Scene& scene) -> float { return scene.run(seconds(2), fire), scene.shots("laser"); }},
  {"quick_loader", [](Scene& scene) -> float { return scene.loose(), -scene.until([&] { return scene.gun().ready(); }); }},
  {"tail_gun", [](Scene& scene) { return harm_after_a_laser(scene, {-20, 0}); }},
  {"ricochet", [](Scene& scene) { return scene.dummy({20, 0}), harm_after_a_laser(scene, {20, 18}); }},
  {"homing", [](Scene& scene) { return harm_after_a_laser(scene, {35, 8}); }},
  {"nanites", [](Scene& scene) -> float {
    scene.get<Health>(scene.ship()).points = 10;
    scene.run(seconds(3));
    return scene.hull();
  }},
  {"squadron", harm_without_firing},
  {"hive", [](Scene& scene) -> float {
    harm_without_firing(scene);
    return std::ranges::count(scene.log().damaged, Id("lance"), &Damaged::by);
  }}};
// clang-format on

TEST_CASE("each of Swarm's upgrades and bonuses has its effect") {
  check_family(swarm, swarm_effects, {"nanites", "tail_gun", "spread", "quick_loader", "ricochet"});
}

TEST_CASE("a build of every upgrade loses no satellite, and a new ship gets them all again") {
  const auto satellites_of = [](Scene& scene, std::span<const Family* const> owned) {
    for (const Family* family : owned)
      for (const Upgrade& upgrade : family->upgrades)
        campaign.add_to_loadout(scene.resource<Loadout>(), upgrade.id);
    scene.run(1);
    return scene.count<Satellite>();
  };
  int apart = 0;
  for (const Family* const& family : campaign.families) {
    Scene alone;
    apart += satellites_of(alone, {&family, 1});
  }
  Scene scene;
  CHECK(satellites_of(scene, campaign.families) == apart);
  for (const Family* family : campaign.families) CHECK(scene.tuning().has(family->bonus_of_five.id));

  scene.run(scene.tuning().fleet.linger + 1, {.absent = true});
  CHECK(scene.count<Satellite>() == 0);
  scene.until([&] { return scene.count<Satellite>() == apart; });
}

}  // namespace
}  // namespace shardwake::game::today
