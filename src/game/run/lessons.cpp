// The opening seconds of a run teach its controls, one hint at a time. A hint about a control stays until it
// has been tried, and one that was tried before its turn is never shown.
#include <span>

#include "game/model/config.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"

namespace shardwake::game {
namespace {

constexpr Hint classic_lessons[] = {{Control::Turn, "Turn"},
                                    {Control::Fire, "Fire"},
                                    {Control::Thrust, "Thrust"},
                                    {Control::Ability, "Hyperspace, at a risk"}};
constexpr Hint voyage_lessons[] = {{Control::Fire, "Shoot the rock ahead"},
                                   {Control::None, "Hot shards fly on. Line rocks up for a cascade"},
                                   {Control::Turn, "Turn"},
                                   {Control::Thrust, "Thrust"},
                                   {Control::Ability, "Hold for the shield"},
                                   {Control::None, "Collect crystals to spend after the wave"}};
constexpr Hint dodge_lessons[] = {{Control::Turn, "Steer"},
                                  {Control::None, "Near misses score, and charge the dash"},
                                  {Control::Thrust, "Fly faster"},
                                  {Control::Ability, "Dash through rocks, once charged"}};
constexpr Hint storm_lessons[] = {{Control::Fire, "Start a cascade"},
                                  {Control::Thrust, "Fly on to where the rocks are thick"},
                                  {Control::Ability, "Hold for the shield"}};

/// By Mode.
constexpr std::span<const Hint> syllabus[] = {classic_lessons, voyage_lessons, dodge_lessons, storm_lessons};

struct Lessons {
  uint32_t next = 0;
  int shown = 0;                // For how many ticks.
  std::array<bool, 5> tried{};  // By Control.
};
ECS_REFLECT(Lessons, next, shown, tried);

void notice_what_is_tried(Res<Inputs> inputs, ResMut<Lessons> lessons) {
  for (const Input& input : *inputs) {
    const std::array used{false, input.turn != 0 || input.aiming, input.thrust, input.fire, input.ability};
    for (size_t control = 0; control < used.size(); ++control) lessons->tried[control] |= used[control];
  }
}

void teach(Res<Config> config, Res<State<Phase>> phase, ResMut<Lessons> lessons, ResMut<Hud> hud) {
  const std::span<const Hint> hints = syllabus[static_cast<size_t>(config->mode)];
  hud->hint = {};
  if (lessons->next >= hints.size() || phase->current != Phase::Fighting) return;

  const Hint& hint = hints[lessons->next];
  const bool tried = lessons->tried[static_cast<size_t>(hint.control)];
  const int patience = hint.control == Control::None ? seconds(4) : seconds(7);
  if (lessons->shown >= patience || (tried && (lessons->shown == 0 || lessons->shown >= seconds(1)))) {
    ++lessons->next;
    lessons->shown = 0;
  } else {
    ++lessons->shown;
    hud->hint = hint;
  }
}

}  // namespace

void lessons_plugin(App& app) {
  app.insert_resource(Lessons{});
  app.add_systems<notice_what_is_tried, teach>(Stage::Report);
}

}  // namespace shardwake::game
