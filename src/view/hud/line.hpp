// A short line of text, built without the heap. What does not fit is dropped.
#pragma once

#include <array>
#include <cstdint>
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

  // Adds `sentence` as far as its first {}, and leaves what follows that in it.
  Line& take_until_gap(std::string_view& sentence);

 private:
  Line& put(char letter);

  std::array<char, 64> letters_{};
  size_t size_ = 0;
};

// A sentence with an argument in place of each {}.
Line say(std::string_view sentence, const auto&... arguments) {
  Line line;
  ((line.take_until_gap(sentence) << arguments), ...);
  return line << sentence;
}

}  // namespace shardwake::view
