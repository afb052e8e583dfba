// From a game's events and state to cues.
#include "view/sound/sound_stage.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <set>

#include "bot/bot.hpp"
#include "game/components.hpp"
#include "game/events.hpp"
#include "game/game.hpp"
#include "view/sound/sound_names.hpp"

namespace shardwake::view {
namespace {

struct Hall {
  explicit Hall(game::Mode mode = game::Mode::Voyage)
      : game({.mode = mode, .seed = 1, .options = {.rocks = 300}}) {
    stage.attach(game);
    game.tick({});
    listen();
  }

  const SoundFrame& listen() {
    game.app().frame();
    return stage.frame();
  }
  template <class Event>
  Cue only_cue_of(const Event& event) {
    game.app().world().send(event);
    const auto cues = listen().cues.all();
    REQUIRE(cues.size() == 1);
    return cues[0];
  }
  game::Hud& hud() { return game.app().world().resource<game::Hud>(); }

  SoundStage stage;
  game::Game game;
};

const Cue* find_cue(const CueList& list, Sound sound) {
  const auto found = std::ranges::find(list.all(), sound, &Cue::sound);
  return found == list.all().end() ? nullptr : &*found;
}

}  // namespace

TEST_CASE("a cue is placed where it happened, varies a little, and is heard once") {
  Hall hall;
  const Cue left = hall.only_cue_of(game::Fired{.position = {-70, 0}, .sound = "laser"});
  const Cue right = hall.only_cue_of(game::Fired{.position = {40, 30}, .sound = "laser"});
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
  CHECK(hall.only_cue_of(game::Warned{edge, "mine_warning"}).gain == doctest::Approx(1));
  CHECK(hall.only_cue_of(game::Warned{edge + Vec2{30, 0}, "mine_warning"}).gain == doctest::Approx(0.5));
  hall.game.app().world().send(game::Warned{edge + Vec2{400, 0}, "mine_warning"});
  CHECK(hall.listen().cues.all().empty());
}

TEST_CASE("a cascade climbs in pitch, for hundreds of rocks") {
  Hall hall;
  float pitch = 0;
  for (const uint32_t chain : {2U, 3U, 4U, 5U, 6U, 8U, 16U, 40U, 100U, 300U}) {
    hall.game.app().world().send(game::Destroyed{.chain = chain});
    const Cue* cue = find_cue(hall.listen().cues, Sound::Cascade);
    REQUIRE(cue != nullptr);
    CHECK(cue->pitch > pitch);
    pitch = cue->pitch;
  }
  CHECK(pitch < 8);
}

TEST_CASE("a thousand explosions in a frame leave a few cues, and room for a warning") {
  Hall hall;
  for (int i = 0; i < 1000; ++i) hall.game.app().world().send(game::Destroyed{});
  hall.game.app().world().send(game::Warned{.sound = "hunter_warning"});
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
  for (const int sector : {2, 3}) {
    hall.hud().sector = sector;
    sounds.insert(hall.only_cue_of(game::Notice{.kind = game::Notice::Kind::BossArrived}).sound);
  }
  CHECK(sounds.size() == kinds + 2);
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

TEST_CASE("the music follows the sector, the shop, the boss and the end") {
  Hall hall;
  CHECK(hall.listen().theme == Theme::Sector1);
  hall.hud().sector = 3;
  hall.hud().danger = 0.25F;
  CHECK(hall.listen().theme == Theme::Sector3);
  CHECK(hall.listen().danger == 0.5F);
  hall.hud().boss = "A boss";
  CHECK(hall.listen().theme == Theme::Boss);
  hall.hud().phase = game::Phase::Shopping;
  CHECK(hall.listen().theme == Theme::Shop);
  hall.hud().phase = game::Phase::Over;
  CHECK(hall.listen().theme == Theme::Silence);
}

TEST_CASE("what a seek passes over makes no sound") {
  Hall hall;
  hall.game.app().world().send(game::Destroyed{});
  hall.stage.reset();
  CHECK(hall.listen().cues.all().empty());
  CHECK(hall.only_cue_of(game::Destroyed{}).sound == Sound::LargeRock);
}

TEST_CASE("every sound that an entity names in a Voyage has a recipe") {
  game::Game game({.mode = game::Mode::Voyage, .seed = 1});
  bot::Bot bot(bot::Skill::Expert, 0, 1);
  std::set<std::string_view> names;
  for (int tick = 0; tick < game::seconds(420) && !game.over(); ++tick) {
    game.tick({bot.decide(game)});
    if (tick % 60 != 0) continue;
    for (const auto [voice] : game.world().query<const game::Voice&>()) {
      names.insert({voice.loop, voice.warning, voice.attack, voice.death});
    }
  }
  names.erase("");
  CHECK(names.size() > 12);
  for (const std::string_view name : names) CHECK_MESSAGE(sound_named(name), std::string(name));
}

TEST_CASE("an upright screen turns left and right with the camera") {
  Hall hall;
  hall.stage.set_portrait(true);
  CHECK(hall.only_cue_of(game::Fired{.position = {70, -22.5F}}).pan == doctest::Approx(0.4));
  CHECK(hall.only_cue_of(game::Fired{.position = {70, 22.5F}}).pan == doctest::Approx(-0.4));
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
