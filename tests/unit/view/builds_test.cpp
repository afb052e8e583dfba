// How builds, bosses and their deaths look in rules version 2, and that the heaviest stay safe to watch.
#include <set>

#include "light_meter.hpp"
#include "view/effects/wrecks.hpp"
#include "view/kit.hpp"
#include "view/looks.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

struct Outfitted : Viewing {
  // With the first `count` upgrades of a family, or with all of them if it is empty.
  explicit Outfitted(game::Id family, int count = 64) : Viewing(game::Mode::Voyage, 600, 1, 2) {
    for (size_t slot = 0; !game.rules().upgrade(slot).id.empty(); ++slot)
      if ((family.empty() || game.rules().upgrade(slot).family == family) && count-- > 0)
        world().resource<game::Loadout>().stacks[slot] = 1;
    frame.hud = false;
  }

  void go_to(int wave, game::Gate gate) {
    auto& phase = world().resource<ecs::State<game::Phase>>();
    phase.set(game::Phase::Shopping);
    play(2);
    world().resource<game::Run>().wave = wave - 1;
    world().resource<game::Wave>().gate = gate;
    phase.set(game::Phase::Fighting);
    play(2);
  }

  void play_unharmed() {
    for (auto [hull] : world().query<game::Health&, ecs::With<game::Ship>>()) hull.points = hull.max;
    play(1);
  }
};

// In the last wave before the last boss, thick with rocks that explode.
void check_safe_to_watch(Outfitted& run) {
  run.go_to(11, {.wave = "powder"});
  LightMeter meter;
  size_t least_room = SIZE_MAX;
  for (int tick = 0; tick < 10 * game::ticks_per_second; ++tick) {
    run.play_unharmed();
    meter.watch(*run.list);
    least_room =
        std::min({least_room, run.list->below.room(), run.list->above.room(), run.list->models.room()});
  }
  REQUIRE(run.game.status().rocks_destroyed > 15);
  CHECK(meter.most_strobing < LightMeter::limit);
  CHECK(meter.most_glare < 0.2F);
  CHECK(least_room > 0);  // So no threat went undrawn.
}

constexpr std::array<game::Id, 5> family_ids{"shatter", "frost", "ember", "iron", "swarm"};

}  // namespace

TEST_CASE("the light meter catches a strobe, and passes one that is slow or small") {
  const auto watch = [](int period, float radius) {
    LightMeter meter;
    DrawList list;
    list.visible = {160, 90};
    for (int frame = 0; frame < 90; ++frame) {
      list.clear();
      if (frame % period < 3) list.above.add({.half_size = vec2(radius)});
      meter.watch(list);
    }
    return meter;
  };
  CHECK(watch(15, 13).most_strobing > LightMeter::limit);
  CHECK(watch(15, 9).most_strobing < LightMeter::limit);
  CHECK(watch(30, 20).most_strobing == 0);
  CHECK(watch(30, 20).most_glare == doctest::Approx(pi * 20 * 20 / (160 * 90)).epsilon(0.02));
}

TEST_CASE("a whole family, or every upgrade at once, neither strobes nor floods the picture") {
  for (const game::Id family :
       std::initializer_list<game::Id>{"shatter", "frost", "ember", "iron", "swarm", ""}) {
    CAPTURE(family);
    Outfitted run(family);
    check_safe_to_watch(run);
  }
}

TEST_CASE("no random build strobes or floods the picture") {
  for (uint32_t seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    Outfitted run("", 0);
    Random random(seed, 0);
    for (size_t slot = 0; !run.game.rules().upgrade(slot).id.empty(); ++slot)
      run.world().resource<game::Loadout>().stacks[slot] = random.chance(0.35F) ? 1 : 0;
    check_safe_to_watch(run);
  }
}

TEST_CASE("the family that a build has most of gives it a crest, a colour and shards of its own") {
  CHECK(kit_of(Outfitted("frost", 1).game).family == Family::None);
  std::set<std::vector<float>> shapes;
  for (const game::Id family : family_ids) {
    CAPTURE(family);
    Outfitted run(family, 2);
    const Kit kit = kit_of(run.game);
    CHECK(kit.colour == look_of(family).colour);
    CHECK(shared_assets().find_model(kit.crest).has_value());

    run.remove_bodies();
    run.place({}, 1, game::Shard{}, game::Projectile{}, game::Velocity{{70, 0}}, game::Lifetime{20, 30});
    std::vector<float> shape;  // and not the colour
    for (const Sprite& sprite : run.draw().above.items()) shape.push_back(sprite.half_size.x);
    CHECK(shapes.insert(shape).second);
  }
}

