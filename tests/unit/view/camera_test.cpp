#include "view/scene/camera.hpp"

#include <glm/geometric.hpp>

#include "viewing.hpp"

namespace shardwake::view::test {

TEST_CASE("the whole field fits any window, and a pixel maps back to its place") {
  for (const auto& [width, height] : {std::pair{1920, 1080}, {2560, 800}, {700, 700}, {390, 844}, {1, 1}}) {
    CAPTURE(width);
    Camera camera;
    camera.follow({.width = width, .height = height}, {}, {}, 1);
    const Box window = camera.window();
    CHECK(std::min(window.low.x, window.low.y) == doctest::Approx(0).epsilon(0.001));
    CHECK(camera.visible() == vec2(160, 90));
    CHECK((window.size().y > window.size().x) == (height > width));
    CHECK(glm::distance(camera.to_world(camera.pixel({31, -17})), vec2(31, -17)) < 0.001F);
  }
}

TEST_CASE("up on the screen is +y, or +x in a tall window") {
  Camera camera;
  camera.follow({.width = 800, .height = 450}, {}, {}, 1);
  CHECK(camera.to_world_direction({0, -1}) == vec2(0, 1));
  camera.follow({.width = 450, .height = 800}, {}, {}, 1);
  CHECK(camera.to_world_direction({0, -1}) == vec2(1, 0));
  CHECK(camera.to_world_direction({1, 0}) == vec2(0, -1));
}

TEST_CASE("a roaming camera fills a phone's window, and follows across the field's edge") {
  Camera camera;
  camera.follow({.width = 844, .height = 390, .alpha = 0.25F}, {{1000, 600}},
                {{208, 117}, {-499, 0}, {497, 0}}, 1);
  CHECK(glm::length(camera.window().low) < 0.01F);
  CHECK(camera.centre().x == doctest::Approx(498));
  CHECK(camera.place({-490, 0}).x == doctest::Approx(12));
}

TEST_CASE("shake follows its setting, dies away, and leaves aim alone") {
  const Frame frame{.width = 800, .height = 450, .seconds = 0.05F};
  const vec2 middle{400, 225};
  Camera camera;
  camera.jolt(1);
  camera.follow(frame, {}, {}, 0);
  CHECK(camera.projection().origin == middle);
  camera.follow(frame, {}, {}, 1);
  CHECK(camera.projection().origin != middle);
  CHECK(camera.to_world(middle) == vec2(0));
  for (int i = 0; i < 20; ++i) camera.follow(frame, {}, {}, 1);
  CHECK(camera.projection().origin == middle);
}

}  // namespace shardwake::view::test
