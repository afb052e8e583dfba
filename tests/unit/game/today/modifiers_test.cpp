#include "scene.hpp"

namespace shardwake::game::today {
namespace {

float drift_of_a_rock(Scene& scene) {
  const Entity stone = scene.rock({-35, 0});
  scene.run(seconds(1));
  return -scene.motion(stone).y;
}

// clang-format off
constexpr Effect modifier_effects[] = {
  {"ice_field", [](Scene& scene) -> float { return scene.rocks_sent(Material::Ice); }},
  {"ice_field", [](Scene& scene) { return scene.run(10, thrust), scene.run(60), scene.motion(scene.ship()).x; }},
  {"crosswind", drift_of_a_rock},
  {"crosswind", [](Scene& scene) { return scene.run(30), length(scene.motion(scene.ship())); }},
  {"darkness", [](Scene& scene) { return scene.tuning().wave.light; }},
  {"maelstrom", drift_of_a_rock},
  {"maelstrom", [](Scene& scene) -> float { return scene.count<GravityWell>(); }},
  {"convoy", [](Scene& scene) -> float { return scene.count<Freighter>(); }},
  {"elite", [](Scene& scene) -> float { return scene.run(seconds(10)), scene.of_kind("champion").size(); }},
  {"powder", [](Scene& scene) -> float { return scene.rocks_sent(Material::Volatile); }},
  {"powder", [](Scene& scene) -> float {
    scene.lance(scene.rock({5, 0}, {}, RockSize::Small, Material::Volatile));
    scene.run(20);
    return scene.harm_to(scene.ship());
  }},
  {"iron_belt", [](Scene& scene) -> float { return scene.rocks_sent(Material::Iron); }},
  {"meteors", [](Scene& scene) -> float {
    scene.resource<Wave>().planned = 1;
    scene.run(seconds(4));
    return scene.log().warned.size() * scene.count<Rock>();
  }},
  {"minefield", [](Scene& scene) -> float { return scene.run(seconds(4)), scene.count<Mine>(); }},
  {"squall_line", [](Scene& scene) -> float { return scene.run(seconds(10)), scene.blasts("squall"); }}};
// clang-format on

TEST_CASE("each modifier has its effect in its own wave, and none in the next") {
  for (const Id id : rules.catalogue().modifiers) {
    CAPTURE(id);
    CHECK(std::ranges::count(modifier_effects, id, &Effect::id) > 0);
  }
  for (const Effect& effect : modifier_effects) {
    CAPTURE(effect.id);
    Scene under_it;
    Scene after_it;
    under_it.enter(3, {.wave = effect.id, .danger = 2});
    after_it.enter(2, {.wave = effect.id, .danger = 2});
    after_it.clear_wave();
    after_it.motion(after_it.ship()) = {};
    after_it.enter(3);
    CHECK(effect.measure(under_it) > effect.measure(after_it));
  }
}

TEST_CASE("enemies go for the freighter, which pays only if it outlasts the wave") {
  const auto pay = [](bool lost) {
    Scene scene;
    scene.enter(2, {.wave = "convoy", .danger = 1});
    scene.run(seconds(1.5));
    const Entity freighter = scene.all<Freighter>().at(0);
    const Entity raider = scene.dummy(scene.place(freighter) + Vec2{0, 20});
    scene.run(1);
    CHECK(scene.get<Target>(raider).offset.y == doctest::Approx(-20));
    if (lost) scene.shoot(freighter, 100000, Side::Enemies);
    scene.clear_wave();
    CHECK(scene.count<Freighter>() == 0);
    CHECK(scene.game.status().lives == scene.tuning().fleet.lives);
    return scene.crystals();
  };
  CHECK(pay(false) > pay(true));
}

TEST_CASE("a squall warns for long enough to fly clear of it") {
  for (const bool flees : {false, true}) {
    Scene scene;
    scene.enter(2, {.wave = "squall_line", .danger = 2});
    scene.until([&] { return scene.count<Squall>() == 1; });
    scene.run(seconds(0.4));  // To notice it.
    scene.until([&] { return scene.count<Squall>() == 0; }, {.thrust = flees});
    CHECK((scene.harm_to(scene.ship()) == 0) == flees);
  }
}

}  // namespace
}  // namespace shardwake::game::today
