// From a game's events and state to cues.

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "unit/view/viewing.hpp"
#include "view/looks.hpp"

namespace shardwake::view {
namespace {

struct Hall : test::Viewing {
  explicit Hall(game::Mode mode = game::Mode::Voyage, uint16_t rules_version = 1)
      : Viewing(mode, 300, mode == game::Mode::Duel ? 2 : 1, rules_version) {
    game.tick({});
    listen();
  }

  const SoundFrame& listen() {
    draw();
    return view.sounds();
  }
  Cue only_cue_of(const auto& event) {
    send(event);
    const auto cues = listen().cues.all();
    REQUIRE(cues.size() == 1);
    return cues[0];
  }
};

const Cue* find_cue(const CueList& list, Sound sound) {
  const auto found = std::ranges::find(list.all(), sound, &Cue::sound);
  return found == list.all().end() ? nullptr : &*found;
}

}  // namespace

TEST_CASE("a cue is placed where it happened, varies a little, and is heard once") {
  Hall hall;
  const Cue left = hall.only_cue_of(game::Fired{.position = {-70, 0}, .by = "laser"});
  const Cue right = hall.only_cue_of(game::Fired{.position = {40, 30}, .by = "laser"});
  CHECK(left.sound == Sound::Laser);
  CHECK(left.pan == doctest::Approx(-0.7));
  CHECK(right.pan == doctest::Approx(0.4));
  CHECK(left.pitch != right.pitch);
  CHECK(left.pitch == doctest::Approx(1).epsilon(0.05));
  CHECK(hall.listen().cues.all().empty());
}

TEST_CASE("sound fades beyond the viewport") {
  Hall hall(game::Mode::Storm);
  hall.game.app().world().resource<game::Field>().size = {2000, 2000};
  const auto viewport = hall.game.world().resource<game::Viewport>();
  const Vec2 edge = viewport.centre + Vec2{viewport.size.x / 2, 0};
  CHECK(hall.only_cue_of(game::Warned{edge, "mine"}).gain == doctest::Approx(1));
  CHECK(hall.only_cue_of(game::Warned{edge + Vec2{30, 0}, "mine"}).gain == doctest::Approx(0.5));
  hall.send(game::Warned{edge + Vec2{400, 0}, "mine"});
  CHECK(hall.listen().cues.all().empty());
}

TEST_CASE("a cascade climbs in pitch, for hundreds of rocks") {
  Hall hall;
  float pitch = 0;
  for (const uint32_t chain : {2U, 3U, 4U, 5U, 6U, 8U, 16U, 40U, 100U, 300U}) {
    hall.send(game::Destroyed{.chain = chain});
    const Cue* cue = find_cue(hall.listen().cues, Sound::Cascade);
    REQUIRE(cue != nullptr);
    CHECK(cue->pitch > pitch);
    pitch = cue->pitch;
  }
  CHECK(pitch < 8);
}

TEST_CASE("a thousand explosions in a frame leave a few cues, and room for a warning") {
  Hall hall;
  for (int i = 0; i < 1000; ++i) hall.send(game::Destroyed{});
  hall.send(game::Warned{.by = "hunter"});
  const SoundFrame& frame = hall.listen();
  CHECK(frame.cues.all().size() == CueList::max_alike + 1);
  CHECK(find_cue(frame.cues, Sound::HunterWarning) != nullptr);
}

TEST_CASE("each kind of notice has its own sound, and so has each boss") {
  Hall hall;
  std::set<Sound> sounds;
  const int kinds = static_cast<int>(game::Notice::Kind::GameOver) + 1;
  for (int kind = 0; kind < kinds; ++kind) {
    sounds.insert(
        hall.only_cue_of(game::Notice{.kind = static_cast<game::Notice::Kind>(kind), .value = 9}).sound);
  }
  for (const game::Id boss :
       std::initializer_list<game::Id>{"kraken", "foundry", "leviathan", "maw", "orrery"})
    sounds.insert(
        hall.only_cue_of(game::Notice{.kind = game::Notice::Kind::BossArrived, .subject = boss}).sound);
  CHECK(sounds.size() == kinds + 5);
}

TEST_CASE("the engine sounds for as long as it burns, and Classic has a heartbeat of two notes") {
  Hall hall(game::Mode::Classic);
  std::set<float> beats;
  for (int tick = 0; tick < 300; ++tick) {
    const bool burning = tick >= 280 && tick < 290;
    hall.game.tick({game::Input{.thrust = burning}});
    const SoundFrame& frame = hall.listen();
    CHECK((find_cue(frame.loops, Sound::Thrust) != nullptr) == burning);
    if (const Cue* beat = find_cue(frame.cues, Sound::Heartbeat)) beats.insert(beat->pitch);
  }
  CHECK(beats.size() == 2);
}

TEST_CASE("a lance cracks, hums upwards as it charges again, and then rings once") {
  Hall hall(game::Mode::Voyage, 2);
  for (auto [pose] : hall.world().query<game::Pose&, ecs::With<game::Ship>>())
    pose.heading = pi / 2;  // at nothing
  hall.game.tick({game::Input{.fire = true}});
  CHECK(find_cue(hall.listen().cues, Sound::Lance) != nullptr);
  std::vector<float> hum;
  int bells = 0;
  for (int tick = 0; tick < 2 * hall.world().resource<game::Tuning>().lance.charge_ticks; ++tick) {
    hall.game.tick({});
    const SoundFrame& frame = hall.listen();
    bells += find_cue(frame.cues, Sound::LanceReady) != nullptr ? 1 : 0;
    if (const Cue* cue = find_cue(frame.loops, Sound::Charging)) {
      CHECK(bells == 0);
      hum.push_back(cue->pitch);
    }
  }
  REQUIRE(hum.size() > 10);
  CHECK(std::ranges::is_sorted(hum));
  CHECK(hum.back() > 1.4F * hum.front());
  CHECK(bells == 1);
}

TEST_CASE("a Duel has its own music") { CHECK(Hall(game::Mode::Duel, 2).listen().theme == Theme::Duel); }

TEST_CASE("the music follows the sector, the shop, the boss and the end") {
  Hall hall;
  CHECK(hall.listen().theme == Theme::Sector1);
  hall.world().resource<game::Wave>().sector = 3;
  for (int frame = 0; frame < 60; ++frame) hall.listen();
  CHECK(hall.listen().theme == Theme::Sector3);
  CHECK(hall.listen().danger == doctest::Approx(std::sqrt(10.0 / 55)));
  hall.world().spawn(game::Boss{}, game::Kind{"maw"});
  CHECK(hall.listen().theme == Theme::Boss);
  hall.world().resource<ecs::State<game::Phase>>().current = game::Phase::Shopping;
  CHECK(hall.listen().theme == Theme::Shop);
  hall.world().resource<ecs::State<game::Phase>>().current = game::Phase::Over;
  CHECK(hall.listen().theme == Theme::Silence);
}

TEST_CASE("what a seek passes over makes no sound") {
  Hall hall;
  hall.send(game::Destroyed{});
  hall.view.reset();
  CHECK(hall.listen().cues.all().empty());
  CHECK(hall.only_cue_of(game::Destroyed{}).sound == Sound::LargeRock);
}

TEST_CASE("every enemy of every version has its row, and its own outline and sounds") {
  for (const game::Rules* rules : game::shipped_rules()) {
    std::set<std::string_view> models;
    std::set<Sound> sounds;
    for (const game::Species& species : rules->mode(game::Mode::Voyage).tuning->enemies.species) {
      CAPTURE(species.id);
      const Look& look = look_of(species.id);
      CHECK(!look.title.empty());
      CHECK(test::shared_assets().find_model(model_of(species.id)).has_value());
      if (species.behaviour == nullptr) continue;
      CHECK(models.insert(model_of(species.id)).second);
      CHECK(sounds.insert(look.voice.arrival.value_or(look.voice.warning.value())).second);
      if (!look.voice.arrival) CHECK(sounds.insert(look.voice.attack.value()).second);
    }
  }
}

TEST_CASE("an upright screen turns left and right with the camera") {
  Hall hall;
  std::swap(hall.frame.width, hall.frame.height);
  CHECK(hall.only_cue_of(game::Fired{.position = {70, -22.5F}, .by = "laser"}).pan == doctest::Approx(0.4));
  CHECK(hall.only_cue_of(game::Fired{.position = {70, 22.5F}, .by = "laser"}).pan == doctest::Approx(-0.4));
}

TEST_CASE("listening never changes the game") {
  Hall hall;
  game::Game unheard(hall.game.config());
  unheard.tick({});
  bot::Bot bot(bot::Skill::Expert, 0, 1);
  size_t cues = 0;
  for (int tick = 0; tick < 900; ++tick) {
    const game::Inputs inputs{bot.decide(unheard)};
    unheard.tick(inputs);
    hall.game.tick(inputs);
    cues += hall.listen().cues.all().size();
  }
  CHECK(cues > 20);
  CHECK(hall.game.hash() == unheard.hash());
}

}  // namespace shardwake::view
