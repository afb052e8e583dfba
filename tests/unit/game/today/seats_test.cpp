#include "scene.hpp"

namespace shardwake::game::today {
namespace {

constexpr Inputs second_away{{{}, {.absent = true}}};

TEST_CASE("an absent player's ship drifts on, then leaves at no cost, and comes back with its pilot") {
  for (const Mode mode : {Mode::Voyage, Mode::Classic}) {
    Scene scene({.players = 2}, mode);
    const int lives = scene.game.status().lives;
    scene.run(scene.tuning().fleet.linger, second_away);
    CHECK(scene.game.status().ship_count == 2);
    scene.run(1, second_away);
    CHECK(scene.game.status().ship_count == 1);
    CHECK(scene.count<Flame>() == 1);
    scene.until([&] { return scene.alive(scene.ship(1)); });
    CHECK(scene.game.status().lives == lives);
    CHECK(scene.kills() == 0);
  }
}

TEST_CASE("going away and coming back is no repair, no recharge and no safety") {
  Scene scene({.players = 2, .ships = {0, 1}});
  scene.shoot(scene.ship(1), 30, Side::Enemies);
  scene.run(scene.tuning().fleet.linger + 1, second_away);
  scene.until([&] { return scene.alive(scene.ship(1)); });
  scene.run(2);
  CHECK(scene.harm_to(scene.ship(1)) == 30);
  CHECK(scene.get<Lance>(scene.ship(1)).charge < 0.1F);
  CHECK(scene.get<Energy>(scene.ship(1)).charge < 0.1F);
  CHECK(scene.get<Ship>(scene.ship(1)).safe_ticks <= scene.tuning().fleet.safe_after_hit);
}

TEST_CASE("being absent dodges nothing") {
  Scene scene({.players = 2});
  scene.enemy_shot(scene.place(scene.ship(1)) + Vec2{0, -20}, {0, 20});
  scene.place(scene.ship()) = {40, 0};
  scene.run(seconds(2), second_away);
  CHECK(scene.harm_to(scene.ship(1)) == 10);
}

TEST_CASE("with a seat absent, the other player flies all the lives and the run ends") {
  Scene scene({.players = 2});
  const int lives = scene.game.status().lives;
  for (int tick = 0; tick < seconds(30) && !scene.game.over(); ++tick) {
    if (scene.alive(scene.ship())) {
      scene.get<Ship>(scene.ship()).safe_ticks = 0;
      scene.get<Projectile>(scene.enemy_shot(scene.place(scene.ship()))).damage = {1000};
    }
    scene.run(1, second_away);
  }
  CHECK(scene.game.over());
  CHECK(scene.kills() == lives);
}

TEST_CASE("in co-op each has a lance of their own, and no one's shots hurt the other") {
  Scene scene({.players = 2});
  scene.place(scene.ship(1)) = {-20, 0};
  scene.rock({-10, 0});
  scene.run(1, Inputs{{{}, fire}});
  CHECK(scene.gun().ready());
  CHECK_FALSE(scene.get<Lance>(scene.ship(1)).ready());
  scene.run(20);
  CHECK(scene.kills() == 1);
  CHECK(scene.harm_to(scene.ship()) == 0);

  scene.gun().charge = scene.get<Lance>(scene.ship(1)).charge = 0;
  scene.link(scene.tuning().lance.recharge_at);
  CHECK(scene.gun().ready());
  CHECK_FALSE(scene.get<Lance>(scene.ship(1)).ready());
}

TEST_CASE("in co-op the build is shared, and the waves press harder") {
  Scene alone;
  Scene together({.players = 2});
  together.own({"drone", "plating"});
  CHECK(together.count<Satellite>() == 2);
  CHECK(together.get<Health>(together.ship(1)).points > alone.hull());
  CHECK(together.tuning().wave.pressure > alone.tuning().wave.pressure);
}

}  // namespace
}  // namespace shardwake::game::today
