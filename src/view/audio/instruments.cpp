// The band and the menus' sounds. Each instrument is one synthesised note, played faster or slower for the
// rest.
#include "engine/core/late_data.hpp"
#include "view/audio/patches.hpp"

namespace shardwake::audio {
namespace {

using namespace note;

constexpr Tone pad_voice(double detune, double side) {
  return saw(c4 * detune)
      .swell(0.55)
      .hold(3)
      .decay(1.6)
      .lowpass(600, 1500, 0.9)
      .wobble(0.3 / detune, 0.001)
      .pan(side);
}

// clang-format off
SHARDWAKE_LATE_DATA constexpr std::array<Patch, instrument_count> instruments{{
    // Pad: three saws a few cents apart, spread wide.
    {-36, 45, {pad_voice(0.9962, -0.8), pad_voice(1.0043, 0.8), pad_voice(1, 0).gain(0.7)}, false, true},
    // Bell: an electric piano, with a short tine on top.
    {-24, 55, {sine(d5).fm(1, 1.4, 1.4).swell(0.004).decay(2.4), sine(d5 * 4).decay(0.25).gain(0.07),
               sine(d5 * 1.003).swell(0.02).decay(2).gain(0.25).pan(0.7)}, false, true},
    // Bass: a sine for weight, and a saw so that small speakers can imply it.
    {-26, 0, {sine(g2).swell(0.006).hold(0.3).decay(4).gain(0.8),
              saw(g2).swell(0.006).hold(0.3).decay(3.5).lowpass(1100, 330, 0.09).q(1.1).gain(0.7)}},
    // Pluck.
    {-29, 45, {saw(a4 * 0.998).decay(0.5).lowpass(3600, 600, 0.06).q(1.2).pan(-0.4),
               square(a4 * 1.002).decay(0.4).lowpass(2600, 500, 0.06).gain(0.5).pan(0.4)}, false, true},
    // Hat.
    {-38, 0, {noise().swell(0.003).decay(0.09).bandpass(8500).q(1.2)}},
    // Kick.
    {-23, 0, {sine(190, 52, 0.025).hold(0.02).decay(0.3).drive(0.8), noise().decay(0.015).lowpass(2500).gain(0.25)}},
    // Snare.
    {-29, 30, {noise().decay(0.22).bandpass(2400, 1700, 0.1).q(0.6), triangle(260, a3 * 0.8, 0.03).decay(0.13).gain(0.6)},
     false, true},
    // Lead.
    {-28, 50, {saw(d5 * 0.997).swell(0.03).hold(0.3).decay(3.2).lowpass(2800, 1500, 0.3).wobble(5.2, 0.004).pan(-0.5),
               square(d5 * 0.5015).swell(0.03).hold(0.3).decay(3.2).lowpass(1700).gain(0.55).pan(0.5)}, false, true},
}};

SHARDWAKE_LATE_DATA constexpr std::array<Patch, ui_sound_count> ui_sounds{{
    {-31, 0, {sine(e5).fm(2, 0.8, 0.06).decay(0.08)}},
    {-25, 0, {sine(e5).fm(2, 0.9, 0.12).decay(0.18).repeat(2, 0.06, 5)}},
    {-27, 0, {sine(d5).fm(1, 0.9, 0.12).decay(0.16).repeat(2, 0.06, -5)}},
}};
// clang-format on

}  // namespace

const Patch& patch_of(UiSound sound) { return ui_sounds[static_cast<size_t>(sound)]; }
const Patch& patch_of(Instrument instrument) { return instruments[static_cast<size_t>(instrument)]; }

int root_of(Instrument instrument) {
  switch (instrument) {
    case Instrument::Bell:
    case Instrument::Lead: return 74;
    case Instrument::Bass: return 43;
    case Instrument::Pluck: return 69;
    default: return 60;
  }
}

}  // namespace shardwake::audio
