#include "view/scene/sprites.hpp"

#include <glm/geometric.hpp>

namespace shardwake::view {

Sprite glow(vec2 centre, float radius, vec3 colour, float opacity) {
  return {.centre = centre, .blur = radius, .colour = colour, .opacity = opacity};
}

Sprite beam(vec2 from, vec2 to, float width, float blur, vec3 colour, float opacity) {
  const float span = shardwake::length(to - from);
  return {.centre = (from + to) / 2.0F,
          .axis = span > 0 ? (to - from) / span : vec2(1, 0),
          .half_size = vec2(span + width, width) / 2.0F,
          .blur = blur,
          .colour = colour,
          .opacity = opacity};
}

Sprite ring(vec2 centre, float radius, float width, float blur, vec3 colour, float opacity) {
  return {.centre = centre,
          .half_size = vec2(radius + width / 2),
          .blur = blur,
          .colour = colour,
          .opacity = opacity,
          .stroke = width,
          .inner_blur = blur};
}

Sprite arc(Sprite whole, float angle, float share) {
  whole.axis = direction(angle);
  whole.arc = share;
  return whole;
}

Sprite disc(vec2 centre, float radius, vec3 colour, float opacity) {
  return slab({centre - radius, centre + radius}, radius, colour, opacity);
}

Sprite slab(Box box, float corner, vec3 colour, float opacity) {
  return {.centre = box.centre(),
          .half_size = box.size() / 2.0F,
          .corner = corner,
          .colour = colour,
          .opacity = opacity,
          .cover = 1};
}

Sprite tailed(Sprite sprite, float tail) {
  sprite.tail = tail;
  return sprite;
}

void add_polygon(Batch<Sprite>& to, vec2 centre, float radius, int sides, float angle, float width,
                 vec3 colour) {
  const auto corner = [&](int side) {
    return centre + direction(angle + tau * static_cast<float>(side) / static_cast<float>(sides)) * radius;
  };
  for (int side = 0; side < sides; ++side) to.add(beam(corner(side), corner(side + 1), width, 0.25F, colour));
}

void add_star(Batch<Sprite>& to, vec2 centre, float radius, int spokes, float angle, float width,
              vec3 colour) {
  for (int line = 0; line < spokes / 2; ++line) {
    const vec2 reach = direction(angle + tau * share(line, spokes)) * radius;
    to.add(beam(centre - reach, centre + reach, width, 0.2F, colour));
  }
}

void add_chevron(Batch<Sprite>& to, vec2 tip, vec2 way, vec3 colour) {
  for (const float side : {-0.8F, 0.8F})
    to.add(beam(tip - way + left_of(way) * side, tip, 0.22F, 0.3F, colour));
}

vec3 rotate_by(vec4 rotation, vec3 point) {
  const vec3 axis(rotation);
  return point + 2.0F * glm::cross(axis, glm::cross(axis, point) + rotation.w * point);
}

vec4 turn_about(vec3 axis, float angle) { return {axis * sine(angle / 2), cosine(angle / 2)}; }

vec4 compose(vec4 second, vec4 first) {
  const vec3 a(second), b(first);
  return {second.w * b + first.w * a + glm::cross(a, b), second.w * first.w - glm::dot(a, b)};
}

}  // namespace shardwake::view
