#include "arena.hpp"

namespace shardwake::game {

TEST_CASE("each enemy warns before it attacks, and pays a bounty") {
  for (const Id spawn : std::initializer_list<Id>{"saucer", "hunter", "mine_layer", "stalker"}) {
    Arena arena(Mode::Voyage);
    const Entity enemy = arena.enemy(spawn, {35, 20});
    arena.until([&] { return !arena.log().warned.empty(); });
    CHECK((arena.log().fired.empty() && arena.get<Warning>(enemy).progress > 0));
    CHECK(arena.until([&] { return !arena.log().fired.empty(); }) >= 30);

    CHECK((arena.get<Kind>(enemy).id == spawn && arena.log().warned[0].by == spawn &&
           arena.log().fired[0].by == spawn));
    const Bounty bounty = arena.get<Bounty>(enemy);
    arena.shoot(enemy, 1000);
    CHECK(arena.game.status().score == static_cast<uint64_t>(bounty.score));
    CHECK((arena.resource<Purse>().experience == bounty.experience &&
           arena.count<Crystal>() == bounty.crystals));
  }
}

TEST_CASE("the hunter leads a ship that holds its course, and misses one that changes it") {
  for (const bool swerves : {false, true}) {
    Arena arena(Mode::Voyage);
    const Entity hunter = arena.enemy("hunter", {0, 35});
    arena.world().remove<Prowl>(hunter);
    arena.get<Attack>(hunter).timer = 60;
    arena.get<Pose>(arena.ship()).position.x = -25;
    for (int tick = 0; tick < 120; ++tick) {
      arena.get<Velocity>(arena.ship()).linear = {swerves && tick > 50 ? -20 : 20, 0};
      arena.run(1);
    }
    CHECK(arena.log().damaged.empty() == swerves);
  }
}

TEST_CASE("the stalker is unseen and harmless until it is about to fire, and fades again after") {
  Arena arena(Mode::Voyage);
  arena.get<Ship>(arena.ship()).safe_ticks = seconds(60);
  const Entity stalker = arena.enemy("stalker", {35, 20});
  arena.get<Attack>(stalker).timer = seconds(3);
  arena.run(seconds(1));
  CHECK((arena.get<Veil>(stalker).visibility == 0 && arena.get<Solid>(stalker).ram.most == 0));
  arena.until([&] { return !arena.log().fired.empty(); });
  CHECK(arena.get<Veil>(stalker).visibility == 1);
  arena.run(seconds(1));
  CHECK(arena.get<Veil>(stalker).visibility == 0);
}

TEST_CASE("a mine waits, warns when a ship comes near, and blasts it; shot first, it blasts for the player") {
  for (const bool shot_first : {false, true}) {
    Arena arena(Mode::Voyage);
    const Entity layer = arena.enemy("mine_layer", {30, -35});
    arena.until([&] { return arena.count<Mine>() == 1; });
    arena.world().despawn(layer);
    const Entity mine = arena.all<Mine>()[0];
    arena.get<Pose>(mine).position = {40, 0};
    arena.get<Velocity>(mine) = {};
    arena.run(seconds(2));
    CHECK(arena.get<Warning>(mine).progress == 0);

    const Entity rock = arena.rock({40, 10});
    arena.get<Pose>(arena.ship()).position = {30, 0};
    arena.run(1, shot_first ? fire : Input{});
    CHECK(arena.get<Warning>(mine).progress > 0);
    arena.run(seconds(1));
    CHECK((!arena.alive(mine) && !arena.alive(rock)));
    CHECK((arena.hull() == 100) == shot_first);
  }
}

TEST_CASE("a boss's parts follow it, break off one at a time from the outside in, and guard its core") {
  for (const Id spawn : std::initializer_list<Id>{"warden", "foundry", "maw"}) {
    Arena arena(Mode::Voyage);
    arena.get<Ship>(arena.ship()).safe_ticks = seconds(60);
    const Entity core = arena.enemy(spawn, {70, 35});
    arena.run(seconds(1));
    CHECK(arena.boss_health() == 1);
    CHECK(arena.count<BossPart>() >= 9);
    for (const Entity part : arena.all<ecs::Parent>()) {
      const Vec2 anchor = arena.get<Pose>(arena.world().parent(part)).position;
      CHECK(arena.resource<Field>().distance(arena.get<Pose>(part).position, anchor) ==
            doctest::Approx(length(arena.get<LocalPose>(part).position)).epsilon(0.001));
    }

    arena.clear_rocks();
    for (int left = arena.count<BossPart>(); left > 1; --left) {
      arena.shoot(core, 100000);
      Entity bare;
      for (const Entity part : arena.all<BossPart>()) {
        CHECK(arena.world().has<Armoured>(part) == arena.world().has<ecs::Children>(part));
        if (!arena.world().has<Armoured>(part)) bare = part;
      }
      arena.shoot(bare, 100000);
      REQUIRE(arena.count<BossPart>() == left - 1);
    }
    CHECK(arena.boss_health() < 0.7F);
    arena.shoot(core, 100000);
    CHECK((arena.count<BossPart>() == 0 && arena.count<Boss>() == 0));
    CHECK(arena.log().count(Notice::Kind::BossDefeated) == 1);
  }
}

TEST_CASE("the Foundry hurls rocks and the Maw pulls ships in") {
  Arena foundry(Mode::Voyage);
  foundry.enemy("foundry", {50, 0});
  foundry.until([&] { return foundry.count<Rock>() == 3; });

  Arena maw(Mode::Voyage);
  maw.enemy("maw", {45, 0});
  maw.run(30);
  CHECK(maw.get<Velocity>(maw.ship()).linear.x > 2);

  // Its own shots are not trapped by its well.
  maw.until([&] { return std::ranges::count(maw.log().fired, Id("maw"), &Fired::by) > 0; });
  const std::vector<Entity> shots = maw.all<EnemyShot>();
  maw.run(seconds(1.5));
  for (const Entity shot : shots)
    if (maw.alive(shot))
      CHECK(maw.resource<Field>().distance(maw.get<Pose>(shot).position,
                                           maw.get<Pose>(maw.all<Boss>()[0]).position) > 20);
}

}  // namespace shardwake::game
