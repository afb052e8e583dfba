// The effects, as they come out of the mixer.
#include <doctest/doctest.h>

#include <set>

#include "engine/core/random.hpp"
#include "studio.hpp"
#include "view/audio/voices.hpp"

namespace shardwake::audio {
namespace {

using view::Sound;

Clip synthesise(Synthesiser& synthesiser, const Patch& patch, ptrdiff_t slice) {
  synthesiser.begin(patch);
  for (ptrdiff_t budget = slice; !synthesiser.advance(budget);) budget = slice;
  return synthesiser.clip();
}

}  // namespace

TEST_CASE("every cue is audible, on its own side, and unlike every other") {
  std::set<float> levels;
  for (size_t index = 0; index < view::sound_count; ++index) {
    CAPTURE(index);
    const auto sound = static_cast<Sound>(index);
    const size_t frames = sound == Sound::BossDefeated ? 80 : 20;  // it waits for the explosion to pass
    const Levels left = warm_studio().listen(frame_with({.sound = sound, .pan = -0.8F}), frames);
    const Levels right = warm_studio().listen(frame_with({.sound = sound, .pan = 0.8F}), frames);
    CHECK(left.left > 0.005F);
    CHECK(left.left > 4 * left.right);
    CHECK(right.right > 4 * right.left);
    CHECK(left.peak < Mixer::ceiling);  // so one sound alone never moves the limiter
    levels.insert(left.left);
  }
  CHECK(levels.size() == view::sound_count);
}

TEST_CASE("every clip ends in silence or joins its own start, so none clicks") {
  Synthesiser synthesiser;
  for (size_t index = 0; index < view::sound_count; ++index) {
    CAPTURE(index);
    const Patch& patch = patch_of(static_cast<Sound>(index));
    CHECK(patch.loops == (static_cast<Sound>(index) >= Sound::Thrust));
    const auto samples = synthesise(synthesiser, patch, Bank::slice).left;
    float usual_step = 0.001F;
    for (size_t i = 1; patch.loops && i < 2000; ++i)
      usual_step = std::max(usual_step, std::abs(samples[i] - samples[i - 1]));
    CHECK(std::abs(samples.back() - samples.front()) <= usual_step);
  }
}

TEST_CASE("a clip is the same however its synthesis is sliced") {
  Synthesiser whole;
  Synthesiser sliced;
  const Patch& patch = patch_of(Sound::Ice);
  CHECK(std::ranges::equal(synthesise(whole, patch, 1 << 30).left, synthesise(sliced, patch, 1).left));
}

TEST_CASE("a hundred explosions a frame over full music neither clip nor outrun the voices") {
  Studio& studio = warm_studio();
  Random random(7);
  float peak = 0;
  for (int frame_number = 0; frame_number < 120; ++frame_number) {
    view::SoundFrame frame{.theme = view::Theme::Storm, .danger = 1};
    for (int explosion = 0; explosion < 100; ++explosion) {
      const auto sound = static_cast<Sound>(
          random.between(static_cast<int>(Sound::SmallRock), static_cast<int>(Sound::Cascade)));
      frame.cues.add({.sound = sound, .pan = random.spread(0.8F)});
    }
    peak = std::max(peak, studio.listen(frame, 1).peak);
  }
  CHECK(peak <= Mixer::ceiling * 1.0001F);
  CHECK(peak > Mixer::ceiling * 0.99F);  // the limiter had work to do

  studio.player.set_volumes(0, 1, false);
  studio.mixer.started.clear();
  view::SoundFrame warning = frame_with({.sound = Sound::MineWarning, .gain = 0.3F});
  for (int explosion = 0; explosion < 100; ++explosion) warning.cues.add({.sound = Sound::Blast});
  studio.record(warning, 1);
  CHECK(std::ranges::count(studio.mixer.started, clip_of(Sound::MineWarning), &Voice::clip) == 1);
}

TEST_CASE("no more effects sound at once than there are voices") {
  Studio& studio = warm_studio();
  view::SoundFrame frame;
  for (size_t index = 0; index < view::CueList::capacity; ++index)
    frame.cues.add({.sound = static_cast<Sound>(index)});
  studio.record(frame, 12);
  CHECK(studio.mixer.voices_sounding() == Voices::max_effects);
}

TEST_CASE("a loop follows its source, and ends without a click when it is no longer listed") {
  Studio& studio = warm_studio();
  const Levels left = studio.listen(frame_with({.sound = Sound::Well, .pan = -0.8F}), 30);
  const Levels right = studio.listen(frame_with({.sound = Sound::Well, .pan = 0.8F}), 150);
  CHECK(left.left > 3 * left.right);
  CHECK(right.right > 3 * right.left);
  CHECK(studio.mixer.started.size() == 1);
  CHECK(studio.listen({}, 12).sharpest_step <= right.sharpest_step + left.sharpest_step);
  CHECK(studio.listen({}, 5).peak == 0);
}

}  // namespace shardwake::audio
