#include "view/scene/camera.hpp"

#include <algorithm>
#include <glm/common.hpp>

#include "engine/render/noise.hpp"

namespace shardwake::view {
namespace {

constexpr float strongest_shake = 1.7F, strongest_kick = 0.7F;  // world units
// A camera that roams has no edge to show, so it fills the window: first by seeing a little past the
// viewport, where rocks do not yet appear from nowhere, and then by moving in.
constexpr float roaming_margin = 6, closest_zoom = 1.45F;

}  // namespace

void Camera::follow(const Frame& frame, const game::Field& field, const game::Viewport& viewport, float shake,
                    bool may_turn, const Insets& margin) {
  field_ = field;
  centre_ = field.wrap(viewport.centre +
                       field.offset(viewport.centre, viewport.previous_centre) * (1 - frame.alpha));

  const vec2 screen(std::max(frame.width, 1), std::max(frame.height, 1));
  const bool turned = may_turn && screen.y > screen.x;
  const Box allowed{{margin.left, margin.top}, screen - vec2(margin.right, margin.bottom)};
  vec2 room = glm::max(allowed.size(), 1.0F);
  if (turned) std::swap(room.x, room.y);
  scale_ = std::min(room.x / viewport.size.x, room.y / viewport.size.y);
  visible_ = viewport.size;
  if (field.size.x > viewport.size.x + 2 * roaming_margin &&
      field.size.y > viewport.size.y + 2 * roaming_margin) {
    const vec2 most = viewport.size + 2 * roaming_margin;
    scale_ = std::clamp(std::max(room.x / most.x, room.y / most.y), scale_, scale_ * closest_zoom);
    visible_ = glm::min(room / scale_, most);
  }

  const vec2 half = (turned ? vec2(visible_.y, visible_.x) : visible_) * (scale_ / 2);
  window_ = {allowed.centre() - half, allowed.centre() + half};
  projection_.x_axis = turned ? vec2(0, -scale_) : vec2(scale_, 0);
  projection_.y_axis = turned ? vec2(-scale_, 0) : vec2(0, -scale_);
  const vec2 shift = advance_shake(frame.seconds) * shake;
  projection_.origin = allowed.centre() + projection_.direction(shift);
  reach_ = visible_ / 2.0F + glm::abs(shift);
}

vec2 Camera::advance_shake(float seconds) {
  trauma_ = std::max(trauma_ - 1.5F * seconds, 0.0F);
  shake_time_ = trauma_ > 0 ? shake_time_ + seconds : 0;
  kick_ *= std::exp(-14 * seconds);
  const vec2 wobble{cloud_noise({shake_time_ * 28, 0, 0}, 1), cloud_noise({shake_time_ * 28, 7, 0}, 1)};
  return wobble * (trauma_ * trauma_ * strongest_shake) + kick_;
}

// Small jolts stop adding up early, so that a long cascade is a rumble.
void Camera::jolt(float strength) {
  trauma_ = std::max(trauma_, std::min({trauma_ + strength, strength + 0.22F, 1.0F}));
}

void Camera::kick(vec2 offset) { kick_ = capped(kick_ + offset, strongest_kick); }

void Camera::settle() {
  trauma_ = 0;
  kick_ = {};
}

int Camera::copies(vec2 position, float radius, std::array<vec2, 4>& places) const {
  const vec2 nearest = place(position);

  const vec2 across{nearest.x - std::copysign(field_.size.x, nearest.x),
                    nearest.y - std::copysign(field_.size.y, nearest.y)};
  const bool wraps_x = std::abs(across.x) < reach_.x + radius,
             wraps_y = std::abs(across.y) < reach_.y + radius;
  int count = 0;
  places[count++] = nearest;
  if (wraps_x) places[count++] = {across.x, nearest.y};
  if (wraps_y) places[count++] = {nearest.x, across.y};
  if (wraps_x && wraps_y) places[count++] = across;
  return count;
}

vec2 Camera::to_world(vec2 pixel) const {
  return centre_ + to_world_direction(pixel - window_.centre()) / scale_;
}

vec2 Camera::to_world_direction(vec2 screen_direction) const {
  return vec2(shardwake::dot(screen_direction, projection_.x_axis),
              shardwake::dot(screen_direction, projection_.y_axis)) /
         scale_;
}

}  // namespace shardwake::view
