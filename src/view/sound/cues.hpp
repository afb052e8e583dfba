// What one frame of the game sounds like, as plain data: the counterpart of the draw list. The view says
// what happened and where; the audio layer decides what that is made of.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

namespace shardwake::view {

// clang-format off
enum class Sound : uint8_t {
  // The players' ships.
  Laser, HeavyLaser, DroneLaser, ShipArrived, Hyperspace, ShieldUp, Deflected, CloakOn, CloakOff,
  TetherCaught, TetherReleased, Dash, NearMiss, Nova,
  // What upgrades add.
  DroneLance, Frozen, ColdWave, Fire, Repulsor, Guardian, Flail,
  // Rocks.
  RockChipped, IronStruck, Bounce, SmallRock, MediumRock, LargeRock, Ice, Iron, Ore, Keystone, Blast, Cascade, CascadeEnded,
  // Enemies.
  SaucerShot, HunterShot, StalkerShot, MineDropped, TurretShot, SpireShot, BossBurst, RockLaunched,
  WallShoved, Slung, BorerShot, ChampionShot, Spit, Swallow, Thunder, FreighterHit,
  EnemyHit, EnemyDestroyed, PartDestroyed,
  // Rewards.
  Crystal, Pickup, MultiplierUp, Bought, ShopOpened, GateEntered,
  // From here on, what a player must not miss. Warnings:
  SaucerWarning, HunterWarning, LayerWarning, StalkerWarning, MineWarning, TurretWarning, BossWarning,
  HerderWarning, SlingerWarning, BorerWarning, ChampionWarning, SquallWarning, MeteorWarning, FlingWarning,
  // The lance:
  Lance, LanceReady, LanceRecharged, Fizzle, Perfect, Chord,
  // The course of the run:
  ShipHit, ShipDestroyed, EnergySpent, DashReady, Refused, LevelUp, ExtraShip, Heartbeat, Countdown,
  WaveStarted, WaveCleared, FirstBoss, SecondBoss, ThirdBoss, BossDestroyed, BossDefeated, Victory, GameOver,
  Kraken, Leviathan, Orrery, BossPhase, BossDying, BossBreaking, SetBonus, Saved, Overdue, Bonus, RoundWon,
  // Loops.
  Thrust, Shield, Cloak, Tether, LowHull, Charging, Saucer, SmallSaucer, Hunter, MineLayer, Well,
  Herder, Slinger, Borer, BeastBreath, Clockwork,
  FirstBossEngine, SecondBossEngine, ThirdBossEngine,
};
// clang-format on
inline constexpr size_t sound_count = static_cast<size_t>(Sound::ThirdBossEngine) + 1;

// A vital sound is never crowded out by the others.
constexpr bool is_vital(Sound sound) { return sound >= Sound::SaucerWarning; }

enum class Theme : uint8_t {
  Silence,
  Title,
  Classic,
  Sector1,
  Sector2,
  Sector3,
  Boss,
  Shop,
  Dodge,
  Storm,
  Duel
};
inline constexpr size_t theme_count = static_cast<size_t>(Theme::Duel) + 1;

// The danger that a calm piece is played at, with all its few parts.
inline constexpr float calm_music = 0.5F;

struct Cue {
  Sound sound{};
  float pan = 0;    // -1 left, +1 right
  float gain = 1;   // 0 to 1
  float pitch = 1;  // a ratio: 2 is an octave up
};

// A few cues. When there are too many to tell apart, the loudest stay.
class CueList {
 public:
  static constexpr size_t capacity = 32;
  static constexpr size_t max_alike = 4;

  void add(const Cue& cue);
  void clear() { size_ = 0; }
  [[nodiscard]] std::span<const Cue> all() const { return {cues_.data(), size_}; }

 private:
  std::array<Cue, capacity> cues_{};
  size_t size_ = 0;
};

struct SoundFrame {
  CueList cues;   // start now and play out
  CueList loops;  // sound for as long as each frame lists them
  Theme theme = Theme::Silence;
  float danger = calm_music;  // 0 to 1: how many layers the music has
};

}  // namespace shardwake::view
