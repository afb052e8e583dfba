#include "view/hud/line.hpp"

#include <algorithm>

namespace shardwake::view {

Line& Line::put(char letter) {
  if (size_ < letters_.size()) letters_[size_++] = letter;
  return *this;
}

Line& Line::operator<<(std::string_view text) {
  for (const char letter : text) put(letter);
  return *this;
}

Line& Line::operator<<(uint64_t number) {
  const auto digit = [](uint64_t value) { return static_cast<char>('0' + value % 10); };
  if (number >= 1000)
    return (*this << number / 1000)
        .put(',')
        .put(digit(number / 100))
        .put(digit(number / 10))
        .put(digit(number));
  if (number >= 10) *this << number / 10;
  return put(digit(number));
}

Line& Line::take_until_gap(std::string_view& sentence) {
  const std::string_view before = sentence.substr(0, sentence.find("{}"));
  sentence.remove_prefix(std::min(before.size() + 2, sentence.size()));
  return *this << before;
}

}  // namespace shardwake::view
