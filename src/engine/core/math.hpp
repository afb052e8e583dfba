// Plane geometry that gives the same bits on every compiler. The C library's sine, cosine and arctangent
// differ between platforms, so the rules use these, which are built from + - * / and sqrt alone.
#pragma once

#include <cmath>
#include <glm/vec2.hpp>

namespace shardwake {

using Vec2 = glm::vec2;

inline constexpr float pi = 3.14159265358979323846F;
inline constexpr float tau = 2 * pi;

/// Within 1e-6 of the true value for angles of a few turns.
float sine(float radians);
float cosine(float radians);

/// The angle of `v` in [-pi, pi], anticlockwise from +x, within 1e-6. Zero for the zero vector.
float angle_of(Vec2 v);

/// The same angle in [-pi, pi].
float wrap_angle(float radians);

/// Turns `from` the short way towards `to`, by at most `step`.
float turn_towards(float from, float to, float step);

/// The unit vector at an angle.
inline Vec2 direction(float radians) { return {cosine(radians), sine(radians)}; }

constexpr float dot(Vec2 a, Vec2 b) { return a.x * b.x + a.y * b.y; }
constexpr float cross(Vec2 a, Vec2 b) { return a.x * b.y - a.y * b.x; }
constexpr float square(float x) { return x * x; }
constexpr float length_squared(Vec2 v) { return dot(v, v); }
inline float length(Vec2 v) { return std::sqrt(dot(v, v)); }

/// `v` turned a quarter turn anticlockwise.
constexpr Vec2 left_of(Vec2 v) { return {-v.y, v.x}; }

inline Vec2 rotated(Vec2 v, float radians) { return v * cosine(radians) + left_of(v) * sine(radians); }

/// `v` at length 1, or +x where it is too short to have a direction.
inline Vec2 unit(Vec2 v) {
  const float size = length(v);
  return size > 1e-6F ? v / size : Vec2{1, 0};
}

/// `v`, shortened to `limit` if it is longer.
inline Vec2 capped(Vec2 v, float limit) { return length_squared(v) > square(limit) ? unit(v) * limit : v; }

/// `part` of `whole`, from 0 to 1. 0 if there is no whole.
constexpr float share(int part, int whole) {
  if (part <= 0 || whole <= 0) return 0;
  return part < whole ? static_cast<float>(part) / static_cast<float>(whole) : 1;
}

/// Moves `from` towards `to` by at most `step`.
constexpr float approach(float from, float to, float step) {
  if (from + step < to) return from + step;
  return from - step > to ? from - step : to;
}

}  // namespace shardwake
