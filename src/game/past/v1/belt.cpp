// One kind of belt, from first to last.
#include "game/mechanics/rocks.hpp"
#include "game/modes/modes.hpp"
#include "game/past/v1/v1.hpp"

namespace shardwake::game::v1 {
namespace {

/// It takes the world, so that each rock is there for the next one to keep clear of.
void lay_belt(World& world) {
  const auto& tuning = world.resource<Tuning>();
  const auto& field = world.resource<Field>();
  auto& belt = world.resource<Belt>();
  auto& dice = world.resource<Dice>();
  const DodgeTuning& rules = tuning.dodge;

  while (belt.laid < belt.flown + (Belt::edge - Belt::ship_y)) {
    belt.laid += 1 / belt_ramp(rules.first_density, rules.top_density, belt.laid, rules);
    Rock rock{draw_material(rules.mix, dice)};
    rock.size = static_cast<RockSize>(dice.between(0, 4) / 2);
    const float radius = tuning.rock(rock.size).radius;
    const Vec2 position{dice.spread(field.size.x / 2),
                        Belt::ship_y + static_cast<float>(belt.laid - belt.flown)};

    // Measured across the field, a slanting lane is wider than it is along its own normal.
    const float lane = belt_ramp(rules.widest_lane, rules.narrowest_lane, belt.laid, rules);
    bool clear = field.distance(position, {lane_at(belt, belt.laid, rules), position.y}) >
                 (radius + lane) * length({1, rules.lane_slope});
    for (const auto [pose, body] : world.query<const Pose&, const Body&, With<Rock>>())
      clear = clear && length_squared(field.offset(position, pose.position)) > square(radius + body.radius);
    if (clear) world.spawn(make_rock(rock, position, {0, -belt.speed}, tuning, dice));
  }
}

}  // namespace

void plain_belt_plugin(App& app) {
  app.add_systems<lay_belt>(Setup::Rocks);
  app.add_systems<lay_belt>(Stage::Progress);
}

}  // namespace shardwake::game::v1
