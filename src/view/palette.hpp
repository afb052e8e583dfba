// The colours that the canvas shares with the page's menus, in linear light.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec3.hpp>

namespace shardwake::view::palette {

// Gamma is 2, as in the shaders.
constexpr glm::vec3 from_hex(uint32_t hex) {
  const auto channel = [hex](int shift) {
    const float shown = static_cast<float>((hex >> shift) & 255) / 255;
    return shown * shown;
  };
  return {channel(16), channel(8), channel(0)};
}

inline constexpr glm::vec3 space = from_hex(0x05070f), panel = from_hex(0x0d1424);
inline constexpr glm::vec3 ink = from_hex(0xe8f1ff), dim = from_hex(0x93a7c8);
inline constexpr glm::vec3 accent = from_hex(0x5ce1ff), ember = from_hex(0xff9d42);
inline constexpr glm::vec3 danger = from_hex(0xff4d6a), gold = from_hex(0xffd166);
// Danger, for words and thin lines. With protanopia a full red is too dark for them.
inline constexpr glm::vec3 warning = from_hex(0xff8598);
inline constexpr glm::vec3 good = from_hex(0x7dffb0), violet = from_hex(0xc08cff);
// The families of upgrades.
inline constexpr glm::vec3 shatter = from_hex(0xcf9bff), frost = from_hex(0x9fdcff);
inline constexpr glm::vec3 blaze = from_hex(0xff8438), brass = from_hex(0xf5dc7a), swarm = from_hex(0x8dff8a);

constexpr glm::vec3 of_player(int player) {
  constexpr std::array colours{accent, gold, good, violet};
  return colours[static_cast<unsigned>(player) % colours.size()];
}

}  // namespace shardwake::view::palette
