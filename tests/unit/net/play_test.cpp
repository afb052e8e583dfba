// A match in which nobody drops.
#include "toy.hpp"
#include "unit/count_allocations.hpp"

namespace shardwake::net::testing {

TEST_CASE("two to four peers confirm the same inputs, each from its own seat") {
  for (int seats = 2; seats <= max_seats; ++seats) {
    ToyMatch match(seats, poor_weather);
    match.run(20);
    for (int seat = 0; seat < seats; ++seat) {
      CHECK(match.agree(0, seat, 19 * 60));
      CHECK(match.player(0).absences(seat) == 0);
      CHECK(match.player(0).confirmed.back()[seat] / 256 == seat);
    }
    if (seats < max_seats) CHECK(match.player(0).absences(seats) == match.player(0).confirmed.size());
  }
}

TEST_CASE("an input shows within two ticks, and at once between near peers") {
  for (const auto& [round_trip, delay] : {std::pair(0.01F, 0U), {0.06F, 1U}, {0.15F, 2U}, {0.6F, 2U}}) {
    ToyMatch match(2, {.round_trip = round_trip});
    match.run(8);
    CHECK(match.peer(0).link(1).round_trip == doctest::Approx(round_trip).epsilon(0.005));
    CHECK(match.peer(0).input_delay() == delay);
    const Tick pressed = match.peer(0).tick();
    match.player(0).forced = 0x1234;
    REQUIRE(match.run_until([&] { return match.player(0).newest[0] == 0x1234; }, 1));
    CHECK(match.peer(0).tick() == pressed + 1 + delay);
  }
}

TEST_CASE("on a poor network no frame waits, and restless players send under 10 KB a second with headers") {
  constexpr int headers = 93;  // IPv4, UDP, DTLS and SCTP.
  ToyMatch match(4, poor_weather);
  for (int seat = 0; seat < 4; ++seat) match.player(seat).restlessness = 0.5F;
  match.run(30);
  for (int seat = 0; seat < 4; ++seat) {
    const auto& machine = match.machines[seat];
    CHECK(machine.rollbacks > 100);
    CHECK(machine.waiting_frames == 0);
    for (int to = 0; to < 4; ++to)
      CHECK((machine.bytes_to[to] + headers * machine.packets_to[to]) / 30 < 10'000);
  }
}

TEST_CASE("repeated inputs get a match through heavy loss") {
  ToyMatch match(3, {.round_trip = 0.1F, .jitter = 0.04F, .loss = 0.4F, .duplicates = 0.2F});
  match.run(20);
  CHECK(match.agree(0, 2, 18 * 60));
  CHECK(match.player(0).absences(1) == 0);
}

TEST_CASE("clocks that start apart or run apart come together, and share the rolling back") {
  ToyMatch match(2, {.round_trip = 0.15F});
  match.machines[1].clock_rate = 1.02;
  match.run(2);
  match.machines[0].frozen = true;
  match.run(0.62);
  match.machines[0].frozen = false;
  match.run(6);
  for (auto& machine : match.machines) machine.rolled_back = machine.rollbacks = 0;
  match.run(30);
  CHECK(std::abs(static_cast<int>(match.peer(0).tick() - match.peer(1).tick())) <= 2);
  const auto depth = [&](int seat) {
    return static_cast<double>(match.machines[seat].rolled_back) / match.machines[seat].rollbacks;
  };
  CHECK(std::abs(depth(0) - depth(1)) < 2);
}

TEST_CASE("the match waits at the start for a machine that is slow to set up") {
  ToyMatch match(2);
  match.machines[1].frozen = true;
  match.run(3);
  CHECK(match.peer(0).standing() == Standing::Starting);
  CHECK(match.peer(0).tick() == 0);
  match.machines[1].frozen = false;
  match.run(2);
  CHECK(match.agree(0, 1, 100));
  CHECK(match.player(0).absences(1) == 0);
}

TEST_CASE("a machine that draws three frames a second slows nobody") {
  ToyMatch match(3, poor_weather);
  match.machines[2].frame_seconds = 1.0 / 3;
  match.run(30);
  CHECK(match.machines[0].waiting_frames == 0);
  CHECK(match.agree(0, 2, 28 * 60));
  CHECK(match.player(0).absences(2) == 0);
}

TEST_CASE("a game that goes another way ends the match for all, within a second and a half") {
  ToyMatch match(3, poor_weather);
  match.boot(3);
  match.player(1).bug_at = 200;
  match.run(6);
  for (int peer = 0; peer <= 3; ++peer) {
    CHECK(match.peer(peer).standing() == Standing::Desynced);
    CHECK(match.peer(peer).tick() == match.player(peer).confirmed.size());
    CHECK(match.peer(peer).tick() < 290);
  }
}

TEST_CASE("a difference ends the match for all, even if only a player on the way back finds it") {
  ToyMatch match(2);
  match.player(1).bug_at = 1;
  match.run(0.2);
  match.machines[1].frozen = true;  // Before the first hash, and for long enough to be dropped.
  match.run(2);
  REQUIRE(match.peer(0).members() == Seats::only(0));
  match.machines[1].frozen = false;
  match.machines[1].frame_seconds = 0.25;
  match.run(5);
  for (int seat = 0; seat < 2; ++seat) CHECK(match.peer(seat).standing() == Standing::Desynced);
}

TEST_CASE("a watcher's wrong game ends only its own watching") {
  ToyMatch match(2);
  match.boot(2);
  match.player(2).bug_at = 100;
  match.run(5);
  CHECK(match.peer(2).standing() == Standing::Desynced);
  CHECK(match.whole());
}

TEST_CASE("receiving, rolling back and sending allocate nothing") {
  std::array<std::array<std::vector<uint8_t>, 8>, 2> wires;  // Each packet takes eight frames.
  for (auto& wire : wires)
    for (auto& packet : wire) packet.reserve(max_packet_bytes);
  size_t frame = 0;
  const Send send = [&](int to, std::span<const uint8_t> bytes) {
    wires[to][frame % 8].assign(bytes.begin(), bytes.end());
  };
  std::array<Toy, 2> toys{Toy({.self = 0, .life = 1}, send), Toy({.self = 1, .life = 2}, send)};
  for (Toy& toy : toys) toy.confirmed.reserve(1000);

  const size_t before = allocations;
  Tick rolled_back = 0;
  for (; frame < 600; ++frame) {
    for (int seat = 0; seat < 2; ++seat)
      toys[seat].peer().receive(1 - seat, wires[seat][frame % 8], frame / tick_rate);
    for (Toy& toy : toys) rolled_back += toy.frame(frame / tick_rate, false);
  }
  const size_t after = allocations;
  CHECK(after == before);
  CHECK(rolled_back > 500);
}

}  // namespace shardwake::net::testing
