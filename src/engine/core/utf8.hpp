#pragma once

#include <bit>
#include <cstdint>
#include <string_view>

namespace shardwake {

/// Takes the first code point off UTF-8 that is not empty. Broken text gives some code, and still gets
/// shorter.
inline char32_t take_code_point(std::string_view& text) {
  const auto lead = static_cast<uint8_t>(text.front());
  text.remove_prefix(1);
  const auto length = static_cast<unsigned>(std::countl_one(lead));
  char32_t code = lead & (0x7FU >> length);
  for (unsigned read = 1; read < length && !text.empty(); ++read) {
    code = code << 6U | (static_cast<uint8_t>(text.front()) & 0x3FU);
    text.remove_prefix(1);
  }
  return code;
}

}  // namespace shardwake
