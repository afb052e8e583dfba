#include <algorithm>

#include "arena.hpp"
#include "game/past/v1/upgrades.hpp"

namespace shardwake::game {
namespace {

void go_shopping(Arena& arena, int crystals) {
  arena.resource<Purse>().crystals = crystals;
  arena.resource<State<Phase>>().set(Phase::Shopping);
  arena.run(seconds(1));
}

void fly_into(Arena& arena, Entity thing) {
  arena.get<Pose>(arena.ship()).position = arena.get<Pose>(thing).position;
  arena.run(3);
}

/// Destroys all that each wave sends as it comes, and goes straight through each shop.
void rush(Arena& arena, const std::function<bool()>& done) {
  for (const char* system : {"send_clusters", "send_enemies", "finish_wave"}) arena.enable(system);
  arena.resource<Tuning>().voyage.cluster_gap = 1;
  arena.resource<Tuning>().voyage.shop_ticks = 2;
  arena.until(
      [&] {
        if (done()) return true;
        arena.clear_rocks();
        for (const Entity enemy : arena.all<Enemy>()) arena.world().despawn(enemy);
        return false;
      },
      {}, seconds(120));
}

}  // namespace

TEST_CASE("the first shot of a Voyage starts a cascade") {
  for (uint32_t seed = 1; seed <= 8; ++seed) {
    Game game({.rules_version = 1, .mode = Mode::Voyage, .seed = seed});
    for (int tick = 0; tick < seconds(1.5); ++tick) game.tick({});
    game.tick({fire});
    for (int tick = 0; tick < seconds(2); ++tick) game.tick({});
    CHECK(game.status().best_cascade >= 4);
  }
}

TEST_CASE("Voyage is three sectors of four waves, each ending in a boss, and then it is won") {
  Arena arena(Mode::Voyage);
  for (const int sector : {1, 2, 3}) {
    rush(arena, [&] { return arena.count<Boss>() == 1; });
    arena.run(1);
    CHECK((arena.game.status().wave == 4 * sector && arena.resource<Wave>().sector == sector));
    arena.world().despawn(arena.all<Boss>()[0]);
  }
  rush(arena, [&] { return arena.game.over(); });
  CHECK((arena.game.status().won && arena.game.status().wave == 12));
  CHECK((arena.log().count(Notice::Kind::ShopOpened) == 11 && arena.log().count(Notice::Kind::Victory) == 1));
  CHECK(arena.log().count(Notice::Kind::GameOver) == 0);
}

TEST_CASE("an endless Voyage is won at the third boss and goes on, harder") {
  Arena arena(Mode::Voyage, {.endless = true});
  arena.resource<Run>().wave = 11;
  rush(arena, [&] { return arena.game.status().wave == 16; });
  CHECK((arena.game.status().won && !arena.game.over()));
  CHECK(arena.get<Health>(arena.all<Boss>().at(0)).max > arena.tuning().species("warden").health);
}

TEST_CASE("a wave ends with its last stragglers, which crumble, and its loot flies home") {
  Arena arena(Mode::Voyage);
  arena.rock({60, 30}, {}, RockSize::Large);
  arena.rock({-60, 30}, {}, RockSize::Small, Material::Ore);
  arena.resource<State<Phase>>().set(Phase::Cleared);
  arena.until([&] { return arena.phase() == Phase::Shopping; }, {}, seconds(4));
  CHECK((arena.count<Rock>() == 0 &&
         arena.resource<Purse>().crystals == arena.tuning().voyage.wave_crystals + 1));
}

TEST_CASE("one seed sends the same rocks however it is played, which makes the Daily fair") {
  const auto rocks_met = [](Input input) {
    Arena arena(Mode::Voyage, {}, 20261225);
    arena.enable("send_clusters");
    std::vector<uint16_t> met;
    for (int cluster = 0; cluster < 4; ++cluster) {
      arena.until([&] { return arena.count<Rock>() > 0; }, input);
      for (const Entity rock : arena.all<Rock>()) met.push_back(arena.get<Rock>(rock).variety);
      arena.clear_rocks();
    }
    return met;
  };
  CHECK((rocks_met({}) == rocks_met({.thrust = true, .fire = true})));
}

TEST_CASE("a player who comes back during the shop does not start on a pod") {
  Arena arena(Mode::Voyage, {.players = 4});
  arena.resource<Fleet>().lives = 4;
  arena.shoot(arena.ship(), 1000, Side::Enemies);
  go_shopping(arena, 100);
  arena.resource<Fleet>().add_life();
  arena.until([&] { return bool{arena.ship()}; });
  CHECK(length(arena.get<Pose>(arena.ship()).position - Vec2{0, 14}) > 5);
}

TEST_CASE("a wave that drags on sends a saucer") {
  Arena arena(Mode::Voyage);
  arena.enable("send_clusters");
  arena.enable("send_enemies");
  for (int i = 0; i < 14; ++i) arena.rock({static_cast<float>(i) * 10 - 70, 35});
  CHECK(arena.until([&] { return arena.count<Enemy>() == 1; }) >= arena.tuning().voyage.overtime);
}

TEST_CASE("the shop has three different pods and a gate; flying into a pod buys it") {
  Arena arena(Mode::Voyage);
  go_shopping(arena, 100);
  const std::vector<Entity> pods = arena.all<Pod>();
  REQUIRE((pods.size() == 3 && arena.count<Gate>() == 1));
  for (size_t i = 0; i < 3; ++i) {
    const Id id = arena.get<Pod>(pods[i]).id;
    CHECK((!id.empty() && id != arena.get<Pod>(pods[(i + 1) % 3]).id));
  }

  const Pod pod = arena.get<Pod>(pods[1]);
  fly_into(arena, pods[1]);
  CHECK((!arena.alive(pods[1]) && arena.resource<Purse>().crystals == 100 - pod.price));
  CHECK(arena.get<Loadout>(arena.ship())
            .stacks[std::ranges::find(v1::offers, pod.id, &v1::Offer::id) - v1::offers.begin()] == 1);

  fly_into(arena, arena.all<Gate>()[0]);
  CHECK((arena.game.status().wave == 2 && arena.count<Pod>() == 0 && arena.count<Gate>() == 0));
}

TEST_CASE("a pod that costs too much is refused, once for each visit") {
  Arena arena(Mode::Voyage);
  go_shopping(arena, 3);
  const Entity pod = arena.all<Pod>()[0];
  fly_into(arena, pod);
  arena.run(30);
  CHECK((arena.alive(pod) && arena.resource<Purse>().crystals == 3));
  CHECK(arena.log().count(Notice::Kind::Refused) == 1);
}

TEST_CASE("a ship that sits where a pod or the gate arrives is eased aside and buys nothing") {
  for (const Vec2 place : {Vec2{0, 14}, Vec2{-45, 15}, Vec2{0, -20}}) {
    Arena arena(Mode::Voyage);
    arena.get<Pose>(arena.ship()).position = place;
    go_shopping(arena, 100);
    arena.run(seconds(1));
    CHECK((arena.count<Arriving>() == 0 && arena.count<Pod>() == 3 && arena.phase() == Phase::Shopping));
  }
}

TEST_CASE("the shop closes by itself") {
  Arena arena(Mode::Voyage);
  go_shopping(arena, 0);
  arena.run(arena.tuning().voyage.shop_ticks - seconds(5));
  CHECK(arena.phase() == Phase::Shopping);
  arena.run(seconds(5));
  CHECK(arena.game.status().wave == 2);
}

TEST_CASE("kills give experience, and levels unlock rarer stock") {
  Arena arena(Mode::Voyage);
  const auto rarest_in_twenty_shops = [&] {
    int rarest = 0;
    for (int shop = 0; shop < 20; ++shop) {
      ++arena.resource<Run>().wave;
      arena.resource<State<Phase>>().set(Phase::Shopping);
      arena.run(1);
      for (const Entity pod : arena.all<Pod>()) rarest = std::max(rarest, arena.get<Pod>(pod).rarity);
    }
    return rarest;
  };
  CHECK(rarest_in_twenty_shops() == 0);
  while (arena.resource<Purse>().level < 5) arena.shoot(arena.enemy("stalker", {60, -30}), 1000);
  CHECK(arena.log().count(Notice::Kind::LevelUp) == 4);
  CHECK(rarest_in_twenty_shops() == 2);
}

TEST_CASE("the shop sells repairs to a damaged ship, and nothing that is already at its limit") {
  Arena arena(Mode::Voyage);
  const auto offers = v1::offers;
  for (size_t offer = 0; offer < offers.size(); ++offer)
    if (offers[offer].kind == v1::Offer::Kind::Fitting && offers[offer].level == 1)
      arena.resource<Loadout>().stacks[offer] = static_cast<uint8_t>(offers[offer].stacks);
  arena.run(1);
  arena.get<Health>(arena.ship()).points = 10;
  go_shopping(arena, 100);
  REQUIRE(arena.count<Pod>() == 1);
  fly_into(arena, arena.all<Pod>()[0]);
  CHECK(arena.hull() == 10 + arena.tuning().loot.repair);
}

}  // namespace shardwake::game
