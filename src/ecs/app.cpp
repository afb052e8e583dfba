#include "ecs/app.hpp"

#include <algorithm>

#include "ecs/snapshot_state.hpp"
#include "ecs/thread_pool.hpp"

namespace shardwake::ecs {

SetConfig SetConfig::before(Label set) const {
  set_->before.push_back(set);
  return *this;
}

SetConfig SetConfig::after(Label set) const {
  set_->after.push_back(set);
  return *this;
}

SetConfig SetConfig::add(std::vector<System>& systems, const SystemInfo& info) const {
  systems.emplace_back(*world_, info);
  return *this;
}

App::App(int threads, Allocator allocator) : world_(allocator) {
  if (ThreadPool::available && threads > 1) thread_pool_ = std::make_unique<ThreadPool>(threads);
  world_.thread_pool_ = thread_pool_.get();
  for (const Schedule schedule : {Schedule::Startup, Schedule::Tick, Schedule::Frame, Schedule::Shutdown})
    find_or_add(schedule);
}

App::~App() { shutdown(); }

App& App::add_plugin(void (*plugin)(App&)) {
  if (std::find(plugins_.begin(), plugins_.end(), plugin) == plugins_.end()) {
    plugins_.push_back(plugin);
    plugin(*this);
  }
  return *this;
}

SystemSchedule& App::find_or_add(Label schedule) {
  for (const auto& candidate : schedules_)
    if (candidate->label() == schedule) return *candidate;
  if (schedule.edge == Label::Edge::None && schedule.family != type_name<Schedule>)
    fail(Error::UnknownLabel,
         {"this ", schedule.family, " is not a schedule, nor a set declared by add_sets"});
  return *schedules_.emplace_back(std::make_unique<SystemSchedule>(world_, schedule));
}

SystemSchedule* App::schedule_with_set(Label set) const {
  for (const auto& schedule : schedules_)
    if (schedule->find_set(set)) return schedule.get();
  return nullptr;
}

void App::add_sets(Label schedule, Order order, std::initializer_list<NamedSet> sets) {
  SystemSchedule& home = find_or_add(schedule);
  const NamedSet* previous = nullptr;
  for (const NamedSet& named : sets) {
    SystemSet* set = home.find_set(named.label);
    if (!set) set = &home.add_set(nullptr);
    set->label = named.label;
    set->name = named.name;
    set->order = order;
    if (previous) set->after.push_back(previous->label);
    previous = &named;
  }
  home.invalidate();
}

SetConfig App::configure_set(Label set) {
  SystemSchedule* home = schedule_with_set(set);
  if (!home) fail(Error::UnknownLabel, {"this ", set.family, " is not a set declared by add_sets"});
  home->invalidate();
  return {world_, *home->find_set(set)};
}

SetConfig App::add_systems(Label where, std::initializer_list<const SystemInfo*> systems) {
  SystemSchedule* home = schedule_with_set(where);
  if (!home) home = &find_or_add(where);
  SystemSet& set = home->add_set(home->find_set(where));
  for (const SystemInfo* info : systems) home->add_system(set, *info);
  return {world_, set};
}

void App::run(Label schedule) {
  for (const auto& candidate : schedules_) {
    if (candidate->label() != schedule) continue;
    candidate->update_lifecycles(true);
    return candidate->run(clock_);
  }
}

void App::startup() {
  if (started_) return;
  for (const auto& schedule : schedules_)
    schedule->line();  // A mistake in any order shows now, not mid-game.
  started_ = true;
  run(Schedule::Startup);
  for (const StateDriver drive : states_) drive(*this, true);
}

void App::tick() {
  startup();
  change_states();
  run(Schedule::Tick);
  change_states();
  ++ticks_run_;
  for (EventQueue* queue : world_.event_queues_) queue->end_tick(ticks_run_);
}

void App::frame() {
  startup();
  run(Schedule::Frame);
  ++frames_run_;
  for (EventQueue* queue : world_.event_queues_) queue->end_frame(frames_run_);
}

void App::shutdown() {
  if (!std::exchange(started_, false)) return;
  run(Schedule::Shutdown);
  for (const auto& schedule : schedules_) schedule->update_lifecycles(false);
}

void App::change_states() {
  for (const StateDriver drive : states_) drive(*this, false);
}

void App::set_enabled(const char* name, bool enabled) {
  bool found = false;
  for (const auto& schedule : schedules_) {
    for (ScheduledSystem* entry : schedule->line()) {
      if (entry->system.info().name != name) continue;
      entry->enabled = enabled;
      found = true;
    }
  }
  if (!found) fail(Error::UnknownLabel, {name, " was not added to this app"});
}

std::vector<SystemSet*> App::stateful_sets() const {
  std::vector<SystemSet*> sets;
  for (const auto& schedule : schedules_)
    if (schedule->label() != Schedule::Frame)
      for (const auto& set : schedule->sets()) sets.push_back(set.get());
  return sets;
}

std::vector<System*> App::stateful_systems() const {
  std::vector<System*> systems;
  for (const auto& schedule : schedules_)
    if (schedule->label() != Schedule::Frame)
      for (System* system : schedule->all_systems()) systems.push_back(system);
  return systems;
}

Snapshot App::snapshot() const {
  const std::shared_ptr<Snapshot::State> saved = world_.save();
  saved->started = started_;
  saved->ticks_run = ticks_run_;
  for (const SystemSet* set : stateful_sets()) saved->active_sets.push_back(set->active);
  for (const System* system : stateful_systems()) saved->systems.push_back(system->save());
  for (const EventQueue* queue : world_.event_queues_)
    if (queue->events().size() > 0) saved->events.push_back(queue->save());
  return Snapshot(saved);
}

void App::restore(const Snapshot& snapshot) {
  const Snapshot::State& saved = snapshot.state();
  const std::vector<System*> systems = stateful_systems();
  const std::vector<SystemSet*> sets = stateful_sets();
  const auto is_of = [](const System* system, const System::Memory& memory) {
    return &system->info() == memory.system;
  };
  if (sets.size() != saved.active_sets.size() ||
      !std::equal(systems.begin(), systems.end(), saved.systems.begin(), saved.systems.end(), is_of))
    fail(Error::ForeignSnapshot, {"it was not taken of an app with these systems"});

  world_.restore(snapshot);
  started_ = saved.started;
  ticks_run_ = saved.ticks_run;
  for (size_t i = 0; i < sets.size(); ++i) sets[i]->active = saved.active_sets[i];
  for (EventQueue* queue : world_.event_queues_) queue->restore({Column(queue->events().type()), 0});
  for (const EventQueue::Memory& queue : saved.events) world_.events(queue.events.type()).restore(queue);
  for (System* system : find_or_add(Schedule::Frame).all_systems()) system->forget();
  for (size_t i = 0; i < systems.size(); ++i) systems[i]->restore(saved.systems[i]);
}

}  // namespace shardwake::ecs
