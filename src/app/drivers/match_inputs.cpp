#include "app/drivers/match_inputs.hpp"

#include "engine/core/bytes.hpp"

namespace shardwake::app {
namespace {

constexpr uint8_t kept_version = 1;

// The aim has the low byte, as it changes most often and low bits are the cheapest to send.
enum InputBit : net::Input {
  TurnsLeft = 1U << 8U,
  TurnsRight = 1U << 9U,
  Thrusts = 1U << 10U,
  Fires = 1U << 11U,
  UsesAbility = 1U << 12U,
  Aims = 1U << 13U,
};

// These two keep the other bits of an absent input.
net::Input to_bits(const game::Input& input) {
  const auto bit = [](bool set, int value) { return set ? value : 0; };
  return static_cast<net::Input>(input.aim | bit(input.turn > 0, TurnsLeft) |
                                 bit(input.turn < 0, TurnsRight) | bit(input.thrust, Thrusts) |
                                 bit(input.fire, Fires) | bit(input.ability, UsesAbility) |
                                 bit(input.aiming, Aims) | bit(input.absent, net::absent));
}

game::Input from_bits(net::Input bits) {
  const auto has = [bits](int value) { return (bits & value) != 0; };
  return {.turn = static_cast<int8_t>(has(TurnsLeft) - has(TurnsRight)),
          .aiming = has(Aims),
          .aim = static_cast<uint8_t>(bits),
          .thrust = has(Thrusts),
          .fire = has(Fires),
          .ability = has(UsesAbility),
          .absent = has(net::absent)};
}

/// Rules 2 are the first whose inputs may be absent.
game::Config coding_for(int seats) {
  return {.rules_version = 2, .options = {.players = static_cast<uint8_t>(seats)}};
}

}  // namespace

net::Input pack_input(const game::Input& input) { return input.absent ? net::absent : to_bits(input); }

game::Input unpack_input(net::Input bits) {
  return from_bits((bits & net::absent) != 0 ? net::absent : bits);
}

KeptInputs::KeptInputs(int seats) : seats_(seats), writer_(coding_for(seats)) {}

std::vector<uint8_t> KeptInputs::update(const net::InputLog& log) {
  if (ticks_ > log.confirmed() || digest_ != log.digest(ticks_)) *this = KeptInputs(seats_);
  for (; ticks_ < log.confirmed(); ++ticks_) {
    game::Inputs inputs{};
    for (int seat = 0; seat < seats_; ++seat) inputs[seat] = from_bits(log.at(ticks_, seat));
    writer_.write(inputs);
  }
  digest_ = log.digest(ticks_);

  ByteWriter out;
  out.u8(kept_version);
  out.varint(ticks_);
  out.u32(digest_);
  out.bytes(writer_.stream());
  return out.take();
}

std::optional<std::vector<net::Inputs>> KeptInputs::read(std::span<const uint8_t> bytes, int seats) {
  ByteReader in(bytes);
  const uint8_t version = in.u8();
  const uint64_t ticks = in.varint();
  const uint32_t digest = in.u32();
  if (in.failed() || version != kept_version || ticks > net::last_tick) return {};

  const std::span<const uint8_t> stream = in.bytes(in.remaining());
  replay::InputReader reader(coding_for(seats));
  std::vector<net::Inputs> rows;
  uint32_t found = 0;
  while (rows.size() < ticks && reader.stream_size() <= stream.size()) {
    const game::Inputs inputs = reader.read(stream);
    net::Inputs& row = rows.emplace_back();
    for (int seat = 0; seat < net::max_seats; ++seat)
      row[seat] = seat < seats ? to_bits(inputs[seat]) : net::absent;
    found = net::InputLog::digest_after(found, row);
  }
  if (rows.size() != ticks || found != digest) return {};
  return rows;
}

}  // namespace shardwake::app
