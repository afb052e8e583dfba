#include "scene.hpp"

namespace shardwake::game::today {
namespace {

TEST_CASE("each enemy of the rosters warns before it attacks, and falls to lances for a bounty") {
  std::vector<Id> kinds{"champion"};
  for (const auto roster : campaign.rosters)
    for (const Id kind : roster)
      if (std::ranges::count(kinds, kind) == 0) kinds.push_back(kind);
  for (const Id kind : kinds) {
    CAPTURE(kind);
    Scene scene;
    scene.make_safe();
    scene.enemy(kind, {35, 15});
    const Entity foe = scene.of_kind(kind).at(0);
    scene.until([&] { return !scene.log().warned.empty(); });
    CHECK(scene.log().fired.empty());
    CHECK(scene.until([&] { return scene.get<Attack>(foe).firing; }) >= seconds(0.5));

    scene.clear_rocks();
    for (int tick = 0; tick < seconds(1) && scene.alive(foe); ++tick) scene.lance(foe);
    CHECK_FALSE(scene.alive(foe));
    CHECK(scene.score().points >= scene.tuning().species(kind).bounty.score);
  }
}

TEST_CASE("the herder gathers a wall between itself and the ship, and shoves it") {
  Scene scene;
  scene.make_safe();
  const Entity keeper = scene.enemy("herder", {50, 0});
  for (const float y : {-20.0F, -10.0F, 20.0F}) scene.rock({40, y});
  scene.get<Attack>(keeper).timer = seconds(4);
  scene.until([&] { return scene.get<Attack>(keeper).timer == 1; });
  const std::vector<Entity> wall = scene.all<Held>();
  CHECK(wall.size() == 3);
  for (const Entity stone : wall) CHECK(length(scene.place(stone)) < length(scene.place(keeper)));
  scene.run(1);
  CHECK(scene.count<Held>() == 0);
  for (const Entity stone : wall) CHECK(dot(unit(scene.motion(stone)), unit(-scene.place(stone))) > 0.8F);
}

TEST_CASE("the slinger's iron hits a ship that sits still, and is free once the slinger is dead") {
  Scene scene;
  const Entity keeper = scene.enemy("slinger", {40, 10});
  scene.until([&] { return scene.harm_to(scene.ship()) > 0; });
  CHECK(std::ranges::count(scene.log().damaged, Id("iron"), &Damaged::by) > 0);
  scene.until([&] { return scene.count<Held>() == 1; });
  scene.world().despawn(keeper);
  scene.run(1);
  CHECK(scene.count<Held>() == 0);
}

TEST_CASE("a laser only flushes the borer from its nest, and a hot blow kills it there") {
  Scene scene;
  scene.enemy("borer", {40, 10});
  const Entity nester = scene.of_kind("borer").at(0);
  const Entity nest = scene.get<Nesting>(nester).rock;
  scene.run(20);
  CHECK(scene.place(nester) == scene.place(nest));
  SUBCASE("a laser") {
    scene.strike(nest, "laser", 1000);
    scene.run(seconds(1));
    CHECK(scene.harm_to(nester) == 0);
    CHECK((scene.world().has<Prowl>(nester) && !scene.world().has<Nesting>(nester)));
  }
  SUBCASE("a lance") {
    scene.lance(nest);
    scene.run(2);
    CHECK_FALSE(scene.alive(nester));
    CHECK(scene.game.status().best_cascade == 2);
  }
}

}  // namespace
}  // namespace shardwake::game::today
