// Shots, warnings, deaths and loops, by the names that the game uses.
#include "view/sound/sound_names.hpp"

#include <array>
#include <utility>

namespace shardwake::view {

std::optional<Sound> sound_named(std::string_view name) {
  static constexpr auto names = std::to_array<std::pair<std::string_view, Sound>>({
      {"laser", Sound::Laser},
      {"heavy_laser", Sound::HeavyLaser},
      {"drone_laser", Sound::DroneLaser},
      {"saucer_shot", Sound::SaucerShot},
      {"hunter_shot", Sound::HunterShot},
      {"stalker_shot", Sound::StalkerShot},
      {"mine_drop", Sound::MineDropped},
      {"turret_shot", Sound::TurretShot},
      {"spire_shot", Sound::SpireShot},
      {"boss_burst", Sound::BossBurst},
      {"rock_launch", Sound::RockLaunched},
      {"saucer_warning", Sound::SaucerWarning},
      {"hunter_warning", Sound::HunterWarning},
      {"layer_warning", Sound::LayerWarning},
      {"stalker_warning", Sound::StalkerWarning},
      {"mine_warning", Sound::MineWarning},
      {"turret_warning", Sound::TurretWarning},
      {"boss_warning", Sound::BossWarning},
      {"enemy_death", Sound::EnemyDestroyed},
      {"part_death", Sound::PartDestroyed},
      {"boss_death", Sound::BossDestroyed},
      {"ship_death", Sound::ShipDestroyed},
      {"saucer", Sound::Saucer},
      {"small_saucer", Sound::SmallSaucer},
      {"hunter", Sound::Hunter},
      {"mine_layer", Sound::MineLayer},
      {"well", Sound::Well},
      {"boss", Sound::FirstBossEngine},
  });
  for (const auto& [known, sound] : names) {
    if (known == name) return sound;
  }
  return std::nullopt;
}

}  // namespace shardwake::view
