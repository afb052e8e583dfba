// The recipe for each effect: its loudness in dBFS, its reverberation in per cent, and its tones.
// Families share a timbre, so that a sound tells whose it is before it is learnt. The players' weapons
// fall in pitch, warnings rise or repeat, rewards are bells that climb, and losses are saws that sink.
#include <algorithm>

#include "engine/core/late_data.hpp"
#include "view/audio/patches.hpp"

namespace shardwake::audio {
namespace {

using namespace note;
using view::Sound;

// The three parts of an explosion: a thump, a roar that darkens, and falling debris.
constexpr Tone thump(double from, double to, double length) {
  return sine(from, to, length / 8).decay(length).drive(1.2);
}
constexpr Tone roar(double from, double to, double length) {
  return noise().decay(length).lowpass(from, to, length / 5).q(0.9).drive(1.5).gain(1.3);
}
constexpr Tone debris(double band, double length) {
  return crackle(160, 25, length / 3)
      .swell(0.02)
      .decay(length)
      .bandpass(band, band / 2, length / 2)
      .gain(0.55);
}
constexpr Tone bell(double pitch, double length) { return sine(pitch).fm(2, 1.3, length / 2).decay(length); }
constexpr Tone glass(double pitch, double length) {
  return sine(pitch).fm(3.51, 1.1, length / 2).decay(length);
}
constexpr Tone metal(double pitch, double length) { return sine(pitch).fm(1.41, 3.2, length).decay(length); }
constexpr Tone brass(double pitch, double length) {
  return saw(pitch)
      .swell(0.05)
      .hold(length / 4)
      .decay(length)
      .lowpass(pitch * 2, pitch * 7, 0.08)
      .wobble(5, 0.003);
}
constexpr Tone whoosh(double from, double to, double rise, double fall) {
  return noise().swell(rise).decay(fall).bandpass(from, to, rise).q(2.5);
}

struct Effect {
  Sound sound;
  Patch patch;
};

constexpr bool loop = true;

// clang-format off
SHARDWAKE_LATE_DATA constexpr std::array<Effect, view::sound_count> recipes{{
  // The players' ships.
  {Sound::Laser, {-24, 8, {square(2100, 330, 0.035).decay(0.2).lowpass(5200, 900, 0.05).gain(0.5),
                           sine(1050, 165, 0.035).decay(0.18), noise().decay(0.02).bandpass(4000).gain(0.4)}}},
  {Sound::HeavyLaser, {-22, 12, {saw(1300, 130, 0.05).decay(0.3).lowpass(4500, 500, 0.07).q(2).drive(1),
                                 thump(260, 70, 0.22), noise().decay(0.04).bandpass(2500).gain(0.5)}}},
  {Sound::DroneLaser, {-31, 8, {triangle(3000, 900, 0.025).decay(0.11)}}},
  {Sound::ShipArrived, {-25, 35, {sine(a3, a4, 0.07).fm(2, 1, 0.6).swell(0.16).decay(0.5),
                                  whoosh(500, 4000, 0.2, 0.2).gain(0.5), glass(e6, 0.5).at(0.2).gain(0.4)}}},
  {Sound::Hyperspace, {-22, 35, {saw(140, 2600, 0.14).swell(0.1).decay(0.4).lowpass(700, 5000, 0.1).q(3).wobble(32, 0.08),
                                 whoosh(300, 6000, 0.14, 0.3)}}},
  {Sound::ShieldUp, {-24, 20, {sine(a2, e4, 0.05).fm(2, 2, 0.5).swell(0.02).decay(0.4), whoosh(800, 3200, 0.06, 0.25).gain(0.6)}}},
  {Sound::Deflected, {-23, 22, {sine(a5, e5, 0.04).fm(2.76, 2, 0.2).decay(0.35).wobble(28, 0.02), noise().decay(0.04).bandpass(3500)}}},
  {Sound::CloakOn, {-26, 40, {sine(a5, a3, 0.14).swell(0.03).decay(0.7).wobble(14, 0.03, 0.6), whoosh(5000, 500, 0.12, 0.5)}}},
  {Sound::CloakOff, {-27, 25, {sine(a3, a5, 0.12).swell(0.14).decay(0.2).wobble(14, 0.03, 0.6), whoosh(500, 5000, 0.16, 0.12)}}},
  {Sound::TetherCaught, {-23, 15, {saw(a2, e3, 0.03).decay(0.4).lowpass(3000, 400, 0.08).q(4), metal(e5, 0.12).gain(0.5)}}},
  {Sound::TetherReleased, {-23, 15, {saw(e3, a4, 0.08).decay(0.25).lowpass(2400).q(3).gain(0.5), whoosh(2600, 500, 0.05, 0.4).gain(2)}}},
  {Sound::Dash, {-20, 22, {whoosh(350, 2800, 0.09, 0.6).gain(2.5), saw(a1, a3, 0.1).swell(0.02).decay(0.5).lowpass(900).drive(1)}}},
  {Sound::NearMiss, {-24, 18, {whoosh(3600, 700, 0.07, 0.3).gain(2.5), bell(e6, 0.25).at(0.04).gain(0.3)}}},
  {Sound::Nova, {-14, 50, {thump(240, 40, 1.4), roar(9000, 250, 1.8), saw(a5, a2, 0.3).decay(1.3).lowpass(4000, 500, 0.4).q(3).gain(0.4),
                           glass(a5, 1.2).repeat(3, 0.07, 7, 0.7).gain(0.25)}}},

  // What upgrades add. They come often, so they are short or soft.
  {Sound::DroneLance, {-25, 22, {saw(3000, 330, 0.05).decay(0.3).lowpass(6000, 900, 0.08).q(3), whoosh(5000, 1500, 0.02, 0.2)}}},
  {Sound::Frozen, {-26, 35, {crackle(600, 60, 0.12).decay(0.4).bandpass(7000, 3500, 0.2).q(3), glass(e6, 0.3).repeat(3, 0.04, -5, 0.8).gain(0.4)}}},
  {Sound::ColdWave, {-24, 55, {whoosh(7000, 1400, 0.1, 0.8).gain(2), glass(a6, 0.6).repeat(4, 0.06, -5, 0.7).gain(0.3)}}},
  {Sound::Fire, {-21, 22, {thump(150, 55, 0.35).gain(0.8), roar(1800, 300, 0.6).swell(0.03), crackle(90, 30, 0.3).decay(0.8).bandpass(2600).gain(0.8)}}},
  {Sound::Repulsor, {-23, 20, {sine(e3, a1, 0.09).fm(2, 2.5, 0.3).swell(0.015).decay(0.45), whoosh(1200, 250, 0.04, 0.3)}}},
  {Sound::Guardian, {-27, 22, {sine(e5, e6, 0.03).fm(1.5, 2, 0.1).decay(0.16), noise().decay(0.07).bandpass(5000).q(3)}}},
  {Sound::Flail, {-22, 18, {metal(d3, 0.3), thump(210, 70, 0.15), crackle(200).decay(0.15).bandpass(4200).q(4).gain(0.7)}}},

  // Rocks.
  {Sound::RockChipped, {-26, 8, {noise().decay(0.08).bandpass(1700, 700, 0.03).q(1.5).gain(2), thump(330, 150, 0.08)}}},
  {Sound::IronStruck, {-25, 20, {metal(e4, 0.35), sine(1873).decay(0.25).gain(0.3), noise().decay(0.02).bandpass(3500)}}},
  {Sound::Bounce, {-29, 10, {thump(190, 85, 0.16), noise().decay(0.09).lowpass(900, 300, 0.04).gain(1.5)}}},
  {Sound::SmallRock, {-22, 14, {thump(340, 110, 0.16).gain(0.6), roar(6000, 700, 0.3), debris(3400, 0.35)}}},
  {Sound::MediumRock, {-19, 18, {thump(230, 68, 0.32).gain(0.8), roar(4500, 380, 0.6), debris(2400, 0.7)}}},
  {Sound::LargeRock, {-17, 24, {thump(160, 44, 0.6), roar(3600, 200, 1.1), debris(1700, 1.2)}}},
  {Sound::Ice, {-23, 35, {crackle(420, 30, 0.15).decay(0.6).bandpass(5600).q(2).gain(1.6), noise().decay(0.12).highpass(2200).gain(0.6),
                          glass(a6, 0.3).repeat(3, 0.035, 5, 0.7).gain(0.3), thump(300, 130, 0.12).gain(0.6)}}},
  {Sound::Iron, {-18, 30, {metal(a2, 1), metal(293, 0.7).gain(0.5), roar(3000, 250, 0.6), thump(150, 48, 0.45)}}},
  {Sound::Ore, {-20, 28, {thump(240, 80, 0.25).gain(0.7), roar(4000, 450, 0.45), glass(e6, 0.4).at(0.03).repeat(2, 0.07, 5).gain(0.35)}}},
  {Sound::Keystone, {-19, 40, {thump(320, 60, 0.35), glass(a5, 0.7).repeat(3, 0.02, 7, 0.8).gain(0.6), noise().decay(0.12).highpass(4000).gain(0.5)}}},
  {Sound::Blast, {-15, 30, {thump(190, 38, 0.9).gain(1.2), roar(7000, 160, 1.4).drive(4), debris(1300, 1.5)}}},
  {Sound::Cascade, {-20, 35, {sine(a4).fm(3, 1.5, 0.12).decay(0.5), sine(a5).decay(0.25).gain(0.3)}}},
  {Sound::CascadeEnded, {-22, 45, {bell(a4, 1), bell(e5, 1).at(0.05), bell(a5, 1).at(0.1).gain(0.8), glass(e6, 1).at(0.15).gain(0.4)}}},

  // Enemies.
  {Sound::SaucerShot, {-24, 14, {square(1250, 520, 0.09).decay(0.28).wobble(42, 0.14).lowpass(2800)}}},
  {Sound::HunterShot, {-22, 14, {saw(950, 190, 0.03).decay(0.16).bandpass(2400, 600, 0.05).q(2).drive(3).repeat(2, 0.045, -2, 0.7)}}},
  {Sound::StalkerShot, {-22, 35, {sine(2400, 300, 0.08).fm(0.707, 4, 0.5).decay(0.4), noise().decay(0.2).bandpass(6000, 1500, 0.08).q(3)}}},
  {Sound::MineDropped, {-25, 14, {sine(420, 130, 0.04).decay(0.22).drive(1), metal(g4, 0.06).at(0.11).repeat(2, 0.06).gain(0.5)}}},
  {Sound::TurretShot, {-22, 16, {square(520, 110, 0.035).decay(0.22).lowpass(2600, 400, 0.06).drive(1), roar(3500, 500, 0.15)}}},
  {Sound::SpireShot, {-23, 30, {sine(1900, 640, 0.06).fm(1.5, 3, 0.4).decay(0.4), saw(e3).decay(0.2).lowpass(1200).gain(0.5)}}},
  {Sound::BossBurst, {-18, 30, {saw(620, 70, 0.1).decay(0.7).lowpass(4200, 300, 0.15).q(3).wobble(26, 0.1).drive(2), thump(180, 50, 0.5)}}},
  {Sound::RockLaunched, {-19, 22, {thump(120, 50, 0.4), whoosh(220, 1100, 0.1, 0.5).gain(4), metal(d3, 0.2).gain(0.4)}}},
  {Sound::WallShoved, {-19, 24, {thump(110, 45, 0.3).repeat(3, 0.05, -1, 0.8), roar(900, 200, 0.7), debris(900, 0.6)}}},
  {Sound::Slung, {-20, 18, {noise().decay(0.04).bandpass(2200).gain(2), whoosh(2800, 400, 0.04, 0.45).gain(4), saw(a3, a2, 0.05).decay(0.25).lowpass(1500).gain(0.5)}}},
  {Sound::BorerShot, {-24, 10, {square(760, 260, 0.02).decay(0.1).bandpass(1400).q(2).drive(2), debris(2600, 0.14)}}},
  {Sound::ChampionShot, {-20, 20, {saw(640, 110, 0.04).decay(0.24).bandpass(1800, 450, 0.06).q(2).drive(4), metal(a3, 0.2).gain(0.4), thump(200, 70, 0.18)}}},
  {Sound::Spit, {-19, 28, {saw(a3, e2, 0.12).decay(0.45).bandpass(1600, 300, 0.12).q(6).wobble(34, 0.2, 0.7).drive(3), roar(2600, 400, 0.3)}}},
  {Sound::Swallow, {-25, 25, {sine(e3, a1, 0.08).fm(0.5, 3, 0.3).swell(0.02).decay(0.3), whoosh(1400, 200, 0.08, 0.15)}}},
  {Sound::Thunder, {-16, 45, {noise().decay(0.12).highpass(1800).drive(5), roar(5000, 120, 1.3).wobble(9, 0, 0.6), thump(140, 40, 0.7)}}},
  {Sound::FreighterHit, {-22, 30, {metal(g2, 0.5), triangle(e5).at(0.05).hold(0.04).decay(0.08).repeat(2, 0.1, -4).gain(0.5)}}},
  {Sound::EnemyHit, {-25, 10, {sine(620, 410, 0.03).fm(2.4, 3, 0.12).decay(0.14), noise().decay(0.05).bandpass(2800).gain(1.2)}}},
  {Sound::EnemyDestroyed, {-17, 26, {thump(220, 52, 0.5), roar(6500, 300, 0.8), debris(3000, 0.8),
                                     square(900, 70, 0.16).decay(0.6).wobble(30, 0.12).lowpass(2400).gain(0.3)}}},
  {Sound::PartDestroyed, {-16, 32, {thump(170, 42, 0.8), roar(5000, 200, 1.2), metal(d3, 1.1).gain(0.6), debris(2200, 1.3)}}},

  // Rewards.
  {Sound::Crystal, {-28, 25, {glass(e6, 0.12), glass(a6, 0.3).at(0.045)}}},
  {Sound::Pickup, {-22, 30, {bell(c5, 0.3).repeat(3, 0.11, 12, 0.6), bell(g5, 0.3).at(0.055).repeat(2, 0.11, 12, 0.5)}}},
  {Sound::MultiplierUp, {-26, 28, {square(a4).decay(0.18).lowpass(2600).repeat(2, 0.06, 7), sine(e6).at(0.12).decay(0.35).gain(0.7)}}},
  {Sound::Bought, {-21, 32, {metal(c6, 0.07).gain(0.5), bell(g5, 0.3).at(0.05), bell(c6, 0.8).at(0.13), bell(e6, 0.8).at(0.13).gain(0.6)}}},
  {Sound::ShopOpened, {-24, 50, {bell(g5, 0.9), bell(e5, 0.9).at(0.16), bell(c6, 1.2).at(0.32)}}},
  {Sound::GateEntered, {-21, 45, {whoosh(200, 5000, 0.4, 0.7).gain(3), saw(a2, a4, 0.25).swell(0.35).decay(0.7).lowpass(500, 3000, 0.3).gain(0.5),
                                  bell(a5, 0.9).at(0.38).gain(0.6)}}},

  // Warnings: each has a rhythm of its own as well as a timbre.
  {Sound::SaucerWarning, {-24, 14, {triangle(e5, a5, 0.03).hold(0.05).decay(0.08).repeat(2, 0.13)}}},
  {Sound::HunterWarning, {-24, 12, {square(d6).hold(0.03).decay(0.04).lowpass(3200).repeat(4, 0.085, 1)}}},
  {Sound::LayerWarning, {-24, 16, {square(g3).hold(0.04).decay(0.08).bandpass(700).q(2).repeat(3, 0.14, -2), metal(g4, 0.05).repeat(3, 0.14).gain(0.3)}}},
  {Sound::StalkerWarning, {-23, 45, {sine(e5, e6, 0.35).fm(1.06, 1.5, 0).swell(0.45).decay(0.15).wobble(17, 0.01, 0.7), whoosh(1500, 6500, 0.45, 0.1)}}},
  {Sound::MineWarning, {-25, 10, {sine(a6).hold(0.025).decay(0.03).repeat(6, 0.07), sine(a5).hold(0.025).decay(0.03).repeat(6, 0.07).gain(0.6)}}},
  {Sound::TurretWarning, {-25, 14, {saw(a3, a4, 0.18).swell(0.3).decay(0.12).bandpass(700, 2200, 0.2).q(3).wobble(24, 0, 0.8)}}},
  {Sound::BossWarning, {-20, 30, {saw(a1, a3, 0.4).swell(0.6).decay(0.25).lowpass(300, 3500, 0.4).q(4).wobble(11, 0.02, 0.5).drive(1),
                                  sine(a4, e6, 0.45).swell(0.65).decay(0.15).gain(0.35)}}},
  {Sound::HerderWarning, {-22, 25, {brass(d3, 0.3).drive(2), brass(g3, 0.5).at(0.3).drive(2)}}},
  {Sound::SlingerWarning, {-23, 14, {whoosh(500, 1300, 0.07, 0.1).repeat(5, 0.16, 0, 1.2).gain(4), triangle(a3).swell(0.05).decay(0.1).repeat(5, 0.16, 3).gain(0.4)}}},
  {Sound::BorerWarning, {-24, 10, {saw(a3, e5, 0.3).swell(0.1).hold(0.35).decay(0.1).bandpass(1500, 3200, 0.3).q(4).wobble(48, 0.03, 0.9)}}},
  {Sound::ChampionWarning, {-22, 25, {square(a4).hold(0.05).decay(0.06).lowpass(2400).repeat(3, 0.12), brass(e5, 0.4).at(0.36), brass(a3, 0.4).at(0.36)}}},
  {Sound::SquallWarning, {-21, 35, {whoosh(250, 2600, 1.1, 0.25).gain(4), crackle(20, 300, 0.9).swell(1).decay(0.3).bandpass(4500).q(2)}}},
  {Sound::MeteorWarning, {-25, 30, {sine(a6, a5, 0.3).swell(0.12).decay(0.4).repeat(2, 0.2, -2), whoosh(4000, 1200, 0.4, 0.4)}}},
  {Sound::FlingWarning, {-21, 35, {saw(a2, a3, 0.5).swell(0.8).decay(0.15).bandpass(300, 1600, 0.5).q(6).wobble(7, 0.12, 0.7).drive(2), whoosh(2400, 400, 0.05, 0.4).at(0.95)}}},

  // The lance: a crack over a deep kick, after a hum that climbs to a bell.
  {Sound::Lance, {-15, 32, {saw(3600, 150, 0.06).decay(0.55).lowpass(9000, 500, 0.12).q(3).drive(2), thump(260, 44, 0.45).gain(1.3),
                            noise().decay(0.07).highpass(2500), glass(a5, 0.7).gain(0.3)}}},
  {Sound::LanceReady, {-25, 28, {metal(a5, 0.04).gain(0.5), glass(a5, 0.35).at(0.02), sine(e6).at(0.02).decay(0.3).gain(0.5)}}},
  {Sound::LanceRecharged, {-21, 38, {saw(a3, a5, 0.04).swell(0.07).decay(0.08).lowpass(3500).gain(0.6), glass(a5, 0.3).at(0.07).repeat(3, 0.05, 7, 0.8), bell(a6, 0.6).at(0.2).gain(0.6)}}},
  {Sound::Fizzle, {-25, 12, {saw(a4, a2, 0.12).decay(0.35).lowpass(1800, 300, 0.12).wobble(26, 0.05, 0.9), crackle(240, 20, 0.12).decay(0.4).bandpass(3200).gain(0.9)}}},
  {Sound::Perfect, {-19, 50, {thump(160, 50, 0.5), bell(a4, 1.1).repeat(2, 0.04, 7), bell(a5, 1.2).at(0.08).repeat(2, 0.04, 7, 0.8), glass(a6, 1).at(0.18).gain(0.4)}}},
  {Sound::Chord, {-18, 55, {thump(140, 45, 0.6), brass(c4, 1.8).repeat(2, 0, 7), bell(c5, 2).repeat(2, 0.05, 4), bell(c5, 2).at(0.1).repeat(3, 0.06, 7, 0.7).gain(0.6)}}},

  // The course of the run.
  {Sound::ShipHit, {-16, 18, {thump(200, 55, 0.35), roar(5000, 400, 0.4).drive(5), square(311, 140, 0.12).decay(0.35).wobble(35, 0.1, 0.6).lowpass(1800).gain(0.6)}}},
  {Sound::ShipDestroyed, {-14, 40, {thump(170, 34, 1.3), roar(8000, 140, 2).drive(3), debris(2000, 2),
                                    saw(a4, a1, 0.4).decay(1.6).lowpass(2600, 300, 0.5).q(2).wobble(9, 0.04).gain(0.45)}}},
  {Sound::EnergySpent, {-24, 12, {saw(e4, a2, 0.16).decay(0.5).lowpass(2000, 300, 0.15).q(3).wobble(18, 0, 0.7)}}},
  {Sound::DashReady, {-24, 28, {triangle(d5).decay(0.2).repeat(3, 0.055, 5), glass(g6, 0.4).at(0.165).gain(0.5)}}},
  {Sound::Refused, {-25, 6, {square(d3).hold(0.06).decay(0.06).lowpass(900).repeat(2, 0.13, -2)}}},
  {Sound::LevelUp, {-21, 42, {bell(c5, 0.6).repeat(2, 0.24, 12), bell(e5, 0.6).at(0.08).repeat(2, 0.24, 12, 0.7), bell(g5, 0.8).at(0.16).repeat(2, 0.24, 12, 0.6)}}},
  {Sound::ExtraShip, {-22, 32, {square(a5).decay(0.16).lowpass(3500).repeat(4, 0.14).gain(0.5), triangle(e6).at(0.07).decay(0.16).repeat(4, 0.14), bell(a6, 0.7).at(0.56).gain(0.7)}}},
  {Sound::Heartbeat, {-22, 6, {square(a2 * 1.25, a2, 0.012).swell(0.004).hold(0.05).decay(0.16).lowpass(620, 220, 0.06).q(1.2), sine(a1).swell(0.004).hold(0.05).decay(0.18).gain(0.6)}}},
  {Sound::Countdown, {-23, 18, {sine(a5).fm(1, 0.8, 0.1).hold(0.05).decay(0.14)}}},
  {Sound::WaveStarted, {-24, 45, {brass(a3, 0.4), brass(e4, 0.9).at(0.18), brass(a2, 1.1).gain(0.6)}}},
  {Sound::WaveCleared, {-22, 50, {bell(e5, 0.7), bell(g5, 0.7).at(0.11), bell(a5, 0.8).at(0.22), bell(d6, 0.9).at(0.33).repeat(2, 0.11, 2).gain(0.8)}}},
  // The bosses: a war horn, a ringing spire and a growl.
  {Sound::FirstBoss, {-17, 45, {brass(a2, 0.9).drive(2).repeat(2, 0.7, -2), brass(e3, 0.9).drive(2).repeat(2, 0.7, -2).gain(0.7), thump(130, 40, 0.7).repeat(2, 0.7)}}},
  {Sound::SecondBoss, {-18, 60, {metal(e3, 1.6).repeat(3, 0.42, 6, 0.8), saw(e2).swell(0.8).decay(1.6).lowpass(300, 1500, 0.7).q(3).gain(0.6), glass(f5, 1.8).at(0.84).gain(0.3)}}},
  {Sound::ThirdBoss, {-16, 45, {saw(f2, a1, 0.9).swell(0.35).hold(0.8).decay(1.4).lowpass(2200, 350, 0.9).q(5).wobble(23, 0.06, 0.6).drive(4),
                                roar(1500, 200, 1.6).swell(0.4).hold(0.5), thump(110, 36, 1)}}},
  {Sound::BossDestroyed, {-13, 50, {thump(200, 44, 0.5).repeat(4, 0.17, -2), roar(6000, 400, 0.5).repeat(3, 0.17).gain(0.9),
                                    roar(8000, 110, 2.8).at(0.55).drive(4), debris(1600, 2.6).at(0.55)}}},
  {Sound::BossDefeated, {-21, 50, {brass(g3, 0.3).at(0.9).repeat(2, 0.15), brass(c4, 1.4).at(1.2), brass(g4, 1.4).at(1.2).gain(0.7), bell(e5, 1.4).at(1.2)}}},
  {Sound::Victory, {-18, 55, {brass(f3, 0.8).repeat(2, 0.45, 2), brass(a4, 0.8).repeat(2, 0.45, 2).gain(0.7), brass(c4, 2).at(0.9).repeat(2, 0, 7), bell(c5, 1.8).at(0.9).repeat(2, 0.15, 16)}}},
  {Sound::GameOver, {-21, 55, {brass(e4, 0.7).repeat(2, 0.34, -2), brass(c4, 0.7).at(0.68), brass(a3, 1.9).at(1.02), brass(a2, 1.9).at(1.02).gain(0.8)}}},
  // The other bosses: a gurgle from the deep, a whale's cry, and a great clock.
  {Sound::Kraken, {-17, 55, {saw(a1, e2, 0.5).swell(0.3).hold(0.6).decay(1.2).bandpass(200, 900, 0.7).q(6).wobble(7, 0.12, 0.7).drive(3),
                             sine(a3, a4, 0.05).decay(0.12).repeat(9, 0.15, 1).gain(0.3), thump(100, 36, 1)}}},
  {Sound::Leviathan, {-18, 65, {saw(e3, e4, 0.25).swell(0.4).decay(0.8).bandpass(900).q(5).wobble(5, 0.02), saw(e4, a2, 0.6).at(0.7).swell(0.2).decay(1.6).bandpass(1100, 350, 0.7).q(5).drive(2),
                                roar(700, 150, 1.6).swell(0.6).gain(0.6)}}},
  {Sound::Orrery, {-19, 60, {metal(a2, 1.8).repeat(3, 0.55), bell(e4, 1.2).repeat(3, 0.55, 5).gain(0.6), noise().decay(0.02).bandpass(2600).q(4).repeat(12, 0.1375).gain(2)}}},
  {Sound::BossPhase, {-17, 45, {metal(a2, 0.9), thump(170, 40, 0.7), brass(a2, 0.5).at(0.2).drive(3).repeat(2, 0.3, 3), whoosh(400, 4000, 0.6, 0.3)}}},
  {Sound::BossDying, {-18, 45, {thump(210, 44, 0.6), saw(a1, a4, 1.8).swell(2.5).decay(0.25).lowpass(300, 4000, 1.8).q(4).wobble(13, 0.03, 0.6).gain(0.6),
                                roar(4000, 500, 0.25).repeat(9, 0.27).gain(0.6), debris(1800, 2.4)}}},
  {Sound::BossBreaking, {-15, 40, {thump(160, 38, 0.8), roar(6000, 200, 0.9), metal(g2, 1).gain(0.7), saw(a3, a2, 0.3).decay(0.7).bandpass(800).q(5).wobble(19, 0.05).gain(0.5)}}},
  {Sound::SetBonus, {-19, 50, {brass(c4, 1).at(0.3).repeat(2, 0, 7), bell(c5, 0.5).at(0.15).repeat(3, 0.15, 12, 0.7), bell(g5, 0.9).at(0.22).repeat(2, 0.15, 12, 0.6)}}},
  {Sound::Saved, {-18, 45, {noise().decay(0.15).highpass(3000), glass(e5, 0.7).repeat(3, 0.06, 5), brass(a3, 0.7).at(0.1), thump(200, 70, 0.25)}}},
  {Sound::Overdue, {-21, 35, {square(e4).hold(0.16).decay(0.1).lowpass(1600).repeat(3, 0.5), square(c4).at(0.25).hold(0.16).decay(0.1).lowpass(1600).repeat(3, 0.5)}}},
  {Sound::Bonus, {-22, 35, {glass(e6, 0.14).repeat(6, 0.06), glass(a6, 0.14).at(0.03).repeat(6, 0.06).gain(0.7), bell(a5, 0.8).at(0.38)}}},
  {Sound::RoundWon, {-20, 45, {brass(e4, 0.2).at(0.25).repeat(2, 0.13), brass(a4, 1).at(0.51), brass(a3, 1).at(0.51).gain(0.7), bell(e6, 0.9).at(0.51).gain(0.5)}}},

  // Loops. Each pitch and wobble fits a whole number of cycles into loop_seconds.
  {Sound::Thrust, {-29, 0, {noise().lowpass(420).q(1.3).gain(3), noise().bandpass(1500).q(0.8).wobble(13, 0, 0.35).gain(0.3), crackle(70).lowpass(900).gain(0.4)}, loop}},
  {Sound::Shield, {-31, 0, {sine(165).fm(2, 1.4, 0).wobble(7, 0, 0.4), sine(331).gain(0.4), sine(1320).wobble(11, 0.006, 0.8).gain(0.08)}, loop}},
  {Sound::Cloak, {-37, 0, {noise().bandpass(900).q(9).wobble(1.5, 0, 0.7).gain(4), sine(220).wobble(3, 0.01, 0.6).gain(0.4)}, loop}},
  {Sound::Tether, {-32, 0, {saw(82.5).bandpass(650).q(3).wobble(19, 0.015, 0.6), saw(165.5).lowpass(900).gain(0.3)}, loop}},
  {Sound::LowHull, {-31, 0, {triangle(440).at(0.05).swell(0.01).hold(0.08).decay(0.15).repeat(2, 1), triangle(349).at(0.23).swell(0.01).hold(0.08).decay(0.25).repeat(2, 1)}, loop}},
  {Sound::Charging, {-32, 0, {saw(220).lowpass(900).q(3).wobble(16, 0, 0.5), sine(440).fm(2, 0.8, 0).gain(0.6)}, loop}},
  {Sound::Saucer, {-31, 0, {triangle(392).wobble(4.5, 0.16), sine(196).wobble(4.5, 0.16).gain(0.5)}, loop}},
  {Sound::SmallSaucer, {-33, 0, {triangle(880).wobble(8, 0.14), sine(440).wobble(8, 0.14).gain(0.4)}, loop}},
  {Sound::Hunter, {-33, 0, {saw(147).bandpass(900).q(2).wobble(15, 0.01, 0.7), saw(148.5).lowpass(600).gain(0.5)}, loop}},
  {Sound::MineLayer, {-32, 0, {square(73.5).lowpass(480).q(2).wobble(3, 0.02, 0.9), metal(196, 0.1).at(0.08).repeat(6, 1.0 / 3).gain(0.25)}, loop}},
  {Sound::Well, {-33, 0, {sine(55).fm(2, 1.6, 0).wobble(0.5, 0.03), sine(111).gain(0.5), noise().bandpass(260).q(5).wobble(1, 0, 0.6).gain(5)}, loop}},
  {Sound::Herder, {-33, 0, {saw(98).lowpass(420).q(3).wobble(2, 0.01, 0.7), crackle(30).lowpass(600).gain(0.8)}, loop}},
  {Sound::Slinger, {-34, 0, {noise().bandpass(620).q(5).wobble(3, 0, 0.95).gain(4), sine(147).wobble(3, 0.05, 0.8).gain(0.4)}, loop}},
  {Sound::Borer, {-36, 0, {saw(196).bandpass(1300).q(4).wobble(32, 0.02, 0.8), crackle(90).bandpass(2000).gain(0.6)}, loop}},
  {Sound::BeastBreath, {-30, 0, {noise().bandpass(240).q(4).wobble(0.5, 0, 0.9).gain(6), saw(49).lowpass(240).q(3).wobble(6, 0.03, 0.5).gain(0.6)}, loop}},
  {Sound::Clockwork, {-32, 0, {metal(440, 0.05).at(0.1).repeat(4, 0.5), metal(330, 0.05).at(0.35).repeat(4, 0.5), sine(110).fm(2, 1, 0).wobble(1, 0, 0.4).gain(0.3)}, loop}},
  {Sound::FirstBossEngine, {-31, 0, {saw(55).lowpass(380).q(2).wobble(4, 0, 0.6), saw(55.5).lowpass(260), noise().lowpass(240).wobble(4, 0, 0.8).gain(2)}, loop}},
  {Sound::SecondBossEngine, {-33, 0, {sine(82.5).fm(3, 1.8, 0).wobble(1, 0, 0.5), sine(659).wobble(6, 0.004, 0.8).gain(0.12), sine(698.5).wobble(5, 0, 0.8).gain(0.08)}, loop}},
  {Sound::ThirdBossEngine, {-30, 0, {saw(41).lowpass(330).q(4).wobble(0.5, 0.06, 0.5).drive(3), crackle(45).bandpass(420).q(2).gain(2)}, loop}},
}};
// clang-format on

static_assert(std::ranges::adjacent_find(recipes, std::ranges::greater_equal{}, &Effect::sound) ==
                  recipes.end(),
              "Give every Sound one recipe, in the order of the enum.");

}  // namespace

const Patch& patch_of(view::Sound sound) { return recipes[static_cast<size_t>(sound)].patch; }

}  // namespace shardwake::audio
