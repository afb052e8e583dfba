#include "view/quality_governor.hpp"

#include <doctest/doctest.h>

namespace shardwake::view::test {
namespace {

// A machine whose frame time depends on the quality.
struct Machine {
  void run(double seconds) {
    while (seconds > 0) {
      const double frame = frame_seconds[static_cast<size_t>(quality)];
      const Quality next = governor.observe(frame);
      changes += next != quality ? 1 : 0;
      quality = next;
      seconds -= frame;
    }
  }

  std::array<double, 3> frame_seconds;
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

}  // namespace shardwake::view::test
