#include "view/scene/framing.hpp"

#include "view/scene/scene.hpp"

namespace shardwake::view {
namespace {

// Of Dodge's belt. It is as long as can be without rocks appearing from nowhere, and wide enough for the
// lane.
constexpr vec2 upright_belt{64, 100};

}  // namespace

void Framing::follow(Scene& scene, const World& world) {
  const auto grip = [&scene](float rate) {
    return scene.first_frame ? 1 : 1 - std::exp(-rate * scene.frame.seconds);
  };
  // Storm's viewport grows in steps of a tick, which slow motion would show.
  game::Viewport shown = scene.viewport;
  shown.size = size_ += (shown.size - size_) * grip(30);

  // A camera that turned would have the belt fly sideways. This one keeps to the ship instead.
  const bool upright = scene.standing.has.stages && scene.standing.mode == game::Mode::Dodge &&
                       scene.frame.height > scene.frame.width;
  if (upright) {
    const auto& fleet = world.resource<game::Fleet>();
    const auto ship = world.query<const game::Pose&, const game::PreviousPose&>().get(fleet.seats[0].ship);
    const vec2 goal = ship ? scene.pose(std::get<1>(*ship), std::get<0>(*ship)).position : fleet.home;
    across_ =
        game::Field::wrap(across_ + scene.field.offset({across_, 0}, goal).x * grip(7), scene.field.size.x);
    const float aspect = static_cast<float>(scene.frame.width) / static_cast<float>(scene.frame.height);
    shown.size = {std::max(upright_belt.x, upright_belt.y * aspect), upright_belt.y};
    shown.centre = shown.previous_centre = {across_, 0};
  }
  // In a shop the field draws back from the readouts and the stick, so that nothing lies over a card. Behind
  // the pause menu it stays as it was.
  const Box shelf = scene.layout.shelf;
  const vec2 beyond = vec2(scene.frame.width, scene.frame.height) - shelf.high;
  const vec4 margin = !shelf.empty() ? vec4(shelf.low.y, beyond.x, beyond.y, shelf.low.x) : vec4(0);
  const bool at_once = scene.frame.hud && (scene.settings.reduced_motion || scene.real_seconds == 0);
  margin_ += (margin - margin_) * (at_once ? 1 : grip(9));

  Frame real = scene.frame;  // The picture shakes on while the clock stands.
  real.seconds = scene.real_seconds;
  scene.camera.follow(real, scene.field, shown, scene.settings.reduced_motion ? 0 : scene.settings.shake,
                      !upright, {margin_.x, margin_.y, margin_.z, margin_.w});
}

}  // namespace shardwake::view
