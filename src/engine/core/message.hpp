// A text that can change language while the program runs. `source` holds every text in the first language,
// each ended by a form feed, and a message is its place among them.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

namespace shardwake {

template <const std::string_view& source>
struct Message {
  uint16_t index = 0;

  operator std::string_view() const { return texts()[index]; }

  /// `translation` is laid out as `source` is, and must outlive every text that is read from now on. What it
  /// leaves empty is in the first language.
  static void translate(std::string_view translation) { texts() = split(translation); }

 private:
  using Texts = std::array<std::string_view, std::ranges::count(source, '\f')>;

  static std::string_view take(std::string_view& rest) {
    const size_t end = rest.find('\f');
    if (end == std::string_view::npos) return {};
    const std::string_view text(rest.data(), end);
    rest.remove_prefix(end + 1);
    return text;
  }

  static Texts split(std::string_view translation) {
    Texts all;
    std::string_view rest = source;
    for (std::string_view& text : all) {
      const std::string_view first = take(rest), other = take(translation);
      text = other.empty() ? first : other;
    }
    return all;
  }

  static Texts& texts() {
    static Texts all = split({});
    return all;
  }
};

}  // namespace shardwake
