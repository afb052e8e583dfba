// A short line of text, built without the heap. What does not fit is dropped.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <string_view>

#include "view/hud/icons.hpp"

namespace shardwake::view {

class Line {
 public:
  Line& operator<<(std::string_view text);
  Line& operator<<(Icon icon) { return put(static_cast<char>(icon)); }
  Line& operator<<(uint64_t number);  // with thousands set apart
  Line& operator<<(int number) { return *this << static_cast<uint64_t>(number < 0 ? 0 : number); }
  operator std::string_view() const { return {letters_.data(), size_}; }

  // Adds a message of words.hpp, with its arguments.
  Line& fill(std::string_view message, std::span<const Line> arguments);

 private:
  Line& put(char letter);

  std::array<char, 64> letters_{};
  size_t size_ = 0;
};

Line say(std::string_view message, const auto&... arguments) {
  return Line().fill(message, std::array<Line, sizeof...(arguments)>{(Line() << arguments)...});
}

}  // namespace shardwake::view
