// A key cannot point a ship as finely as a stick can. So when a turn key is let go, the aim settles on the
// good shot that is near, and a lance fired before it has got there leaves along it. It then stays on its
// target for a moment, as it does when a stick is let go, so that there is time to read the sight.
#include "game/mechanics/impact.hpp"
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {
namespace {

struct Settling {
  int8_t way = 0;  // Of the last press, or 0 after a stick,
  float from = 0;  // and the heading at which it began.
  bool held = false;
  int ticks = 0;  // Left to settle in.
};
ECS_REFLECT(Settling, way, from, held, ticks);

using Solids = Query<const Pose&, const Velocity&, const Body&, const Solid&, const Rock*, const Veil*,
                     Without<Arriving, Ship>>;

/// The turn to the best thing in plain sight that lies between two turns.
std::optional<float> turn_to_good_shot(const Pose& ship, Range turns, float keystone_pull, Solids solids,
                                       const Field& field, const Tuning& tuning) {
  struct Near {
    float turn, half_width, distance, cost;
  };
  const LanceTuning& lance = tuning.lance;
  float range = lance.speed * static_cast<float>(lance.lifetime) * tick_seconds;
  if (tuning.wave.light > 0) range = std::min(range, tuning.wave.light);
  const Vec2 ahead = direction(ship.heading);
  std::array<Near, 32> all{};
  size_t count = 0;
  for (const auto [pose, velocity, body, solid, rock, veil] : solids) {
    const Vec2 offset = field.offset(ship.position, pose.position);
    const float along = dot(ahead, offset), width = body.radius + lance.radius;
    if (along <= 0 || along > range ||
        std::abs(cross(ahead, offset)) > width + 2 * along * tuning.settling.cone)
      continue;
    if (solid.side == Side::Players || (veil && veil->visibility < tuning.guidance.least_visibility))
      continue;
    const float turn = wrap_angle(lead_heading(offset, velocity.linear, lance.speed) - ship.heading);
    const bool keystone = rock && rock->material == Material::Keystone;
    all[count++] = {turn, width / along, along, std::abs(turn) - (keystone ? keystone_pull : 0)};
    if (count == all.size()) break;
  }

  const std::span near = std::span(all).first(count);
  const Near* best = nullptr;
  for (const Near& thing : near) {
    if (thing.turn < turns.least || thing.turn > turns.most || (best && thing.cost >= best->cost)) continue;
    const auto hides = [&thing](const Near& other) {
      return other.distance < thing.distance && std::abs(other.turn - thing.turn) < other.half_width;
    };
    if (std::ranges::none_of(near, hides)) best = &thing;
  }
  return best ? std::optional(best->turn) : std::nullopt;
}

void fit_settling(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Settling{});
}

void settle_aim(Query<Settling&, Pose&, const Controls&, const Lance&, With<Ship>> ships, Solids solids,
                Res<Field> field, Res<Tuning> tuning) {
  const SettlingTuning& rules = tuning->settling;
  for (auto [settling, pose, controls, lance] : ships) {
    const Input& input = controls.held;
    const bool was_held = std::exchange(settling.held, input.turn != 0);
    if (settling.held && (!was_held || input.turn != settling.way))
      settling = {input.turn, pose.heading, true};
    if (input.aiming && !settling.held) {
      settling = {.ticks = rules.ticks};
      continue;
    }
    settling.ticks = settling.held ? rules.ticks : std::max(settling.ticks - 1, 0);
    const bool fires = controls.fire_pressed && lance.ready();
    if (settling.ticks == 0 || (!fires && (settling.held || input.thrust))) continue;

    // It never undoes most of a press, or a tap could not leave a target.
    const float back = std::min(std::abs(wrap_angle(pose.heading - settling.from)) / 2, rules.cone);
    Range turns = settling.way > 0 ? Range{-back, rules.cone} : Range{-rules.cone, back};
    const bool holds = settling.way == 0 || settling.ticks < rules.ticks - rules.seeking;
    if (holds) turns = {-rules.hold, rules.hold};
    const float turn =
        turn_to_good_shot(pose, turns, holds ? 0 : rules.keystone_pull, solids, *field, *tuning).value_or(0);
    pose.heading = wrap_angle(pose.heading + (fires ? turn : std::clamp(turn, -rules.rate, rules.rate)));
  }
}

}  // namespace

void settling_plugin(App& app) {
  app.add_systems<fit_settling>(Stage::Outfit);
  app.add_systems<settle_aim>(Stage::Refit).run_if<in_state<Phase::Fighting>>();
}

}  // namespace shardwake::game
