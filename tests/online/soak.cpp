// shardwake-online-soak FIRST COUNT: plays that many seeded matches of two to four bots on the simulated
// network, at 150 ms round trip, 30 ms jitter and 5% loss. Each has a calm stretch, which gives the figures,
// and then drops, stalls, reloads, hidden tabs, partitions and restarts of the server. It fails on a desync,
// on a second result, or on a replay that does not verify.
#include <cstdio>
#include <cstdlib>

#include "unit/app/online_pilot.hpp"

namespace shardwake::app::testing {
namespace {

constexpr double calm_seconds = 15;
constexpr double troubled_seconds = 20;
constexpr int header_bytes = 94;  // IPv4, UDP, DTLS, SCTP and the page's one.

struct Totals {
  double frames = 0, waiting_frames = 0, rollbacks = 0, rolled_back = 0;
  double link_seconds = 0, bytes = 0, packets = 0, busiest = 0;
  double ticks = 0;
  int ended = 0;

  void add_calm(const OnlineMatch& match) {
    for (int seat = 0; seat < match.seats; ++seat) {
      const auto& machine = match.machines[seat];
      frames += machine.frames;
      waiting_frames += machine.waiting_frames;
      rollbacks += machine.rollbacks;
      rolled_back += machine.rolled_back;
      link_seconds += calm_seconds * (match.seats - 1);
      for (int to = 0; to < match.seats; ++to) {
        bytes += machine.bytes_to[to];
        packets += machine.packets_to[to];
        busiest =
            std::max(busiest, (machine.bytes_to[to] + header_bytes * machine.packets_to[to]) / calm_seconds);
      }
    }
  }
};

game::Config config_for(uint32_t seed) {
  std::vector<game::Mode> modes;
  for (game::Mode mode{}; !game::mode_name(mode).empty(); mode = game::Mode(static_cast<int>(mode) + 1))
    if (game::most_players(mode) > 1) modes.push_back(mode);
  game::Config config{.mode = modes[seed % modes.size()], .seed = seed};
  Random dice(seed);
  config.options.players = static_cast<uint8_t>(dice.between(2, 4));
  if (game::features_of(config).ships)
    for (int seat = 0; seat < config.options.players; ++seat)
      config.options.ships[seat] = static_cast<uint8_t>(dice.below(game::ship_count));
  return config;
}

/// Returns what went wrong, or null.
const char* play(uint32_t seed, Totals& totals) {
  const game::Config config = config_for(seed);
  const bool spare_seat = config.mode == game::Mode::Duel && config.options.players > 2 && seed % 2 == 0;
  OnlineMatch match(config, net::testing::poor_weather,
                    seed % 4 == 0 ? bot::Skill::Expert : bot::Skill::Novice, spare_seat ? 1 : 0);
  match.run(calm_seconds);
  totals.add_calm(match);

  match.relayed = seed % 3 == 0;
  match.turmoil(troubled_seconds);
  for (int seat = 0; seat < match.seats; ++seat) match.mend(seat);
  if (!match.run_until([&] { return match.whole() || match.all_know_the_result(); }, 20))
    return "it never became whole";

  match.give_up();
  totals.ended += match.run_until([&] { return match.all_know_the_result(); }, 120) ? 1 : 0;
  match.run(2);
  if (match.results.size() > 1) return "it has two results";
  const replay::Replay first = *match.player(0).driver.replay();
  totals.ticks += first.ticks();
  std::optional<replay::Replay> whole;
  for (int seat = 0; seat < match.seats; ++seat) {
    const OnlineDriver& driver = match.player(seat).driver;
    if (driver.desynced()) return "it desynced";
    const replay::Replay own = *driver.replay();
    if (driver.phase() == Phase::Over && std::exchange(whole, own).value_or(own) != own)
      return "the replays differ";
    if ((seat == 0 || own != first) && !verified(own)) return "a replay does not verify";
  }
  return nullptr;
}

}  // namespace
}  // namespace shardwake::app::testing

int main(int argc, char** argv) {
  using namespace shardwake::app::testing;
  const int first = argc == 3 ? std::atoi(argv[1]) : 0, count = argc == 3 ? std::atoi(argv[2]) : 0;
  if (first < 1 || count < 1) {
    std::fputs("Usage: shardwake-online-soak FIRST COUNT\n", stderr);
    return 2;
  }
  Totals totals;
  int failures = 0;
  for (int seed = first; seed < first + count; ++seed) {
    const char* fault = play(static_cast<uint32_t>(seed), totals);
    if (fault != nullptr) std::printf("seed %d: %s\n", seed, fault);
    failures += fault != nullptr ? 1 : 0;
  }
  std::printf("%d matches, %d failed, %d flown to their end, %.0f ticks on average\n", count, failures,
              totals.ended, totals.ticks / count);
  std::printf("%.3f%% of frames waited, and %.0f%% rolled back, by %.1f ticks on average\n",
              100 * totals.waiting_frames / totals.frames, 100 * totals.rollbacks / totals.frames,
              totals.rolled_back / totals.rollbacks);
  std::printf(
      "to each other player: %.0f packets a second of %.0f bytes; with headers %.1f KB a second, at most "
      "%.1f\n",
      totals.packets / totals.link_seconds, totals.bytes / totals.packets,
      (totals.bytes + header_bytes * totals.packets) / totals.link_seconds / 1000, totals.busiest / 1000);
  return failures > 0 || totals.waiting_frames > totals.frames / 100 || totals.busiest > 10'000 ? 1 : 0;
}
