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
// Nebula, its seed, its wisps, rings; the planet's ground, bands, air, radius, place; sun, ambient, rim.
constexpr std::array<Region, 6> regions{{
    {{{0.006F, 0.018F, 0.070F}, 2.6F, {0.016F, 0.060F, 0.100F}, 0, {0.020F, 0.050F, 0.110F}, 0.15F, {0.05F, 0.17F, 0.42F}, 0.62F, {0.80F, -1.22F}, sunward},
     {2.5F, 2.25F, 1.9F}, {0.07F, 0.10F, 0.18F}, {0.16F, 0.42F, 0.85F}},  // Classic
    {{{0.003F, 0.022F, 0.078F}, 13.1F, {0.006F, 0.078F, 0.115F}, 1, {0.035F, 0.085F, 0.130F}, 1, {0.07F, 0.25F, 0.42F}, 0.25F, {0.60F, -0.48F}, sunward},
     {2.5F, 2.3F, 2.0F}, {0.06F, 0.11F, 0.17F}, {0.14F, 0.50F, 0.80F}},  // Voyage: the blue reach
    {{{0.020F, 0.004F, 0.022F}, 21.4F, {0.100F, 0.020F, 0.004F}, 0, {0.030F, 0.005F, 0.005F}, 0.85F, {0.30F, 0.07F, 0.012F}, 0.78F, {0.98F, -1.25F}, sunward},
     {2.7F, 2.2F, 1.7F}, {0.10F, 0.09F, 0.14F}, {0.30F, 0.45F, 0.80F}},  // Voyage: the ember belt
    {{{0.024F, 0.007F, 0.066F}, 35.2F, {0.060F, 0.012F, 0.075F}, 0, {0.050F, 0.035F, 0.085F}, 0, {0.20F, 0.09F, 0.40F}, 0.2F, {0.8F, 0.42F}, sunward},
     {2.25F, 2.2F, 2.4F}, {0.10F, 0.07F, 0.18F}, {0.48F, 0.30F, 0.90F}},  // Voyage: the violet deep
    {{{0.003F, 0.030F, 0.040F}, 44.1F, {0.014F, 0.070F, 0.060F}, 0, {0.020F, 0.070F, 0.065F}, 0.3F, {0.05F, 0.26F, 0.26F}, 0.4F, {0.86F, 0.55F}, sunward},
     {2.5F, 2.3F, 2.0F}, {0.06F, 0.12F, 0.15F}, {0.14F, 0.55F, 0.65F}},  // Dodge
    {{{0.010F, 0.010F, 0.055F}, 58.7F, {0.040F, 0.022F, 0.085F}, 1, {0.050F, 0.045F, 0.080F}, 1, {0.12F, 0.11F, 0.24F}, 0.17F, {-0.62F, -0.45F}, sunward},
     {2.3F, 2.1F, 1.85F}, {0.07F, 0.08F, 0.17F}, {0.22F, 0.32F, 0.80F}},  // Storm
}};
// clang-format on

size_t region_of(game::Mode mode, int sector) {
  switch (mode) {
    case game::Mode::Duel:
    case game::Mode::Classic: return 0;
    case game::Mode::Voyage: return std::clamp(sector, 1, 3);
    case game::Mode::Dodge: return 4;
    case game::Mode::Storm: return 5;
  }
  return 0;
}

// Where the window is not the field's shape, a line shows where things wrap.
void draw_field_edge(Scene& scene) {
  const Box window = scene.camera.window();
  if (window.low.x < 2 && window.low.y < 2) return;
  const float line = std::max(scene.frame.pixel_ratio, 1.0F);
  const vec3 colour = scene.backdrop.region().rim;
  const float strength = scene.settings.high_contrast ? 1 : 0.22F;
  const bool sides = window.low.x >= 2;
  for (const vec2 corner : {window.low, window.high}) {
    const vec2 from = sides ? vec2(corner.x, window.low.y) : vec2(window.low.x, corner.y);
    const vec2 to = sides ? vec2(corner.x, window.high.y) : vec2(window.high.x, corner.y);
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
  const size_t wanted = region_of(scene.standing.mode, scene.standing.sector);
  brightness_ =
      scene.first_frame ? 1 : approach(brightness_, wanted == region_ ? 1 : 0, 1.4F * scene.frame.seconds);
  if (scene.first_frame || brightness_ == 0) region_ = wanted;
}

void Backdrop::draw(Scene& scene) {
  choose_region(scene);
  DrawList& list = scene.list;
  const bool plain = scene.settings.high_contrast;
  list.sky = region().sky;
  list.sky_brightness = brightness_ * (plain ? 0.22F : 1);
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
  const vec2 drift = scene.viewport.scroll * (calm ? 0.5F : 2.2F) + (calm ? vec2(0) : vec2(5, 1.5F));
  const vec2 moved = scene.first_frame ? vec2(0) : scene.field.offset(last_centre_, camera.centre());
  const vec2 travel = camera.projection().direction(moved * 2.0F + drift * scene.frame.seconds);
  const vec2 streak = calm ? vec2(0) : camera.projection().direction(scene.viewport.scroll * 0.45F);
  const vec2 shake = camera.projection().origin - screen / 2.0F;
  last_centre_ = camera.centre();

  const float shorter = std::min(screen.x, screen.y), dot_size = std::max(shorter / 380, 1.5F);
  const vec2 planet = (region().sky.planet_centre * vec2(0.5F, -0.5F) + 0.5F) * screen;
  const float planet_radius = region().sky.planet_radius * shorter;
  for (Star& star : stars_) {
    star.home = glm::fract(star.home - travel * star.nearness / screen);
    const vec2 at = star.home * screen + shake * star.nearness;
    float shine =
        0.7F * star.size * (0.7F + 0.3F * scene.pulse(0.25F, star.phase)) * square(scene.list.sky_brightness);
    shine *= saturate((shardwake::length(at - planet) - planet_radius) / (6 * dot_size));
    if (shine == 0) continue;
    const float size = star.size * dot_size;
    const vec2 trail = streak * star.nearness;
    if (trail != vec2(0)) {
      scene.list.stars.add(tailed(beam(at + trail, at, 0, size * 0.55F, star.colour, shine * 0.5F)));
      continue;
    }
    scene.list.stars.add(glow(at, size, star.colour, shine));
    if (star.size > 1.6F) scene.list.stars.add(glow(at, size * 5, star.colour, shine * 0.04F));
  }
}

}  // namespace shardwake::view
