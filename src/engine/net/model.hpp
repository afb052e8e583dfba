// The nouns of a match. This layer knows no game: an input is sixteen bits, and one value means "not here".
#pragma once

#include <array>
#include <bit>
#include <cstdint>

namespace shardwake::net {

inline constexpr int max_seats = 4;
/// Peers are numbered by seat. The numbers after the last seat are watchers', and need not agree among peers.
inline constexpr int max_peers = 8;
inline constexpr double tick_rate = 60;

using Tick = uint32_t;
inline constexpr Tick last_tick = 1U << 21U;  // Nearly ten hours.
/// How far the game may run past the last confirmed tick. It outlasts the dropping of a silent peer.
inline constexpr Tick max_prediction = 112;
inline constexpr Tick max_input_delay = 2;

using Input = uint16_t;
inline constexpr Input absent = 0x8000;
using Inputs = std::array<Input, max_seats>;

struct Seats {
  uint8_t bits = 0;

  static Seats first(int count) { return {static_cast<uint8_t>((1U << count) - 1)}; }
  static Seats only(int seat) { return {static_cast<uint8_t>(1U << seat)}; }

  [[nodiscard]] bool has(int seat) const { return (bits >> seat & 1U) != 0; }
  [[nodiscard]] bool empty() const { return bits == 0; }
  [[nodiscard]] int count() const { return std::popcount(bits); }
  [[nodiscard]] int lowest() const { return std::countr_zero(bits); }

  Seats operator|(Seats other) const { return {static_cast<uint8_t>(bits | other.bits)}; }
  Seats operator&(Seats other) const { return {static_cast<uint8_t>(bits & other.bits)}; }
  Seats operator-(Seats other) const { return {static_cast<uint8_t>(bits & ~other.bits)}; }
  bool operator==(const Seats&) const = default;

  // A set is its own iterator, from the lowest seat up.
  [[nodiscard]] Seats begin() const { return *this; }
  [[nodiscard]] static Seats end() { return {}; }
  int operator*() const { return lowest(); }
  void operator++() { bits &= bits - 1; }
};

/// Who is giving inputs. Every other seat is absent.
struct Roster {
  uint32_t epoch = 0;  // How many changes led here.
  uint32_t id = 0;     // A hash of those changes.
  Seats members;

  bool operator==(const Roster&) const = default;
};

/// How a roster follows from the one before.
struct Change {
  uint32_t parent = 0;
  Seats before;
  /// For a seat that leaves, its first absent tick. For one that joins, the first tick that it gives.
  std::array<Tick, max_seats> ticks{};

  bool operator==(const Change&) const = default;
};

/// The hash of the whole game after a confirmed tick. Tick 0 means that there is none yet.
struct Check {
  Tick tick = 0;
  uint32_t hash = 0;

  bool operator==(const Check&) const = default;
};

}  // namespace shardwake::net
