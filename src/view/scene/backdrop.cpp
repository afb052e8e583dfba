#include "view/scene/backdrop.hpp"

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "view/scene/scene.hpp"

namespace shardwake::view {
namespace {

// On the screen, with y up: the sun is always at the top left, even when the camera turns.
constexpr vec2 sunward{-0.77F, 0.638F};
constexpr float sun_height = 0.38F;

// clang-format off
constexpr std::array<Region, 9> regions{{
    // Classic.
    {.sky = {.cloud = {0.006F, 0.018F, 0.070F}, .seed = 2.6F, .wisp = {0.016F, 0.060F, 0.100F}, .planet_rings = 0,
             .planet_ground = {0.020F, 0.050F, 0.110F}, .planet_bands = 0.15F, .planet_air = {0.05F, 0.17F, 0.42F},
             .planet_radius = 0.62F, .planet_centre = {0.80F, -1.22F}, .sunward = sunward},
     .sun = {2.5F, 2.25F, 1.9F}, .ambient = {0.07F, 0.10F, 0.18F}, .rim = {0.16F, 0.42F, 0.85F}},
    // Voyage: the blue reach.
    {.sky = {.cloud = {0.003F, 0.022F, 0.078F}, .seed = 13.1F, .wisp = {0.006F, 0.078F, 0.115F}, .planet_rings = 1,
             .planet_ground = {0.035F, 0.085F, 0.130F}, .planet_bands = 1, .planet_air = {0.07F, 0.25F, 0.42F},
             .planet_radius = 0.25F, .planet_centre = {0.60F, -0.48F}, .sunward = sunward},
     .sun = {2.5F, 2.3F, 2.0F}, .ambient = {0.06F, 0.11F, 0.17F}, .rim = {0.14F, 0.50F, 0.80F}},
    // Voyage: the ember belt.
    {.sky = {.cloud = {0.020F, 0.004F, 0.022F}, .seed = 21.4F, .wisp = {0.100F, 0.020F, 0.004F}, .planet_rings = 0,
             .planet_ground = {0.030F, 0.005F, 0.005F}, .planet_bands = 0.85F, .planet_air = {0.30F, 0.07F, 0.012F},
             .planet_radius = 0.78F, .planet_centre = {0.98F, -1.25F}, .sunward = sunward},
     .sun = {2.7F, 2.2F, 1.7F}, .ambient = {0.10F, 0.09F, 0.14F}, .rim = {0.30F, 0.45F, 0.80F}},
    // Voyage: the violet deep.
    {.sky = {.cloud = {0.024F, 0.007F, 0.066F}, .seed = 35.2F, .wisp = {0.060F, 0.012F, 0.075F}, .planet_rings = 0,
             .planet_ground = {0.050F, 0.035F, 0.085F}, .planet_bands = 0, .planet_air = {0.20F, 0.09F, 0.40F},
             .planet_radius = 0.2F, .planet_centre = {0.8F, 0.42F}, .sunward = sunward},
     .sun = {2.25F, 2.2F, 2.4F}, .ambient = {0.10F, 0.07F, 0.18F}, .rim = {0.48F, 0.30F, 0.90F}},
    // Dodge.
    {.sky = {.cloud = {0.003F, 0.030F, 0.040F}, .seed = 44.1F, .wisp = {0.014F, 0.070F, 0.060F}, .planet_rings = 0,
             .planet_ground = {0.020F, 0.070F, 0.065F}, .planet_bands = 0.3F, .planet_air = {0.05F, 0.26F, 0.26F},
             .planet_radius = 0.4F, .planet_centre = {0.86F, 0.55F}, .sunward = sunward},
     .sun = {2.5F, 2.3F, 2.0F}, .ambient = {0.06F, 0.12F, 0.15F}, .rim = {0.14F, 0.55F, 0.65F}},
    // Storm.
    {.sky = {.cloud = {0.010F, 0.010F, 0.055F}, .seed = 58.7F, .wisp = {0.040F, 0.022F, 0.085F}, .planet_rings = 1,
             .planet_ground = {0.050F, 0.045F, 0.080F}, .planet_bands = 1, .planet_air = {0.12F, 0.11F, 0.24F},
             .planet_radius = 0.17F, .planet_centre = {-0.62F, -0.45F}, .sunward = sunward},
     .sun = {2.3F, 2.1F, 1.85F}, .ambient = {0.07F, 0.08F, 0.17F}, .rim = {0.22F, 0.32F, 0.80F}},
    // Dodge: the streams.
    {.sky = {.cloud = {0.006F, 0.022F, 0.085F}, .seed = 63.3F, .wisp = {0.040F, 0.085F, 0.130F}, .planet_rings = 1,
             .planet_ground = {0.070F, 0.110F, 0.150F}, .planet_bands = 0.5F, .planet_air = {0.16F, 0.30F, 0.46F},
             .planet_radius = 0.2F, .planet_centre = {-0.62F, 0.42F}, .sunward = sunward},
     .sun = {2.2F, 2.35F, 2.6F}, .ambient = {0.07F, 0.12F, 0.20F}, .rim = {0.25F, 0.55F, 0.95F}},
    // Dodge: the iron gates.
    {.sky = {.cloud = {0.016F, 0.014F, 0.012F}, .seed = 71.9F, .wisp = {0.070F, 0.050F, 0.016F}, .planet_rings = 0,
             .planet_ground = {0.050F, 0.036F, 0.018F}, .planet_bands = 0, .planet_air = {0.24F, 0.16F, 0.05F},
             .planet_radius = 0.7F, .planet_centre = {-1.0F, -1.1F}, .sunward = sunward},
     .sun = {2.8F, 2.45F, 1.9F}, .ambient = {0.13F, 0.12F, 0.12F}, .rim = {0.75F, 0.60F, 0.30F}},
    // Home.
    {.sky = {.cloud = {0.006F, 0.020F, 0.075F}, .seed = 84.6F, .wisp = {0.120F, 0.070F, 0.022F}, .planet_rings = 0,
             .planet_ground = {0.025F, 0.110F, 0.130F}, .planet_bands = 0.1F, .planet_air = {0.22F, 0.55F, 0.95F},
             .planet_radius = 0.8F, .planet_centre = {0.1F, -1.62F}, .sunward = sunward},
     .sun = {3.0F, 2.6F, 2.0F}, .ambient = {0.12F, 0.15F, 0.22F}, .rim = {0.40F, 0.65F, 0.95F}},
}};
// clang-format on

// In the order of `regions`.
enum Place : uint8_t { Classic, BlueReach, EmberBelt, VioletDeep, OpenBelt, Storm, Streams, IronGates, Home };

Place place_of_stage(game::Id stage) {
  if (stage == "streams") return Streams;
  if (stage == "iron_gates") return IronGates;
  if (stage == "wells") return VioletDeep;
  return stage == "canyon" ? EmberBelt : OpenBelt;
}

// The jump home takes this share of a Voyage's ending.
constexpr float jump_share = 0.2F;

size_t region_of(const Standing& standing) {
  switch (standing.mode) {
    case game::Mode::Voyage:
      if (standing.home && standing.ending.value_or(1) > jump_share / 2) return Home;
      return std::clamp<int>(standing.sector, BlueReach, VioletDeep);
    case game::Mode::Dodge: return place_of_stage(standing.setting);
    case game::Mode::Storm: return Storm;
    default: return Classic;
  }
}

// How fast the stars say that the viewport flies.
vec2 scroll_of(const Scene& scene) {
  if (!scene.standing.ending || scene.settings.reduced_motion) return scene.viewport.scroll;
  return {900 * square(sine(pi * saturate(*scene.standing.ending / (1.3F * jump_share)))), 0};
}

// Where the window is not the field's shape, a line shows where things wrap.
void draw_field_edge(Scene& scene) {
  const Box window = scene.list.window;
  if ((window.low.x < 2 && window.low.y < 2) || scene.standing.has.level) return;
  const float line = std::max(scene.frame.pixel_ratio, 1.0F);
  const vec3 colour = scene.backdrop.region().rim;
  const float strength = scene.settings.high_contrast ? 1 : 0.22F;
  for (int edge = 0; edge < 4; ++edge) {
    const int across = edge / 2;
    if (window.low[across] < 2) continue;
    vec2 from = window.low, to = window.high;
    from[across] = to[across] = (edge % 2 == 0 ? window.low : window.high)[across];
    scene.list.stars.add(beam(from, to, line, 0, colour, strength));
    scene.list.stars.add(beam(from, to, 0, 14 * line, colour, strength * 0.12F));
  }
}

}  // namespace

Backdrop::Backdrop() {
  struct Layer {
    int count;
    float nearness, size;
  };
  Dice dice(5);
  for (const Layer layer : {Layer{130, 0.03F, 0.8F}, Layer{60, 0.08F, 1.15F}, Layer{22, 0.18F, 1.6F}})
    for (int star = 0; star < layer.count; ++star)
      stars_.push_back({{dice.unit(), dice.unit()},
                        layer.nearness * dice.between(0.8F, 1.2F),
                        layer.size * dice.between(0.7F, 1.15F),
                        dice.unit(),
                        glm::mix(vec3(0.55F, 0.72F, 1), vec3(1, 0.8F, 0.6F), square(dice.unit()))});
}

const Region& Backdrop::region() const { return regions[region_]; }

// One sky fades out before the next fades in, so only one is ever painted.
void Backdrop::choose_region(const Scene& scene) {
  const size_t wanted = region_of(scene.standing);
  brightness_ =
      scene.first_frame ? 1 : approach(brightness_, wanted == region_ ? 1 : 0, 1.4F * scene.frame.seconds);
  if (scene.first_frame || brightness_ == 0) region_ = wanted;
}

void Backdrop::draw(Scene& scene) {
  choose_region(scene);
  DrawList& list = scene.list;
  const bool plain = scene.settings.high_contrast;
  list.sky = region().sky;
  // A planet's size follows the window's shorter side, so in a tall one home would be out of sight.
  if (region_ == Home && list.height > list.width) list.sky.planet_centre.y = -0.9F;
  if (scene.standing.home) list.window = {{}, vec2(list.width, list.height)};  // Nothing is left to wrap.
  list.sky_brightness = brightness_ * (plain ? 0.22F : 1) * (1 - 0.85F * scene.gloom.depth());
  list.sun_direction = {
      scene.camera.to_world_direction({sunward.x, -sunward.y}) * std::sqrt(1 - square(sun_height)),
      sun_height};
  list.sun_colour = region().sun;
  list.ambient = plain ? vec3(0.7F) : region().ambient;
  list.bloom = plain ? 0.3F : 1;
  draw_stars(scene);
  draw_field_edge(scene);
}

void Backdrop::draw_stars(Scene& scene) {
  const Camera& camera = scene.camera;
  const vec2 screen(scene.list.width, scene.list.height);
  const bool calm = scene.settings.reduced_motion;
  const vec2 scroll = scroll_of(scene);
  const vec2 drift = scroll * (calm ? 0.5F : 2.2F) + (calm ? vec2(0) : vec2(5, 1.5F));
  const vec2 moved = scene.first_frame ? vec2(0) : scene.field.offset(last_centre_, camera.centre());
  const vec2 travel = camera.projection().direction(moved * 2.0F + drift * scene.frame.seconds);
  const vec2 streak = calm ? vec2(0) : camera.projection().direction(scroll * 0.45F);
  const vec2 shake = camera.projection().origin - camera.window().centre();
  last_centre_ = camera.centre();

  const float shorter = std::min(screen.x, screen.y), dot_size = std::max(shorter / 380, 1.5F);
  const vec2 planet = (scene.list.sky.planet_centre * vec2(0.5F, -0.5F) + 0.5F) * screen;
  const float planet_radius = region().sky.planet_radius * shorter;
  for (Star& star : stars_) {
    star.home = glm::fract(star.home - travel * star.nearness / screen);
    const vec2 at = star.home * screen + shake * star.nearness;
    float shine =
        0.7F * star.size * (0.7F + 0.3F * scene.pulse(0.25F, star.phase)) * square(scene.list.sky_brightness);
    shine *= saturate((shardwake::length(at - planet) - planet_radius) / (6 * dot_size));
    if (scroll.x > 20) shine = star.size;  // in the jump home, while one sky gives way to the next
    if (shine == 0) continue;
    const float size = star.size * dot_size;
    const vec2 trail = streak * star.nearness;
    if (shardwake::length(trail) > 0.5F) {
      scene.list.stars.add(tailed(beam(at + trail, at, 0, size * 0.55F, star.colour, shine * 0.5F)));
      continue;
    }
    scene.list.stars.add(glow(at, size, star.colour, shine));
    if (star.size > 1.6F) scene.list.stars.add(glow(at, size * 5, star.colour, shine * 0.04F));
  }
}

}  // namespace shardwake::view
