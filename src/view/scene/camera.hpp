// Looks straight down, and fits the game's viewport into a window of any shape. In a tall window it turns a
// quarter, so that the field still fills it.
#pragma once

#include "game/model/space.hpp"
#include "view/draw_list.hpp"
#include "view/frame.hpp"

namespace shardwake::view {

class Camera {
 public:
  // `shake` is the player's setting, from 0 to 1. The viewport keeps `margin` from the window's edges.
  void follow(const Frame& frame, const game::Field& field, const game::Viewport& viewport, float shake,
              bool may_turn = true, const Insets& margin = {});
  // Both fade by themselves. A jolt of 1 is the strongest; a kick is in world units.
  void jolt(float strength);
  void kick(vec2 offset);
  void settle();

  const Projection& projection() const { return projection_; }
  float scale() const { return scale_; }  // pixels in a world unit
  vec2 centre() const { return centre_; }
  vec2 visible() const { return visible_; }
  Box window() const { return window_; }
  bool turned() const { return projection_.x_axis.x == 0; }

  // Where a point of the world is drawn: the nearest of its copies, measured from the camera.
  // Forced inline, or the painters that are built for speed would call a copy that is built for size.
  [[gnu::always_inline]] vec2 place(vec2 position) const { return field_.offset(centre_, position); }
  vec2 pixel(vec2 position) const { return projection_.pixel(place(position)); }

  // Whether any of a circle is in view, in as few steps as can be: Storm asks it of every rock.
  bool sees(vec2 position, float radius) const {
    const auto near = [radius](float apart, float reach, float period) {
      return apart < reach + radius || period - apart < reach + radius;
    };
    return near(std::abs(position.y - centre_.y), reach_.y, field_.size.y) &&
           near(std::abs(position.x - centre_.x), reach_.x, field_.size.x);
  }

  // Calls `draw(place)` wherever a circle can be seen: nowhere, once, or on each side of an edge that it
  // crosses.
  template <typename Draw>
  void each_copy(vec2 position, float radius, const Draw& draw) const {
    if (!sees(position, radius)) return;
    std::array<vec2, 4> places;
    const int count = copies(position, radius, places);
    for (int copy = 0; copy < count; ++copy) draw(places[copy]);
  }

  // These ignore the shake, so that it cannot spoil a player's aim.
  vec2 to_world(vec2 pixel) const;
  vec2 to_world_direction(vec2 screen_direction) const;

 private:
  int copies(vec2 position, float radius, std::array<vec2, 4>& places) const;
  vec2 advance_shake(float seconds);

  game::Field field_;
  Projection projection_;
  Box window_;
  vec2 centre_{0}, visible_{1}, reach_{1};
  float scale_ = 1;
  float trauma_ = 0, shake_time_ = 0;
  vec2 kick_{0};
};

}  // namespace shardwake::view
