// The typeface and the icons, as a distance-field atlas that stays sharp at any size. Only outlines are
// embedded: they are a tenth the size of the atlas, which takes a few milliseconds to fill.
#pragma once

#include <array>
#include <cstdint>
#include <glm/vec2.hpp>
#include <span>
#include <vector>

namespace shardwake::render {

// All in texels, with y down.
struct Glyph {
  glm::vec2 atlas{0}, size{0};
  glm::vec2 offset{0};  // from the pen, on the baseline, to the top left corner
  float advance = 0;
};

class Font {
 public:
  static constexpr int atlas_size = 1280;
  static constexpr float em = 72, cap_height = 0.69F * em;
  static constexpr float spread = 8;  // the distance from an edge at which the field ends

  explicit Font(std::span<const uint8_t> cooked);

  // Codes 32 to 126 are ASCII, and icons start at 128. A missing glyph is a question mark.
  const Glyph& glyph(char code) const;
  std::span<const uint8_t> atlas() const { return atlas_; }

 private:
  std::array<Glyph, 256> glyphs_{};
  std::vector<uint8_t> atlas_;
};

}  // namespace shardwake::render
