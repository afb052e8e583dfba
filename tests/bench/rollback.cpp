// A whole frame of a four-player online Voyage that rolls back eight ticks, against one tick of the same run.
#include <array>

#include "measure.hpp"
#include "unit/app/online_pilot.hpp"

namespace shardwake::bench {
namespace {

constexpr net::Tick depth = 8;
const game::Config voyage{.mode = game::Mode::Voyage, .seed = 1, .options = {.players = 4}};

/// Times its frames, and then the same confirmed ticks in a plain game. The bot thinks outside both.
struct TimedPilot {
  TimedPilot(const net::Setup& setup, net::testing::Send send)
      : pilot(voyage, setup, std::move(send), bot::Skill::Expert), think(pilot.devices) {
    pilot.devices = [this] { return decided; };
    pilot.on_event = [this](app::Event event) {
      if (event == app::Event::Tick)
        confirmed.push_back(pilot.driver.game().world().resource<game::Inputs>());
    };
  }

  net::Peer& peer() { return pilot.peer(); }

  net::Tick frame(double now, bool hidden) {
    decided = think();
    net::Tick rolled_back = 0;
    const double frame_ns = time_ns([&] { rolled_back = pilot.frame(now, hidden); }, 1);
    if (confirmed.size() >=
        depth) {  // Several in a row, as a rollback plays them, so that caches are as warm.
      size_t next = 0;
      const auto count = static_cast<int>(confirmed.size());
      tick_ns = time_ns([&] { plain.tick(confirmed[next++]); }, count) / count;
      confirmed.clear();
    }
    if (rolled_back == depth && tick_ns > 0) samples.push_back({frame_ns, tick_ns});
    return rolled_back;
  }

  app::testing::OnlinePilot pilot;
  app::InputSource think;
  game::Inputs decided{};
  game::Game plain{voyage};
  std::vector<game::Inputs> confirmed;
  double tick_ns = 0;
  std::vector<std::array<double, 2>> samples;
};

void rollback_frame() {
  net::testing::Network<TimedPilot> match(4, {.round_trip = 0.13F}, 1,
                                          [](const net::Setup& setup, auto send) {
                                            return std::make_unique<TimedPilot>(setup, std::move(send));
                                          });
  match.run(60);
  std::vector<double> ratios, ticks;
  for (int seat = 0; seat < match.seats; ++seat) {
    for (const auto [frame_ns, tick_ns] : match.player(seat).samples) {
      ratios.push_back(frame_ns / tick_ns);
      ticks.push_back(tick_ns);
    }
  }
  require_same("rollback_frame", ratios.size() >= 200 ? 1 : 0, 1);
  const double tick_ns = median(ticks);
  report({"rollback_frame", "plain_tick", 1}, median(ratios) * tick_ns, tick_ns);
}

}  // namespace

std::span<const Workload> online_workloads() {
  static constexpr std::array all{Workload{"rollback_frame", rollback_frame}};
  return all;
}

}  // namespace shardwake::bench
