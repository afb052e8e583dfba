#include "engine/shell/inspection.hpp"

namespace shardwake::engine {

Inspection::Inspection(Shell& shell, ecs::SystemSchedule::Clock clock) : shell_(shell) {
  profiler_.watch(shell.app(), clock);
  shell.paused = true;
  shell.before_tick = [this] {
    if (history_.size() == most_steps_back) history_.pop_front();
    history_.push_back(shell_.app().snapshot());
  };
  shell.after_tick = [this] { profiler_.take_times(); };
}

Inspection::~Inspection() {
  profiler_.release();
  shell_.paused = false;
  shell_.before_tick = shell_.after_tick = nullptr;
}

std::string Inspection::list(const inspector::Request& request) {
  const inspector::Status status{.tick = shell_.ticks(), .reach = history_.size(), .running = !shell_.paused};
  return inspector::list(request, status, shell_.app().world(), profiler_);
}

void Inspection::step(bool forwards) {
  shell_.paused = true;
  if (forwards) return shell_.tick();
  if (history_.empty()) return;
  shell_.step_back(history_.back());
  history_.pop_back();
}

}  // namespace shardwake::engine
