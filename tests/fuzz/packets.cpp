// Any packets, from any peers at any pace, leave a member, a returning player and a watcher sound.
#include "engine/net/peer.hpp"
#include "fuzz.hpp"

namespace shardwake::fuzz {
namespace {

struct Counter : net::Simulation, net::Terminal {
  void save() override { saved = tick; }
  void load() override { tick = saved; }
  void advance(const net::Inputs& /*inputs*/, bool is_confirmed) override {
    if (is_confirmed) require(tick == confirmed++);
    ++tick;
  }
  [[nodiscard]] uint64_t state_hash() const override { return 0; }
  void restart() override { tick = confirmed = 0; }
  net::Input sample() override { return 1; }
  void send(int /*peer*/, std::span<const uint8_t> bytes) override {
    net::Packet packet;
    require(net::read_packet(bytes, packet));
  }

  net::Tick tick = 0, saved = 0, confirmed = 0;
};

}  // namespace

void test_one(std::span<const uint8_t> bytes) {
  ByteReader in(bytes);
  const uint8_t role = in.u8();
  Counter game;
  net::Peer peer({.seats = 2 + role % 3, .self = role / 3 % 5, .late = role >= 128}, game, game);
  for (double now = 0; in.remaining() > 0;) {
    const uint8_t turn = in.u8();
    const uint8_t size = in.u8();
    peer.receive(turn % 8, in.bytes(size), now);
    for (int frames = turn / 8; frames > 0; --frames) {
      peer.pump(now += 0.05);
      peer.simulate();
      require(game.tick == peer.tick() && game.tick <= game.confirmed + 128);
    }
  }
}

}  // namespace shardwake::fuzz
