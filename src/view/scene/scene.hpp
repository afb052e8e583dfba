// All that the view keeps. Each per-frame system reads the game and adds to the scene's draw list.
#pragma once

#include <glm/common.hpp>

#include "ecs/ecs.hpp"
#include "game/components.hpp"
#include "view/assets/asset_store.hpp"
#include "view/assets/noise.hpp"
#include "view/effects/flash_limiter.hpp"
#include "view/effects/particles.hpp"
#include "view/hud/popups.hpp"
#include "view/palette.hpp"
#include "view/scene/backdrop.hpp"
#include "view/scene/camera.hpp"
#include "view/scene/sprites.hpp"

namespace shardwake::view {

using ecs::EventReader;
using ecs::Query;
using ecs::Res;
using ecs::With;
using ecs::Without;

// What is in progress, and ends at a seek.
struct Moment {
  bool first_frame = true;  // its events were skipped over, and make no effects
  vec3 edge_glow{0};
  double shown_score = 0;
  float score_pulse = 0, purse_pulse = 0;
  float boss_trail = 0;  // the boss's health a moment ago
  uint32_t cascade = 0;
  float cascade_pulse = 0, cascade_hold = 0;
  std::array<float, game::max_players> ship_jolts{};
  float minimap_age = 1e6F;
};

// The density of rocks over the whole field, counted a few times a second.
struct RockCensus {
  static constexpr int columns = 32, rows = 18;
  std::array<uint16_t, size_t{columns} * rows> cells{};
  float mean = 1;

  // The field wraps, and so does this.
  int at(int column, int row) const {
    return cells[(row + rows) % rows * columns + (column + columns) % columns];
  }
};

struct Scene {
  explicit Scene(const AssetStore& store) : assets(store) {}

  game::Pose pose(const game::PreviousPose& before, const game::Pose& now) const {
    return field.between(before, now, frame.alpha);
  }
  // Rises from 0 to 1 `rate` times a second.
  float cycle(float rate, float offset = 0) const;
  // Swings between 0 and 1. Reduced motion holds it still.
  float pulse(float rate, float offset = 0) const;
  // How many things to emit this frame, to average `per_second`.
  int due(float per_second);
  // 1 just after a hit, and soon 0.
  float hurt_flash(const game::Health& health) const;
  // Lights the meshes near a place, if it is among the frame's strongest lights.
  void light(vec2 place, float range, vec3 colour, float strength);
  void add_model(std::string_view name, const MeshInstance& instance);

  const AssetStore& assets;
  DrawList list;

  // Copied in at the start of each frame.
  Frame frame;
  Settings settings;
  const Prompts* prompts = nullptr;
  game::Field field;
  game::Viewport viewport;
  game::Hud hud;
  game::Mode mode{};

  double time = 0;
  Dice dice{1};
  Camera camera;
  Backdrop backdrop;
  Particles particles;
  FlashLimiter flashes;
  Popups popups;
  Moment moment;
  RockCensus census;
  std::array<Light, max_lights> lights{};  // strongest first
};

// The transient resource through which systems reach the scene.
struct Stagehand {
  Scene* scene = nullptr;
};
using SceneRef = ecs::ResMut<Stagehand>;

// In this order within a frame. What is added later is drawn on top, so threats follow effects.
enum class Drawing : uint8_t { Begin, Events, Effects, Bodies, Threats, Labels, Hud, Overlays, End };

void bursts_plugin(ecs::App& app);
void rocks_plugin(ecs::App& app);
void ships_plugin(ecs::App& app);
void enemies_plugin(ecs::App& app);
void loot_plugin(ecs::App& app);
void shots_plugin(ecs::App& app);
void wells_plugin(ecs::App& app);
void labels_plugin(ecs::App& app);
void hud_plugin(ecs::App& app);
void minimap_plugin(ecs::App& app);
void overlays_plugin(ecs::App& app);

}  // namespace shardwake::view
