#include "scene.hpp"

namespace shardwake::game::today {
namespace {

// clang-format off
constexpr Effect shatter_effects[] = {
  {"shrapnel", [](Scene& scene) -> float { return scene.shards_from(Material::Stone); }},
  {"chain_reaction", [](Scene& scene) -> float {
    scene.row(14, {-60, 20});
    scene.lance(scene.all<Rock>()[0]);
    scene.run(seconds(2));
    return scene.kills();
  }},
  {"seeker_shards", [](Scene& scene) -> float {
    const Entity aside = scene.rock(Vec2{20, 0} + direction(0.64F) * (Scene::shard_reach() * 0.9F));
    scene.lance(scene.rock({20, 0}));
    scene.run(40);
    return !scene.alive(aside);
  }},
  {"rebound", [](Scene& scene) -> float {
    const Entity round_the_corner = scene.rock({30, 14});
    scene.shard(scene.dummy({30, 0}));
    for (const Entity shard : scene.all<Shard>()) scene.motion(shard) *= scene.tuning().cascades.shard_speed;
    scene.run(30);
    return !scene.alive(round_the_corner);
  }},
  {"airburst", [](Scene& scene) -> float {
    scene.lance(scene.rock({20, 0}));
    scene.run(scene.tuning().cascades.shard_lifetime + 1);
    return scene.count<Shard>();
  }},
  {"backlash", [](Scene& scene) -> float {
    scene.lance(scene.rock({30, 0}));
    return std::ranges::count_if(scene.all<Shard>(), [&](Entity shard) { return scene.motion(shard).x < 0; });
  }},
  {"prism", [](Scene& scene) -> float { return scene.loose(), scene.count<LanceShot>(); }},
  {"pierce", [](Scene& scene) -> float {
    scene.row(3, {20, 0});
    scene.loose();
    scene.run(20);
    return scene.kills("lance");
  }},
  {"razor", [](Scene& scene) -> float {
    const Entity target = scene.dummy({30, 0});
    scene.shard(target);
    return scene.harm_to(target);
  }},
  {"razor", [](Scene& scene) -> float { return -scene.hull(); }},
  {"flak", [](Scene& scene) -> float {
    const Entity shot = scene.enemy_shot({30, 0});
    scene.lance(scene.rock({20, 0}));
    scene.run(20);
    return !scene.alive(shot);
  }},
  {"long_reach", [](Scene& scene) -> float {
    const Entity far = scene.rock({20 + Scene::shard_reach() + 7, 0});
    scene.lance(scene.rock({20, 0}));
    scene.run(seconds(1));
    return !scene.alive(far);
  }},
  {"hailstorm", [](Scene& scene) -> float {
    for (uint32_t nth = 1; nth <= 12; ++nth) scene.link(nth, true);
    return scene.count<Shard>();
  }}};
// clang-format on

TEST_CASE("each of Shatter's upgrades and bonuses has its effect") {
  check_family(shatter, shatter_effects, {"flak", "prism", "razor", "pierce", "chain_reaction"});
}

}  // namespace
}  // namespace shardwake::game::today
