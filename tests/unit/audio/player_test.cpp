// Unlocking, pausing and volume.
#include <doctest/doctest.h>

#include <cstdlib>
#include <limits>

#include "studio.hpp"
#include "view/audio/patches.hpp"

namespace shardwake::audio {
namespace {

view::SoundFrame busy_frame() {
  view::SoundFrame frame{.theme = view::Theme::Sector1, .danger = 1};
  frame.cues.add({.sound = view::Sound::Blast});
  frame.loops.add({.sound = view::Sound::Thrust});
  return frame;
}

}  // namespace

TEST_CASE("nothing is opened or synthesised before the first gesture, nor while muted") {
  Studio studio;
  studio.player.play_ui(UiSound::Accept);
  CHECK(studio.listen(busy_frame(), 10).peak == 0);
  studio.player.set_volumes(1, 1, true);
  studio.player.unlock();
  CHECK(studio.listen(busy_frame(), 10).peak == 0);
  CHECK(studio.mixer.opens == 0);
  CHECK(studio.mixer.loads == 0);

  studio.player.set_volumes(1, 1, false);
  CHECK(studio.listen(busy_frame(), 20).peak > 0.05F);
}

TEST_CASE("synthesis is spread over frames, and what is asked for comes first") {
  Studio studio;
  studio.player.unlock();
  CHECK(studio.mixer.loads == 0);
  studio.player.play_ui(UiSound::Accept);
  studio.record({}, 1);
  CHECK(studio.mixer.started.size() == 1);

  studio.record(frame_with({.sound = view::Sound::WaveStarted}), 14);
  CHECK(studio.mixer.started.back().clip == clip_of(view::Sound::WaveStarted));
  CHECK(studio.mixer.loads < clip_count / 4);
  CHECK(warm_studio().mixer.loads == clip_count);
}

TEST_CASE("a pause stops everything but the menus, and the music comes back after it") {
  Studio& studio = warm_studio();
  studio.record(busy_frame(), 30);
  studio.player.set_paused(true);
  studio.record(busy_frame(), 12);
  CHECK(studio.listen(busy_frame(), 30).peak == 0);
  studio.player.play_ui(UiSound::Move);
  CHECK(studio.listen({}, 12).peak > 0.05F);
  studio.player.set_paused(false);
  CHECK(studio.listen({.theme = view::Theme::Sector1}, 40).rms() > 0.01F);
}

TEST_CASE("music and effects have separate volumes, and mute silences both") {
  const auto level = [](const view::SoundFrame& frame, float music, float effects, bool muted) {
    Studio& studio = warm_studio();
    studio.player.set_volumes(music, effects, muted);
    return studio.listen(frame, 30).rms();
  };
  const view::SoundFrame music{.theme = view::Theme::Title};
  const view::SoundFrame effect = frame_with({.sound = view::Sound::Laser});
  CHECK(level(music, 1, 0, false) > 0.005F);
  CHECK(level(music, 0, 1, false) == 0);
  CHECK(level(effect, 1, 0, false) == 0);
  CHECK(level(effect, 0, 0.5F, false) / level(effect, 0, 1, false) == doctest::Approx(0.25).epsilon(0.01));
  CHECK(level(effect, 0, 9, false) == level(effect, 0, 1, false));
  CHECK(level(effect, 1, std::numeric_limits<float>::quiet_NaN(), false) == 0);
  CHECK(level(busy_frame(), 1, 1, true) == 0);
}

// Natively this runs SDL's audio thread, or finds no driver. Under Node there is no Web Audio at all.
TEST_CASE("the device's own output runs or stays silent, and closes") {
  for (const char* driver : {"dummy", "missing"}) {
    setenv("SDL_AUDIODRIVER", driver, 1);
#ifdef __EMSCRIPTEN__
    CHECK_FALSE(make_device_output()->open());
#else
    CHECK(make_device_output()->open() == (driver[0] == 'd'));
#endif
    Player player;
    player.unlock();
    player.play_ui(UiSound::Back);
    for (int frame = 0; frame < 20; ++frame) player.update(busy_frame());
    player.set_paused(true);
  }
}

}  // namespace shardwake::audio
