// How things stand in this frame becomes loops and music.
#include <algorithm>
#include <cmath>

#include "ecs/ecs.hpp"
#include "game/appearance.hpp"
#include "game/ships/ship.hpp"
#include "view/sound/hearing.hpp"
#include "view/sound/sound_names.hpp"

namespace shardwake::view {
namespace {

void hear_ships(ecs::Query<const game::Ship&, const game::Pose&, const game::Velocity&, const game::Shield*,
                           const game::Cloak*, const game::Tether*>
                    ships,
                ecs::Res<game::Hud> hud, ecs::ResMut<Ears> ears) {
  constexpr float fast = 70;
  // In Dodge the engine never stops, and would cover the music.
  const float engine_gain = ears->mode == game::Mode::Dodge ? 0.4F : 1;
  Listener& listener = *ears->listener;
  for (auto [ship, pose, velocity, shield, cloak, tether] : ships) {
    const float engine_pitch = 0.85F + 0.4F * std::min(length(velocity.linear) / fast, 1.0F);
    if (ship.thrusting) listener.loop(Sound::Thrust, pose.position, engine_gain, engine_pitch);
    if (shield != nullptr && shield->up) listener.loop(Sound::Shield, pose.position);
    if (cloak != nullptr && cloak->on) listener.loop(Sound::Cloak, pose.position);
    if (tether != nullptr && tether->holding) listener.loop(Sound::Tether, pose.position);
    const game::PlayerHud& player = hud->players[static_cast<uint8_t>(ship.player)];
    if (hud->phase == game::Phase::Fighting && game::is_low(player.hull, player.max_hull))
      listener.loop(Sound::LowHull, pose.position);
  }
}

void hear_voices(ecs::Query<const game::Voice&, const game::Pose&> things, ecs::Res<game::Hud> hud,
                 ecs::ResMut<Ears> ears) {
  if (hud->phase == game::Phase::Over) return;
  for (auto [voice, pose] : things) {
    const std::optional<Sound> sound = sound_named(voice.loop);
    if (!sound) continue;
    ears->listener->loop(sound == Sound::FirstBossEngine ? of_sector(*sound, *hud) : *sound, pose.position);
  }
}

Theme theme_of(game::Mode mode, const game::Hud& hud) {
  if (hud.phase == game::Phase::Over || hud.phase == game::Phase::Ending) return Theme::Silence;
  if (hud.phase == game::Phase::Shopping) return Theme::Shop;
  if (!hud.boss.empty()) return Theme::Boss;
  switch (mode) {
    case game::Mode::Classic: return Theme::Classic;
    case game::Mode::Dodge: return Theme::Dodge;
    case game::Mode::Storm: return Theme::Storm;
    case game::Mode::Voyage: break;
  }
  return of_sector(Theme::Sector1, hud);
}

void choose_music(ecs::Res<game::Hud> hud, ecs::ResMut<Ears> ears) {
  constexpr float least_for_a_boss = 0.7F;
  SoundFrame& frame = ears->listener->frame;
  frame.theme = theme_of(ears->mode, *hud);
  // Most of a wave is spent at low danger, so the first layers come early.
  frame.danger = std::sqrt(hud->danger);
  if (frame.theme == Theme::Shop) frame.danger = calm_music;
  if (frame.theme == Theme::Boss) frame.danger = std::max(frame.danger, least_for_a_boss);
}

}  // namespace

void state_sounds_plugin(ecs::App& app) {
  app.add_systems<hear_ships, hear_voices, choose_music>(Hearing::State);
}

}  // namespace shardwake::view
