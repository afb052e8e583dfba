#include "engine/render/font.hpp"

#include <algorithm>
#include <cmath>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "engine/render/cooked_reader.hpp"

namespace shardwake::render {
namespace {

// The layout is written by assets/cook/pack-font.ts.
constexpr float texels_per_step = Font::em / 500;

struct Segment {
  glm::vec2 from, to;
};

// A letter's lines enclose it. An icon's are strokes of the given width.
struct Outline {
  std::vector<Segment> segments;
  float stroke = 0;
};

Outline read_outline(CookedReader& reader) {
  Outline outline{{}, reader.number() * texels_per_step};
  glm::vec2 pen(0);
  for (int lines = reader.integer(); lines > 0; --lines) {
    const int points = reader.integer();
    for (int point = 0; point < points; ++point) {
      const glm::vec2 from = pen;
      pen += reader.pair() * texels_per_step;
      if (point > 0) outline.segments.push_back({from, pen});
    }
  }
  return outline;
}

void fit_box(Glyph& glyph, const Outline& outline) {
  if (outline.segments.empty()) return;
  glm::vec2 low = outline.segments.front().from, high = low;
  for (const Segment& segment : outline.segments) {
    low = glm::min(low, glm::min(segment.from, segment.to));
    high = glm::max(high, glm::max(segment.from, segment.to));
  }
  const float margin = Font::spread + outline.stroke / 2;
  glyph.offset = glm::floor(low - margin);
  glyph.size = glm::ceil(high + margin) - glyph.offset;
}

// Each segment visits only the texels near it, and marks where it crosses each row. Summing the marks along a
// row then gives the winding number.
void paint_field(const Glyph& glyph, const Outline& outline, std::span<uint8_t> atlas) {
  const glm::ivec2 size = glyph.size, corner = glyph.atlas;
  const float reach = Font::spread + outline.stroke / 2;
  std::vector<float> nearest(static_cast<size_t>(size.x) * size.y, reach * reach);
  std::vector<int> crossings(nearest.size());

  for (const Segment& segment : outline.segments) {
    const glm::vec2 from = segment.from - glyph.offset - 0.5F, to = segment.to - glyph.offset - 0.5F;
    const glm::vec2 along = to - from, unit_step = along / (glm::dot(along, along) + 1e-9F);
    const glm::ivec2 low = glm::max(glm::min(from, to) - reach, 0.0F);
    const glm::ivec2 high = glm::min(glm::max(from, to) + reach + 1.0F, glyph.size);
    for (int y = low.y; y < high.y; ++y) {
      const auto row = static_cast<float>(y);
      if ((from.y <= row) != (to.y <= row))
        crossings[y * size.x + static_cast<int>(std::ceil(from.x + along.x * (row - from.y) / along.y))] +=
            along.y > 0 ? 1 : -1;
      for (int x = low.x; x < high.x; ++x) {
        glm::vec2 away = glm::vec2(x, y) - from;
        away -= along * std::clamp(glm::dot(away, unit_step), 0.0F, 1.0F);
        nearest[y * size.x + x] = std::min(nearest[y * size.x + x], glm::dot(away, away));
      }
    }
  }

  for (int y = 0; y < size.y; ++y)
    for (int x = 0, winding = 0; x < size.x; ++x) {
      winding += crossings[y * size.x + x];
      const float away = std::sqrt(nearest[y * size.x + x]);
      const float depth = outline.stroke == 0 && winding != 0 ? away : outline.stroke / 2 - away;
      atlas[(corner.y + y) * Font::atlas_width + corner.x + x] =
          static_cast<uint8_t>(std::clamp(128 + 128 * depth / Font::spread, 0.0F, 255.0F));
    }
}

}  // namespace

Font::Font(std::span<const uint8_t> cooked) {
  CookedReader reader(cooked);
  for (int left = reader.integer(); left > 0; --left) {
    Glyph& glyph = glyphs_[reader.integer()];
    glyph.advance = reader.number() * texels_per_step;
    const Outline outline = read_outline(reader);
    fit_box(glyph, outline);
    if (place(glyph)) paint_field(glyph, outline, atlas_);
  }
  own_texels_ = atlas_.size();
  remove_added();  // So that they begin on a shelf of their own.
}

// Glyphs stand side by side on shelves, and the atlas is as tall as those need.
bool Font::place(Glyph& glyph) {
  const glm::ivec2 size = glyph.size;
  if (shelf_.x + size.x > atlas_width) shelf_ = {0, atlas_.size() / atlas_width};
  if (size.x > atlas_width || shelf_.y + size.y > tallest_atlas) return false;
  glyph.atlas = shelf_;
  shelf_.x += size.x;
  atlas_.resize(std::max(atlas_.size(), static_cast<size_t>(shelf_.y + size.y) * atlas_width));
  return true;
}

bool Font::add(char32_t code, Glyph glyph, std::span<const uint8_t> field) {
  const auto width = static_cast<size_t>(glyph.size.x);
  if (field.size() != width * static_cast<size_t>(glyph.size.y) || !place(glyph)) return false;
  const glm::ivec2 corner = glyph.atlas;
  for (size_t texel = 0; texel < field.size(); ++texel)
    atlas_[(corner.y + texel / width) * atlas_width + corner.x + texel % width] = field[texel];
  added_.emplace(std::ranges::lower_bound(added_, code, {}, &std::pair<char32_t, Glyph>::first), code, glyph);
  ++revision_;
  return true;
}

void Font::remove_added() {
  added_.clear();
  atlas_.resize(own_texels_);
  shelf_ = {0, own_texels_ / atlas_width};
  ++revision_;
}

const Glyph& Font::glyph(char32_t code) const {
  const bool own = code < 128 || (code >= icon_page + 128 && code < icon_page + glyphs_.size());
  if (own && glyphs_[code % glyphs_.size()].advance > 0) return glyphs_[code % glyphs_.size()];
  const auto found = std::ranges::lower_bound(added_, code, {}, &std::pair<char32_t, Glyph>::first);
  return found != added_.end() && found->first == code ? found->second : glyphs_['?'];
}

}  // namespace shardwake::render
