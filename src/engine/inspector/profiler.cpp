#include "engine/inspector/profiler.hpp"

#include <algorithm>

namespace shardwake::inspector {
namespace {

constexpr uint32_t averaged_runs = 120;  // A browser's clock is coarser than most systems' turns.

uint64_t nanoseconds(double seconds) { return static_cast<uint64_t>(seconds * 1e9); }

void list_access(Json& json, const ecs::SystemInfo& system) {
  using Kind = ecs::ParamInfo::Kind;
  for (const bool writing : {false, true}) {
    json.key(writing ? "writes" : "reads").open('[');
    for (const ecs::ParamInfo& param : system.params) {
      for (const ecs::TermInfo& term : param.terms)
        if (term.reads() && term.writes() == writing) json.text(term.type->name);
      if (param.kind == Kind::Commands && writing) json.text("Commands");
      if (param.writes != writing) continue;
      if (param.kind == Kind::World) json.text("World");
      if (param.kind == Kind::Resource || param.kind == Kind::Events) json.text(param.type->name);
    }
    json.close();
  }
}

}  // namespace

void Profiler::watch(ecs::App& app, ecs::SystemSchedule::Clock clock) {
  *this = {};
  app_ = &app;
  app.set_clock(clock);
}

void Profiler::release() {
  app_->set_clock(nullptr);
  for (ecs::ScheduledSystem* system : systems()) system->enabled = true;
}

void Profiler::take_times() {
  runs_ = std::min(runs_ + 1, averaged_runs);
  means_.resize(systems().size());
  for (size_t i = 0; i < means_.size(); ++i) {
    const double seconds = std::exchange(systems()[i]->seconds, 0);
    means_[i] += (seconds - means_[i]) / runs_;
    unreported_ += seconds;
  }
}

bool Profiler::switch_system(size_t index, bool enabled) {
  return index < systems().size() && std::exchange(systems()[index]->enabled, enabled) != enabled;
}

void Profiler::list_systems(Json& json) const {
  json.open('[');
  for (size_t i = 0; i < systems().size(); ++i) {
    const ecs::ScheduledSystem& entry = *systems()[i];
    json.open('{').key("name").text(entry.system.info().name).key("enabled").flag(entry.enabled);
    json.key("set").text(entry.set->parent ? entry.set->parent->name : "");
    json.key("nanoseconds").integer(i < means_.size() ? nanoseconds(means_[i]) : 0);
    list_access(json, entry.system.info());
    json.close();
  }
  json.close();
}

void Profiler::list_frame_times(Json& json, double frame_seconds) {
  const double ticks = std::exchange(unreported_, 0);
  json.open('[')
      .integer(nanoseconds(ticks))
      .integer(nanoseconds(std::max(frame_seconds - ticks, 0.0)))
      .close();
}

}  // namespace shardwake::inspector
