// A short line of UTF-8, built without the heap. What does not fit is dropped.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "view/hud/icons.hpp"

namespace shardwake::view {

// How the language sets thousands apart, and in numbers from what size.
struct Grouping {
  std::string_view separator = ",";
  uint64_t from = 1000;
};

class Line {
 public:
  static inline Grouping grouping;

  Line& operator<<(std::string_view text);
  Line& operator<<(Icon icon);
  Line& operator<<(uint64_t number);  // with thousands set apart
  Line& operator<<(int number) { return *this << static_cast<uint64_t>(number < 0 ? 0 : number); }
  operator std::string_view() const { return {letters_.data(), size_}; }

  // Adds a message of words.hpp, with its arguments.
  Line& fill(std::string_view message, std::span<const Line> arguments);

 private:
  Line& put(char letter);
  Line& put_digits(uint64_t number, std::string_view separator);

  std::array<char, 192> letters_{};
  size_t size_ = 0;
};

Line say(std::string_view message, const auto&... arguments) {
  return Line().fill(message, std::array<Line, sizeof...(arguments)>{(Line() << arguments)...});
}

}  // namespace shardwake::view
