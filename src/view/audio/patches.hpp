// Every sound that the game can make, as a recipe with a number.
#pragma once

#include "engine/audio/output.hpp"
#include "engine/audio/tone.hpp"
#include "view/audio/player.hpp"
#include "view/sound/cues.hpp"

namespace shardwake::audio {

enum class Instrument : uint8_t { Pad, Bell, Bass, Pluck, Hat, Kick, Snare, Lead };
inline constexpr size_t instrument_count = 8;
inline constexpr size_t ui_sound_count = 3;
inline constexpr size_t clip_count = ui_sound_count + instrument_count + view::sound_count;

constexpr ClipId clip_of(UiSound sound) { return static_cast<ClipId>(sound); }
constexpr ClipId clip_of(Instrument instrument) {
  return static_cast<ClipId>(ui_sound_count + static_cast<size_t>(instrument));
}
constexpr ClipId clip_of(view::Sound sound) {
  return static_cast<ClipId>(ui_sound_count + instrument_count + static_cast<size_t>(sound));
}

[[nodiscard]] const Patch& patch_of(UiSound sound);
[[nodiscard]] const Patch& patch_of(Instrument instrument);
[[nodiscard]] const Patch& patch_of(view::Sound sound);

// The MIDI note that an instrument's clip plays at rate 1.
[[nodiscard]] int root_of(Instrument instrument);

}  // namespace shardwake::audio
