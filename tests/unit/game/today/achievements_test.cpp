#include "scene.hpp"
#include "unit/configs.hpp"

namespace shardwake::game::today {
namespace {

void clear(Scene& scene, int wave) {
  scene.enter(wave);
  scene.clear_wave();
}

/// Clears the last wave and flies home, or is still fighting it.
void win(Scene& scene, bool really = true) {
  scene.enter(scene.tuning().voyage.waves);
  if (!really) return;
  scene.clear_wave();
  scene.resource<Run>().phase_ticks = seconds(60);
  scene.until([&] { return scene.game.status().won; });
}

void hurt(Scene& scene, int damage = 1) { scene.shoot(scene.ship(), damage, Side::Enemies); }

void own_of(Scene& scene, const Family& family, int count) {
  for (const Upgrade& upgrade : family.upgrades.first(count)) scene.own({upgrade.id});
}

template <const Family& Which>
void master(Scene& scene, bool enough) {
  own_of(scene, Which, enough ? 5 : 4);
  win(scene);
}

template <uint32_t Links>
void run_a_cascade(Scene& scene, bool enough) {
  scene.link(enough ? Links : Links - 1);
}

void just_win(Scene& scene, bool /*enough*/) { win(scene); }

/// A way to earn an achievement if `enough`, and else to fall just short of it.
struct Attempt {
  Id id;
  void (*play)(Scene& scene, bool enough);
  Mode mode = Mode::Voyage;
  Options options{.rocks = 1};
  Options short_options = options;
};

void strike_the_pins(Scene& scene, bool enough) {
  scene.loose();
  if (!enough) {
    scene.until([&] { return scene.gun().ready(); });
    scene.loose();
  }
  scene.link(10);
}

// clang-format off
constexpr Attempt attempts[] = {
  {"strike", strike_the_pins},
  {"strike", strike_the_pins, Mode::Voyage, {.auto_fire = true}},
  {"strike", [](Scene& scene, bool enough) { scene.loose(), run_a_cascade<10>(scene, enough); }},
  {"avalanche", run_a_cascade<25>},
  {"landslide", run_a_cascade<50>},
  {"tempest", run_a_cascade<100>, Mode::Storm},
  {"flow", [](Scene& scene, bool enough) {
    for (int shot = 1; shot <= 4; ++shot) {
      scene.loose();
      if (enough || shot != 2) scene.link(scene.tuning().lance.recharge_at);
      scene.until([&] { return scene.gun().ready(); });
    }
  }},
  {"redline", [](Scene& scene, bool enough) {
    scene.score() = {.multiplier = scene.tuning().score.top_multiplier - 1, .feats = enough ? 1000 : 0};
    scene.link(scene.tuning().score.feat_at);
  }},
  {"three_birds", [](Scene& scene, bool enough) {
    const Credit credit = scene.cascade();
    for (int bird = 0; bird < 3; ++bird)
      scene.strike(scene.dummy({-40, 15 * bird}), "shard", 10000, enough || bird > 0 ? credit : scene.cascade());
  }},
  {"gatecrasher", [](Scene& scene, bool enough) { clear(scene, enough ? 4 : 3); }},
  {"deep_space", [](Scene& scene, bool enough) { clear(scene, enough ? 8 : 7); }},
  {"homecoming", win},
  {"untouched", [](Scene& scene, bool enough) { clear(scene, enough ? 5 : 4); }},
  {"untouched", [](Scene& scene, bool enough) {
    if (enough) hurt(scene);
    scene.enter(5);
    if (!enough) hurt(scene);
    scene.clear_wave();
  }},
  {"flawless", [](Scene& scene, bool enough) {
    if (enough) hurt(scene);
    scene.enter(4, {.wave = campaign.bosses[0][0], .boss = true, .danger = 2});
    if (!enough) hurt(scene);
    scene.clear_wave();
  }},
  {"purist", [](Scene& scene, bool enough) {
    scene.enter(3);
    enough ? scene.loose() : scene.laser();
    scene.clear_wave();
  }},
  {"one_ship", [](Scene& scene, bool enough) {
    hurt(scene, enough ? 1 : 1000);
    win(scene);
  }},
  {"glassblower", master<shatter>},
  {"winter", master<frost>},
  {"arsonist", master<ember>},
  {"blacksmith", master<iron>},
  {"beekeeper", master<swarm>},
  {"generalist", [](Scene& scene, bool enough) { own_of(scene, frost, 3), own_of(scene, iron, 3), own_of(scene, ember, enough ? 3 : 2); }},
  {"daredevil", [](Scene& scene, bool enough) {
    for (int wave = 1; wave <= 5; ++wave) {
      scene.shop_after(wave, 0);
      const Entity gate = scene.all<Gate>().at(0);
      scene.get<Gate>(gate) = {.wave = plain_wave, .danger = enough || wave > 1 ? 3 : 2};
      scene.touch(gate);
    }
  }},
  {"escort", [](Scene& scene, bool enough) {
    scene.enter(2, {.wave = "convoy", .danger = 1});
    scene.run(seconds(1.5));
    scene.shoot(scene.all<Freighter>().at(0), enough ? 1 : 100000, Side::Enemies);
    scene.clear_wave();
  }},
  {"headhunter", [](Scene& scene, bool enough) { scene.strike(scene.enemy(enough ? Id("champion") : "hunter", {40, 0}), "shard", 10000); }},
  {"hoarder", [](Scene& scene, bool enough) { scene.crystals() = enough ? 100 : 99; }},
  {"hardened", just_win, Mode::Voyage, {.difficulty = 3}, {.difficulty = 2}},
  {"legend", just_win, Mode::Voyage, {.difficulty = top_difficulty}, {.difficulty = top_difficulty - 1}},
  {"wingmates", [](Scene& scene, bool /*enough*/) { clear(scene, 4); }, Mode::Voyage, {.players = 2}, {}},
  {"weathered", [](Scene& scene, bool enough) {
    scene.resource<Fleet>().lives = 1;
    scene.resource<Run>().phase_ticks = scene.tuning().storm.ticks - 3;
    hurt(scene, enough ? 1 : 1000);
  }, Mode::Storm},
  {"long_haul", [](Scene& scene, bool enough) { scene.resource<Belt>().flown = enough ? 5000 : 4950; }, Mode::Dodge},
  {"old_school", [](Scene& scene, bool enough) { scene.score().points = enough ? 20000 : 19999; }, Mode::Classic}};
// clang-format on

TEST_CASE("each of the thirty achievements is earned, and not by falling just short of it") {
  const std::vector<Id> ids = rules.catalogue().achievements;
  CHECK(ids.size() == 30);
  for (uint32_t bit = 1; const Id id : ids) {
    CAPTURE(id);
    CHECK(std::ranges::count(attempts, id, &Attempt::id) > 0);
    for (const Attempt& attempt : attempts) {
      if (attempt.id != id) continue;
      for (const bool enough : {true, false}) {
        Scene scene(enough ? attempt.options : attempt.short_options, attempt.mode);
        attempt.play(scene, enough);
        scene.run(12);
        CHECK(((scene.game.status().achievements & bit) != 0) == enough);
      }
    }
    bit <<= 1U;
  }
}

TEST_CASE("a run that does nothing earns nothing, in any mode") {
  for (const Config& config : every_config(1, {.rocks = 50})) {
    Game game(config);
    for (int tick = 0; tick < 30; ++tick) game.tick({});
    CHECK(game.status().achievements == 0);
  }
}

TEST_CASE("an achievement that holds for a single tick is earned, whichever tick that is") {
  for (int wait = 0; wait < 10; ++wait) {
    Scene scene;
    scene.run(wait);
    scene.crystals() = 100;
    scene.run(1);
    scene.crystals() = 0;
    scene.run(20);
    CHECK(scene.game.status().achievements != 0);
  }
}

}  // namespace
}  // namespace shardwake::game::today
