// Packets that are damaged, or written by a peer that lies.
#include "toy.hpp"

namespace shardwake::net::testing {
namespace {

std::vector<uint8_t> written(const Packet& packet) {
  ByteWriter out;
  write_packet(packet, out);
  return out.take();
}

Packet largest_packet() {
  constexpr Tick far = last_tick - 1;
  Packet packet{.status = {.match = 9,
                           .life = UINT32_MAX,
                           .sent_at = UINT32_MAX,
                           .echo = 3,
                           .member = true,
                           .desynced = true,
                           .roster = {UINT32_MAX, 5, {15}},
                           .change = Change{6, {7}, {far, far, far, far}},
                           .vote = {3},
                           .clock = far,
                           .confirmed = far / 2,
                           .digest = 8,
                           .held = {far, far, far, far},
                           .check = {30, 4}},
                .history = {.first = far / 4, .count = history_block, .digest = 2}};
  for (auto& seat : packet.history.seats)
    for (Tick index = 0; index < history_block; ++index) seat[index] = index % 2 == 0 ? 0xffff : 0;
  return packet;
}

/// From now on, `lie` rewrites all that `liar` sends.
void make_liar(ToyMatch& match, int liar, const std::function<void(Packet&)>& lie) {
  match.tamper = [liar, lie](int from, int /*to*/, std::vector<uint8_t>& bytes) {
    Packet packet;
    if (from != liar || !read_packet(bytes, packet)) return;
    lie(packet);
    bytes = written(packet);
  };
}

bool steered_by_owners(const Toy& toy, Seats seats) {
  return std::ranges::all_of(toy.confirmed, [seats](const Inputs& inputs) {
    for (const int seat : seats)
      if (inputs[seat] != 0 && inputs[seat] != absent && inputs[seat] >> 8 != seat) return false;
    return true;
  });
}

}  // namespace

TEST_CASE("the largest packet fits the limit and reads back, and no part of it or more than it does") {
  const Packet packet = largest_packet();
  std::vector<uint8_t> bytes = written(packet);
  Packet read;
  REQUIRE(read_packet(bytes, read));
  CHECK(read.status == packet.status);
  CHECK(read.history.seats == packet.history.seats);
  for (size_t size = 0; size < bytes.size(); ++size) CHECK_FALSE(read_packet({bytes.data(), size}, read));
  bytes.push_back(0);
  CHECK_FALSE(read_packet(bytes, read));
}

TEST_CASE("numbers past their limits are refused") {
  const std::vector<std::function<void(Packet&)>> faults{
      [](Packet& packet) { packet.status.vote = {16}; },
      [](Packet& packet) { packet.status.clock = last_tick + 1; },
      [](Packet& packet) { packet.status.held[1] = 0; },
      [](Packet& packet) { packet.status.check.tick = last_tick; },
      [](Packet& packet) { packet.history.first = packet.status.confirmed; },
  };
  for (const auto& fault : faults) {
    Packet packet = largest_packet();
    fault(packet);
    CHECK_FALSE(read_packet(written(packet), packet));
  }
}

TEST_CASE("packets of another match are ignored") {
  ToyMatch match(2);
  make_liar(match, 1, [](Packet& packet) { ++packet.status.match; });
  match.run(1);
  CHECK_FALSE(match.peer(0).link(1).heard);
}

TEST_CASE("a member cannot give another's inputs as history, nor a watcher pass for a member") {
  ToyMatch match(3);
  match.boot(3);
  match.run(1);
  make_liar(match, 3, [](Packet& packet) {
    packet.status.member = packet.status.desynced = true;
    packet.own = {.first = packet.status.confirmed, .count = 100};
    packet.own.inputs.fill(0x0777);
  });
  match.run(2);
  CHECK(match.whole());
  make_liar(match, 2, [](Packet& packet) {
    packet.own.count = 0;
    packet.history = {
        .first = packet.status.confirmed, .count = history_block, .digest = packet.status.digest};
    for (auto& seat : packet.history.seats) seat.fill(0x0777);
    packet.status.confirmed += history_block;
    packet.status.held.fill(packet.status.confirmed);
  });
  match.run(8);
  CHECK(match.peer(0).members() == Seats::first(2));  // It gave no inputs, and so held the match up.
  CHECK(match.agree(0, 1, 7 * 60));
  CHECK(steered_by_owners(match.player(0), Seats::first(3)));
}

TEST_CASE("one peer cannot put another out by saying that it is") {
  ToyMatch match(3);
  match.run(1);
  make_liar(match, 0, [](Packet& packet) {
    Status& status = packet.status;
    status.change = Change{.parent = 0, .before = Seats::first(3)};
    status.change->ticks.fill(status.confirmed);
    status.roster = {.epoch = 1, .id = 99, .members = {0b101}};
  });
  match.run(5);
  CHECK(match.player(2).absences(1) == 0);
  CHECK(match.agree(1, 2, 5 * 60));
}

TEST_CASE("whatever one peer's packets are turned into, it steers no other ship") {
  for (uint32_t seed = 0; seed < 40; ++seed) {
    CAPTURE(seed);
    ToyMatch match(3, {}, seed);
    match.run(0.5);
    match.tamper = [&match](int from, int /*to*/, std::vector<uint8_t>& bytes) {
      if (from != 0 || !match.dice().chance(0.3F)) return;
      const uint32_t at = match.dice().below(static_cast<uint32_t>(bytes.size()));
      bytes[at] ^= static_cast<uint8_t>(1U << match.dice().below(8));
    };
    match.run(4);
    for (const int seat : {1, 2}) CHECK(steered_by_owners(match.player(seat), Seats::only(seat)));
  }
}

}  // namespace shardwake::net::testing
