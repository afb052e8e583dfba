#include "engine/render/quality_governor.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <utility>

namespace shardwake::render::test {
namespace {

// A machine whose frame time depends on the quality and on the pixels, under a display that waits for whole
// refreshes.
struct Machine {
  void run(double seconds) {
    while (seconds > 0) {
      const double work = frame_seconds[static_cast<size_t>(quality)] * governor.allowance();
      const double frame = std::ceil(work * refresh_rate - 1e-6) / refresh_rate;
      const Quality next = governor.observe(frame);
      changes += next != quality ? 1 : 0;
      quality = next;
      seconds -= frame;
    }
  }

  std::array<double, 3> frame_seconds;
  double refresh_rate = 60;
  QualityGovernor governor{};
  Quality quality = Quality::Medium;
  int changes = 0;
};

constexpr double smooth = 1.0 / 60;

}  // namespace

TEST_CASE("a fast machine rises to high quality, and a stall does not bring it down") {
  Machine machine{{smooth, smooth, smooth}};
  machine.run(10);
  CHECK(machine.governor.observe(5) == Quality::High);
  machine.run(600);
  CHECK(machine.changes == 1);
}

TEST_CASE("a very slow machine is at low quality within a second, and stays") {
  Machine machine{{0.08, 0.3, 0.6}};
  machine.run(1);
  CHECK(machine.quality == Quality::Low);
  machine.run(600);
  CHECK(machine.changes == 1);
}

TEST_CASE("a machine on the edge tries the level above twice, and then settles") {
  Machine machine{{smooth, smooth, 2 * smooth}};
  machine.run(90);
  CHECK(machine.changes == 4);
  machine.run(3600);
  CHECK(machine.changes == 4);
  CHECK(machine.quality == Quality::Medium);
}

TEST_CASE("a machine that is too slow at low quality shades fewer pixels, and no fewer than it must") {
  Machine machine{{1.5 * smooth, 0.1, 0.2}};
  machine.run(600);
  CHECK(machine.quality == Quality::Low);
  CHECK(machine.governor.allowance() == 0.55F);
}

TEST_CASE("a display capped at 30 Hz is not load, from the start or from later on") {
  Machine machine{{smooth, smooth, smooth}, 30};
  SUBCASE("from the start") {}
  SUBCASE("when a battery saver comes on") {
    machine.refresh_rate = 60;
    machine.run(20);
    machine.refresh_rate = 30;
  }
  machine.run(8);
  CHECK(machine.quality == Quality::High);
  const int changes = machine.changes;
  machine.run(600);
  CHECK(machine.changes == changes);
}

TEST_CASE("load that happens to give 30 frames a second is still load") {
  Machine machine{{smooth / 2, 1.5 * smooth, 3 * smooth}};
  SUBCASE("on a fast display") {}
  SUBCASE("once a cap is lifted") {
    machine.refresh_rate = 30;
    machine.run(200);
    CHECK(machine.quality == Quality::Medium);
    CHECK(machine.governor.allowance() == 1);
    machine.refresh_rate = 60;
    const auto costs = std::exchange(machine.frame_seconds, {smooth, smooth, smooth});
    machine.run(2);
    machine.frame_seconds = costs;
  }
  machine.run(200);
  CHECK(machine.quality == Quality::Medium);
  CHECK(machine.governor.allowance() == 0.55F);
}

TEST_CASE("the scene shrinks with quality and load, but never in a small window") {
  CHECK(scene_scale(Quality::Low, 3840, 2160) == doctest::Approx(1.0 / 3));
  CHECK(scene_scale(Quality::Medium, 3840, 2160) == doctest::Approx(2.0 / 3));
  CHECK(scene_scale(Quality::High, 3840, 2160) == 1);
  CHECK(scene_scale(Quality::Medium, 1920, 1080, 0.25F) == doctest::Approx(0.5));
  CHECK(scene_scale(Quality::Low, 667, 375, 0.3F) == 1);
  CHECK(scene_scale(Quality::Low, 0, 0) == 1);
}

}  // namespace shardwake::render::test
