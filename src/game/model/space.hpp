// Where things are. x runs right and y up from the centre of the field, headings turn anticlockwise from +x,
// and speeds are per second. The field wraps both ways in every mode, so measure with Field::offset.
#pragma once

#include <cstdint>

#include "ecs/types/reflect.hpp"
#include "engine/core/math.hpp"

namespace shardwake::game {

/// In the world, for a child as much as for a root.
struct Pose {
  Vec2 position{};
  float heading = 0;
};
ECS_REFLECT(Pose, position, heading);

/// The pose one tick ago, for drawing between ticks. A jump resets it, so that nothing streaks.
struct PreviousPose {
  Vec2 position{};
  float heading = 0;
};
ECS_REFLECT(PreviousPose, position, heading);

/// A child's place on its parent, from which its Pose follows.
struct LocalPose {
  Vec2 position{};
  float heading = 0;
};
ECS_REFLECT(LocalPose, position, heading);

/// From which a number is drawn.
struct Range {
  float least = 0;
  float most = 0;
};

struct Velocity {
  Vec2 linear{};
  float spin = 0;
};
ECS_REFLECT(Velocity, linear, spin);

/// Everything is a circle.
struct Body {
  float radius = 1;
  float mass = 0;  // 0 for what nothing can push.
};
ECS_REFLECT(Body, radius, mass);

/// Counts down to the entity's end.
struct Lifetime {
  int ticks = 1;
  int total = ticks;

  [[nodiscard]] float left() const { return share(ticks, total); }
};
ECS_REFLECT(Lifetime, ticks, total);

/// Is materialising, and can neither touch nor be touched. It stays so while a ship is in the way.
struct Arriving {
  static constexpr float room = 5;      // From its edge to the centre of a ship.
  static constexpr float shove = 0.3F;  // By which a pod or a gate moves a ship out of that, in a tick.

  int ticks = 1;
  int total = ticks;

  [[nodiscard]] float progress() const { return 1 - share(ticks, total); }
};
ECS_REFLECT(Arriving, ticks, total);

/// Pulls on ships, rocks and shots within `reach`.
struct GravityWell {
  float pull = 0;
  float reach = 0;
};
ECS_REFLECT(GravityWell, pull, reach);

struct Field {
  Vec2 size{160, 90};

  /// For a point less than one field outside.
  [[nodiscard]] Vec2 wrap(Vec2 point) const { return {wrap(point.x, size.x), wrap(point.y, size.y)}; }

  /// The shortest way from one point to another, which may cross an edge.
  [[nodiscard]] Vec2 offset(Vec2 from, Vec2 to) const { return wrap(to - from); }
  [[nodiscard]] float distance(Vec2 from, Vec2 to) const { return length(offset(from, to)); }

  /// The pose to draw, `alpha` of the way through the last tick. It may lie just outside the field.
  [[nodiscard]] Pose between(const PreviousPose& before, const Pose& now, float alpha) const {
    return {now.position + offset(now.position, before.position) * (1 - alpha),
            now.heading + wrap(before.heading - now.heading, tau) * (1 - alpha)};
  }

  static float wrap(float value, float period) {
    if (value >= period / 2) return value - period;
    return value < -period / 2 ? value + period : value;
  }
};
ECS_REFLECT(Field, size);

/// The part of the field that players see: all of it, except in Dodge and Storm.
struct Viewport {
  Vec2 size{160, 90};
  Vec2 centre{};
  Vec2 previous_centre{};
  Vec2 scroll{};  // The speed at which the viewport seems to fly through space, for Dodge's stars.

  [[nodiscard]] bool shows(Vec2 point, const Field& field, float margin = 0) const {
    const Vec2 offset = field.offset(centre, point);
    return std::abs(offset.x) <= size.x / 2 + margin && std::abs(offset.y) <= size.y / 2 + margin;
  }
};
ECS_REFLECT(Viewport, size, centre, previous_centre, scroll);

}  // namespace shardwake::game
