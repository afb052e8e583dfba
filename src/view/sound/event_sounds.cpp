// What happened since the last frame becomes cues.
#include <algorithm>
#include <bit>

#include "ecs/ecs.hpp"
#include "game/events.hpp"
#include "view/sound/hearing.hpp"
#include "view/sound/sound_names.hpp"

namespace shardwake::view {
namespace {

void hear_weapons(ecs::EventReader<game::Fired> shots, ecs::EventReader<game::Warned> warnings,
                  ecs::ResMut<Ears> ears) {
  for (const game::Fired& shot : shots) {
    const Sound usual = shot.side == game::Side::Players ? Sound::Laser : Sound::SaucerShot;
    ears->listener->play(sound_named(shot.sound).value_or(usual), shot.position);
  }
  for (const game::Warned& warning : warnings) {
    ears->listener->chime(sound_named(warning.sound).value_or(Sound::SaucerWarning), warning.position);
  }
}

Sound sound_of_hit(const game::Damaged& hit, const ecs::World& world) {
  if (hit.points == 0) return Sound::Deflected;
  if (hit.side == game::Side::Players) return Sound::ShipHit;
  if (hit.side == game::Side::Enemies) return Sound::EnemyHit;
  const auto* rock = world.get<game::Rock>(hit.entity);
  return rock != nullptr && rock->material == game::Material::Iron ? Sound::IronStruck : Sound::RockChipped;
}

void hear_impacts(ecs::EventReader<game::Damaged> hits, ecs::EventReader<game::Bounced> bounces,
                  ecs::EventReader<game::Blast> blasts, const ecs::World& world, ecs::ResMut<Ears> ears) {
  constexpr float loudest_bounce_speed = 30;
  Listener& listener = *ears->listener;
  for (const game::Damaged& hit : hits) listener.play(sound_of_hit(hit, world), hit.position);
  for (const game::Bounced& bounce : bounces) {
    listener.play(Sound::Bounce, bounce.position, std::min(bounce.speed / loudest_bounce_speed, 1.0F));
  }
  for (const game::Blast& blast : blasts) {
    listener.play(blast.is_nova() ? Sound::Nova : Sound::Blast, blast.position);
  }
}

// Stone has a sound for each size. The other materials have one each, higher and lighter when small.
// Deep in a cascade they are quieter, so that its rising notes come through.
void hear_rock_break(const game::Destroyed& death, Listener& listener) {
  const auto size = static_cast<int>(death.rock.size);
  const float gain = death.chain > 3 ? 0.65F : 1;
  const auto play_by_size = [&](Sound sound) {
    listener.play(sound, death.position, gain * (0.6F + 0.2F * static_cast<float>(size)),
                  1.25F - 0.2F * static_cast<float>(size));
  };
  switch (death.rock.material) {
    case game::Material::Ice: return play_by_size(Sound::Ice);
    case game::Material::Iron: return play_by_size(Sound::Iron);
    case game::Material::Ore: return play_by_size(Sound::Ore);
    case game::Material::Stone:
    case game::Material::Volatile:
      return listener.play(static_cast<Sound>(static_cast<int>(Sound::SmallRock) + size), death.position,
                           gain);
  }
}

// One step up the scale for each of the first rocks, then two for each doubling, so that a cascade of
// hundreds is still climbing. High notes carry, so they are played more softly.
void hear_cascade(const game::Destroyed& link, Listener& listener) {
  const uint32_t length = std::min(link.chain, 256U);
  const int steps =
      std::min(static_cast<int>(length) - 2, static_cast<int>(std::bit_width(length * length)) - 1);
  listener.chime(Sound::Cascade, link.position, 1 - 0.035F * static_cast<float>(steps),
                 pentatonic(3 + steps) / 2);
}

void hear_deaths(ecs::EventReader<game::Destroyed> deaths, ecs::ResMut<Ears> ears) {
  Listener& listener = *ears->listener;
  const game::Destroyed* furthest_link = nullptr;
  for (const game::Destroyed& death : deaths) {
    if (death.side == game::Side::Rocks) {
      hear_rock_break(death, listener);
    } else if (!death.sound.empty()) {
      listener.play(sound_named(death.sound).value_or(Sound::EnemyDestroyed), death.position);
    }
    if (death.chain > (furthest_link != nullptr ? furthest_link->chain : 1)) furthest_link = &death;
  }
  if (furthest_link != nullptr) hear_cascade(*furthest_link, listener);
}

void hear_notice(const game::Notice& notice, const game::Hud& hud, Listener& listener) {
  using enum game::Notice::Kind;
  constexpr int shortest_notable_cascade = 5;
  const Vec2 place = notice.position;
  switch (notice.kind) {
    case WaveStarted: return listener.announce(Sound::WaveStarted);
    case WaveCleared: return listener.announce(Sound::WaveCleared);
    case BossArrived: return listener.announce(of_sector(Sound::FirstBoss, hud));
    case BossDefeated: return listener.announce(Sound::BossDefeated);
    case ShopOpened: return listener.announce(Sound::ShopOpened);
    case LevelUp: return listener.announce(Sound::LevelUp);
    case ExtraShip: return listener.announce(Sound::ExtraShip);
    case Victory: return listener.announce(Sound::Victory);
    case GameOver: return listener.announce(Sound::GameOver);
    case Heartbeat: return listener.announce(Sound::Heartbeat, notice.value == 0 ? 1 : pentatonic(4) / 2);
    case Countdown: return listener.announce(Sound::Countdown, notice.value <= 3 ? pentatonic(3) : 1);
    case MultiplierUp:
      return listener.announce(Sound::MultiplierUp, pentatonic(std::clamp(hud.multiplier - 2, 0, 5)));
    case GateEntered: return listener.chime(Sound::GateEntered, place);
    case Bought: return listener.chime(Sound::Bought, place);
    case Refused: return listener.chime(Sound::Refused, place);
    case PickupTaken: return listener.chime(Sound::Pickup, place);
    case DashReady: return listener.chime(Sound::DashReady, place);
    case ShipArrived: return listener.chime(Sound::ShipArrived, place);
    case CrystalTaken:
      return listener.chime(Sound::Crystal, place, 1, pentatonic(2 + listener.random.between(0, 1) * 3) / 2);
    case Hyperspace: return listener.play(Sound::Hyperspace, place);
    case ShieldUp: return listener.play(Sound::ShieldUp, place);
    case CloakOn: return listener.play(Sound::CloakOn, place);
    case CloakOff: return listener.play(Sound::CloakOff, place);
    case TetherCaught: return listener.play(Sound::TetherCaught, place);
    case TetherReleased: return listener.play(Sound::TetherReleased, place);
    case EnergySpent: return listener.play(Sound::EnergySpent, place);
    case NearMiss: return listener.play(Sound::NearMiss, place);
    case Dash: return listener.play(Sound::Dash, place);
    case CascadeEnded:
      if (notice.value >= shortest_notable_cascade) listener.chime(Sound::CascadeEnded, place);
  }
}

void hear_notices(ecs::EventReader<game::Notice> notices, ecs::Res<game::Hud> hud, ecs::ResMut<Ears> ears) {
  for (const game::Notice& notice : notices) hear_notice(notice, *hud, *ears->listener);
}

}  // namespace

void event_sounds_plugin(ecs::App& app) {
  app.add_systems<hear_weapons, hear_impacts, hear_deaths, hear_notices>(Hearing::Events);
}

}  // namespace shardwake::view
