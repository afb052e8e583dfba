// The shapes that a Sprite is most often made into, and the rotations that meshes need.
#pragma once

#include "engine/core/math.hpp"
#include "view/draw_list.hpp"

namespace shardwake::view {

// Light that is brightest at a point and gone at `radius`.
Sprite glow(vec2 centre, float radius, vec3 colour, float opacity = 1);
// A line of light with round ends. `width` is its solid part.
Sprite beam(vec2 from, vec2 to, float width, float blur, vec3 colour, float opacity = 1);
Sprite ring(vec2 centre, float radius, float width, float blur, vec3 colour, float opacity = 1);
// `share` of a ring, centred on an angle.
Sprite arc(Sprite whole, float angle, float share);
// Paint, which hides what is behind it.
Sprite disc(vec2 centre, float radius, vec3 colour, float opacity = 1);
Sprite slab(Box box, float corner, vec3 colour, float opacity = 1);
Sprite tailed(Sprite sprite, float tail = 1);

// Figures of several lines of light. An angle is of the first corner or spoke.
void add_polygon(Batch<Sprite>& to, vec2 centre, float radius, int sides, float angle, float width,
                 vec3 colour);
void add_star(Batch<Sprite>& to, vec2 centre, float radius, int spokes, float angle, float width,
              vec3 colour);
// An arrowhead as long as `way`.
void add_chevron(Batch<Sprite>& to, vec2 tip, vec2 way, vec3 colour);

// Quaternions, as xyzw.
vec4 turn_about(vec3 axis, float angle);
vec4 compose(vec4 second, vec4 first);
vec3 rotate_by(vec4 rotation, vec3 point);
inline vec4 facing(float heading) { return turn_about({0, 0, 1}, heading); }

constexpr float saturate(float value) { return value < 0 ? 0 : (value > 1 ? 1 : value); }
constexpr float ease_out(float share) { return 1 - (1 - share) * (1 - share) * (1 - share); }

}  // namespace shardwake::view
