// How things stand in this frame becomes loops and music.
#include <algorithm>
#include <bit>
#include <cmath>

#include "view/looks.hpp"
#include "view/sound/hearing.hpp"

namespace shardwake::view {
namespace {

// One step up the scale for each of the first rocks, then two for each doubling, so that a cascade of
// hundreds is still climbing. High notes carry, so they are played more softly.
void hear_cascade(Listener& listener) {
  const uint32_t length = std::min(listener.furthest_link, 256U);
  const int steps =
      std::min(static_cast<int>(length) - 2, static_cast<int>(std::bit_width(length * length)) - 1);
  listener.chime(Sound::Cascade, listener.furthest_place, 1 - 0.035F * static_cast<float>(steps),
                 pentatonic(3 + steps) / 2);
}

void hear_ships(Listener& listener, const ecs::World& world, const Standing& standing) {
  const auto ships =
      world.query<const game::Ship&, const game::Pose&, const game::Velocity&, const game::Shield*,
                  const game::Cloak*, const game::Tether*, const game::Lance*>();
  constexpr float fast = 70;
  // In Dodge the engine never stops, and would cover the music.
  const float engine_gain = standing.mode == game::Mode::Dodge ? 0.4F : 1;

  for (auto [ship, pose, velocity, shield, cloak, tether, lance] : ships) {
    const float engine_pitch = 0.85F + 0.4F * std::min(length(velocity.linear) / fast, 1.0F);
    if (ship.thrusting) listener.loop(Sound::Thrust, pose.position, engine_gain, engine_pitch);
    if (shield != nullptr && shield->up) listener.loop(Sound::Shield, pose.position);
    if (cloak != nullptr && cloak->on) listener.loop(Sound::Cloak, pose.position);
    if (tether != nullptr && tether->holding) listener.loop(Sound::Tether, pose.position);
    // It climbs an octave. The start is silent, so that the gaps between taps of fire do not chirp.
    if (lance != nullptr && lance->charge > 0.2F && !lance->ready())
      listener.loop(Sound::Charging, pose.position, lance->charge, 1 + lance->charge);
    if (standing.phase == game::Phase::Fighting && standing.player(ship.player).low())
      listener.loop(Sound::LowHull, pose.position);
  }
}

void hear_voices(Listener& listener, const ecs::World& world) {
  for (const auto [kind, pose] :
       world.query<const game::Kind&, const game::Pose&, ecs::Without<game::Touchable>>())
    if (const auto sound = look_of(kind.id).voice.loop) listener.loop(*sound, pose.position);
}

Theme theme_of(const Standing& standing) {
  if (standing.has.level) return Theme::Shop;  // It plays on through a retry.
  if (standing.phase == game::Phase::Over || standing.phase == game::Phase::Ending) return Theme::Silence;
  if (standing.phase == game::Phase::Shopping) return Theme::Shop;
  if (!standing.boss.empty()) return Theme::Boss;
  switch (standing.mode) {
    case game::Mode::Classic: return Theme::Classic;
    case game::Mode::Dodge: return Theme::Dodge;
    case game::Mode::Duel: return Theme::Duel;
    case game::Mode::Storm: return Theme::Storm;
    default: break;
  }
  return std::array{Theme::Sector1, Theme::Sector2, Theme::Sector3}[std::clamp(standing.sector, 1, 3) - 1];
}

void choose_music(Listener& listener, const Standing& standing, float seconds) {
  constexpr float least_for_a_boss = 0.7F;
  SoundFrame& frame = listener.frame;
  frame.theme = theme_of(standing);
  // A Voyage's danger comes and goes with each cluster.
  const bool eases = standing.mode == game::Mode::Voyage && standing.phase == game::Phase::Fighting;
  listener.danger = approach(listener.danger, standing.danger, eases ? 0.3F * seconds : 1);
  // Most of a wave is spent at low danger, so the first layers come early.
  frame.danger = std::sqrt(listener.danger);
  if (frame.theme == Theme::Shop) frame.danger = calm_music;
  if (frame.theme == Theme::Boss) frame.danger = std::max(frame.danger, least_for_a_boss);
}

}  // namespace

void hear_state(Listener& listener, const ecs::World& world, const Standing& standing, float seconds) {
  if (listener.furthest_link > 1) hear_cascade(listener);
  hear_ships(listener, world, standing);
  if (standing.phase != game::Phase::Over) hear_voices(listener, world);
  choose_music(listener, standing, seconds);
}

}  // namespace shardwake::view
