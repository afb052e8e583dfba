// Pan follows the screen's width. What lies beyond the viewport, as in Storm, fades with distance.
#include "view/sound/listener.hpp"

#include <algorithm>
#include <array>
#include <cmath>

#include "game/model/config.hpp"

namespace shardwake::view {
namespace {

constexpr float pan_at_edge = 0.8F;  // a sound in one ear only is tiring on headphones
constexpr float half_gain_distance = 30;
constexpr float faintest_gain = 0.04F;

}  // namespace

void Listener::begin(const ecs::World& world, bool upright) {
  frame = {};
  field = world.resource<game::Field>();
  viewport = world.resource<game::Viewport>();
  portrait = upright;
  has = game::features_of(world.resource<game::Config>());
  furthest_link = 0;
}

void Listener::chime(Sound sound, Vec2 position, float gain, float pitch) {
  place(frame.cues, {sound, 0, gain, pitch}, position);
}

void Listener::play(Sound sound, Vec2 position, float gain, float pitch) {
  gain *= random.range(0.85F, 1);
  chime(sound, position, gain, pitch * random.range(0.95F, 1.05F));
}

void Listener::announce(Sound sound, float pitch) { frame.cues.add({.sound = sound, .pitch = pitch}); }

void Listener::loop(Sound sound, Vec2 position, float gain, float pitch) {
  place(frame.loops, {sound, 0, gain, pitch}, position);
}

void Listener::place(CueList& list, Cue cue, Vec2 position) const {
  const Vec2 offset = field.offset(viewport.centre, position);
  const Vec2 half = viewport.size * 0.5F;
  const float across = portrait ? -offset.y / half.y : offset.x / half.x;
  const Vec2 outside{std::max(std::abs(offset.x) - half.x, 0.0F),
                     std::max(std::abs(offset.y) - half.y, 0.0F)};
  const float remoteness = length(outside) / half_gain_distance;
  cue.pan = pan_at_edge * std::clamp(across, -1.0F, 1.0F);
  cue.gain /= 1 + remoteness * remoteness;
  if (cue.gain >= faintest_gain) list.add(cue);
}

float pentatonic(int step) {
  constexpr std::array<float, 5> ratios{1, 1.18921F, 1.33484F, 1.49831F, 1.78180F};
  return ratios[static_cast<size_t>(step % 5)] * static_cast<float>(1 << (step / 5));
}

}  // namespace shardwake::view
