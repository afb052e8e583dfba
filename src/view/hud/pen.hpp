// Writes text and draws gauges on the HUD. Places are in pixels, and sizes are in the layout's points.
#pragma once

#include <string_view>

#include "engine/render/font.hpp"
#include "view/draw_list.hpp"
#include "view/hud/line.hpp"
#include "view/palette.hpp"

namespace shardwake::view {

struct Style {
  static constexpr float left = 0, centre = 0.5F, right = 1;

  float size = 14;
  vec3 colour = palette::ink;
  float align = left;
  float opacity = 1;
  float tracking = 0;  // extra space between letters, in ems
};

class Pen {
 public:
  Pen(DrawList& list, const Font& font, float point, Box page)
      : list_(list), font_(font), point_(point), page_(page) {}

  // A pen whose page is that region, and whose points are `zoom` of this one's.
  Pen within(Box region, float zoom = 1) const { return {list_, font_, point_ * zoom, region}; }

  float point() const { return point_; }  // in pixels
  Box page() const { return page_; }

  float width(std::string_view text, const Style& style) const;
  // Half the room that a line needs.
  vec2 half_size(std::string_view text, const Style& style) const {
    return vec2(width(text, style) / 2, style.size * 0.5F * point_) + point_;
  }
  // `at.y` is the middle of the capitals. Text is shrunk and shifted to stay on the page. Returns its width.
  float write(vec2 at, std::string_view text, Style style) const;
  // Breaks lines at '\n', and between words to fit the page. Returns the y of the line after the last.
  float paragraph(vec2 at, std::string_view text, const Style& style) const;
  // Unlike text, an icon stays where it is put.
  void icon(vec2 centre, Icon icon, float pixels, vec3 colour, float opacity = 1) const;
  // `trail` shows what was just lost.
  void gauge(vec2 left_middle, vec2 size_in_points, float share, vec3 colour, float trail = 0) const;
  // Text on a dark pill with an outline, centred on `at`.
  void badge(vec2 at, std::string_view text, Style style) const;
  vec2 badge_half_size(std::string_view text, const Style& style) const;
  // A row of `count` dots from `first`, `lit` of them filled and the rest hollow.
  void pips(vec2 first, float step, int lit, int count, vec3 colour, float opacity) const;
  void add(const Sprite& sprite) const {
    if (sprite.opacity > 0) list_.hud.add(sprite);
  }

 private:
  float advance(char32_t letter, const Style& style) const;
  void stamp(vec2 pen, char32_t letter, float scale, vec3 colour, float opacity) const;

  DrawList& list_;
  const Font& font_;
  float point_;
  Box page_;
};

}  // namespace shardwake::view
