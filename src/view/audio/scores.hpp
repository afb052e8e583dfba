// The music, written as text. Every piece is sixteen bars in a mode of the white keys, so any piece can
// follow any other and the pitched effects are always in key.
#pragma once

#include <cstddef>
#include <string_view>

#include "view/sound/cues.hpp"

namespace shardwake::audio {

inline constexpr size_t bars_per_score = 16;
inline constexpr size_t steps_per_bar = 16;

// In every line '.' is a rest and '-' holds the note before it. An empty line is a part that never plays.
struct Score {
  int beats_per_minute = 0;
  std::string_view chords{};  // a root for each bar
  std::string_view
      melody{};  // quavers, with a space after each bar: c to b from middle C, C to B an octave up
  std::string_view
      bass{};  // one bar of semiquavers, as degrees of the chord: 1, 3, 5, 8, 9, and X for the tenth
  std::string_view arpeggio{};  // likewise
  std::string_view hat{};       // one bar of semiquavers: X is loud and x is soft
  std::string_view kick{};
  std::string_view snare{};
};

// Silence has a tempo of 0.
[[nodiscard]] const Score& score_of(view::Theme theme);

}  // namespace shardwake::audio
