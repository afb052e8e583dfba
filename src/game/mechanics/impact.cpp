#include "game/mechanics/impact.hpp"

namespace shardwake::game {

std::optional<float> time_of_impact(Vec2 start, Vec2 travel, float radius) {
  const float outside = length_squared(start) - square(radius);
  if (outside <= 0) return 0.0F;
  const float closing = -dot(start, travel);
  const float discriminant = square(closing) - length_squared(travel) * outside;
  if (closing <= 0 || discriminant < 0) return std::nullopt;
  const float time = outside / (closing + std::sqrt(discriminant));
  return time <= 1 ? std::optional(time) : std::nullopt;
}

float lead_heading(Vec2 offset, Vec2 velocity, float speed) {
  // The shot matches the target's sideways speed, and closes with what it has left.
  const Vec2 ahead = unit(offset);
  const float sideways = cross(ahead, velocity);
  if (square(sideways) >= square(speed)) return angle_of(offset);
  return angle_of(ahead * std::sqrt(square(speed) - square(sideways)) + left_of(ahead) * sideways);
}

float bounce(const Body& a, Velocity& a_velocity, const Body& b, Velocity& b_velocity, Vec2 normal,
             Surface surface) {
  const Vec2 relative = a_velocity.linear - b_velocity.linear;
  const float closing = dot(relative, normal);
  const float total_lightness = lightness(a) + lightness(b);
  if (closing <= 0 || total_lightness == 0) return 0;

  // A disc's rim gives way three times as easily as its centre, since the disc turns as well.
  const float sliding = cross(normal, relative) + a_velocity.spin * a.radius + b_velocity.spin * b.radius;
  const float friction = surface.grip * sliding / (3 * total_lightness);
  const Vec2 impulse =
      normal * ((1 + surface.restitution) * closing / total_lightness) + left_of(normal) * friction;

  a_velocity.linear -= impulse * lightness(a);
  b_velocity.linear += impulse * lightness(b);
  a_velocity.spin -= 2 * friction * lightness(a) / a.radius;
  b_velocity.spin -= 2 * friction * lightness(b) / b.radius;
  return closing;
}

}  // namespace shardwake::game
