#include "scene.hpp"

namespace shardwake::game::today {
namespace {

TEST_CASE("each ship has its own ability, hull and engine, and each seat its own ship") {
  Scene scene({.players = 4, .ships = {0, 1, 2, 3}});
  for (int seat = 0; seat < ship_count; ++seat) {
    const Entity ship = scene.ship(seat);
    const World& world = scene.world();
    const std::array has{world.has<ShieldGenerator>(ship), world.has<Tether>(ship), world.has<Cloak>(ship),
                         world.has<Dash>(ship)};
    CHECK((has[seat] && std::ranges::count(has, true) == 1));
    CHECK(scene.get<Kind>(ship).id == ship_ids[seat]);
    const AirframeTuning& frame = scene.tuning().airframes[seat];
    CHECK(scene.get<Health>(ship).points == static_cast<int>(scene.tuning().fleet.hull * frame.hull));
    CHECK(scene.get<Ship>(ship).power == frame.power);
  }
}

TEST_CASE("the kestrel's shield turns a shot away, which charges the lance") {
  Scene scene(flying("kestrel"));
  scene.loose();
  scene.enemy_shot(scene.place(scene.ship()));
  scene.run(2, ability);
  CHECK(scene.harm_to(scene.ship()) == 0);
  CHECK(scene.gun().charge > scene.tuning().abilities.deflection_charge);
  CHECK(scene.tuning().abilities.deflection_charge > 0);
}

TEST_CASE("a spent shield recovers only once its button is let go") {
  Scene scene(flying("kestrel"));
  scene.get<Energy>(scene.ship()).charge = 0;
  scene.run(seconds(3), ability);
  CHECK(scene.get<Energy>(scene.ship()).charge == 0);
  scene.run(seconds(3));
  CHECK(scene.get<Energy>(scene.ship()).charge > 0);
}

TEST_CASE("the heron's thrown rock starts a cascade as a lance does") {
  Scene scene(flying("heron"));
  scene.rock({12, 0});
  scene.row(4, {45, 0});
  scene.run(30, ability);
  scene.run(seconds(2));
  CHECK(scene.count<Rock>() == 0);
  CHECK(scene.game.status().best_cascade >= 3);
  for (const Destroyed& dead : scene.log().destroyed) CHECK(dead.credit.hot);
}

TEST_CASE("the cloaked wraith is lost to enemies, passes through rocks and shots, and charges faster") {
  Scene scene(flying("wraith"));
  const Entity seeker = scene.enemy("hunter", {0, 35});
  const Entity stone = scene.rock({8, 0}, {-25, 0});
  scene.enemy_shot({0, -8}, {0, 30});
  scene.run(40, ability);
  CHECK_FALSE(scene.get<Target>(seeker).found);
  CHECK(scene.harm_to(scene.ship()) == 0);
  CHECK(scene.place(stone).x < -5);
  CHECK(scene.place(scene.ship()) == Vec2{});

  scene.gun().charge = 0;
  CHECK(scene.until([&] { return scene.gun().ready(); }, ability) < scene.tuning().lance.charge_ticks * 0.9);
}

TEST_CASE("under fire, a wraith that uses its cloak takes less damage than one that does not") {
  const auto harm = [](bool cloaks) {
    int total = 0;
    for (uint32_t seed = 1; seed <= 3; ++seed) {
      Scene scene(flying("wraith"), Mode::Voyage, seed);
      scene.get<Health>(scene.ship()).points = scene.get<Health>(scene.ship()).max;
      scene.enemy("hunter", {40, 20});
      scene.enemy("saucer", {-40, -20});
      for (int tick = 0; tick < seconds(8); ++tick) {
        if (tick % 60 == 0) scene.rock(direction(tick) * 20.0F, direction(tick) * -20.0F);
        scene.run(1, {.ability = cloaks});
      }
      for (const Damaged& blow : scene.log().damaged) total += blow.player == 0 ? blow.points : 0;
      for (const Destroyed& dead : scene.log().destroyed) total += dead.player == 0 ? 100 : 0;
    }
    return total;
  };
  CHECK(harm(true) < harm(false));
}

TEST_CASE("the swift dashes unhurt through a rock, which bursts hot, and must recharge before the next") {
  Scene scene(flying("swift"));
  const Entity stone = scene.rock({12, 0});
  scene.tap(ability);
  scene.run(scene.tuning().abilities.dash_ticks);
  CHECK(scene.place(scene.ship()).x > 15);
  CHECK(scene.harm_to(scene.ship()) == 0);
  REQUIRE_FALSE(scene.alive(stone));
  CHECK(scene.log().destroyed[0].credit.hot);

  scene.tap(ability);
  CHECK(scene.log().count(Notice::Kind::Dash) == 1);
  scene.until([&] { return scene.ready(); });
  scene.tap(ability);
  CHECK(scene.log().count(Notice::Kind::Dash) == 2);
}

}  // namespace
}  // namespace shardwake::game::today
