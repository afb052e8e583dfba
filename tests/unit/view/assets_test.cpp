#include <glm/geometric.hpp>

#include "view/assets/subdivision.hpp"
#include "view/hud/icons.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

std::span<const Vertex> rock_vertices(int shape, int level) {
  const DetailLevel& detail = shared_assets().levels()[level];
  return shared_assets().vertices().subspan(detail.first_vertex + shape * detail.vertices_per_shape,
                                            detail.vertices_per_shape);
}

vec3 position_of(const Vertex& vertex) {
  return vec3(vertex.position[0], vertex.position[1], vertex.position[2]) / position_steps;
}

vec3 normal_of(const Vertex& vertex) {
  return vec3(vertex.normal[0], vertex.normal[1], vertex.normal[2]) / 127.5F - 1.0F;
}

int field_at(const Glyph& glyph, vec2 share) {
  const glm::ivec2 texel = glyph.atlas + glyph.size * share;
  return shared_assets().font().atlas()[texel.y * Font::atlas_width + texel.x];
}

}  // namespace

TEST_CASE("Catmull-Clark moves a cube's points to their textbook places") {
  const std::array<Quad, 6> faces{
      {{1, 3, 7, 5}, {0, 4, 6, 2}, {2, 6, 7, 3}, {0, 1, 5, 4}, {4, 5, 7, 6}, {0, 2, 3, 1}}};
  std::vector<vec3> cube(8);
  for (int i = 0; i < 8; ++i) cube[i] = {i % 2 * 2 - 1, i / 2 % 2 * 2 - 1, i / 4 * 2 - 1};
  const Subdivision step(faces, 8);
  const std::vector<vec3> points = step.smooth(cube);

  REQUIRE(points.size() == 26);
  CHECK(step.faces().size() == 24);
  for (int corner = 0; corner < 8; ++corner)
    CHECK(glm::distance(points[corner], cube[corner] * (5.0F / 9)) < 1e-6F);
  for (int face = 8; face < 14; ++face) CHECK(glm::length(points[face]) == doctest::Approx(1));
  for (int edge = 14; edge < 26; ++edge)
    CHECK(glm::length(points[edge]) == doctest::Approx(0.75 * std::sqrt(2.0)));
}

TEST_CASE("each level of detail is a closed surface with four times the triangles of the last") {
  size_t triangles = 48;
  for (const DetailLevel& level : shared_assets().levels()) {
    REQUIRE(level.triangles.size() == 3 * triangles);
    std::vector<std::pair<int, int>> forwards, backwards;
    for (size_t corner = 0; corner < level.triangles.size(); ++corner) {
      const int from = level.triangles[corner], to = level.triangles[corner - corner % 3 + (corner + 1) % 3];
      forwards.emplace_back(from, to);
      backwards.emplace_back(to, from);
    }
    std::ranges::sort(forwards);
    std::ranges::sort(backwards);
    CHECK(forwards == backwards);
    triangles *= 4;
  }
}

TEST_CASE("rocks face outwards, stay near their collider, and all differ") {
  static_assert(rock_shape_count >= 12);
  for (int shape = 0; shape < rock_shape_count; ++shape) {
    CAPTURE(shape);
    float nearest = 9, furthest = 0, least_facing = 1;
    for (const Vertex& vertex : rock_vertices(shape, 3)) {
      nearest = std::min(nearest, glm::length(position_of(vertex)));
      furthest = std::max(furthest, glm::length(position_of(vertex)));
      least_facing = std::min(least_facing, glm::dot(position_of(vertex), normal_of(vertex)));
    }
    CHECK(nearest > 0.55F);
    CHECK(furthest < rock_reach);
    CHECK(least_facing > 0);
    for (int other = 0; other < shape; ++other) {
      float difference = 0;
      for (size_t i = 0; i < 26; ++i)
        difference +=
            glm::distance(position_of(rock_vertices(shape, 0)[i]), position_of(rock_vertices(other, 0)[i]));
      CHECK(difference / 26 > 0.05F);
    }
  }
}

TEST_CASE("a model reaches 1 from its origin, and its triangles agree with its normals even where mirrored") {
  for (const std::string_view name : {"ship", "hunter", "saucer", "warden", "crystal"}) {
    const auto handle = shared_assets().find_model(name);
    REQUIRE(handle.has_value());
    const Model& model = shared_assets().model(*handle);
    const auto vertices =
        shared_assets().vertices().subspan(model.first_vertex, model.chunks * chunk_vertices);
    float reach = 0, agreement = 0, area = 0;
    for (size_t first = 0; first < vertices.size(); first += 3) {
      const vec3 a = position_of(vertices[first]), b = position_of(vertices[first + 1]),
                 c = position_of(vertices[first + 2]);
      reach = std::max({reach, std::hypot(a.x, a.y), std::hypot(b.x, b.y), std::hypot(c.x, c.y)});
      area += glm::length(glm::cross(b - a, c - a));
      agreement += glm::dot(glm::cross(b - a, c - a), normal_of(vertices[first]));
    }
    CHECK(reach == doctest::Approx(1).epsilon(0.01));
    CHECK(agreement / area > 0.9F);
  }
  CHECK_FALSE(shared_assets().find_model("teapot").has_value());
}

TEST_CASE("copies of a model share its vertices") {
  DrawList list;
  const ModelHandle ship = *shared_assets().find_model("ship");
  shared_assets().add_model(list, ship, {});
  shared_assets().add_model(list, ship, {.position = {5, 0, 0}});
  const uint32_t chunks = shared_assets().model(ship).chunks;
  REQUIRE(list.models.items().size() == 2 * chunks);
  CHECK(list.models.items()[0].first_vertex == list.models.items()[chunks].first_vertex);
}

TEST_CASE("a rock that finds its level of detail full is drawn coarser") {
  DrawList list;
  const size_t room = list.shapes[4].room();
  for (size_t rock = 0; rock <= room; ++rock) shared_assets().add_shape(list, 0, 4, {});
  CHECK(list.shapes[3].items().size() == 1);
}

TEST_CASE("the atlas holds every letter and icon, and nothing beyond them") {
  const Font& font = shared_assets().font();
  for (int code = '!'; code <= static_cast<int>(last_icon) + 1; ++code) {
    CAPTURE(code);
    const bool missing = code == 127 || code > static_cast<int>(last_icon);
    const Glyph& glyph = font.glyph(code < 128 ? code : Font::icon_page + code);
    CHECK((&glyph == &font.glyph('?')) == (missing || code == '?'));
    CHECK(field_at(glyph, {0, 0}) == 0);
  }
  CHECK(field_at(font.glyph('I'), {0.5F, 0.5F}) > 160);
  CHECK(field_at(font.glyph('O'), {0.5F, 0.5F}) < 64);
  // Where strokes cross there is no seam.
  CHECK(field_at(font.glyph('+'), {0.5F, 0.5F}) > 160);
  CHECK(field_at(font.glyph(Font::icon_page + static_cast<char32_t>(Icon::Cross)), {0.5F, 0.5F}) > 160);
}

}  // namespace shardwake::view::test
