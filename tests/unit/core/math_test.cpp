#include "engine/core/math.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "engine/core/hasher.hpp"
#include "engine/core/random.hpp"

using namespace shardwake;

TEST_CASE("sine, cosine and angle_of are within 1e-6 of the C library") {
  double worst = 0;
  for (int step = -20000; step <= 20000; ++step) {
    const float angle = static_cast<float>(step) / 1000;
    const Vec2 v = direction(angle) * 7.0F;
    worst = std::max({worst, std::abs(sine(angle) - std::sin(double{angle})),
                      std::abs(cosine(angle) - std::cos(double{angle})),
                      std::abs(angle_of(v) - std::atan2(double{v.y}, double{v.x}))});
  }
  CHECK(worst < 1e-6);
}

TEST_CASE("the zero vector has a defined angle and direction") {
  CHECK(angle_of({0, 0}) == 0);
  CHECK(unit({0, 0}) == Vec2{1, 0});
  CHECK(capped({0, 0}, 0) == Vec2{0, 0});
}

TEST_CASE("turn_towards goes the short way and does not overshoot") {
  CHECK(turn_towards(3, -3, 0.1F) == doctest::Approx(3.1));
  CHECK(turn_towards(3, -3, 1) == doctest::Approx(-3));
  CHECK(wrap_angle(tau * 3 + 1) == doctest::Approx(1));
}

TEST_CASE("Random repeats for a seed and differs between seeds and streams") {
  CHECK(Random(7).next() == Random(7).next());
  CHECK(Random(7).next() != Random(8).next());
  CHECK(Random(7, 0).next() != Random(7, 1).next());
}

TEST_CASE("Random::between covers both ends evenly") {
  Random random(1);
  int counts[4] = {};
  for (int i = 0; i < 8000; ++i) {
    const int roll = random.between(-1, 2);
    REQUIRE((roll >= -1 && roll <= 2));
    ++counts[roll + 1];
  }
  for (const int count : counts) CHECK(std::abs(count - 2000) < 150);
}

TEST_CASE("Hasher sees order and text boundaries, but not the sign of zero or a type's width") {
  const auto hash = [](auto... values) {
    Hasher hasher;
    (hasher.add(values), ...);
    return hasher.value();
  };
  CHECK(hash(1, 2) != hash(2, 1));
  CHECK(hash("ab", "c") != hash("a", "bc"));
  CHECK(hash(0.0F) == hash(-0.0F));
  CHECK(hash(uint8_t{5}) == hash(uint64_t{5}));
}
