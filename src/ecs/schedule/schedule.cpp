// Running a schedule. The sequence is cut into batches whose systems cannot see each other's work. A system
// with commands ends its batch, so ids and changes come in the same order on any number of threads.
#include "ecs/schedule/schedule.hpp"

#include "ecs/query/thread_pool.hpp"

namespace shardwake::ecs {
namespace {

bool can_overlap(const ScheduledSystem& earlier, const ScheduledSystem& later) {
  using Kind = ParamInfo::Kind;
  if (earlier.system.takes(Kind::Commands) || earlier.system.takes(Kind::World) ||
      later.system.takes(Kind::World) || earlier.system.captures() || later.system.captures())
    return false;
  for (const SystemSet* set = later.set; set; set = set->parent)
    for (const System& condition : set->conditions)
      if (condition.captures() || find_conflict(condition.info(), earlier.system.info())) return false;
  return !find_conflict(earlier.system.info(), later.system.info());
}

bool allows(SystemSet* set) {
  if (!set) return true;
  if (!set->allowed) {
    set->allowed = allows(set->parent);
    for (System& condition : set->conditions) {
      if (*set->allowed) {
        set->allowed = condition.run();
      } else {
        condition.skip();
      }
    }
  }
  return *set->allowed;
}

/// Prepares the system if it is to run, and otherwise skips it.
bool admit(ScheduledSystem& entry) {
  entry.seconds = 0;
  const bool runs = allows(entry.set) && entry.enabled;
  runs ? entry.system.prepare() : entry.system.skip();
  return runs;
}

void call_timed(ScheduledSystem& entry, SystemSchedule::Clock clock) {
  const double start = clock ? clock() : 0;
  entry.system.call();
  if (clock) entry.seconds = clock() - start;
}

}  // namespace

SystemSet* SystemSchedule::find_set(Label label) const {
  for (SystemSet& set : sets_)
    if (set.label == label) return &set;
  return nullptr;
}

void SystemSchedule::plan_batches() {
  batch_.reserve(sorted_.size());
  if (!ThreadPool::available || !world_->thread_pool()) return;
  auto batch_start = sorted_.begin();
  for (auto entry = sorted_.begin(); entry != sorted_.end(); ++entry) {
    const auto overlaps = [entry](const ScheduledSystem* earlier) { return can_overlap(*earlier, **entry); };
    (*entry)->joins_previous = std::all_of(batch_start, entry, overlaps);
    if (!(*entry)->joins_previous) batch_start = entry;
  }
}

void SystemSchedule::run(Clock clock) {
  if (running_ > 0) fail(Error::Reentry, {"a system cannot run its own schedule"});
  const std::span<ScheduledSystem* const> entries = sorted();
  const detail::ReentryGuard running(running_);
  for (SystemSet& set : sets_) set.allowed.reset();
  batch_.clear();
  const bool in_batches = clock || world_->thread_pool();
  for (ScheduledSystem* entry : entries) {
    if (in_batches && !entry->joins_previous) run_batch(clock);
    if (!admit(*entry)) continue;
    if (in_batches) {
      batch_.push_back(entry);
    } else {
      entry->system.call();
      entry->system.finish();
    }
  }
  run_batch(clock);
}

void SystemSchedule::run_batch(Clock clock) {
  if (batch_.empty()) return;
  ScheduledSystem& last = *batch_[batch_.size() - 1];
  if (ThreadPool::available && batch_.size() > 1) {
    world_->thread_pool()->for_each(batch_.size(), [&](uint32_t i) { call_timed(*batch_[i], clock); });
  } else {
    call_timed(last, clock);
  }
  batch_.clear();
  const double start = clock ? clock() : 0;
  last.system.finish();
  if (clock) last.seconds += clock() - start;
}

void SystemSchedule::update_lifecycles(bool running) {
  for (SystemSet& set : sets_) {
    if (set.set_ups.size() + set.tear_downs.size() == 0) continue;
    bool active = false;
    for (const ScheduledSystem& entry : systems_)
      active |= running && entry.enabled && (entry.set == &set || entry.set->parent == &set);
    if (std::exchange(set.active, active) == active) continue;
    for (System& system : active ? set.set_ups : set.tear_downs) system.run();
  }
}

void SystemSchedule::list_systems(detail::Array<System*>& list) const {
  for (ScheduledSystem& entry : systems_) list.push_back(&entry.system);
  for (const SystemSet& set : sets_)
    for (const auto* systems : {&set.conditions, &set.set_ups, &set.tear_downs})
      for (System& system : *systems) list.push_back(&system);
}

}  // namespace shardwake::ecs
