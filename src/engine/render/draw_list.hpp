// One frame's picture as plain data: all that passes from a game to the renderer. The instance structs
// are laid out as the shaders read them, so a list is uploaded without conversion. Colours are linear
// and may exceed 1. World positions are measured from the camera.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <glm/vec2.hpp>
#include <glm/vec3.hpp>
#include <glm/vec4.hpp>
#include <span>
#include <vector>

namespace shardwake::render {

using glm::vec2;
using glm::vec3;
using glm::vec4;

enum class Quality : uint8_t { Low, Medium, High };

// A list that takes its memory once and drops what does not fit, so that no frame allocates.
template <typename T>
class Batch {
 public:
  explicit Batch(size_t capacity) : slots_(capacity) {}
  void add(const T& item) {
    if (room() > 0) slots_[count_++] = item;
  }
  void clear() { count_ = 0; }
  void keep_first(size_t count) { count_ = count; }
  size_t room() const { return slots_.size() - count_; }
  std::span<const T> items() const { return {slots_.data(), count_}; }
  std::span<T> items() { return {slots_.data(), count_}; }

 private:
  std::vector<T> slots_;
  size_t count_ = 0;
};

struct Finish {
  float gloss = 0;
  float metal = 0;
  float grain = 0;  // strength of the fine bumps
  float veins = 0;  // 0 to 1: how much of the surface is cracks that shine with `glow`
};

struct MeshInstance {
  vec3 position{0};
  float scale = 1;
  vec4 rotation{0, 0, 0, 1};  // a quaternion, xyzw
  vec3 tint{1};               // colours the "paint" materials
  float first_vertex = 0;     // set by Assets
  vec3 glow{1};               // scales a model's own lights, and colours its veins
  float flash = 0;            // 0 to 1, towards white
  vec3 rim{0};
  float opacity = 1;
  Finish finish{};
};

// A rounded box, which with its edges softened or its middle removed is also every glow, beam, ring and puff.
struct Sprite {
  vec2 centre{0};
  vec2 axis{1, 0};  // unit length
  vec2 half_size{0};
  float corner = 1e6F;  // radius, limited by the size
  float blur = 0;       // how far the edge fades outwards
  vec3 colour{1};
  float opacity = 1;
  float stroke = 1e6F;   // how far inwards it is solid
  float inner_blur = 0;  // and how far beyond that it fades
  float cover = 0;       // 0 adds light, 1 hides what is behind
  float arc = 1;         // the share of a full turn that is drawn, centred on the axis
  float tail = 0;        // 0 to 1: how much it fades towards the back
  float cloud = 0;       // 0 to 1: how much noise breaks it up
  vec2 cloud_offset{0};
};

struct GlyphQuad {
  vec4 box;    // left, top, width, height in pixels
  vec4 atlas;  // the same in texels
  vec3 colour;
  float opacity;
};

struct Light {
  vec3 position;
  float range;
  vec3 colour;
  float strength;
};

// A ring that bends the picture behind it.
struct Ripple {
  vec2 centre;
  float radius;
  float strength;
};

// The far backdrop. It is costly to paint, so the renderer keeps it until this changes.
struct Sky {
  vec3 cloud;
  float seed;
  vec3 wisp;
  float planet_rings;  // 0 or 1
  vec3 planet_ground;
  float planet_bands;  // 0 is a rocky world, 1 a gas giant
  vec3 planet_air;
  float planet_radius;  // in the window's shorter sides
  vec2 planet_centre;   // -1 to 1 across the window
  vec2 sunward;
  bool operator==(const Sky&) const = default;
};

// A parallel projection from above: pixel = origin + x * x_axis + y * y_axis, with pixels running down.
struct Projection {
  vec2 origin{0}, x_axis{1, 0}, y_axis{0, -1};
  vec2 direction(vec2 world) const { return world.x * x_axis + world.y * y_axis; }
  vec2 pixel(vec2 world) const { return origin + direction(world); }
};

struct Box {
  vec2 low{0}, high{0};
  vec2 size() const { return high - low; }
  vec2 centre() const { return (low + high) * 0.5F; }
  bool empty() const { return high.x <= low.x || high.y <= low.y; }
  bool overlaps(const Box& other) const {
    return low.x < other.high.x && other.low.x < high.x && low.y < other.high.y && other.low.y < high.y;
  }
};

inline constexpr int detail_levels = 5;  // coarsest first
inline constexpr int max_lights = 16, max_ripples = 6;

struct DrawList {
  void clear();

  int width = 1, height = 1;
  Quality quality = Quality::High;
  Projection projection;
  vec2 visible{1};  // the size of the part of the world that is shown
  Box window;       // the pixels that it covers; only the sky is drawn outside them

  Sky sky{};
  float sky_brightness = 1;
  vec3 sun_direction{0, 0, 1}, sun_colour{1}, ambient{0};
  float bloom = 1;
  vec3 edge_glow{0};  // light that spills in from the window's edges

  // In drawing order. `stars`, `hud` and `text` are in pixels, and the rest in world units.
  Batch<Sprite> stars{768};
  Batch<Sprite> below{3072};
  using Meshes = Batch<MeshInstance>;
  std::array<Meshes, detail_levels> shapes{Meshes(4096), Meshes(2048), Meshes(2048), Meshes(512),
                                           Meshes(256)};
  Meshes models{3072};  // one instance for each chunk of triangles
  Batch<Sprite> above{8192};
  Batch<Sprite> hud{2560};
  Batch<GlyphQuad> text{2048};

  Batch<Light> lights{max_lights};  // strongest first
  Batch<Ripple> ripples{max_ripples};
};

inline void DrawList::clear() {
  for (Batch<Sprite>* sprites : {&stars, &below, &above, &hud}) sprites->clear();
  for (Meshes& level : shapes) level.clear();
  models.clear();
  text.clear();
  lights.clear();
  ripples.clear();
}

}  // namespace shardwake::render
