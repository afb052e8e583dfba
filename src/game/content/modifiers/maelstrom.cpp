// Every rock is caught in orbit about a well in the middle, so lines form along the orbits and not across
// them.
#include "game/content/content.hpp"
#include "game/mechanics/motion.hpp"

namespace shardwake::game {
namespace {

constexpr float whirl_speed = 13, whirl_grip = 0.02F, innermost = 16, outermost = 42;

void open_maelstrom(Query<With<GravityWell>> wells, Res<Tuning> tuning, Commands& commands) {
  if (wells.empty())
    commands.spawn(moving({}, {}, {3}), tuning->voyage.well, Kind{"well"}, Arriving{seconds(1.5)});
}

void whirl_rocks(Query<const Pose&, Velocity&, const Solid&, With<Rock>, Without<Held>> rocks) {
  for (auto [pose, velocity, solid] : rocks) {
    const float distance = length(pose.position);
    const Vec2 out = unit(pose.position);
    const Vec2 wanted =
        left_of(out) * whirl_speed + out * (std::clamp(distance, innermost, outermost) - distance);
    if (solid.side == Side::Rocks)
      velocity.linear += (capped(wanted, 2 * whirl_speed) - velocity.linear) * whirl_grip;
  }
}

}  // namespace

constexpr Modifier maelstrom{
    {"maelstrom", [](Tuning& to) { to.voyage.well = {.pull = 14, .reach = 26}; }}, 1, [](App& app) {
      app.add_systems<open_maelstrom, whirl_rocks>(Stage::Forces).run_if<under<maelstrom>>();
    }};

}  // namespace shardwake::game
