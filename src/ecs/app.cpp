#include "ecs/app.hpp"

#include <algorithm>

#include "ecs/growing.hpp"
#include "ecs/mishaps.hpp"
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

SetConfig SetConfig::add(std::vector<System>& systems, detail::Closure closure) const {
  systems.emplace_back(*world_, std::move(closure));
  return *this;
}

App::App(int threads, Allocator allocator) : world_(allocator) {
  if (ThreadPool::available && threads > 1) thread_pool_ = std::make_unique<ThreadPool>(threads);
  world_.thread_pool_ = thread_pool_.get();
  for (const Schedule schedule : {Schedule::Startup, Schedule::Tick, Schedule::Frame, Schedule::Shutdown})
    find_or_add(schedule);
}

App::~App() {
  shutdown();
  world_.thread_pool_ = nullptr;
}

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

SystemSchedule& App::schedule_for(Label where) {
  SystemSchedule* home = schedule_with_set(where);
  return home ? *home : find_or_add(where);
}

SetConfig App::add_systems(Label where, std::initializer_list<const SystemInfo*> systems) {
  SystemSchedule& home = schedule_for(where);
  SystemSet& set = home.add_set(home.find_set(where));
  for (const SystemInfo* info : systems) home.add_system(set, *info);
  return {world_, set};
}

void App::run(Label schedule) {
  for (const auto& candidate : schedules_) {
    if (candidate->label() != schedule) continue;
    SystemSchedule& found = *candidate;  // A set-up may add a schedule, and move the list.
    found.update_lifecycles(true);
    return found.run(clock_);
  }
}

void App::startup() {
  if (started_) return;
  for (const auto& schedule : schedules_)
    schedule->line();  // A mistake in any order shows now, not mid-game.
  started_ = true;
  run(Schedule::Startup);
  change_states(true);
}

void App::tick() {
  startup();
  change_states(false);
  run(Schedule::Tick);
  change_states(false);
  ++ticks_run_;
  const detail::Mishaps mishaps;
  for (EventQueue& queue : detail::Growing(world_.event_queues_)) queue.end_tick(ticks_run_);
  mishaps.rethrow();
}

void App::frame() {
  startup();
  run(Schedule::Frame);
  ++frames_run_;
  const detail::Mishaps mishaps;
  for (EventQueue& queue : detail::Growing(world_.event_queues_)) queue.end_frame(frames_run_);
  mishaps.rethrow();
}

void App::shutdown() {
  if (!std::exchange(started_, false)) return;
  run(Schedule::Shutdown);
  for (SystemSchedule& schedule : detail::Growing(schedules_)) schedule.update_lifecycles(false);
}

void App::change_states(bool first) {
  bool entered = first;
  for (const StateDriver drive : detail::Growing(states_)) entered |= drive(*this, first);
  if (!entered) return;
  for (ScheduledSystem* entry : systems(Schedule::Tick))
    if (entry->enabled && entry->system.info().runs_after_entering) entry->system.run();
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

const App::Stateful& App::stateful() const {
  stateful_.sets.clear();
  stateful_.systems.clear();
  for (const auto& schedule : schedules_) {
    if (schedule->label() == Schedule::Frame) continue;
    for (const auto& set : schedule->sets()) stateful_.sets.push_back(set.get());
    for (System* system : schedule->all_systems()) stateful_.systems.push_back(system);
  }
  return stateful_;
}

Snapshot App::snapshot() const {
  Snapshot snapshot;
  this->snapshot(snapshot);
  snapshot.state_->tape.set_capacity(snapshot.state_->tape.size());
  return snapshot;
}

void App::snapshot(Snapshot& into) const {
  const StructureLock lock(const_cast<World*>(&world_));  // Against copy constructors.
  std::shared_ptr<Snapshot::State> saved = into.recycle();
  world_.save(*saved);
  const auto& [sets, systems] = stateful();
  saved->put(sets.size());
  saved->put(systems.size());
  for (const System* system : systems) saved->put(system->identity());
  saved->put(started_);
  saved->put(ticks_run_);
  for (const SystemSet* set : sets) saved->put(set->active);
  for (const EventQueue& queue : detail::Growing(world_.event_queues_)) {
    if (queue.events().size() == 0) continue;
    saved->put(&queue.events().type());
    queue.save(*saved);
  }
  saved->put(uint64_t{0});
  for (const System* system : systems) system->save(*saved);
  saved->trim();
  into.state_ = std::move(saved);
}

void App::restore(const Snapshot& snapshot) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a component or a resource may own it.
  const Snapshot held = snapshot;
  detail::SnapshotReader reader(held.state(), held.state().app_start);
  const auto& [sets, systems] = stateful();
  const auto is_next = [&reader](const System* system) {
    return system->identity() == reader.address<SystemInfo>();
  };
  if (reader.number() != sets.size() || reader.number() != systems.size() ||
      !std::all_of(systems.begin(), systems.end(), is_next))
    fail(Error::ForeignSnapshot, {"it was not taken of an app with these systems"});

  world_.restore(held);
  const detail::Mishaps mishaps;
  const StructureLock lock(&world_);
  started_ = reader.number() != 0;
  ticks_run_ = reader.number();
  for (SystemSet* set : sets) set->active = reader.number() != 0;
  for (EventQueue& queue : detail::Growing(world_.event_queues_)) queue.restore(nullptr);
  while (const auto* type = reader.address<TypeInfo>()) world_.events(*type).restore(&reader);
  for (System* system : find_or_add(Schedule::Frame).all_systems()) system->forget();
  for (System* system : systems) system->restore(reader);
  mishaps.rethrow();
}

}  // namespace shardwake::ecs
