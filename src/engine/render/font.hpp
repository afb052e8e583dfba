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
  static constexpr int atlas_width = 2048, tallest_atlas = 4096;
  static constexpr char32_t icon_page = 0xE000;  // An icon's code point is this plus its number, from 128.
  static constexpr float em = 72, cap_height = 0.69F * em;
  static constexpr float spread = 8;  // the distance from an edge at which the field ends

  explicit Font(std::span<const uint8_t> cooked);

  // It has ASCII, the icons and whatever was added. A missing glyph is a question mark.
  const Glyph& glyph(char32_t code) const;
  std::span<const uint8_t> atlas() const { return atlas_; }

  // A letter of another script, with a distance field of its size. Returns false if the atlas is full.
  bool add(char32_t code, Glyph glyph, std::span<const uint8_t> field);
  void remove_added();
  // Changes whenever the atlas does.
  int revision() const { return revision_; }

 private:
  bool place(Glyph& glyph);

  std::array<Glyph, 256> glyphs_{};
  std::vector<std::pair<char32_t, Glyph>> added_;  // by code
  std::vector<uint8_t> atlas_;
  size_t own_texels_ = 0;
  glm::ivec2 shelf_{0};  // where the next glyph goes
  int revision_ = 0;
};

}  // namespace shardwake::render
