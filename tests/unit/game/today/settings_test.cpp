#include "scene.hpp"

namespace shardwake::game::today {
namespace {

// Difficulties and the Daily's twists.

float attacks_in_a_while(Scene& scene) {
  scene.make_safe();
  scene.enemy("hunter", {40, 0});
  scene.run(seconds(10));
  return scene.shots("hunter");
}

float dearness(Scene& scene) {
  scene.shop_after(1, 1000);
  int sum = 0;
  for (const Entity pod : scene.all<Pod>()) sum += scene.get<Pod>(pod).price;
  return sum;
}

float harm_from_a_shot(Scene& scene) {
  scene.shoot(scene.ship(), 20, Side::Enemies);
  return scene.harm_to(scene.ship());
}

float harm_left_after_a_wave(Scene& scene) {
  scene.get<Health>(scene.ship()).points = 1;
  scene.clear_wave();
  return scene.harm_to(scene.ship());
}

float pace_of_rocks(Scene& scene) {
  scene.enable("send_formations");
  scene.until([&] { return scene.count<Rock>() > 0; });
  return length(scene.motion(scene.all<Rock>()[0]));
}

float fewness_of_lives(Scene& scene) { return -scene.game.status().lives; }

constexpr Effect hardship_effects[] = {{"sharpshooters", attacks_in_a_while},
                                       {"scarcity", dearness},
                                       {"no_dock", harm_left_after_a_wave},
                                       {"rough_seas", pace_of_rocks},
                                       {"short_fleet", fewness_of_lives}};

TEST_CASE("each difficulty from 2 adds one hardship, and keeps those before it") {
  const std::vector<Id> ids = rules.catalogue().hardships;
  for (uint8_t difficulty = 2; difficulty <= top_difficulty; ++difficulty) {
    const Id id = ids.at(difficulty - 2);
    CAPTURE(id);
    const auto* effect = std::ranges::find(hardship_effects, id, &Effect::id);
    REQUIRE(effect != std::end(hardship_effects));
    Scene harder({.difficulty = difficulty});
    Scene easier({.difficulty = static_cast<uint8_t>(difficulty - 1)});
    for (size_t step = 0; step < ids.size(); ++step)
      CHECK(harder.tuning().has(ids[step]) == (step + 2 <= difficulty));
    CHECK(effect->measure(harder) > effect->measure(easier));
  }
}

TEST_CASE("in rough seas a rock hits harder") {
  const auto harm_at = [](uint8_t difficulty) {
    Scene scene({.difficulty = difficulty});
    scene.rock({8, 0}, {-25, 0});
    scene.run(30);
    return scene.harm_to(scene.ship());
  };
  CHECK(harm_at(4) > 0);
  CHECK(harm_at(5) > 1.5 * harm_at(4));
}

TEST_CASE("difficulty 0 has slow, soft rocks, and strong lasers that stop shots") {
  constexpr auto harm_from_a_rock = [](Scene& scene) -> float {
    scene.rock({8, 0}, {-25, 0});
    scene.run(30);
    return scene.harm_to(scene.ship());
  };
  constexpr auto weakness_of_lasers = [](Scene& scene) -> float {
    const Entity target = scene.dummy({20, 0});
    scene.laser();
    scene.run(30);
    return -scene.harm_to(target);
  };
  constexpr auto shots_that_get_through = [](Scene& scene) -> float {
    scene.enemy_shot({20, 0});
    scene.laser();
    scene.run(30);
    return scene.count<EnemyShot>();
  };
  for (const auto measure :
       {+harm_from_a_rock, +weakness_of_lasers, +shots_that_get_through, &pace_of_rocks}) {
    Scene usual;
    Scene easy({.difficulty = 0});
    CHECK(measure(easy) < measure(usual));
  }
}

// clang-format off
constexpr Effect twist_effects[] = {
  {"glass", harm_from_a_shot},
  {"glass", [](Scene& scene) -> float {
    const Entity target = scene.dummy({30, 0});
    scene.shard(target);
    return scene.harm_to(target);
  }},
  {"ice_age", [](Scene& scene) -> float { return scene.rocks_sent(Material::Ice); }},
  {"fireworks", [](Scene& scene) -> float { return scene.rocks_sent(Material::Volatile); }},
  {"trident", [](Scene& scene) -> float { return scene.loose(), scene.count<LanceShot>(); }},
  {"recoil", [](Scene& scene) { return scene.loose(), -scene.motion(scene.ship()).x; }},
  {"market_day", [](Scene& scene) { return -dearness(scene); }},
  {"rush_hour", [](Scene& scene) -> float {
    scene.enter(2);
    scene.enable("send_formations");
    scene.run(seconds(3));
    return scene.count<Rock>();
  }}};
// clang-format on

TEST_CASE("a Daily takes its ship and its twist from the date, and each twist has its effect") {
  constexpr uint32_t january = 20270101;
  std::array<int, ship_count> days_of_ship{};
  for (const Trait& twist : campaign.twists) {
    CAPTURE(twist.id);
    uint32_t date = january;
    while (date < january + 200 && rules.twist(date) != twist.id) ++date;
    CHECK(std::ranges::count(twist_effects, twist.id, &Effect::id) > 0);
    for (const Effect& effect : twist_effects) {
      if (effect.id != twist.id) continue;
      Scene daily({.ships = {3}, .daily = true}, Mode::Voyage, date);
      const uint8_t ship = ship_of({.seed = date, .options = {.daily = true}}, 0);
      Scene plain({.ships = {ship}}, Mode::Voyage, date);
      CHECK(daily.get<Kind>(daily.ship()).id == ship_ids[ship]);
      CHECK(effect.measure(daily) > effect.measure(plain));
    }
  }
  for (uint32_t date = january; date < january + 31; ++date)
    ++days_of_ship[ship_of({.seed = date, .options = {.daily = true}}, 0)];
  CHECK(std::ranges::min(days_of_ship) > 0);
}

}  // namespace
}  // namespace shardwake::game::today
