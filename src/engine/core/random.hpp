// A PCG32 generator with its own distributions, since the standard library's differ between platforms.
// Never draw twice within one call's arguments or one expression: compilers order them differently.
#pragma once

#include <cstdint>

#include "engine/core/math.hpp"

namespace shardwake {

struct Random {
  uint64_t state = 0;

  Random() = default;

  /// Each `stream` of a seed is a separate sequence.
  explicit Random(uint32_t seed, uint32_t stream = 0) : state(uint64_t{stream} << 32U | seed) {
    // Neighbouring seeds, such as two days' dates, must not begin alike.
    state = (state + 0x9e3779b97f4a7c15) * 0xbf58476d1ce4e5b9;
    state = (state ^ state >> 31U) * 0x94d049bb133111eb;
    next();
  }

  uint32_t next() {
    const uint64_t old = state;
    state = old * 6364136223846793005U + 1442695040888963407U;
    const auto mixed = static_cast<uint32_t>((old >> 18U ^ old) >> 27U);
    const auto turn = static_cast<uint32_t>(old >> 59U);
    return mixed >> turn | mixed << ((32U - turn) & 31U);
  }

  /// In [0, bound), or 0 for a bound of 0.
  uint32_t below(uint32_t bound) { return static_cast<uint32_t>(uint64_t{next()} * bound >> 32U); }

  /// From `low` to `high`, both included.
  int between(int low, int high) {
    return low + static_cast<int>(below(static_cast<uint32_t>(high - low) + 1));
  }

  /// In [0, 1).
  float fraction() { return static_cast<float>(next() >> 8U) * 0x1p-24F; }

  float range(float low, float high) { return low + (high - low) * fraction(); }
  float spread(float reach) { return range(-reach, reach); }
  bool chance(float probability) { return fraction() < probability; }
  float sign() { return chance(0.5F) ? 1.0F : -1.0F; }
  float angle() { return spread(pi); }

  /// A vector in any direction, with a length from `shortest` to `longest`.
  Vec2 vector(float shortest, float longest) {
    const float heading = angle();
    return direction(heading) * range(shortest, longest);
  }

  /// A point in the rectangle of this size around the origin.
  Vec2 point_in(Vec2 size) {
    const float x = spread(size.x / 2);
    return {x, spread(size.y / 2)};
  }
};

}  // namespace shardwake
