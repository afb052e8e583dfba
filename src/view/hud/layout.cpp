#include "view/hud/layout.hpp"

#include "engine/core/late_data.hpp"
#include "view/trick/trick.hpp"

#include <algorithm>

namespace shardwake::view {
namespace {

constexpr float side_column = 196, spacing = 4, hint_height = 62;  // points
constexpr float pause_size = 52, widest_notice = 520;              // CSS pixels
constexpr float field_shape = 16.0F / 9;

struct Span {
  float left, right;

  float width() const { return right - left; }
  Span at_most(float most) const {
    const float spare = std::max(width() - most, 0.0F) / 2;
    return {left + spare, right - spare};
  }
};

// Stacks boxes against one edge of the page. `way` is 1 from the top down, and -1 from the bottom up.
class Stack {
 public:
  Stack(float edge, float way, float apart) : edge_(edge), way_(way), spacing_(apart) {}

  // The first y that is free all along `span`.
  float reach(Span span) const {
    float y = edge_;
    for (const Box& box : std::span(boxes_).first(count_))
      if (box.low.x < span.right && box.high.x > span.left)
        y = way_ > 0 ? std::max(y, box.high.y + spacing_) : std::min(y, box.low.y - spacing_);
    return y;
  }
  Box add(Span span, float height) {
    const float top = reach(span) - (way_ > 0 ? 0 : height);
    return keep({{span.left, top}, {span.right, top + height}});
  }
  Box keep(Box box) { return box.empty() ? box : boxes_[count_++] = box; }

