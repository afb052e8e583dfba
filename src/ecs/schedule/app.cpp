#include "ecs/schedule/app.hpp"

#include "ecs/query/thread_pool.hpp"
#include "ecs/types/deferred_exception.hpp"

namespace shardwake::ecs {

SetConfig SetConfig::before(Label set) const {
  set_->before.push_back(set);
  return *this;
}

SetConfig SetConfig::after(Label set) const {
  set_->after.push_back(set);
  return *this;
}

SetConfig SetConfig::add(detail::StableList<System>& systems, detail::SystemSource source) const {
  systems.emplace_back(*world_, std::move(source));
  return *this;
}

SetConfig SetConfig::add(detail::StableList<System>& systems, const SystemInfo& info) const {
  return add(systems, {&info});
}

App::App(int threads, Allocator allocator) : world_(allocator) {
  if (ThreadPool::available && threads > 1) thread_pool_ = detail::make_box<ThreadPool>(threads);
  world_.thread_pool_ = static_cast<ThreadPool*>(thread_pool_.get());
  for (const Schedule schedule : {Schedule::Startup, Schedule::Tick, Schedule::Frame, Schedule::Shutdown})
    find_or_add(schedule);
}

App::~App() {
  shutdown();
  world_.thread_pool_ = nullptr;
}

App& App::add_plugin(void (*plugin)(App&)) {
  if (std::ranges::count(plugins_, plugin) > 0) return *this;
  plugins_.push_back(plugin);
  plugin(*this);
  return *this;
}

SystemSchedule& App::find_or_add(Label label) {
  for (SystemSchedule& schedule : schedules_)
    if (schedule.label_ == label) return schedule;
  if (label.transition == Label::Transition::None && label.family != type_name<Schedule>)
    fail(Error::UnknownLabel, {"this ", label.family, " is not a schedule, nor a set declared by add_sets"});
  return schedules_.emplace_back(world_, label);
}

SystemSchedule& App::schedule_to_change(Label where) {
  SystemSchedule* found = nullptr;
  for (SystemSchedule& schedule : schedules_)
    if (!found && schedule.find_set(where)) found = &schedule;
  if (!found) found = &find_or_add(where);
  found->needs_sorting_ = true;
  return *found;
}

void App::add_sets(Label label, Order order, std::initializer_list<NamedSet> sets) {
  SystemSchedule& schedule = find_or_add(label);
  schedule.needs_sorting_ = true;
  for (const NamedSet& named : sets) {
    SystemSet* set = schedule.find_set(named.label);
    if (!set) set = &schedule.sets_.emplace_back(nullptr, schedule.sets_.size());
    set->label = named.label;
    set->name = named.name;
    set->order = order;
    if (&named != sets.begin()) set->after.push_back((&named - 1)->label);
  }
}

SetConfig App::configure_set(Label label) {
  SystemSet* set = schedule_to_change(label).find_set(label);
  if (!set) fail(Error::UnknownLabel, {"this ", label.family, " is not a set declared by add_sets"});
  return {world_, *set};
}

SetConfig App::add_systems(Label where, std::initializer_list<const SystemInfo*> systems) {
  SystemSchedule& schedule = schedule_to_change(where);
  SystemSet& set = schedule.sets_.emplace_back(schedule.find_set(where), schedule.sets_.size());
  for (const SystemInfo* info : systems)
    schedule.systems_.emplace_back(world_, detail::SystemSource{info}, set);
  return {world_, set};
}

void App::run(Label label) {
  for (SystemSchedule& schedule : schedules_) {
    if (schedule.label_ != label) continue;
    schedule.update_lifecycles(true);
    return schedule.run(clock_);
  }
}

void App::startup() {
  if (started_) return;
  for (SystemSchedule& schedule : schedules_) schedule.sorted();  // A bad order shows now, not mid-game.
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
  const detail::DeferredException exception;
  for (EventQueue& queue : world_.event_queues_) queue.end_tick(ticks_run_);
  exception.rethrow();
}

void App::frame() {
  startup();
  run(Schedule::Frame);
  ++frames_run_;
  const detail::DeferredException exception;
  for (EventQueue& queue : world_.event_queues_) queue.end_frame(frames_run_);
  exception.rethrow();
}

void App::shutdown() {
  if (!std::exchange(started_, false)) return;
  run(Schedule::Shutdown);
  for (SystemSchedule& schedule : schedules_) schedule.update_lifecycles(false);
}

void App::change_states(bool first) {
  bool entered = first;
  for (const StateDriver drive : states_) entered |= drive(*this, first);
  if (!entered) return;
  for (ScheduledSystem* entry : systems(Schedule::Tick))
    if (entry->enabled && entry->system.info().runs_after_entering) entry->system.run();
}

void App::set_enabled(const char* name, bool enabled) {
  bool found = false;
  for (SystemSchedule& schedule : schedules_) {
    for (ScheduledSystem& entry : schedule.systems_) {
      if (entry.system.info().name != name) continue;
      entry.enabled = enabled;
      found = true;
    }
  }
  if (!found) fail(Error::UnknownLabel, {name, " was not added to this app"});
}

const App::Stateful& App::stateful() const {
  stateful_.sets.clear();
  stateful_.systems.clear();
  for (const SystemSchedule& schedule : schedules_) {
    if (schedule.label_ == Schedule::Frame) continue;
    for (SystemSet& set : schedule.sets_) stateful_.sets.push_back(&set);
    schedule.list_systems(stateful_.systems);
  }
  return stateful_;
}

Snapshot App::snapshot() const {
  Snapshot snapshot;
  this->snapshot(snapshot);
  snapshot.data_->buffer.shrink_to_fit();
  return snapshot;
}

void App::snapshot(Snapshot& into) const {
  const StructureLock lock(&world_);  // Against copy constructors.
  std::shared_ptr<detail::SnapshotData> out = into.begin_writing();
  world_.write_state(*out);
  const auto& [sets, systems] = stateful();
  out->write(sets.size());
  out->write(systems.size());
  for (const System* system : systems) out->write(system->identity());
  out->write(started_);
  out->write(ticks_run_);
  for (const SystemSet* set : sets) out->write(set->active);
  for (EventQueue& queue : world_.event_queues_) {
    if (queue.events().size() == 0) continue;
    out->write(&queue.events().type());
    out->write(queue.events());
    out->write(queue.expiring());
  }
  out->end_list();
  for (const System* system : systems) system->write_state(*out);
  into.end_writing(std::move(out));
}

void App::restore(const Snapshot& snapshot) {
  // NOLINTNEXTLINE(performance-unnecessary-copy-initialization): a component or a resource may own it.
  const Snapshot held = snapshot;
  detail::SnapshotReader in{&held.data(), held.data().app_start};
  const auto& [sets, systems] = stateful();
  bool same = in.number() == sets.size() && in.number() == systems.size();
  for (const System* system : systems) same = same && system->identity() == in.address<SystemInfo>();
  if (!same) fail(Error::ForeignSnapshot, {"it was not taken of an app with these systems"});

  world_.restore(held);
  const detail::DeferredException exception;
  const StructureLock lock(&world_);
  started_ = in.number() != 0;
  ticks_run_ = in.number();
  for (SystemSet* set : sets) set->active = in.number() != 0;
  for (EventQueue& queue : world_.event_queues_) queue.clear();
  while (const auto* type = in.address<TypeInfo>()) {
    EventQueue& queue = world_.event_queue(*type);
    in.read(queue.events());
    queue.resume(in.number());
  }
  for (System* system : systems) system->read_state(in);

  // To a per-frame system every component is new, and every event is already old.
  stateful_.systems.clear();
  find_or_add(Schedule::Frame).list_systems(stateful_.systems);
  for (System* system : stateful_.systems) system->set_last_run(0);
  exception.rethrow();
}

}  // namespace shardwake::ecs
