// Sorting a schedule. Each system is a node of a graph, and each set is two: one that comes before all its
// members and one that comes after, so that an order holds even through an empty set.
#include <algorithm>

#include "ecs/schedule.hpp"

namespace shardwake::ecs {

class SystemSchedule::Graph {
 public:
  explicit Graph(const SystemSchedule& schedule)
      : schedule_(schedule), nodes_(schedule.systems_.size() + 2 * schedule.sets_.size()) {
    std::vector<uint32_t> last_member(schedule.sets_.size());
    for (const auto& set : schedule.sets_) last_member[set->index] = start_of(*set);
    const auto enrol = [&](const SystemSet& set, Stretch member) {
      order(set.order == Order::AsAdded ? last_member[set.index] : start_of(set), member.first);
      order(member.last, end_of(set));
      last_member[set.index] = member.last;
    };

    for (uint32_t node = 0; node < schedule.systems_.size(); ++node)
      enrol(*schedule.systems_[node]->set, {node, node});
    for (const auto& set : schedule.sets_) {
      order(start_of(*set), end_of(*set));
      if (set->parent) enrol(*set->parent, {start_of(*set), end_of(*set)});
      for (const Label label : set->after)
        for (const Stretch other : resolve(label)) order(other.last, start_of(*set));
      for (const Label label : set->before)
        for (const Stretch other : resolve(label)) order(end_of(*set), other.first);
    }
  }

  /// Where the constraints leave a choice, systems keep the order in which they were added.
  std::vector<ScheduledSystem*> sort() {
    for (uint32_t node = 0; node < nodes_.size(); ++node) visit(node);
    for (uint32_t a = 0; a < schedule_.systems_.size(); ++a)
      for (uint32_t b = 0; b < a; ++b)
        if (!nodes_[a].ancestors[b] && !nodes_[b].ancestors[a]) refuse_conflict(b, a);
    return std::move(line_);
  }

 private:
  struct Node {
    std::vector<uint32_t> earlier;
    std::vector<uint8_t> ancestors;  // By system: whether it must run earlier. Empty until visited.
  };

  struct Stretch {
    uint32_t first;
    uint32_t last;
  };

  uint32_t start_of(const SystemSet& set) const {
    return static_cast<uint32_t>(schedule_.systems_.size()) + 2 * set.index;
  }
  uint32_t end_of(const SystemSet& set) const { return start_of(set) + 1; }
  bool is_system(uint32_t node) const { return node < schedule_.systems_.size(); }
  const SystemInfo& info(uint32_t node) const { return schedule_.systems_[node]->system.info(); }
  void order(uint32_t earlier, uint32_t later) { nodes_[later].earlier.push_back(earlier); }

  std::vector<Stretch> resolve(Label label) const {
    if (const SystemSet* set = schedule_.find_set(label)) return {{start_of(*set), end_of(*set)}};
    std::vector<Stretch> found;
    for (uint32_t node = 0; is_system(node); ++node)
      if (info(node).name == label.family) found.push_back({node, node});
    if (found.empty())
      fail(Error::UnknownLabel, {"an order names ", label.family, ", which is not in its schedule"});
    return found;
  }

  void visit(uint32_t node) {
    if (!nodes_[node].ancestors.empty()) return;
    if (std::find(path_.begin(), path_.end(), node) != path_.end()) refuse_cycle(node);
    path_.push_back(node);
    std::vector<uint8_t> ancestors(schedule_.systems_.size() + 1);
    for (const uint32_t earlier : nodes_[node].earlier) {
      visit(earlier);
      for (size_t i = 0; i < ancestors.size(); ++i) ancestors[i] |= nodes_[earlier].ancestors[i];
      if (is_system(earlier)) ancestors[earlier] = 1;
    }
    path_.pop_back();
    nodes_[node].ancestors = std::move(ancestors);
    if (is_system(node)) line_.push_back(schedule_.systems_[node].get());
  }

  [[noreturn]] void refuse_cycle(uint32_t start) const {
    std::string names;
    for (auto node = std::find(path_.begin(), path_.end(), start); node != path_.end(); ++node) {
      const bool is_start = !is_system(*node) && (*node - schedule_.systems_.size()) % 2 == 0;
      const char* name = is_system(*node) ? info(*node).name
                         : is_start       ? schedule_.sets_[(*node - schedule_.systems_.size()) / 2]->name
                                          : "";
      if (*name != '\0') names.append(name).append(" after ");
    }
    fail(Error::ScheduleCycle, {names, std::string_view(names).substr(0, names.find(' '))});
  }

  void refuse_conflict(uint32_t a, uint32_t b) const {
    const char* shared = find_conflict(info(a), info(b));
    if (!shared) shared = condition_conflict(a, b);
    if (!shared) shared = condition_conflict(b, a);
    if (shared)
      fail(Error::AmbiguousOrder,
           {info(a).name, " and ", info(b).name, " both use ", shared, ", and one writes it: order them"});
  }

  // The conditions of a set that holds them both are settled before either runs.
  const char* condition_conflict(uint32_t guarded, uint32_t other) const {
    const SystemSet* others = schedule_.systems_[other]->set;
    for (const SystemSet* set = schedule_.systems_[guarded]->set; set && set != others->parent;
         set = set->parent)
      for (const System& condition : set->conditions)
        if (const char* shared = find_conflict(condition.info(), info(other))) return shared;
    return nullptr;
  }

  const SystemSchedule& schedule_;
  std::vector<Node> nodes_;
  std::vector<uint32_t> path_;
  std::vector<ScheduledSystem*> line_;
};

std::span<ScheduledSystem* const> SystemSchedule::line() {
  if (!sorted_ && !running_) {
    line_ = Graph(*this).sort();
    plan_batches();
    sorted_ = true;
  }
  return line_;
}

}  // namespace shardwake::ecs
