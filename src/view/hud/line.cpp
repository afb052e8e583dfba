#include "view/hud/line.hpp"

namespace shardwake::view {

Line& Line::put(char letter) {
  if (size_ < letters_.size()) letters_[size_++] = letter;
  return *this;
}

Line& Line::operator<<(std::string_view text) {
  for (const char letter : text) put(letter);
  return *this;
}

// As UTF-8 of its place on Font::icon_page.
Line& Line::operator<<(Icon icon) {
  const auto number = static_cast<unsigned>(icon);
  return put('\xEE')
      .put(static_cast<char>(0x80U | number >> 6U))
      .put(static_cast<char>(0x80U | (number & 63U)));
}

Line& Line::operator<<(uint64_t number) {
  return put_digits(number, number >= grouping.from ? grouping.separator : "");
}

Line& Line::put_digits(uint64_t number, std::string_view separator) {
  const auto digit = [](uint64_t value) { return static_cast<char>('0' + value % 10); };
  if (number >= 1000) put_digits(number / 1000, separator) << separator;
  if (number >= 100) put(digit(number / 100));
  if (number >= 10) put(digit(number / 10));
  return put(digit(number));
}

Line& Line::fill(std::string_view message, std::span<const Line> arguments) {
  for (const char letter : message) {
    if (const auto place = static_cast<size_t>(letter - 1); place < arguments.size()) {
      *this << arguments[place];
    } else {
      put(letter);
    }
  }
  return *this;
}

}  // namespace shardwake::view
