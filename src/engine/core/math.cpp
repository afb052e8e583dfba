// Series evaluated in double precision and rounded once, which keeps them short and accurate.
#include "engine/core/math.hpp"

#include <algorithm>

namespace shardwake {
namespace {

constexpr double exact_pi = 3.14159265358979323846;

double within_one_turn(double radians) {
  return radians - 2 * exact_pi * std::floor(radians / (2 * exact_pi) + 0.5);
}

float sine_series(double radians) {
  double x = within_one_turn(radians);
  if (x > exact_pi / 2) x = exact_pi - x;
  if (x < -exact_pi / 2) x = -exact_pi - x;
  const double s = x * x;
  const double tail = 1.0 / 362880 - s * (1.0 / 39916800 - s * (1.0 / 6227020800));
  return static_cast<float>(x * (1 - s * (1.0 / 6 - s * (1.0 / 120 - s * (1.0 / 5040 - s * tail)))));
}

// For a slope in [0, 1]. Steep slopes are measured from 45 degrees, where the series converges quickly.
double arctangent_series(double slope) {
  const bool steep = slope > 0.4142;
  const double x = steep ? (slope - 1) / (slope + 1) : slope;
  const double s = x * x;
  const double tail = 1.0 / 9 - s * (1.0 / 11 - s * (1.0 / 13));
  return (steep ? exact_pi / 4 : 0) + x * (1 - s * (1.0 / 3 - s * (1.0 / 5 - s * (1.0 / 7 - s * tail))));
}

}  // namespace

float sine(float radians) { return sine_series(radians); }

float cosine(float radians) { return sine_series(static_cast<double>(radians) + exact_pi / 2); }

float angle_of(Vec2 v) {
  const double x = std::abs(v.x);
  const double y = std::abs(v.y);
  if (x == 0 && y == 0) return 0;
  double angle = y > x ? exact_pi / 2 - arctangent_series(x / y) : arctangent_series(y / x);
  if (v.x < 0) angle = exact_pi - angle;
  return static_cast<float>(v.y < 0 ? -angle : angle);
}

float wrap_angle(float radians) { return static_cast<float>(within_one_turn(radians)); }

float turn_towards(float from, float to, float step) {
  return wrap_angle(from + std::clamp(wrap_angle(to - from), -step, step));
}

}  // namespace shardwake
