// What the page's inspector can ask. An entity crosses as its index and generation, and answers go back as
// JSON.
#include "app/inspector/inspector.hpp"

#include <emscripten.h>

#include "app/inspector/listings.hpp"
#include "app/web/engine.hpp"

namespace shardwake::app {
namespace {

// Not a smart pointer: the page closes it, and if the whole engine closes first, its memory goes too.
Inspector* inspector = nullptr;

/// In the order of `topics` in web/src/inspector/link.ts.
enum class Topic : uint8_t { Status, FrameTimes, Archetypes, Rows, Selected, Resources, Families, Systems };

}  // namespace

SHARDWAKE_EXPORT void sw_inspector_open(bool open) {
  delete inspector;
  inspector =
      open ? new Inspector(application().session, [] { return emscripten_get_now() / 1000; }) : nullptr;
  application().overlay.selected = {};
  application().overlay.show_colliders = false;
  application().invalidate();
}

/// The last three are for `Rows`.
SHARDWAKE_EXPORT const char* sw_inspector_list(Topic topic, uint32_t table, uint32_t first, uint32_t count) {
  const ecs::World& world = inspector->world();
  Json json;
  switch (topic) {
    case Topic::Status: inspector->list_status(json); break;
    case Topic::FrameTimes: inspector->list_frame_times(json); break;
    case Topic::Archetypes: list_archetypes(json, world); break;
    case Topic::Rows: list_rows(json, world, table, first, count); break;
    case Topic::Selected: list_entity(json, world, application().overlay.selected); break;
    case Topic::Resources: list_resources(json, world); break;
    case Topic::Families: list_families(json, world); break;
    case Topic::Systems: inspector->list_systems(json); break;
  }
  static std::string answer;
  answer = json.take();
  return answer.c_str();
}

SHARDWAKE_EXPORT void sw_inspector_run(bool running) { inspector->set_running(running); }

SHARDWAKE_EXPORT void sw_inspector_step(bool forwards) {
  Application& app = application();
  if (forwards) {
    inspector->step(app.inputs());
  } else {
    inspector->step_back();
    app.view.reset();
  }
  app.draw(forwards ? 1.0 / game::ticks_per_second : 0);
}

SHARDWAKE_EXPORT void sw_inspector_switch(size_t system, bool enabled) {
  inspector->switch_system(system, enabled);
  application().invalidate();
}

/// The field's path is in the transfer buffer. Returns why the edit was refused, or null.
SHARDWAKE_EXPORT const char* sw_inspector_edit(uint32_t index, uint32_t generation, double number) {
  application().invalidate();
  const std::string_view path(reinterpret_cast<const char*>(transfer().data()), transfer().size());
  return inspector->edit({index, generation}, path, number);
}

SHARDWAKE_EXPORT void sw_inspector_select(uint32_t index, uint32_t generation) {
  application().overlay.selected = {index, generation};
  application().invalidate();
}

/// The point is in shares of the canvas's width and height.
SHARDWAKE_EXPORT void sw_inspector_pick(float x, float y) {
  Application& app = application();
  app.overlay.selected = inspector->pick(app.view.to_world(glm::vec2(x, y) * glm::vec2(app.window().size())));
  app.invalidate();
}

SHARDWAKE_EXPORT void sw_inspector_show_colliders(bool show) {
  application().overlay.show_colliders = show;
  application().invalidate();
}

}  // namespace shardwake::app
