// The scores, and how the sequencer plays them.
#include <doctest/doctest.h>

#include <set>

#include "studio.hpp"
#include "view/audio/patches.hpp"
#include "view/audio/scores.hpp"

namespace shardwake::audio {
namespace {

using view::Theme;

std::set<ClipId> instruments_heard(Theme theme, float danger) {
  Studio& studio = warm_studio();
  studio.record({.theme = theme, .danger = danger}, 130);
  std::set<ClipId> clips;
  for (const Voice& voice : studio.mixer.started) clips.insert(voice.clip);
  return clips;
}

}  // namespace

TEST_CASE("every score is whole, and each bar's melody starts on a tone of its chord or the seventh") {
  for (size_t theme = 1; theme < view::theme_count; ++theme) {
    CAPTURE(theme);
    const Score& score = score_of(static_cast<Theme>(theme));
    REQUIRE(score.chords.size() == bars_per_score);
    REQUIRE(score.melody.size() == bars_per_score * 9);
    for (const std::string_view line : {score.bass, score.arpeggio, score.hat, score.kick, score.snare}) {
      CHECK((line.empty() || line.size() == steps_per_bar));
    }
    for (size_t bar = 0; bar < bars_per_score; ++bar) {
      CAPTURE(bar);
      CHECK(score.melody[bar * 9 + 8] == ' ');
      const int first = std::toupper(score.melody[bar * 9]);
      if (std::isalpha(first) != 0) CHECK((first - score.chords[bar] + 7) % 7 % 2 == 0);
    }
  }
}

TEST_CASE("every theme is audible, leaves room for the effects, and keeps to the white keys") {
  for (size_t theme = 1; theme < view::theme_count; ++theme) {
    CAPTURE(theme);
    Studio& studio = warm_studio();
    const Levels levels = studio.listen({.theme = static_cast<Theme>(theme), .danger = 1}, 100);
    CHECK(levels.rms() > 0.015F);
    CHECK(levels.peak < 0.5F);
    for (const Voice& voice : studio.mixer.started) {
      const int root = root_of(static_cast<Instrument>(voice.clip - clip_of(Instrument::Pad)));
      const long pitch = root + std::lround(12 * std::log2(voice.placement.rate));
      CHECK(std::set<long>{0, 2, 4, 5, 7, 9, 11}.contains(pitch % 12));
    }
  }
}

TEST_CASE("music gains layers with the danger") {
  CHECK(instruments_heard(Theme::Boss, 0) == std::set{clip_of(Instrument::Pad), clip_of(Instrument::Bell)});
  CHECK(instruments_heard(Theme::Boss, 0.3F).size() == 4);
  CHECK(instruments_heard(Theme::Boss, 1).size() == instrument_count);
}

TEST_CASE("notes keep strict time through slow frames, and do not rush to catch up after a stall") {
  Studio& studio = warm_studio();
  const view::SoundFrame frame{.theme = Theme::Storm, .danger = 1};
  std::vector<StereoSample> fifth_of_a_second(Mixer::rate / 5);
  for (int i = 0; i < 10; ++i) {
    studio.player.update(frame);
    studio.mixer.render(fifth_of_a_second);
  }
  std::vector<double> hats;
  for (const Voice& voice : studio.mixer.started) {
    if (voice.clip == clip_of(Instrument::Hat)) hats.push_back(voice.when);
  }
  REQUIRE(hats.size() > 16);
  for (size_t i = 1; i < hats.size(); ++i) CHECK(hats[i] - hats[i - 1] == doctest::Approx(15.0 / 132));

  for (int i = 0; i < 25; ++i) studio.mixer.render(fifth_of_a_second);
  studio.mixer.started.clear();
  studio.player.update(frame);
  REQUIRE(!studio.mixer.started.empty());
  for (const Voice& voice : studio.mixer.started) CHECK(voice.when >= studio.mixer.now());
}

}  // namespace shardwake::audio
