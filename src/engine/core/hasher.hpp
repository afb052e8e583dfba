// Folds values into 64 bits, to tell whether two runs are in the same state. Not cryptographic.
// It takes values and never raw memory, so padding, byte order and the width of a type do not matter.
#pragma once

#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace shardwake {

class Hasher {
 public:
  template <class T>
    requires std::is_integral_v<T> || std::is_enum_v<T>
  void add(T value) {
    state_ = (std::rotl(state_, 27) ^ static_cast<uint64_t>(value)) * 0x9e3779b97f4a7c15;
  }

  /// -0 counts as 0.
  void add(float value) { add(value == 0 ? 0U : std::bit_cast<uint32_t>(value)); }
  void add(double value) { add(value == 0 ? uint64_t{0} : std::bit_cast<uint64_t>(value)); }

  void add(std::string_view text) {
    add(text.size());
    for (const char letter : text) add(static_cast<uint8_t>(letter));
  }

  [[nodiscard]] uint64_t value() const {
    const uint64_t mixed = (state_ ^ state_ >> 32U) * 0xbf58476d1ce4e5b9;
    return mixed ^ mixed >> 29U;
  }

 private:
  uint64_t state_ = 0xcbf29ce484222325;
};

}  // namespace shardwake
