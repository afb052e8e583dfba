#include "engine/net/packet.hpp"

#include <algorithm>

namespace shardwake::net {
namespace {

enum Flag : uint16_t {
  HasEcho = 1,
  IsMember = 2,
  IsAway = 4,
  IsReady = 8,
  IsPupil = 16,
  HasOwn = 32,
  HasHistory = 64,
  HasChange = 128,
  IsDesynced = 256,
  AllFlags = 511,
};

/// Each run is the bits that changed, and then its length if that is more than one.
void write_runs(std::span<const Input> inputs, ByteWriter& out) {
  Input last = 0;
  for (size_t at = 0; at < inputs.size();) {
    size_t length = 1;
    while (at + length < inputs.size() && inputs[at + length] == inputs[at]) ++length;
    out.varint(static_cast<uint32_t>(inputs[at] ^ last) << 1U | (length > 1 ? 1U : 0U));
    if (length > 1) out.u8(static_cast<uint8_t>(length));
    last = inputs[at];
    at += length;
  }
}

class PacketReader : public ByteReader {
 public:
  using ByteReader::ByteReader;

  void require(bool holds) { valid_ = valid_ && holds; }
  [[nodiscard]] bool valid() const { return valid_ && !failed(); }

  uint32_t up_to(uint32_t most) {
    const uint64_t value = varint();
    require(value <= most);
    return valid() ? static_cast<uint32_t>(value) : 0;
  }

  Seats seats() { return {static_cast<uint8_t>(up_to(Seats::first(max_seats).bits))}; }

  void runs(std::span<Input> inputs) {
    for (Input last = 0; !inputs.empty();) {
      const uint32_t token = up_to(0x1ffff);
      const size_t length = (token & 1U) != 0 ? u8() : 1;
      require(length > 0 && length <= inputs.size());
      if (!valid()) return;
      last ^= static_cast<Input>(token >> 1U);
      std::fill_n(inputs.begin(), length, last);
      inputs = inputs.subspan(length);
    }
  }

 private:
  bool valid_ = true;
};

}  // namespace

void write_packet(const Packet& packet, ByteWriter& out) {
  const auto& [status, own, history] = packet;
  const auto flag = [](bool set, unsigned bit) { return set ? bit : 0U; };
  out.varint(flag(status.echo.has_value(), HasEcho) | flag(status.member, IsMember) |
             flag(status.away, IsAway) | flag(status.ready, IsReady) | flag(status.pupil, IsPupil) |
             flag(own.count > 0, HasOwn) | flag(history.count > 0, HasHistory) |
             flag(status.change.has_value(), HasChange) | flag(status.desynced, IsDesynced));
  out.u16(status.match);
  out.u32(status.life);
  out.varint(status.sent_at);
  if (status.echo) out.u16(*status.echo);

  out.varint(status.roster.epoch);
  out.u32(status.roster.id);
  out.varint(status.roster.members.bits);
  out.varint(status.vote.bits);
  if (status.change) {
    out.u32(status.change->parent);
    out.varint(status.change->before.bits);
    for (const Tick tick : status.change->ticks) out.varint(tick);
  }

  out.varint(status.clock);
  out.varint(status.confirmed);
  out.u32(status.digest);
  for (const Tick held : status.held) out.varint(held - status.confirmed);
  out.varint(status.confirmed - status.check.tick);
  out.u32(status.check.hash);

  if (own.count > 0) {
    out.varint(own.first - status.confirmed);
    out.varint(own.count);
    write_runs(std::span(own.inputs).first(own.count), out);
  }
  if (history.count > 0) {
    out.varint(history.first);
    out.varint(history.count);
    out.u32(history.digest);
    for (const auto& seat : history.seats) write_runs(std::span(seat).first(history.count), out);
  }
}

bool read_packet(std::span<const uint8_t> bytes, Packet& packet) {
  if (bytes.size() > max_packet_bytes) return false;
  auto& [status, own, history] = packet;
  PacketReader in(bytes);
  const uint32_t flags = in.up_to(AllFlags);
  const auto has = [flags](unsigned bit) { return (flags & bit) != 0; };
  status = {.member = has(IsMember),
            .away = has(IsAway),
            .ready = has(IsReady),
            .pupil = has(IsPupil),
            .desynced = has(IsDesynced)};
  status.match = in.u16();
  status.life = in.u32();
  status.sent_at = in.up_to(UINT32_MAX);
  if (has(HasEcho)) status.echo = in.u16();

  status.roster.epoch = in.up_to(UINT32_MAX);
  status.roster.id = in.u32();
  status.roster.members = in.seats();
  status.vote = in.seats();
  if (has(HasChange)) {
    status.change = Change{.parent = in.u32()};
    status.change->before = in.seats();
    for (Tick& tick : status.change->ticks) tick = in.up_to(last_tick);
  }

  status.clock = in.up_to(last_tick);
  status.confirmed = in.up_to(last_tick);
  status.digest = in.u32();
  for (Tick& held : status.held) held = status.confirmed + in.up_to(last_tick - status.confirmed);
  status.check.tick = status.confirmed - in.up_to(status.confirmed);
  status.check.hash = in.u32();

  own.count = history.count = 0;
  if (has(HasOwn)) {
    own.first = status.confirmed + in.up_to(last_tick - status.confirmed);
    own.count = in.up_to(std::min(max_packet_inputs, last_tick - own.first));
    in.runs(std::span(own.inputs).first(own.count));
  } else if (has(HasHistory)) {
    history.first = in.up_to(status.confirmed);
    history.count = in.up_to(std::min(history_block, status.confirmed - history.first));
    history.digest = in.u32();
    for (auto& seat : history.seats) in.runs(std::span(seat).first(history.count));
  }
  return in.valid() && in.remaining() == 0;
}

}  // namespace shardwake::net
