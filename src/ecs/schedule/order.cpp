// Sorting a schedule. Each system is a node of a graph, and each set is two: one that comes before all its
// members and one that comes after, so that an order holds even through an empty set.
#include "ecs/schedule/schedule.hpp"

namespace shardwake::ecs {

class SystemSchedule::Graph {
 public:
  explicit Graph(const SystemSchedule& schedule) : schedule_(schedule), systems_(schedule.systems_.size()) {
    while (nodes_.size() < systems_ + 2 * schedule.sets_.size()) nodes_.emplace_back();
    detail::Array<uint32_t> last_member;
    for (const SystemSet& set : schedule.sets_) last_member.push_back(start_of(set));
    const auto add_member = [&](const SystemSet& set, uint32_t first, uint32_t last) {
      add_edge(set.order == Order::AsAdded ? last_member[set.index] : start_of(set), first);
      add_edge(last, end_of(set));
      last_member[set.index] = last;
    };

    for (uint32_t node = 0; node < systems_; ++node) add_member(set_of(node), node, node);
    for (const SystemSet& set : schedule.sets_) {
      add_edge(start_of(set), end_of(set));
      if (set.parent) add_member(*set.parent, start_of(set), end_of(set));
      for (const Label label : set.after) add_constraint(set, label, true);
      for (const Label label : set.before) add_constraint(set, label, false);
    }
  }

  /// Where the constraints leave a choice, systems keep the order in which they were added.
  void sort_into(detail::Array<ScheduledSystem*>& sorted) {
    for (uint32_t node = 0; node < nodes_.size(); ++node) visit(node);
    for (uint32_t a = 0; a < systems_; ++a)
      for (uint32_t b = 0; b < a; ++b)
        if (!nodes_[a].ancestors[b] && !nodes_[b].ancestors[a]) reject_conflict(b, a);
    sorted.swap(sorted_);
  }

 private:
  struct Node {
    detail::Array<uint32_t> earlier;
    detail::Array<uint8_t> ancestors;  // By system: whether it must run earlier. Empty until visited.
  };

  uint32_t start_of(const SystemSet& set) const { return systems_ + 2 * set.index; }
  uint32_t end_of(const SystemSet& set) const { return start_of(set) + 1; }
  const SystemInfo& info(uint32_t node) const { return schedule_.systems_[node].system.info(); }
  const SystemSet& set_of(uint32_t node) const { return *schedule_.systems_[node].set; }
  void add_edge(uint32_t earlier, uint32_t later) { nodes_[later].earlier.push_back(earlier); }

  /// The label is another set's, or stands for every system of one function.
  void add_constraint(const SystemSet& set, Label label, bool after) {
    bool found = false;
    const auto add = [&](uint32_t first, uint32_t last) {
      after ? add_edge(last, start_of(set)) : add_edge(end_of(set), first);
      found = true;
    };
    if (const SystemSet* other = schedule_.find_set(label)) add(start_of(*other), end_of(*other));
    for (uint32_t node = 0; node < systems_; ++node)
      if (info(node).name == label.family) add(node, node);
    if (!found)
      fail(Error::UnknownLabel, {"an order names ", label.family, ", which is not in its schedule"});
  }

  void visit(uint32_t node) {
    detail::Array<uint8_t>& ancestors = nodes_[node].ancestors;
    if (!ancestors.empty()) return;
    if (std::ranges::count(path_, node) > 0) reject_cycle(node);
    path_.push_back(node);
    for (const uint32_t earlier : nodes_[node].earlier) visit(earlier);
    path_.truncate(path_.size() - 1);
    ancestors.extend_to(systems_ + 1, 0);
    for (const uint32_t earlier : nodes_[node].earlier) {
      const uint8_t* inherited = nodes_[earlier].ancestors.data();
      for (uint8_t& ancestor : ancestors) ancestor |= *inherited++;
      if (earlier < systems_) ancestors[earlier] = 1;
    }
    if (node < systems_) sorted_.push_back(&schedule_.systems_[node]);
  }

  [[noreturn]] void reject_cycle(uint32_t start) const {
    std::string names;
    for (const uint32_t* node = std::ranges::find(path_, start); node != path_.end(); ++node) {
      if (*node >= systems_ && (*node - systems_) % 2 == 1) continue;  // A set's end.
      const char* name = *node < systems_ ? info(*node).name : schedule_.sets_[(*node - systems_) / 2].name;
      if (*name != '\0') names.append(name).append(" after ");
    }
    fail(Error::ScheduleCycle, {names, std::string_view(names).substr(0, names.find(' '))});
  }

  void reject_conflict(uint32_t a, uint32_t b) const {
    const char* shared = find_conflict(info(a), info(b));
    if (!shared) shared = condition_conflict(a, b);
    if (!shared) shared = condition_conflict(b, a);
    if (shared)
      fail(Error::AmbiguousOrder,
           {info(a).name, " and ", info(b).name, " both use ", shared, ", and one writes it: order them"});
  }

  // The conditions of a set that holds them both are settled before either runs.
  const char* condition_conflict(uint32_t guarded, uint32_t other) const {
    for (const SystemSet* set = &set_of(guarded); set && set != set_of(other).parent; set = set->parent)
      for (const System& condition : set->conditions)
        if (const char* shared = find_conflict(condition.info(), info(other))) return shared;
    return nullptr;
  }

  const SystemSchedule& schedule_;
  uint32_t systems_;  // How many. Their nodes come first.
  detail::StableList<Node> nodes_;
  detail::Array<uint32_t> path_;
  detail::Array<ScheduledSystem*> sorted_;
};

std::span<ScheduledSystem* const> SystemSchedule::sorted() {
  if (needs_sorting_ && running_ == 0) {
    Graph(*this).sort_into(sorted_);
    plan_batches();
    needs_sorting_ = false;
  }
  return sorted_.span();
}

}  // namespace shardwake::ecs
