// What the page's inspector can ask.
#include "app/inspector/inspector.hpp"

#include <emscripten.h>

#include "app/web/engine.hpp"

namespace shardwake::app::web {
namespace {

// Not a smart pointer: the page closes it, and if the whole engine closes first, its memory goes too.
Inspector* opened = nullptr;

}  // namespace

void inspector_open(bool open) {
  delete opened;
  opened = open ? new Inspector(session(), [] { return emscripten_get_now() / 1000; }) : nullptr;
  application().overlay.selected = {};
  application().overlay.show_colliders = false;
  application().invalidate();
}

std::string inspector_list(Topic topic, uint32_t table, uint32_t first, uint32_t count) {
  return opened->list({topic, table, first, count, application().overlay.selected, frame_seconds});
}

void inspector_run(bool running) { opened->set_running(running); }

void inspector_step(bool forwards) {
  Application& app = application();
  forwards ? opened->step(app.inputs()) : opened->step_back();
  app.draw(forwards ? 1.0 / game::ticks_per_second : 0);
}

void inspector_catch_up() {
  constexpr double milliseconds = 10;
  const double until = emscripten_get_now() + milliseconds;
  while (opened->catch_up() && emscripten_get_now() < until) continue;
}

void inspector_switch(size_t system, bool enabled) {
  opened->switch_system(system, enabled);
  application().invalidate();
}

std::string inspector_edit(ecs::Entity entity, const std::string& path, double number) {
  const char* refusal = opened->edit(entity, path, number);
  return refusal ? refusal : "";
}

void inspector_select(ecs::Entity entity) {
  application().overlay.selected = entity;
  application().invalidate();
}

void inspector_pick(float x, float y) {
  Application& app = application();
  app.overlay.selected = opened->pick(app.view.to_world(glm::vec2(x, y) * glm::vec2(app.window().size())));
  app.invalidate();
}

void inspector_show_colliders(bool show) {
  application().overlay.show_colliders = show;
  application().invalidate();
}

}  // namespace shardwake::app::web
