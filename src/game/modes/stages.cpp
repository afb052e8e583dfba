// Dodge's belt changes its kind with each stage. In all of them the lane stays open, so there is always a
// way.
#include "game/mechanics/rocks.hpp"
#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

/// A rock that crosses the belt by this much for each unit that it comes down it.
struct Crossing {
  float slope = 0;
};
ECS_REFLECT(Crossing, slope);

constexpr float stream_slope = 0.42F, stream_length = 130, calm_between = 45;
constexpr float wall_spacing = 52, gate_margin = 2.5F, canyon_margin = 3.5F, canyon_spacing = 7.5F,
                well_spacing = 125, well_offset = 22;
constexpr GravityWell belt_well{.pull = 24, .reach = 44};

/// Lays rocks at the distance that the belt has been laid to.
struct Layer {
  World& world;
  const Tuning& tuning = world.resource<Tuning>();
  const Field& field = world.resource<Field>();
  Belt& belt = world.resource<Belt>();
  Dice& dice = world.resource<Dice>();
  const DodgeTuning& rules = tuning.dodge;

  [[nodiscard]] float y() const { return Belt::ship_y + static_cast<float>(belt.laid - belt.flown); }
  [[nodiscard]] float lane() const { return lane_at(belt, belt.laid, rules); }
  [[nodiscard]] float density() const {
    return belt_ramp(rules.first_density, rules.top_density, belt.laid, rules);
  }

  /// From the lane's middle to the centre of a rock at its edge. Across the field, a slanting lane is wider.
  [[nodiscard]] float clearance(RockSize size) const {
    return (tuning.rock(size).radius + belt_ramp(rules.widest_lane, rules.narrowest_lane, belt.laid, rules)) *
           length({1, rules.lane_slope});
  }

  /// `x` is where it will be as it passes the ship. It is left out if that is on the lane, or it would touch
  /// another.
  void lay(Rock rock, float x, float slope = 0) const {
    if (std::abs(Field::wrap(x - lane(), field.size.x)) < clearance(rock.size) * (1 + std::abs(slope)))
      return;
    const Vec2 position = field.wrap({Field::wrap(x, field.size.x) - slope * (y() - Belt::ship_y), y()});
    for (const auto [pose, body] : world.query<const Pose&, const Body&, With<Rock>>())
      if (field.distance(position, pose.position) < tuning.rock(rock.size).radius + body.radius) return;
    world.spawn(make_rock(rock, position, {0, -belt.speed}, tuning, dice), Crossing{slope});
  }

  void scatter(const RockMix& mix, float thinning, float slope = 0) const {
    belt.laid += thinning / density();
    Rock rock{draw_material(mix, dice)};
    rock.size = static_cast<RockSize>(dice.between(0, slope == 0 ? 4 : 2) / 2);
    lay(rock, dice.spread(field.size.x / 2), slope);
  }
};

void lay_open_belt(const Layer& layer) { layer.scatter(layer.rules.mix, 1); }

void lay_streams(const Layer& layer) {
  const bool rightwards = static_cast<uint64_t>(layer.belt.laid / stream_length) % 2 == 0;
  layer.scatter({.ice = 1}, 0.9F, rightwards ? stream_slope : -stream_slope);
}

/// Each wall has the lane's gap, and one more by chance.
void lay_gates(const Layer& layer) {
  const float step = 2 * layer.tuning.rock(RockSize::Medium).radius + 0.2F;
  const float edge = layer.clearance(RockSize::Medium) + gate_margin;
  const int rocks = static_cast<int>((layer.field.size.x - 2 * edge) / step) + 1;
  const int other_gap = layer.dice.between(2, rocks - 4);
  for (int place = 0; place < rocks; ++place)
    if (place != other_gap && place != other_gap + 1)
      layer.lay({Material::Iron, RockSize::Medium},
                Field::wrap(layer.lane() + edge + step * static_cast<float>(place), layer.field.size.x));
  layer.belt.laid += wall_spacing * belt_ramp(1, 2.2F, layer.belt.laid, layer.rules);
}

void lay_wells(const Layer& layer) {
  const auto before = static_cast<uint64_t>(layer.belt.laid / well_spacing);
  layer.scatter({.stone = 3, .ore = 1}, 1.5F);
  if (static_cast<uint64_t>(layer.belt.laid / well_spacing) == before) return;
  const Vec2 place =
      layer.field.wrap({layer.lane() + (before % 2 == 0 ? well_offset : -well_offset), layer.y()});
  layer.world.spawn(moving({place}, {}, {3}), belt_well, Kind{"well"});
}

void lay_canyon(const Layer& layer) {
  layer.belt.laid += canyon_spacing;
  for (const float side : {-1.0F, 1.0F}) {
    layer.lay({Material::Volatile, RockSize::Medium},
              layer.lane() + side * (layer.clearance(RockSize::Medium) + canyon_margin));
    layer.lay({}, layer.lane() + side * layer.dice.range(26, layer.field.size.x / 2));
  }
}

struct BeltStage {
  Id id;
  void (*lay)(const Layer& layer);
};

constexpr std::array<BeltStage, 5> belt_stages{{{"open_belt", lay_open_belt},
                                                {"streams", lay_streams},
                                                {"iron_gates", lay_gates},
                                                {"wells", lay_wells},
                                                {"canyon", lay_canyon}}};

/// It takes the world, so that each rock is there for the next one to keep clear of.
void lay_belt(World& world) {
  const Layer layer{world};
  Belt& belt = layer.belt;
  const auto stage_at = [&layer](double distance) {
    return static_cast<uint64_t>(distance / layer.rules.stage_length);
  };
  while (belt.laid < belt.flown + (Belt::edge - Belt::ship_y)) {
    const uint64_t stage = stage_at(belt.laid);
    entry(belt_stages, stage).lay(layer);
    if (stage_at(belt.laid) != stage) belt.laid += calm_between;
  }
  world.resource<Wave>().id = entry(belt_stages, stage_at(belt.flown)).id;
}

void drift_across(Query<const Crossing&, Velocity&> rocks, Res<Belt> belt) {
  for (auto [crossing, velocity] : rocks) velocity.linear.x = crossing.slope * belt->speed;
}

/// A well drags a ship sideways, though never as fast as it can steer.
void pass_wells(Query<Entity, const GravityWell&, const Pose&, Velocity&, Without<Ship>> wells,
                Query<Pose&, With<Ship>> ships, Res<Belt> belt, Res<Field> field, Commands& commands) {
  for (auto [entity, well, pose, velocity] : wells) {
    velocity.linear = {0, -belt->speed};
    if (pose.position.y < -Belt::edge) commands.despawn(entity);
    for (auto [ship] : ships) {
      const Vec2 inward = field->offset(ship.position, pose.position);
      const float pull = well.pull * std::max(1 - length(inward) / well.reach, 0.0F);
      ship.position = field->wrap(ship.position + Vec2{std::clamp(inward.x, -pull, pull) * tick_seconds, 0});
    }
  }
}

}  // namespace

void stages_plugin(App& app) {
  app.insert_resource(Wave{});
  app.add_systems<lay_belt>(Setup::Rocks);
  app.add_systems<drift_across, pass_wells>(Stage::Behaviour);
  app.add_systems<lay_belt>(Stage::Progress);
}

}  // namespace shardwake::game
