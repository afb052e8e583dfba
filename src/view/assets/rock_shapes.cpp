#include "view/assets/rock_shapes.hpp"

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "engine/render/noise.hpp"
#include "view/assets/subdivision.hpp"

namespace shardwake::view {
namespace {

constexpr std::array<Quad, 6> cube_faces{
    {{0, 2, 3, 1}, {4, 5, 7, 6}, {0, 1, 5, 4}, {2, 6, 7, 3}, {0, 4, 6, 2}, {1, 3, 7, 5}}};

struct Recipe {
  float lopsided;  // how far the cube's corners move
  float lumps;     // height of the cloud noise
  int cuts;
  float cut_depth;
  bool square_cuts;
  int craters;
};

Recipe recipe_for(int shape) {
  if (shape >= blocky_rocks.first) return {0.25F, 0.07F, 20, 0.2F, true, 14};
  if (shape >= splintered_rocks.first) return {0.45F, 0.08F, 20, 0.36F, false, 0};
  return {0.6F, 0.11F, 12, 0.22F, false, 34};
}

struct Stone {
  std::vector<vec3> points;
  std::vector<float> shades;
  std::vector<vec3> bearings;  // from the centre, of unit length
};

void scale_to_unit_radius(std::vector<vec3>& points) {
  vec3 centre(0);
  for (const vec3& point : points) centre += point;
  centre /= static_cast<float>(points.size());
  float total = 0;
  for (vec3& point : points) total += glm::length(point -= centre);
  for (vec3& point : points) point *= static_cast<float>(points.size()) / total;
}

std::vector<vec3> smooth_cube(std::span<const Subdivision> steps, float lopsided, Dice& dice) {
  std::vector<vec3> points;
  for (int corner = 0; corner < 8; ++corner) {
    const vec3 regular = vec3(corner & 1, (corner >> 1) & 1, corner >> 2) * 2.0F - 1.0F;
    points.push_back(regular + dice.on_sphere() * lopsided);
  }
  for (const Subdivision& step : steps) points = step.smooth(points);
  scale_to_unit_radius(points);
  return points;
}

// Flattens all that lies beyond a plane, as if a piece had split off.
void cleave(Stone& stone, vec3 normal, float height) {
  for (vec3& point : stone.points) {
    const float reach = glm::dot(point, normal);
    if (reach > height) point *= 1 - 0.93F * (1 - height / reach);
  }
}

// A bowl with a raised lip, darker within.
void dent(Stone& stone, vec3 outward, float radius) {
  constexpr float lip_end = 1.5F;

  for (size_t i = 0; i < stone.points.size(); ++i) {
    const float squared = 2 * (1 - glm::dot(stone.bearings[i], outward)) / (radius * radius);
    if (squared > lip_end * lip_end) continue;
    const float bowl = std::max(1 - squared, 0.0F);
    const float lip = std::min((lip_end - std::sqrt(std::abs(squared))) / (lip_end - 1), 1.0F);
    stone.points[i] += outward * radius * (0.14F * lip * lip - 0.5F * bowl);
    stone.shades[i] *= 1 + 0.2F * lip * lip - 0.5F * std::sqrt(bowl);
  }
}

Stone sculpt(int shape, std::span<const Subdivision> steps) {
  const Recipe recipe = recipe_for(shape);
  Dice dice(shape + 11);
  Stone stone{smooth_cube(steps, recipe.lopsided, dice), {}, {}};

  const vec3 region = dice.on_sphere() * 100.0F;
  const std::vector<vec3> normals = vertex_normals(steps.back().faces(), stone.points);
  for (size_t i = 0; i < normals.size(); ++i) {
    const float height = cloud_noise(stone.points[i] * 1.5F + region, 4);
    stone.points[i] += normals[i] * height * recipe.lumps;
    stone.bearings.push_back(glm::normalize(stone.points[i]));
    stone.shades.push_back(0.72F + 0.16F * height);
  }
  for (int cut = 0; cut < recipe.cuts; ++cut) {
    vec3 normal = dice.on_sphere();
    float depth = recipe.cut_depth * dice.between(0.4F, 1);
    if (recipe.square_cuts && cut < 6) {
      normal *= 0.28F;
      normal[cut / 2] = cut % 2 == 0 ? 1 : -1;
      depth = recipe.cut_depth * 1.25F;
    } else if (recipe.square_cuts) {
      depth *= 0.9F;
    }
    cleave(stone, glm::normalize(normal), 1 - depth);
  }
  for (int crater = 0; crater < recipe.craters; ++crater) {
    const float largest = recipe.square_cuts ? 0.14F : 0.27F;
    dent(stone, dice.on_sphere(), 0.08F + largest / (1 + 0.22F * static_cast<float>(crater)));
  }
  scale_to_unit_radius(stone.points);
  return stone;
}

}  // namespace

RockSculptor::RockSculptor(std::vector<Vertex>& vertices) {
  steps_.reserve(detail_levels);
  steps_.emplace_back(cube_faces, 8);
  while (steps_.size() < detail_levels)
    steps_.emplace_back(steps_.back().faces(), steps_.back().vertex_count());

  for (size_t level = 0; level < levels_.size(); ++level) {
    levels_[level].first_vertex = static_cast<uint32_t>(vertices.size());
    levels_[level].vertices_per_shape = static_cast<uint32_t>(steps_[level].vertex_count());
    vertices.resize(vertices.size() + steps_[level].vertex_count() * rock_shape_count);
    for (const Quad& face : steps_[level].faces())
      for (const int corner : {0, 1, 2, 0, 2, 3}) levels_[level].triangles.push_back(face[corner]);
  }
}

bool RockSculptor::sculpt_next(std::span<Vertex> vertices) {
  const int shape = next_shape_++;
  const Stone stone = sculpt(shape, steps_);
  for (size_t level = 0; level < levels_.size(); ++level) {
    const uint32_t count = levels_[level].vertices_per_shape;
    const uint32_t first = levels_[level].first_vertex + shape * count;
    const auto points = std::span(stone.points).first(count);
    const std::vector<vec3> normals = vertex_normals(steps_[level].faces(), points);
    for (uint32_t i = 0; i < count; ++i)
      vertices[first + i] =
          pack_vertex(points[i], normals[i], {.colour = vec3(stone.shades[i]), .paint = true});
  }
  return next_shape_ < rock_shape_count;
}

}  // namespace shardwake::view
