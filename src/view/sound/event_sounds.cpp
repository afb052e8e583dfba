// What happened since the last frame becomes cues.
#include <algorithm>

#include "view/looks.hpp"
#include "view/sound/hearing.hpp"

namespace shardwake::view {
namespace {

void hear(Listener& listener, const game::Fired& shot) {
  if (const auto sound = look_of(shot.by).voice.attack) listener.play(*sound, shot.position);
}

void hear(Listener& listener, const game::Warned& warning) {
  if (const auto sound = look_of(warning.by).voice.warning) listener.chime(*sound, warning.position);
}

Sound sound_of(const game::Damaged& hit) {
  if (hit.points == 0) return Sound::Deflected;
  if (hit.kind == "freighter") return Sound::FreighterHit;
  if (hit.by == "flail") return Sound::Flail;
  if (hit.side == game::Side::Players) return Sound::ShipHit;
  if (hit.side == game::Side::Enemies) return Sound::EnemyHit;
  return hit.kind == game::id_of(game::Material::Iron) ? Sound::IronStruck : Sound::RockChipped;
}

void hear(Listener& listener, const game::Damaged& hit) { listener.play(sound_of(hit), hit.position); }

void hear(Listener& listener, const game::Bounced& bounce) {
  constexpr float loudest_speed = 30;
  listener.play(Sound::Bounce, bounce.position, std::min(bounce.speed / loudest_speed, 1.0F));
}

void hear(Listener& listener, const game::Blast& blast) {
  listener.play(look_of(blast.by).voice.blast, blast.position);
}

void hear(Listener& /*listener*/, const game::Scored& /*score*/) {}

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
    case game::Material::Keystone: return play_by_size(Sound::Keystone);
    case game::Material::Stone:
    case game::Material::Volatile:
      return listener.play(static_cast<Sound>(static_cast<int>(Sound::SmallRock) + size), death.position,
                           gain);
  }
}

void hear(Listener& listener, const game::Destroyed& death) {
  if (death.by == "flail") listener.play(Sound::Flail, death.position);
  if (death.side == game::Side::Rocks) {
    hear_rock_break(death, listener);
  } else if (const auto sound = look_of(death.kind).voice.death) {
    const bool lingers = sound == Sound::BossDestroyed && listener.has.boss_phases;
    listener.play(lingers ? Sound::BossDying : *sound, death.position);
  }
  if (death.chain <= listener.furthest_link) return;
  listener.furthest_link = death.chain;
  listener.furthest_place = death.position;
}

void hear(Listener& listener, const game::Notice& notice) {
  using enum game::Notice::Kind;
  constexpr int shortest_notable_cascade = 5;
  const Vec2 place = notice.position;
  switch (notice.kind) {
    case WaveStarted: return listener.announce(Sound::WaveStarted);
    case WaveCleared: return listener.announce(Sound::WaveCleared);
    case BossArrived:
      return listener.announce(look_of(notice.subject).voice.arrival.value_or(Sound::FirstBoss));
    case BossDefeated:
      if (!listener.has.boss_phases) listener.announce(Sound::BossDefeated);
      break;
    case BossPhase: return listener.announce(Sound::BossPhase, notice.value == 2 ? pentatonic(2) : 1);
    case SetBonus: return listener.announce(Sound::SetBonus, notice.value == 5 ? pentatonic(3) : 1);
    case Overdue: return listener.announce(Sound::Overdue);
    case RoundWon: return listener.announce(notice.value < 0 ? Sound::Refused : Sound::RoundWon);
    case LanceReady:
      return listener.chime(notice.value == 0 ? Sound::LanceReady : Sound::LanceRecharged, place);
    case Fizzle: return listener.announce(Sound::Fizzle);
    case Saved: return listener.chime(Sound::Saved, place);
    case Bonus: return listener.chime(Sound::Bonus, place);
    case Frozen: return listener.play(Sound::Frozen, place);
    case ShopOpened: return listener.announce(Sound::ShopOpened);
    case LevelUp: return listener.announce(Sound::LevelUp);
    case ExtraShip: return listener.announce(Sound::ExtraShip);
    case Victory: return listener.announce(Sound::Victory);
    case GameOver: return listener.announce(Sound::GameOver);
    case Heartbeat: return listener.announce(Sound::Heartbeat, notice.value == 0 ? 1 : pentatonic(4) / 2);
    case Countdown: return listener.announce(Sound::Countdown, notice.value <= 3 ? pentatonic(3) : 1);
    case MultiplierUp:
      return listener.announce(Sound::MultiplierUp, pentatonic(std::clamp(notice.value - 2, 0, 5)));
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
    case LastTarget: return listener.announce(Sound::Chord);
    case TryFailed: return listener.announce(Sound::Fizzle);
    case Perfect: break;  // Its shock wave is heard.
    case CascadeEnded:
      if (notice.value >= shortest_notable_cascade) listener.chime(Sound::CascadeEnded, place);
      break;
  }
}

}  // namespace

void hear_wreck(Listener& listener, Sound stage) {
  listener.announce(stage);
  if (stage == Sound::BossDestroyed) listener.announce(Sound::BossDefeated);
}

void hear_event(Listener& listener, const game::Event& event) {
  std::visit([&listener](const auto& what) { hear(listener, what); }, event);
}

}  // namespace shardwake::view
