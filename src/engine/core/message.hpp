// A text that can change language while the program runs. `source` holds every text in the first language,
// each ended by a form feed, and a message is its place among them.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace shardwake {

template <const std::string_view& source>
struct Message {
  uint16_t index = 0;

  operator std::string_view() const { return texts()[index]; }

  /// `translation` is laid out as `source` is, and must outlive every text that is read from now on. What it
  /// leaves empty is in the first language.
  static void translate(std::string_view translation) { texts() = split(translation); }

 private:
  static std::string_view take(std::string_view& rest) {
    const size_t end = rest.find('\f');
    if (end == std::string_view::npos) return {};
    const std::string_view text(rest.data(), end);
    rest.remove_prefix(end + 1);
    return text;
  }

  static std::vector<std::string_view> split(std::string_view translation) {
    std::vector<std::string_view> all;
    for (std::string_view rest = source; !rest.empty();) {
      const std::string_view first = take(rest), other = take(translation);
      all.push_back(other.empty() ? first : other);
    }
    return all;
  }

  static std::vector<std::string_view>& texts() {
    static std::vector<std::string_view> all = split({});
    return all;
  }
};

}  // namespace shardwake
