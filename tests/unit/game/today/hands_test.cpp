#include "scene.hpp"

namespace shardwake::game::today {
namespace {

constexpr Input left{.turn = 1};
constexpr float degree = pi / 180;

float& heading_of(Scene& scene) { return scene.get<Pose>(scene.ship()).heading; }

Entity rock_at(Scene& scene, float degrees, float distance, Material material = Material::Stone) {
  return scene.rock(direction(degrees * degree) * distance, {}, RockSize::Small, material);
}

TEST_CASE("a tap of a key turns finely, and a held key makes a quarter turn as soon as a stick") {
  Scene keys;
  keys.tap(left);
  keys.run(seconds(1));
  CHECK((heading_of(keys) > 0 && heading_of(keys) < 1.5F * degree));

  Scene stick;
  heading_of(keys) = 0;
  CHECK(keys.until([&] { return heading_of(keys) > 89 * degree; }, left) <=
        stick.until([&] { return heading_of(stick) > 89 * degree; }, {.aiming = true, .aim = 64}));
}

TEST_CASE("when a key is let go the aim settles on what is near, and on a keystone before a rock") {
  Scene scene;
  float settled = 8;
  rock_at(scene, 8, 60);
  SUBCASE("a rock") {}
  SUBCASE("a keystone a little further round") { rock_at(scene, settled = 14, 60, Material::Keystone); }
  SUBCASE("a keystone out of reach of the tap") { rock_at(scene, 30, 60, Material::Keystone); }
  SUBCASE("a keystone behind another rock") {
    rock_at(scene, 14, 70, Material::Keystone);
    rock_at(scene, 18, 30);
  }
  scene.run(3, left);
  scene.run(seconds(1));
  CHECK(heading_of(scene) / degree == doctest::Approx(settled).epsilon(0.02));
}

TEST_CASE("a tap leaves the target that the aim had settled on") {
  Scene scene;
  rock_at(scene, 0, 60, Material::Keystone);
  scene.run(3, left);
  scene.run(seconds(1));
  CHECK(heading_of(scene) > 4 * degree);
}

TEST_CASE("a lance fired in the middle of a press goes to the good shot") {
  Scene scene;
  const Entity keystone = rock_at(scene, 12, 70, Material::Keystone);
  scene.run(2, left);
  scene.run(1, {.turn = 1, .fire = true});
  scene.run(seconds(0.5));
  CHECK_FALSE(scene.alive(keystone));
}

TEST_CASE("nothing settles under thrust, a held stick, or in Classic") {
  Scene scene({}, Mode::Voyage);
  rock_at(scene, 3, 60, Material::Keystone);
  SUBCASE("thrust") { scene.run(1, {.aiming = true}), scene.run(10, thrust); }
  SUBCASE("a stick") { scene.run(10, {.aiming = true}); }
  CHECK(heading_of(scene) == 0);

  Scene plain({}, Mode::Classic);
  rock_at(plain, 8, 60);
  plain.run(3, left);
  const float released = heading_of(plain);
  plain.run(20);
  CHECK(heading_of(plain) == released);
}

TEST_CASE("the aim stays on a moving target for a moment after a stick is let go, and no longer") {
  Scene scene;
  const Entity keystone = scene.rock({40, 0}, {0, 9}, RockSize::Small, Material::Keystone);
  scene.run(1, {.aiming = true});
  scene.run(seconds(0.5));
  CHECK(heading_of(scene) == doctest::Approx(angle_of(scene.place(keystone) + Vec2{0, 1.5F})).epsilon(0.1));
  scene.run(seconds(0.5));
  const float rested = heading_of(scene);
  scene.run(seconds(0.5));
  CHECK(heading_of(scene) == rested);
}

}  // namespace
}  // namespace shardwake::game::today
