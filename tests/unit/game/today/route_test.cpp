#include <set>
#include "scene.hpp"

namespace shardwake::game::today {
namespace {

TEST_CASE("two or three gates lead on, to modifiers not met lately or to one of the sector's bosses") {
  std::set<Id> met;
  std::set<std::vector<Id>> routes;
  constexpr uint32_t seeds = 10;
  for (uint32_t seed = 1; seed <= seeds; ++seed) {
    Scene scene({}, Mode::Voyage, seed);
    for (int wave = 2; wave <= scene.tuning().voyage.waves; ++wave) {
      scene.clear_wave();
      scene.shop_after(wave - 1, 0);
      const std::vector<Entity> gates = scene.all<Gate>();
      const bool boss = wave % Wave::per_sector == 0;
      std::set<Id> behind;
      for (const Entity each : gates) {
        const Gate& gate = scene.get<Gate>(each);
        behind.insert(gate.wave);
        CHECK((gate.boss == boss && gate.danger >= 1 && gate.danger <= 3));
        CHECK(gate.repairs != (gate.crystals > 0));
        CHECK(gate.wave != scene.resource<Wave>().id);
        CHECK(std::ranges::count(campaign.bosses[Wave::sector_of(wave) - 1], gate.wave) == boss);
      }
      CHECK((gates.size() == 2 || gates.size() == 3));
      CHECK(behind.size() == (boss ? 1 : gates.size()));

      const Id chosen = scene.get<Gate>(gates.back()).wave;
      scene.touch(gates.back());
      CHECK(scene.game.route().back() == chosen);
      CHECK(scene.count<Gate>() + scene.count<Pod>() == 0);
      CHECK((boss ? scene.of_kind(chosen).size() == 1 : scene.tuning().has(chosen)));
      met.insert(chosen);
    }
    routes.insert(scene.game.route());
  }
  CHECK(routes.size() == seeds);
  CHECK(met.size() == campaign.modifiers.size() + 2 * campaign.bosses.size());
}

TEST_CASE("a gate's danger presses harder, and its reward is paid for clearing the wave") {
  Scene rich;
  Scene mended;
  rich.enter(2, {.wave = plain_wave, .danger = 3, .crystals = 7});
  mended.enter(2, {.wave = plain_wave, .danger = 1, .repairs = true});
  CHECK(rich.tuning().wave.pressure > mended.tuning().wave.pressure);
  CHECK(rich.crystals() == 0);
  for (Scene* scene : {&rich, &mended}) {
    scene->get<Health>(scene->ship()).points = 1;
    scene->clear_wave();
  }
  CHECK(rich.crystals() == mended.crystals() + 7);
  CHECK(rich.harm_to(rich.ship()) > 0);
  CHECK(mended.harm_to(mended.ship()) == 0);
}

TEST_CASE("the shop waits for a lone player") {
  Scene scene;
  scene.shop_after(1, 0);
  scene.resource<Run>().phase_ticks = 10 * scene.tuning().voyage.shop_ticks;
  scene.run(2);
  CHECK(scene.phase() == Phase::Shopping);
}

TEST_CASE("in co-op, when the shop's time runs out, the first gate is taken") {
  Scene scene({.players = 2});
  scene.shop_after(1, 0);
  const Id first = scene.get<Gate>(scene.all<Gate>().at(0)).wave;
  scene.resource<Run>().phase_ticks = scene.tuning().voyage.shop_ticks - 2;
  scene.run(1);
  CHECK(scene.phase() == Phase::Shopping);
  scene.run(1);
  CHECK((scene.phase() == Phase::Fighting && scene.resource<Wave>().id == first));
}

TEST_CASE("a rollback to before a purchase or a gate takes its rules back too") {
  Scene scene;
  scene.shop_after(1, 100);
  const ecs::Snapshot before = scene.game.snapshot();
  const auto play_on = [&] {
    scene.run(20, thrust);
    scene.loose();
    return scene.world().hash();
  };
  const uint64_t straight = play_on();
  scene.own({"prism", "ballast", "drone"});
  scene.enter(2, {.wave = "ice_field", .danger = 3});
  scene.game.roll_back(before);
  CHECK(play_on() == straight);
}

}  // namespace
}  // namespace shardwake::game::today
