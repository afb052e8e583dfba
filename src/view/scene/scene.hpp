// The picture being made: the frame, the camera and the effects that outlast an event, which all painters
// share.
#pragma once

#include <glm/common.hpp>

#include "engine/render/noise.hpp"
#include "view/assets/asset_store.hpp"
#include "view/effects/flash_limiter.hpp"
#include "view/effects/particles.hpp"
#include "view/effects/wrecks.hpp"
#include "view/hud/free_space.hpp"
#include "view/hud/pen.hpp"
#include "view/hud/popups.hpp"
#include "view/hud/standing.hpp"
#include "view/kit.hpp"
#include "view/looks.hpp"
#include "view/palette.hpp"
#include "view/scene/backdrop.hpp"
#include "view/scene/camera.hpp"
#include "view/scene/framing.hpp"
#include "view/scene/gloom.hpp"
#include "view/scene/sights.hpp"
#include "view/scene/sprites.hpp"
#include "view/smoothing.hpp"
#include "view/tempo.hpp"

namespace shardwake::view {

using ecs::With, ecs::Without, ecs::World;

struct Scene {
  explicit Scene(const AssetStore& store) : assets(store) {}

  void begin(const game::Game& game, const Frame& next, const Settings& chosen);
  void finish();
  // Ends what is in progress, as after a seek.
  void reset();

  // Forced inline, as Camera::place is.
  [[gnu::always_inline]] game::Pose pose(const game::PreviousPose& before, const game::Pose& now) const {
    const game::Pose between = field.between(before, now, frame.alpha);
    return frame.smoothing ? frame.smoothing->apply(now, between) : between;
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
  // For the whole page.
  Pen pen() { return {list, assets.font(), layout.point, layout.page}; }

  const AssetStore& assets;
  DrawList list;

  // Copied in at the start of each frame.
  Frame frame;  // its seconds are the game's, which the tempo slows
  float real_seconds = 0;
  Settings settings;

  game::Field field;
  game::Viewport viewport;
  Standing standing;
  Kit kit;
  Layout layout;
  FreeSpace space;

  double time = 0;
  Dice dice{1};
  Tempo tempo;
  bool great_cascade = false;  // is the one that the HUD counts
  uint64_t fling_at = 0;       // the tick at which a boss will let its arms go
  Camera camera;
  Framing framing;
  Sights sights;
  Gloom gloom;
  Backdrop backdrop;
  Particles particles;
  Wrecks wrecks;
  FlashLimiter flashes;
  Popups popups;
  struct {
    game::Notice notice;
    float age = INFINITY;
  } set_bonus;              // the last that was earned
  bool first_frame = true;  // of a game, or after a seek
  vec3 edge_glow{0};
  std::array<float, game::max_players> ship_jolts{};
  std::array<Light, max_lights> lights{};  // strongest first
};

}  // namespace shardwake::view
