// Running a schedule. The line is cut into batches whose systems cannot see each other's work. A system with
// commands ends its batch, so ids are handed out and changes made in the same order on any number of threads.
#include "ecs/schedule.hpp"

#include <algorithm>

#include "ecs/growing.hpp"
#include "ecs/thread_pool.hpp"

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

void call_timed(ScheduledSystem& entry, SystemSchedule::Clock clock) {
  const double start = clock ? clock() : 0;
  entry.system.call();
  if (clock) entry.seconds = clock() - start;
}

}  // namespace

/// A system that has captured its app can call back into this.
class SystemSchedule::Running {
 public:
  explicit Running(SystemSchedule& schedule) : schedule_(&schedule) {
    if (std::exchange(schedule.running_, true))
      fail(Error::Reentry, {"a system cannot run its own schedule"});
  }
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running() { schedule_->running_ = false; }

 private:
  SystemSchedule* schedule_;
};

SystemSet& SystemSchedule::add_set(SystemSet* parent) {
  SystemSet& set = *sets_.emplace_back(std::make_unique<SystemSet>());
  set.parent = parent;
  set.index = static_cast<uint32_t>(sets_.size() - 1);
  invalidate();
  return set;
}

SystemSet* SystemSchedule::find_set(Label label) const {
  for (const auto& set : sets_)
    if (set->label == label) return set.get();
  return nullptr;
}

void SystemSchedule::add_system(SystemSet& set, System system) {
  systems_.push_back(std::make_unique<ScheduledSystem>(ScheduledSystem{std::move(system), &set}));
  invalidate();
}

void SystemSchedule::plan_batches() {
  batch_.reserve(line_.size());
  if (!ThreadPool::available || !world_->thread_pool()) return;
  auto batch_start = line_.begin();
  for (auto entry = line_.begin(); entry != line_.end(); ++entry) {
    const auto overlaps = [entry](const ScheduledSystem* earlier) { return can_overlap(*earlier, **entry); };
    (*entry)->joins_previous = std::all_of(batch_start, entry, overlaps);
    if (!(*entry)->joins_previous) batch_start = entry;
  }
}

void SystemSchedule::run(Clock clock) {
  const std::span<ScheduledSystem* const> entries = line();
  const Running running(*this);
  for (const auto& set : sets_) set->allowed.reset();
  if (!clock && !world_->thread_pool()) {
    for (ScheduledSystem* entry : entries) {
      if (!admit(*entry)) continue;
      entry->system.call();
      entry->system.finish();
    }
    return;
  }
  batch_.clear();
  for (ScheduledSystem* entry : entries) {
    if (!entry->joins_previous) run_batch(clock);
    if (admit(*entry)) batch_.push_back(entry);
  }
  run_batch(clock);
}

bool SystemSchedule::admit(ScheduledSystem& entry) {
  entry.seconds = 0;
  const bool runs = allows(entry.set) && entry.enabled;
  runs ? entry.system.prepare() : entry.system.skip();
  return runs;
}

void SystemSchedule::run_batch(Clock clock) {
  if (batch_.empty()) return;
  if (ThreadPool::available && batch_.size() > 1) {
    world_->thread_pool()->for_each(static_cast<uint32_t>(batch_.size()),
                                    [&](uint32_t i) { call_timed(*batch_[i], clock); });
  } else {
    call_timed(*batch_.front(), clock);
  }
  ScheduledSystem& last = *batch_.back();
  batch_.clear();
  const double start = clock ? clock() : 0;
  last.system.finish();
  if (clock) last.seconds += clock() - start;
}

void SystemSchedule::update_lifecycles(bool running) {
  for (SystemSet& set : detail::Growing(sets_)) {
    if (set.set_ups.empty() && set.tear_downs.empty()) continue;
    const auto keeps_active = [&set](const auto& entry) {
      return entry->enabled && (entry->set == &set || entry->set->parent == &set);
    };
    const bool active = running && std::any_of(systems_.begin(), systems_.end(), keeps_active);
    if (std::exchange(set.active, active) == active) continue;
    for (System& system : active ? set.set_ups : set.tear_downs) system.run();
  }
}

const std::vector<System*>& SystemSchedule::all_systems() const {
  all_.clear();
  for (const auto& entry : systems_) all_.push_back(&entry->system);
  for (const auto& set : sets_)
    for (std::vector<System>* helpers : {&set->conditions, &set->set_ups, &set->tear_downs})
      for (System& system : *helpers) all_.push_back(&system);
  return all_;
}

}  // namespace shardwake::ecs
