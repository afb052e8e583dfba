// The ship stays on its rail and turns in half degrees. Every device reaches the same headings.
#include "game/modes/trick/trick.hpp"

namespace shardwake::game::trick {
namespace {

constexpr int repeat_delay = 12;  // A press that is shorter than this makes one step, however long it is.
constexpr int ticks_to_a_step = 7, fastest_turn = 5, stop_repeat = 9;
constexpr float rail_grip = 0.3F;

/// Counts the ticks for which a key has been held one way, and gives that count without its sign.
int hold(int& held, int way) {
  held = held * way > 0 ? std::clamp(held + way, -seconds(600), seconds(600)) : way;
  return held * way;
}

int heading_after(const Input& input, Puzzle& puzzle) {
  constexpr int thirds = 3 * 256;
  const int held = hold(puzzle.turning, input.aiming ? 0 : input.turn);
  if (input.aiming)
    return ((3 * input.aim + input.turn + thirds) * TrickShot::headings + thirds / 2) / thirds;
  const int steps =
      held == 1 ? 1 : std::clamp((held - repeat_delay + ticks_to_a_step) / ticks_to_a_step, 0, fastest_turn);
  return puzzle.aim.heading + input.turn * steps + TrickShot::headings;
}

void take_aim(Query<const Controls&, Lance&, Pose&, Velocity&> ships, Res<Config> config, Res<Field> field,
              ResMut<Puzzle> puzzle, EventWriter<Notice> notices) {
  const Level& level = *config->level;
  for (auto [controls, lance, pose, velocity] : ships) {
    const Input& input = controls.held;
    TrickShot& aim = puzzle->aim;
    aim.heading = heading_after(input, *puzzle) % TrickShot::headings;
    // The rail goes round, so that one button is enough.
    const int way = (input.thrust ? 1 : 0) - (input.ability ? 1 : 0), held = hold(puzzle->moving, way);
    if (held == 1 || (held > repeat_delay && held % stop_repeat == 0))
      aim.stop = (aim.stop + way + level.stops) % level.stops;

    const bool ready = puzzle->flight == 0 && puzzle->lances > 0;
    if (ready && !lance.ready()) notices.send({Notice::Kind::LanceReady, pose.position, 0, {}, 0});
    lance = {.charge = ready ? 1.0F : 0.0F, .rate = 0};
    const Vec2 place = field->wrap(level.stop_at(aim.stop));
    pose = {ready && controls.fire_pressed ? place : pose.position + (place - pose.position) * rail_grip,
            aim.radians()};
    velocity = {};
  }
}

}  // namespace

void aiming_plugin(App& app) { app.add_systems<take_aim>(Stage::Refit).run_if<in_state<Phase::Fighting>>(); }

}  // namespace shardwake::game::trick
