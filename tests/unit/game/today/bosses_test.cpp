#include "scene.hpp"

namespace shardwake::game::today {
namespace {

/// The boss has arrived, and the ship cannot be hurt.
struct BossFight : Scene {
  explicit BossFight(Id id) : core(enemy(id, {40, 0})) {
    make_safe();
    place(ship()) = {-70, 40};
  }

  /// Leaves it whole but weak, so that it is in this phase.
  void reach_phase(int phase) {
    if (phase > 0) get<Boss>(core).full_health *= phase == 1 ? 2 : 4;
    run(phase);
    REQUIRE(get<Boss>(core).phase == phase);
  }

  Entity bare_part() {
    for (const Entity part : all<BossPart>())
      if (!world().has<Armoured>(part)) return part;
    return {};
  }

  /// What a blow takes from a part, with no rock in the way.
  int taken(Entity part, Id by) {
    clear_rocks();
    const int before = get<Health>(part).points;
    strike(part, by, 20);
    return before - (alive(part) ? get<Health>(part).points : 0);
  }

  Entity core;
};

TEST_CASE(
    "a boss comes apart from the outside in: shards hurt in full, lasers less, and its plates not at all") {
  int plates = 0;
  for (const Id id : rules.catalogue().bosses) {
    CAPTURE(id);
    BossFight fight(id);
    fight.enable("turn_phases", false);
    CHECK(fight.taken(fight.core, "shard") == 0);
    while (const Entity part = fight.bare_part()) {
      const Id kind = fight.get<Kind>(part).id;
      CAPTURE(kind);
      const bool plate = !fight.world().has<Attack>(part);
      const int lasered = fight.taken(part, "laser");
      CHECK(lasered < (plate ? 1 : 20));
      CHECK(fight.taken(part, "lance") < 20);
      CHECK(fight.taken(part, "shard") == 20);
      CHECK((part == fight.core) == (fight.count<BossPart>() == 1));
      plates += plate;
      fight.strike(part, "shard", 100000);
      REQUIRE_FALSE(fight.alive(part));
    }
    CHECK(fight.count<BossPart>() == 0);
    CHECK(fight.log().count(Notice::Kind::BossDefeated) == 1);
  }
  CHECK(plates > 0);
}

TEST_CASE("each boss has three phases, each of which begins sealed and fires faster") {
  for (const Id id : rules.catalogue().bosses) {
    CAPTURE(id);
    BossFight fight(id);
    Boss& boss = fight.get<Boss>(fight.core);
    const int full = boss.full_health;
    for (const int phase : {1, 2}) {
      const int period = fight.get<Attack>(fight.core).weapon.period;
      fight.get<Boss>(fight.core).full_health = full * 3 / (3 - phase) * 9 / 10;
      fight.run(1);
      CHECK(fight.log().count(Notice::Kind::BossPhase) == phase - 1);
      fight.get<Boss>(fight.core).full_health = full * 3 / (3 - phase) * 11 / 10;
      fight.run(1);
      CHECK(fight.log().count(Notice::Kind::BossPhase) == phase);
      CHECK(fight.get<Attack>(fight.core).weapon.period < period);
      CHECK(fight.taken(fight.bare_part(), "shard") == 0);
      fight.run(fight.tuning().enemies.phase_seal);
      CHECK(fight.taken(fight.bare_part(), "shard") > 0);
    }
  }
}

TEST_CASE("each boss brings the rocks that beat it, and changes its ways by its last phase") {
  constexpr auto rocks = [](Scene& scene) -> float { return scene.count<Rock>(); };
  constexpr auto speeds = [](Scene& scene, const std::vector<Entity>& things) {
    float sum = 0;
    for (const Entity thing : things) sum += length(scene.motion(thing));
    return sum;
  };
  // clang-format off
  static constexpr Effect last_phases[] = {
    {"warden", [](Scene& scene) -> float {
      return std::ranges::count_if(scene.all<Rock>(), [&](Entity rock) { return scene.get<Rock>(rock).material == Material::Volatile; });
    }},
    {"kraken", rocks},
    {"foundry", rocks},
    {"leviathan", [](Scene& scene) { return decltype(speeds){}(scene, scene.all<Boss>()); }},
    {"maw", [](Scene& scene) { return scene.get<GravityWell>(scene.all<Boss>()[0]).pull; }},
    {"orrery", [](Scene& scene) { return decltype(speeds){}(scene, scene.all<Rock>()); }}};
  // clang-format on
  CHECK(std::size(last_phases) == rules.catalogue().bosses.size());
  for (const Effect& effect : last_phases) {
    CAPTURE(effect.id);
    BossFight first(effect.id);
    BossFight last(effect.id);
    last.reach_phase(2);
    first.run(seconds(4));
    last.run(seconds(4));
    CHECK(first.count<Rock>() >= 4);
    CHECK(effect.measure(last) > effect.measure(first));
  }
}

TEST_CASE("each boss spans three tenths of the field's height or more") {
  for (const Id id : rules.catalogue().bosses) {
    BossFight fight(id);
    float span = 0;
    for (const Entity one : fight.all<BossPart>())
      for (const Entity other : fight.all<BossPart>())
        span = std::max(span, fight.resource<Field>().distance(fight.place(one), fight.place(other)) +
                                  fight.get<Body>(one).radius + fight.get<Body>(other).radius);
    CHECK_MESSAGE(span >= fight.resource<Field>().size.y * 0.3F, id);
  }
}

TEST_CASE("what the Maw swallows mends it") {
  BossFight fight("maw");
  fight.get<Health>(fight.core).points -= 100;
  const Entity morsel = fight.rock(fight.place(fight.core) + Vec2{0, 16});
  fight.run(2);
  CHECK_FALSE(fight.alive(morsel));
  CHECK(fight.harm_to(fight.core) < 100);
}

TEST_CASE("a boss's wave lasts as long as the boss, and the last one's wins the Voyage") {
  Scene scene;
  scene.enable("finish_wave");
  scene.make_safe();
  scene.enter(scene.tuning().voyage.waves, {.wave = campaign.bosses.back()[0], .boss = true, .danger = 2});
  scene.run(seconds(1));
  CHECK(scene.log().count(Notice::Kind::BossArrived) == 1);
  CHECK(scene.phase() == Phase::Fighting);
  scene.world().despawn(scene.all<Boss>().at(0));
  scene.until([&] { return scene.game.over(); });
  CHECK(scene.game.status().won);
  CHECK(scene.log().count(Notice::Kind::Victory) == 1);
}

}  // namespace
}  // namespace shardwake::game::today
