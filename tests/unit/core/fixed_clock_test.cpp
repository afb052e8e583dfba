#include "engine/core/fixed_clock.hpp"

#include <doctest/doctest.h>

#include <limits>

using namespace shardwake;

TEST_CASE("ten seconds are 600 ticks at any display rate") {
  for (const int hertz : {30, 60, 144, 165}) {
    FixedClock clock;
    int ticks = 0;
    for (int frame = 0; frame < hertz * 10; ++frame) ticks += clock.advance(1.0 / hertz);
    CHECK(ticks == 600);
  }
}

TEST_CASE("alpha is the part of a tick left over") {
  FixedClock clock;
  CHECK(clock.advance(1.25 / 60) == 1);
  CHECK(clock.alpha() == doctest::Approx(0.25));
  clock.reset();
  CHECK(clock.alpha() == 0);
}

TEST_CASE("a stall is caught up within a bound and then forgotten") {
  FixedClock clock(60, 5);
  CHECK(clock.advance(3600) == 5);
  CHECK(clock.advance(1.0 / 60) == 1);
  CHECK(clock.advance(std::numeric_limits<double>::infinity()) == 5);
}

TEST_CASE("time that is negative or not a number counts as none") {
  FixedClock clock;
  CHECK(clock.advance(-1) == 0);
  CHECK(clock.advance(std::numeric_limits<double>::quiet_NaN()) == 0);
  CHECK(clock.advance(1.0 / 60) == 1);
}

TEST_CASE("a fast pace is kept at any display rate, and its catch-up is still bounded") {
  FixedClock clock(60, 8);
  CHECK(clock.advance(1.0 / 30, 8) == 16);
  CHECK(clock.advance(3600, 8) == 64);
  CHECK(clock.advance(std::numeric_limits<double>::infinity(), 0) == 0);
}
