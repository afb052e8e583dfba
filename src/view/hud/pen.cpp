#include "view/hud/pen.hpp"

#include <algorithm>

#include "engine/core/utf8.hpp"
#include "view/scene/sprites.hpp"

namespace shardwake::view {
namespace {

// Chinese and Japanese have no spaces. A line may end before any of their letters but closing punctuation,
// a small kana or a long-vowel mark.
bool may_begin_line(char32_t letter) {
  constexpr std::u32string_view clinging = U"っゃゅょァィゥェォッャュョー・";
  return letter > 0x3040 && letter < 0xA000 && clinging.find(letter) == std::u32string_view::npos;
}

// Where the last word of a line begins, counting the space before it. 0 if it has only one.
size_t last_break(std::string_view line) {
  size_t found = 0;
  for (std::string_view rest = line; !rest.empty();) {
    const size_t at = line.size() - rest.size();
    if (const char32_t letter = take_code_point(rest); letter == ' ' || may_begin_line(letter)) found = at;
  }
  return found;
}

}  // namespace

// Digits share one width, so that a counting number does not jitter.
float Pen::advance(char32_t letter, const Style& style) const {
  const bool digit = letter >= '0' && letter <= '9';
  return (font_.glyph(digit ? U'0' : letter).advance / Font::em + style.tracking) * style.size * point_;
}

float Pen::width(std::string_view text, const Style& style) const {
  float total = text.empty() ? 0 : -style.tracking * style.size * point_;
  while (!text.empty()) total += advance(take_code_point(text), style);
  return total;
}

void Pen::stamp(vec2 pen, char32_t letter, float scale, vec3 colour, float opacity) const {
  const Glyph& glyph = font_.glyph(letter);
  if (glyph.size.x == 0 || opacity <= 0) return;
  pen += vec2(-glyph.advance, Font::cap_height) * (scale / 2);
  list_.text.add(
      {{pen + glyph.offset * scale, glyph.size * scale}, {glyph.atlas, glyph.size}, colour, opacity});
}

float Pen::write(vec2 at, std::string_view text, Style style) const {
  const float room = std::max(page_.size().x, 1.0F);
  style.size *= room / std::max(width(text, style), room);
  const float total = width(text, style), gap = style.tracking * style.size * point_;
  float x = std::max(std::min(at.x - total * style.align, page_.high.x - total), page_.low.x);
  while (!text.empty()) {
    const char32_t letter = take_code_point(text);
    const float step = advance(letter, style);
    stamp({x + (step - gap) / 2, at.y}, letter, style.size * point_ / Font::em, style.colour, style.opacity);
    x += step;
  }
  return total;
}

float Pen::paragraph(vec2 at, std::string_view text, const Style& style) const {
  const float room = page_.size().x;
  while (!text.empty()) {
    std::string_view line = text.substr(0, text.find('\n'));
    // A line that is only a little too long breaks near its middle, and leaves no word alone.
    const float whole = width(line, style), limit = whole > room ? std::min(room, whole * 0.66F) : room;
    while (width(line, style) > limit && last_break(line) > 0) line = line.substr(0, last_break(line));
    write(at, line, style);
    at.y += style.size * point_ * 1.35F;
    text.remove_prefix(line.size());
    if (text.starts_with(' ') || text.starts_with('\n')) text.remove_prefix(1);
  }
  return at.y;
}

void Pen::icon(vec2 centre, Icon icon, float pixels, vec3 colour, float opacity) const {
  stamp(centre, Font::icon_page + static_cast<char32_t>(icon), pixels / Font::em, colour, opacity);
}

vec2 Pen::badge_half_size(std::string_view text, const Style& style) const {
  const float height = style.size * 0.72F * point_;
  return {std::max(width(text, style) / 2 + height * 0.6F, height), height};
}

void Pen::badge(vec2 at, std::string_view text, Style style) const {
  style.size *= std::min(page_.size().x / (2 * badge_half_size(text, style).x), 1.0F);
  const vec2 half = badge_half_size(text, style);
  Sprite pill = slab({at - half, at + half}, half.y, palette::space, 0.75F * style.opacity);
  add(pill);
  pill.colour = style.colour;
  pill.stroke = point_;
  add(pill);
  style.align = Style::centre;
  write(at, text, style);
}

void Pen::pips(vec2 first, float step, int lit, int count, vec3 colour, float opacity) const {
  for (int pip = 0; pip < count; ++pip) {
    Sprite dot = disc(first + vec2(step * static_cast<float>(pip), 0), step * 0.36F, colour, opacity);
    if (pip >= lit) {
      dot.stroke = point_;
      dot.opacity *= 0.6F;
    }
    add(dot);
  }
}

void Pen::gauge(vec2 left_middle, vec2 size_in_points, float share, vec3 colour, float trail) const {
  const vec2 size = size_in_points * point_, low = left_middle - vec2(0, size.y / 2);
  const auto fill = [&](float part, vec3 paint, float opacity) {
    if (part > 0)
      add(slab({low, low + vec2(size.x * saturate(part), size.y)}, 1.5F * point_, paint, opacity));
  };
  add(slab({low - point_, low + size + point_}, 2.5F * point_, palette::space, 0.55F));
  fill(1, palette::dim, 0.24F);
  fill(trail, palette::ink, 0.85F);
  fill(share, colour, 1);
}

}  // namespace shardwake::view