TEST_CASE("every model that a row of looks names is in the store, and so is each ship's and satellite's") {
  for (const Look& look : all_looks())
    for (const std::string_view model : {look.craft.model, look.craft.plated, look.craft.mount})
      CHECK_MESSAGE((model.empty() || shared_assets().find_model(model)), model);
  Outfitted run("");
  run.play(2);
  const auto& satellites = run.world().resource<game::Tuning>().satellites;
  std::vector<game::Id> ids(satellites.all.begin(), satellites.all.begin() + satellites.size);
  ids.insert(ids.end(), game::ship_ids.begin(), game::ship_ids.end());
  ids.insert(ids.end(), {"freighter", game::Id::unchecked("prow")});
  for (const game::Id id : ids) CHECK_MESSAGE(shared_assets().find_model(model_of(id)).has_value(), id);
}

TEST_CASE("a part wears armour's model and outline only where lasers cannot hurt it") {
  const auto drawn = [](game::DamageResistance resistance) {
    Outfitted run("", 0);
    run.remove_bodies();
    run.place({}, 3, game::Enemy{}, game::Kind{"warden_plate"}, resistance);
    const DrawList& list = run.draw();
    return std::pair(list.models.items().front().first_vertex, list.above.items().size());
  };
  const auto [bare_model, bare_sprites] = drawn({});
  const auto [plated_model, plated_sprites] = drawn({.lasers = 0});
  CHECK(plated_model != bare_model);
  CHECK(plated_sprites == bare_sprites + 6);
}

TEST_CASE("a boss says what its new phase brings, and its defeat is announced only after its last blast") {
  Outfitted run("", 0);
  run.frame.hud = true;
  run.go_to(4, {.wave = "kraken", .boss = true});
  for (auto [boss] : run.world().query<game::Boss&>()) boss.phase = 1;
  CHECK(says(run.draw(), "SECONDPHASEItgrowsanarm"));
  for (const game::Id boss : run.game.rules().catalogue().bosses) CHECK(!look_of(boss).new_phase.empty());

  run.world().resource<ecs::State<game::Phase>>().set(game::Phase::Cleared);
  run.fly(game::seconds(Wrecks::stages.back() - 0.2));
  CHECK_FALSE(says(*run.list, "CLEARED"));
  run.fly(game::seconds(0.6));
  CHECK(says(*run.list, "THEKRAKENDESTROYEDSECTORCLEARED"));
}

TEST_CASE("the Kraken's rocks show their way for the second before it flings them") {
  Outfitted run("", 0);
  run.go_to(4, {.wave = "kraken", .boss = true});
  run.fly(game::seconds(4));
  run.frame.seconds = 0;
  const size_t held = run.world().query<ecs::With<game::Held>>().size(),
               plain = run.draw().below.items().size();
  REQUIRE(held > 0);
  run.send(game::Warned{.by = "kraken_fling"});
  CHECK(run.draw().below.items().size() >= plain + held);
  CHECK(run.view.sounds().cues.all().front().sound == Sound::FlingWarning);
  run.world().resource<game::Run>().tick += game::seconds(1);
  CHECK(run.draw().below.items().size() < plain + held);
}

TEST_CASE("each boss comes apart in three stages, each with its sound, and within the flash limit") {
  for (const game::Id boss : game::find_rules(2)->catalogue().bosses) {
    CAPTURE(boss);
    const bool calm = boss == "kraken" || boss == "maw";
    Outfitted run("", 0);
    run.view.settings.reduced_motion = calm;
    run.remove_bodies();
    const ecs::Entity core = run.place({}, 7, game::Enemy{}, game::Kind{boss}, game::Boss{});
    const size_t chunks = run.draw().models.items().size();
    run.world().despawn(core);
    run.send(game::Destroyed{.side = game::Side::Enemies, .kind = boss, .radius = 7});
    run.send(game::Notice{.kind = game::Notice::Kind::BossDefeated, .subject = boss});

    LightMeter meter;
    std::vector<size_t> whole;  // How many pieces are still in place, each time that changes.
    std::vector<Sound> sounds;
    for (int frame = 0; frame < 5 * game::ticks_per_second; ++frame) {
      const DrawList& list = run.draw();
      meter.watch(list);
      const auto in_place = static_cast<size_t>(std::ranges::count_if(
          list.models.items(), [](const MeshInstance& piece) { return piece.position.z == 0; }));
      if (whole.empty() || whole.back() != in_place) whole.push_back(in_place);
      for (const Cue& cue : run.view.sounds().cues.all()) sounds.push_back(cue.sound);
      if (calm) REQUIRE(list.projection.origin == vec2(640, 360));
    }
    REQUIRE(whole.size() == Wrecks::stages.size() + 1);
    CHECK(whole.front() == chunks);
    CHECK(run.list->models.items().empty());
    CHECK(sounds == std::vector{Sound::BossDying, Sound::BossBreaking, Sound::BossBreaking,
                                Sound::BossDestroyed, Sound::BossDefeated});
    CHECK(meter.most_strobing < LightMeter::limit);
  }
}

}  // namespace shardwake::view::test