 private:
  std::array<Box, 12> boxes_;
  size_t count_ = 0;
  float edge_, way_, spacing_;
};

float point_for(const Frame& frame) {
  const vec2 screen(frame.width, frame.height);
  const float shorter = std::min(screen.x, screen.y);
  const float point = std::max(shorter / 660, std::min(0.92F * frame.pixel_ratio, shorter / 330));
  // A wide window always fits three columns, as it has no height to stack them in.
  if (screen.x <= 1.2F * screen.y) return point;
  return std::min(point, (screen.x - frame.safe.left - frame.safe.right) / 680);
}

// A shop needs only the stick, which shrinks into its corner.
void place_pads(Layout& layout, const Frame& frame, bool armed, Box safe) {
  const float unit =
      frame.pixel_ratio * (static_cast<float>(frame.height) < 290 * frame.pixel_ratio ? 0.6F : 1);
  const auto pad = [&](float left, float bottom, float size) {
    const vec2 corner{left, safe.high.y - (bottom + size) * unit};
    return Box{corner, corner + size * unit};
  };
  if (layout.shop) {
    layout.stick = pad(safe.low.x + 12 * unit, 10, 64);
    return;
  }
  layout.stick = pad(safe.low.x + 28 * unit, 28, 104);
  (armed ? layout.fire : layout.ability) = pad(safe.high.x - 116 * unit, 32, 88);
  if (armed) layout.ability = pad(safe.high.x - 178 * unit, 94, 60);
}

// With room for every seat's gauges, so that nothing moves as a ship is lost.
float fleet_height(const Standing& standing) {
  const float gauges =
      standing.player_count > 1 ? seat_row * static_cast<float>(standing.player_count) : 2 * gauge_row;
  return (standing.has.plain_hud ? 55.0F : 59.0F) + gauges + (standing.boost.empty() ? 0 : gauge_row);
}

void hang_duel_cards(Layout& layout, Stack& top, int seats) {
  const vec2 card = duel_card * layout.point;
  const Span room{layout.page.low.x, layout.pause.low.x};
  const int columns = room.width() >= card.x * static_cast<float>(seats) ? seats : 2,
            rows = seats > columns ? 2 : 1;
  const float width = card.x * static_cast<float>(columns);
  const float left = std::max(std::min(layout.page.centre().x - width / 2, room.right - width), room.left);
  layout.fleet = top.add({left, std::min(left + width, room.right)}, card.y * static_cast<float>(rows));
}

// Returns the columns between those at the sides, or the whole page's if it is narrow.
Span hang_readouts(Layout& layout, Stack& top, const Frame& frame, const Standing& standing) {
  const float point = layout.point;
  const Span page{layout.page.low.x, layout.page.high.x};
  const float side = std::min(side_column * point, page.width() * (layout.shop ? 0.44F : 0.54F));
  const Span left{page.left, page.left + side};
  const Span middle =
      layout.narrow ? page : Span{left.right + spacing * point, page.right - side - spacing * point};
  const Span right{layout.narrow ? left.right + spacing * point : page.right - side, page.right};
  const Span corner{right.left, layout.pause.low.x - spacing * point};
  const Span by_button{std::max(corner.left, corner.right - 84 * point), corner.right};

  if (standing.mode == game::Mode::Duel) {
    hang_duel_cards(layout, top, standing.player_count);
  } else {
    layout.fleet = top.add(left, (layout.shop ? 14 : fleet_height(standing)) * point);
    float owned = 0;
    if (standing.has.families)
      standing.each_owned([&owned](const game::UpgradeName& /*upgrade*/) { ++owned; });
    if (owned > 0) layout.build = top.add(left, (owned * 14 * point > side ? 2 : 1) * build_row * point);
    if (layout.narrow && layout.shop)
      layout.wave = top.add({corner.left, by_button.left}, 20 * point);
    else if (layout.narrow || standing.boss.empty())
      layout.wave =
          top.add(layout.narrow ? corner : middle.at_most(150 * point), (layout.shop ? 20 : 44) * point);
  }
  const Span marks = layout.narrow && !layout.shop ? Span{page.right - 84 * point, page.right} : by_button;
  if (standing.time_left) layout.clock = top.add(marks, 26 * point);
  if (standing.crystals) layout.purse = top.add(marks, (standing.level > 0 ? 38 : 20) * point);
  if (frame.practice) layout.practice = top.add(marks, 17 * point);
  if (standing.mode == game::Mode::Storm) {
    vec2 size = (vec2(map_length, map_length / field_shape) + 2 * map_margin) * point;
    if (frame.height > frame.width) std::swap(size.x, size.y);  // with the camera
    layout.map = top.add({page.right - size.x, page.right}, size.y);
  }
  layout.tags = top.add(right, frame.overlays.tags * frame.pixel_ratio);
  if (!standing.boss.empty())
    layout.boss =
        top.add(middle.at_most(layout.narrow ? 290 * point : std::min(page.width() * 0.34F, 380 * point)),
                34 * point);
  return middle;
}

// A notice takes the hint's place, since every pixel that is left goes to the cards.
void make_room_for_shelf(Layout& layout, Stack& top, Stack& bottom, const Frame& frame, Span middle) {
  const float point = layout.point, notices = frame.overlays.notices * frame.pixel_ratio;
  const bool pads = frame.overlays.pads;
  Span shelf{layout.page.low.x - 9 * point, layout.page.high.x + 9 * point}, words = middle;
  if (pads && layout.narrow) words.left = layout.stick.high.x + 2 * spacing * point;
  const float line = layout.narrow ? (pads ? layout.stick.size().y - 4 * point : 36 * point) : 18 * point;
  const Box strip = (layout.narrow ? bottom : top)
                        .add(words.at_most(widest_notice * frame.pixel_ratio), std::max(line, notices));
  layout.notices = {strip.low, {strip.high.x, strip.low.y + notices}};
  if (notices == 0) layout.hint = strip;

  if (pads && !layout.narrow) shelf.left = layout.stick.high.x + spacing * point;
  const float high = top.reach(shelf);
  // With nothing below it, the shelf reaches into the margin.
  const float floor = bottom.reach(shelf), low = floor < layout.page.high.y ? floor : floor + 11 * point;
  // The field stays in the middle of the window, if the stick leaves it room to.
  shelf.right =
      std::min(std::max(2 * layout.page.centre().x - shelf.left, shelf.left + (low - high) * field_shape),
               shelf.right);
  layout.shelf = {{shelf.left, high}, {shelf.right, std::max(low, high + 1)}};
}

void make_room_for_messages(Layout& layout, Stack& top, Stack& bottom, const Frame& frame, Span middle) {
  const float point = layout.point;
  const Span page{layout.page.low.x, layout.page.high.x};
  // A thumbnail's middle column would hold a word or two a line.
  const Span notices = middle.width() < 240 * frame.pixel_ratio ? page : middle;
  layout.notices =
      top.add(notices.at_most(widest_notice * frame.pixel_ratio), frame.overlays.notices * frame.pixel_ratio);

  // The hint lies between the pads if it can, and else above them.
  const float inset =
      std::max(layout.stick.high.x - page.left, page.right - layout.ability.low.x) + spacing * point;
  const Span between{page.left + inset, page.right - inset};
  Span hint = frame.overlays.pads && between.width() >= 280 * point ? between : page;
  if (bottom.reach(hint) - hint_height * point < top.reach(hint)) hint = hint.at_most(middle.width());
  if (bottom.reach(hint) - hint_height * point >= top.reach(hint))
    layout.hint = bottom.add(hint, hint_height * point);
  layout.headline = {{middle.left, top.reach(middle)}, {middle.right, bottom.reach(middle)}};
}

}  // namespace

Layout lay_out(const Frame& frame, const Standing& standing) {
  const float point = point_for(frame), css = frame.pixel_ratio;
  const Box safe{vec2(frame.safe.left, frame.safe.top),
                 vec2(frame.width, frame.height) - vec2(frame.safe.right, frame.safe.bottom)};
  Layout layout{.point = point, .page = {safe.low + 14 * point, safe.high - 14 * point}};
  layout.narrow = layout.page.size().x < 640 * point;
  if (standing.has.level) {
    apart<trick::lay_out>(layout, frame, standing, safe);
    return layout;
  }
  layout.shop = frame.hud && standing.phase == game::Phase::Shopping;

  Stack top(layout.page.low.y - (layout.shop ? 6 : 2) * point, 1, spacing * point);
  Stack bottom(layout.page.high.y, -1, spacing * point);
  layout.pause =
      top.keep({{safe.high.x - pause_size * css, safe.low.y}, {safe.high.x, safe.low.y + pause_size * css}});
  layout.bar = bottom.keep({{safe.low.x, safe.high.y - frame.overlays.bar * css}, safe.high});
  place_pads(layout, frame, standing.mode != game::Mode::Dodge, safe);
  if (frame.overlays.pads)
    for (const Box& pad : {layout.stick, layout.fire, layout.ability}) bottom.keep(pad);

  const Span middle = hang_readouts(layout, top, frame, standing);
  (layout.shop ? make_room_for_shelf : make_room_for_messages)(layout, top, bottom, frame, middle);
  return layout;
}

}  // namespace shardwake::view
