#include "engine/net/input_log.hpp"

#include <algorithm>

#include "engine/core/hasher.hpp"

namespace shardwake::net {

InputLog::InputLog(Seats open) : open_(open) {
  rows_.reserve(30 * 60 * static_cast<size_t>(tick_rate));  // Only a longer match ever allocates again.
}

Input InputLog::at(Tick tick, int seat) const {
  if (tick < held_[seat]) return rows_[tick].inputs[seat];
  if (!open_.has(seat)) return absent;
  return held_[seat] == 0 ? 0 : rows_[held_[seat] - 1].inputs[seat];
}

Inputs InputLog::at(Tick tick) const { return {at(tick, 0), at(tick, 1), at(tick, 2), at(tick, 3)}; }

bool InputLog::add(int seat, Input input) {
  const Tick tick = held_[seat];
  if (tick >= std::min(confirmed_ + max_lead, last_tick)) return false;
  if (tick == rows_.size()) rows_.emplace_back();
  rows_[tick].inputs[seat] = input;
  ++held_[seat];
  return true;
}

uint32_t InputLog::digest_after(uint32_t digest, const Inputs& inputs) {
  Hasher hasher;
  hasher.add(digest);
  for (const Input input : inputs) hasher.add(input);
  return static_cast<uint32_t>(hasher.value());
}

void InputLog::confirm(Tick up_to) {
  for (; confirmed_ < up_to; ++confirmed_) {
    for (int seat = 0; seat < max_seats; ++seat)
      if (held_[seat] == confirmed_) add(seat, absent);
    rows_[confirmed_].digest = digest_after(digest(confirmed_), rows_[confirmed_].inputs);
  }
}

void InputLog::close(int seat, Tick tick) {
  held_[seat] = tick;
  open_ = open_ - Seats::only(seat);
}

void InputLog::open(int seat, Tick tick) {
  while (held_[seat] < tick && add(seat, absent)) continue;
  open_ = open_ | Seats::only(seat);
}

void InputLog::truncate(Tick tick) {
  confirmed_ = tick;
  held_.fill(tick);
  open_ = {};
}

}  // namespace shardwake::net
