#include "view/hud/minimap.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "view/hud/hud.hpp"

namespace shardwake::view {
namespace {

constexpr float census_period = 0.5F;
constexpr vec2 census_grid{RockCensus::columns, RockCensus::rows};

RockCensus count_rocks(const World& world, const Scene& scene) {
  const auto rocks = world.query<const game::Pose&, With<game::Rock>>();
  RockCensus census;
  const vec2 cells_per_unit = census_grid / scene.field.size;
  for (const auto [pose] : rocks) {
    const glm::ivec2 cell =
        glm::clamp(pose.position * cells_per_unit + census_grid / 2.0F, vec2(0), census_grid - 1.0F);
    ++census.cells[cell.y * RockCensus::columns + cell.x];
  }
  census.mean = std::max(static_cast<float>(rocks.size()) / static_cast<float>(census.cells.size()), 1.0F);
  return census;
}

// 1 is the average. Neighbours count too, or chance alone would make the map a speckle.
float density_near(const RockCensus& census, int column, int row) {
  const int sides = census.at(column - 1, row) + census.at(column + 1, row) + census.at(column, row - 1) +
                    census.at(column, row + 1);
  return static_cast<float>(4 * census.at(column, row) + sides) / (8 * census.mean);
}

}  // namespace

void Minimap::draw(const World& world, Scene& scene) {
  age_ += scene.frame.seconds;
  if (age_ >= census_period) {
    const RockCensus census = count_rocks(world, scene);
    for (int cell = 0; cell < std::ssize(opacities_); ++cell) {
      const float density = density_near(census, cell % RockCensus::columns, cell / RockCensus::columns);
      opacities_[cell] = std::min(0.3F * square(square(density)), 0.8F);
    }
    age_ = 0;
  }
  const Pen pen = scene.pen();
  const float point = pen.point();

  // The map turns with the camera.
  Projection map = scene.camera.projection();
  const float shrink =
      map_length * point / (std::max(scene.field.size.x, scene.field.size.y * 16 / 9) * scene.camera.scale());
  map.x_axis *= shrink;
  map.y_axis *= shrink;
  const auto half_of = [&](vec2 size) { return glm::abs(map.direction(size)) / 2.0F; };
  const vec2 half = half_of(scene.field.size);
  map.origin = scene.layout.map.centre();
  const auto outline = [&](Box box, float corner, vec3 colour, float opacity) {
    Sprite line = slab(box, corner, colour, opacity);
    line.stroke = point;
    pen.add(line);
  };

  const Box frame{map.origin - half - map_margin * point, map.origin + half + map_margin * point};
  pen.add(slab(frame, 5 * point, palette::space, 0.88F));
  const vec2 cell = scene.field.size / census_grid, speck = half_of(cell);
  for (int row = 0; row < RockCensus::rows; ++row)
    for (int column = 0; column < RockCensus::columns; ++column) {
      const vec2 centre = map.pixel((vec2(column, row) + 0.5F) * cell - scene.field.size / 2.0F);
      Sprite patch = disc(centre, speck.x * 0.6F, palette::dim * vec3(0.6F, 0.7F, 1),
                          opacities_[row * RockCensus::columns + column]);
      patch.blur = speck.x * 3;
      pen.add(patch);
    }
  int dots_left = 200;
  for (const auto [pose] : world.query<const game::Pose&, With<game::Shard>>())
    if (dots_left-- > 0) pen.add(disc(map.pixel(pose.position), 1.1F * point, palette::ember));

  const vec2 seen = map.pixel(scene.camera.centre()), reach = half_of(scene.camera.visible());
  outline({glm::max(seen - reach, frame.low), glm::min(seen + reach, frame.high)}, point, palette::ink, 0.9F);
  for (const auto [pose] : world.query<const game::Pose&, With<game::Ship>>())
    pen.add(disc(map.pixel(pose.position), 2 * point, palette::accent));
  outline(frame, 5 * point, palette::dim, 0.45F);
}

}  // namespace shardwake::view
