#include <doctest/doctest.h>

#include "app/session.hpp"
#include "online_pilot.hpp"
#include "unit/count_allocations.hpp"
#include "view/view.hpp"

namespace shardwake::app {

TEST_CASE("no tick or frame of a recorded run allocates on the heap") {
  using game::Mode;
  struct Case {
    game::Config config;
    int seconds;
    int least_wave;
  };
  const view::AssetStore assets;
  for (const auto& [config, seconds, least_wave] : {
           Case{{.mode = Mode::Classic, .seed = 4}, 60, 2},
           Case{{.mode = Mode::Voyage, .seed = 4, .options = {.difficulty = 0}},
                300,
                5},  // Through shops and a boss.
           Case{{.mode = Mode::Voyage, .seed = 5, .options = {.players = 4}}, 60, 2},
           Case{{.mode = Mode::Dodge, .seed = 4}, 60, 2},
           Case{{.mode = Mode::Storm, .seed = 4}, 20, 0},
           Case{{.mode = Mode::Duel, .seed = 4, .options = {.players = 4, .ships = {0, 1, 2, 3}}}, 45, 2},
           Case{{.rules_version = 1, .mode = Mode::Voyage, .seed = 4}, 240, 5},
           Case{{.rules_version = 1, .mode = Mode::Dodge, .seed = 4}, 60, 2},
           Case{{.rules_version = 1, .mode = Mode::Storm, .seed = 4}, 20, 0},
       }) {
    const size_t at_first = allocations;
    Session session(1);
    session.start(config, bot::Skill::Expert);
    view::View view(assets);
    view.show(session.game());

    const auto allocations_in = [&](int ticks) {
      const size_t before = allocations;
      for (int tick = 1; tick <= ticks; ++tick) {
        session.step({});
        if (tick % 4 == 0) view.draw({.width = 1280, .height = 720, .seconds = 4.0F / 60});
      }
      return allocations - before;
    };
    CAPTURE(game::mode_name(config.mode));
    CAPTURE(config.rules_version);
    CHECK(allocations > at_first);
    CHECK(allocations_in(seconds * game::ticks_per_second) == 0);
    CHECK(session.status().wave >= least_wave);
  }
}

TEST_CASE("no frame of an online match allocates, however it rolls back") {
  struct CountedPilot : testing::OnlinePilot {
    using OnlinePilot::OnlinePilot;

    net::Tick frame(double now, bool hidden) {
      const size_t before = allocations;
      const net::Tick rolled_back = OnlinePilot::frame(now, hidden);
      allocated += allocations - before;
      return rolled_back;
    }

    size_t allocated = 0;
  };
  const game::Config config{.mode = game::Mode::Voyage, .seed = 5, .options = {.players = 2}};
  net::testing::Network<CountedPilot> match(
      2, net::testing::poor_weather, 1, [&](const auto& setup, const auto& send) {
        const auto uncounted = [send](int peer, std::span<const uint8_t> packet) {
          const size_t before = allocations;
          send(peer, packet);
          allocations = before;
        };
        return std::make_unique<CountedPilot>(config, setup, uncounted, bot::Skill::Expert);
      });
  match.run(45);
  CHECK(match.machines[0].rollbacks > 100);
  CHECK(match.player(0).driver.status().wave > 1);
  CHECK(match.player(0).allocated == 0);
}

}  // namespace shardwake::app
