// Long random histories, played against both a world and a naive model made of maps.
#include <algorithm>
#include <map>
#include <random>

#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

struct Record {
  std::optional<int> in_table;
  std::optional<int> sparse;
  bool enemy = false;
  Entity parent;
  bool changed = false;  // `in_table`, since the last look.
};

using Model = std::map<Entity, Record>;

class History {
 public:
  explicit History(uint32_t seed) : random_(seed) {}

  /// A few steps, made either directly or through commands.
  void play() {
    if (roll(2) == 0) return step(world_);
    deferring_ = true;
    for (int steps = 1 + roll(6); steps > 0; --steps) step(world_.commands());
    deferring_ = false;
    world_.commands().apply();
  }

  void save() {
    saved_ = {world_.snapshot(), model_, world_.hash(), ids_in(world_.query<Entity>()), ids_.size()};
  }

  void restore() {
    World other;  // By way of a world with another past.
    other.spawn(Enemy{}, CountedSparsely(0));
    other.restore(saved_.snapshot);
    world_.restore(other.snapshot());
    model_ = saved_.model;
    for (auto& [entity, record] : model_) record.changed = record.in_table.has_value();
    ids_.resize(saved_.ids);
    REQUIRE(world_.hash() == saved_.hash);
    REQUIRE(ids_in(world_.query<Entity>()) == saved_.order);
  }

  void verify() {
    expect<>([](const Record&) { return true; });
    expect<With<CountedInTable>, Without<Enemy>>([](const Record& r) { return r.in_table && !r.enemy; });
    expect<With<CountedSparsely, Enemy>>([](const Record& r) { return r.sparse && r.enemy; });
    expect<Without<CountedSparsely, Parent>>([](const Record& r) { return !r.sparse && !r.parent; });
    expect<Changed<CountedInTable>>([](const Record& r) { return r.in_table && r.changed; });

    std::map<Entity, Entity> parents;
    for (auto [entity, in_table, sparse] :
         world_.query<Entity, const CountedInTable*, const CountedSparsely*>()) {
      Record& record = model_.at(entity);
      REQUIRE((in_table ? in_table->value : -1) == record.in_table.value_or(-1));
      REQUIRE((sparse ? sparse->value : -1) == record.sparse.value_or(-1));
      REQUIRE(world_.parent(entity) == record.parent);
      for (const Entity child : world_.children(entity)) REQUIRE(parents.emplace(child, entity).second);
      record.changed = false;
    }
    for (const auto& [entity, record] : model_) REQUIRE(parents[entity] == record.parent);
    REQUIRE(CountedInTable::living == held(&Record::in_table));
    REQUIRE(CountedSparsely::living == held(&Record::sparse));
  }

 private:
  int roll(size_t sides) { return static_cast<int>(random_() % sides); }

  // Mostly a recent id, dead or alive.
  Entity pick() {
    return ids_[ids_.size() - 1 - roll(std::min<size_t>(ids_.size(), roll(4) == 0 ? 500 : 30))];
  }

  void step(auto& target) {
    const Entity entity = pick();
    const bool alive = model_.contains(entity);
    Record unused;
    Record& record = alive ? model_[entity] : unused;
    const int value = roll(1000);
    const bool may_insert = alive || deferring_;
    switch (roll(10)) {
      case 0: return born(target.spawn(CountedInTable(value)), {.in_table = value, .changed = true});
      case 1: return born(target.spawn(CountedSparsely(value), Enemy{}), {.sparse = value, .enemy = true});
      case 2:
        if (may_insert) target.insert(entity, CountedInTable(value), Enemy{});
        record = {value, record.sparse, true, record.parent, true};
        return;
      case 3:
        if (may_insert) target.insert(entity, CountedSparsely(value));
        record.sparse = value;
        return;
      case 4:
        target.template remove<CountedInTable, Parent>(entity);
        record = {{}, record.sparse, record.enemy};
        return;
      case 5:
        target.template remove<CountedSparsely>(entity);
        record.sparse.reset();
        return;
      case 6:
        target.template remove<Enemy>(entity);
        record.enemy = false;
        return;
      case 7: target.despawn(entity); return kill(entity);
      default:
        const Entity parent = pick();
        if (!alive || !model_.contains(parent) || descends_from(parent, entity)) return;
        target.insert(entity, Parent{parent});
        record.parent = parent;
    }
  }

  void born(Entity entity, const Record& record) {
    REQUIRE(std::find(ids_.begin(), ids_.end(), entity) == ids_.end());
    ids_.push_back(entity);
    model_[entity] = record;
  }

  void kill(Entity entity) {
    Ids doomed;
    for (const auto& [other, record] : model_)
      if (descends_from(other, entity)) doomed.push_back(other);
    for (const Entity other : doomed) model_.erase(other);
  }

  bool descends_from(Entity entity, Entity ancestor) const {
    while (entity && entity != ancestor) entity = model_.at(entity).parent;
    return entity && entity == ancestor;
  }

  template <class... Filters>
  void expect(bool (*matches)(const Record&)) {
    Ids expected;
    for (const auto& [entity, record] : model_)
      if (matches(record)) expected.push_back(entity);
    const auto query = world_.query<Entity, Filters...>();
    Ids found = ids_in(query);
    std::ranges::sort(found);
    REQUIRE(found == expected);
    const Entity probe = pick();
    REQUIRE(query.get(probe).has_value() == std::ranges::binary_search(expected, probe));
  }

  int held(std::optional<int> Record::* component) const {
    int count = 0;
    for (const Model* model : {&model_, &saved_.model})
      for (const auto& [entity, record] : *model) count += (record.*component).has_value();
    return count;
  }

  struct Saved {
    Snapshot snapshot;
    Model model;
    uint64_t hash = 0;
    Ids order;
    size_t ids = 0;
  };

  std::mt19937 random_;
  World world_{{}, 5};  // Few generations, so that slots retire.
  Model model_;
  Ids ids_{Entity{}};
  Saved saved_;
  bool deferring_ = false;
};

TEST_CASE("random histories match a naive model, and constructions equal destructions") {
  for (uint32_t seed = 1; seed <= 6; ++seed) {
    CAPTURE(seed);
    History history(seed);
    for (int turn = 0; turn < 1500; ++turn) {
      history.play();
      if (turn % 10 == 0) history.verify();
      if (turn % 200 == 50) history.save();
      if (turn % 200 == 150) history.restore();
    }
  }
  CHECK(CountedInTable::living == 0);
  CHECK(CountedSparsely::living == 0);
}

/// Called by every copy and every destructor of an `Unruly`. It may throw.
std::function<void()> mischief;

template <Storage Home>
struct Unruly : Counted<Home> {
  explicit Unruly(int initial) : Counted<Home>(initial), argument(true) {}
  Unruly(const Unruly& other) : Counted<Home>(other) {
    if (mischief) mischief();
  }
  ~Unruly() noexcept(false) {
    if (mischief && !argument) mischief();
  }

  int points() const { return this->intact() ? this->value : -2; }

  bool argument = false;  // It dies in the caller, perhaps as an exception passes.
};

using InTable = Unruly<Storage::Table>;
using Sparsely = Unruly<Storage::Sparse>;

/// A history in which components throw and call back. What a throw loses is not modelled. Instead each value
/// must be one that its own entity was given, and the world must agree with itself.
class Riot {
 public:
  Riot(uint32_t seed, int calm) : random_(seed), calm_(calm) {}

  void play() {
    mischief = [this] { misbehave(); };
    error_of([this] { roll(2) == 0 ? step(world_) : step(world_.commands()); });
    error_of([this] { upheave(); });
    mischief = {};
    error_of([this] { world_.commands().apply(); });  // A parent may make a cycle.
  }

  void verify() {
    int in_table = 0;
    int sparsely = 0;
    uint32_t rows = 0;
    for (auto [entity, health, first, second] :
         world_.query<Entity, const Health*, const InTable*, const Sparsely*>()) {
      REQUIRE(world_.get<const Health>(entity) == health);
      REQUIRE((!first || first->points() == health->points));
      REQUIRE((!second || second->points() == health->points));
      for (const Entity child : world_.children(entity)) REQUIRE(world_.parent(child) == entity);
      in_table += first != nullptr;
      sparsely += second != nullptr;
      ++rows;
    }
    REQUIRE(rows == world_.size());
    for (const SparseSet& set : world_.sparse_sets()) REQUIRE(set.values().size() == set.entities().size());
    if (roll(8) > 0) return;
    saved_ = {};
    REQUIRE(InTable::living == in_table);
    REQUIRE(Sparsely::living == sparsely);
  }

 private:
  int roll(int sides) { return static_cast<int>(random_() % sides); }

  Entity pick() {
    const Ids living = ids_in(world_.query<Entity>());
    return living.empty() ? Entity{} : living[roll(static_cast<int>(living.size()))];
  }

  void step(auto& target) {
    const Entity entity = pick();
    const int value = entity ? world_.get<const Health>(entity)->points : 0;
    const int fresh = roll(1000);
    switch (entity ? roll(10) : 0) {
      case 0:
      case 1: target.spawn(Sparsely(fresh), Health{fresh}, InTable(fresh)); break;
      case 2: target.insert(entity, InTable(value), Enemy{}); break;
      case 3: target.insert(entity, Sparsely(value)); break;
      case 4: target.template remove<Enemy, Sparsely>(entity); break;
      case 5: target.template remove<InTable>(entity); break;
      case 6: target.despawn(entity); break;
      case 7: target.insert(entity, Parent{pick()}); break;
      default: world_.spawn_many(roll(4), Health{fresh}, InTable(fresh), Sparsely(fresh));
    }
  }

  void upheave() {
    switch (roll(60)) {
      case 0: world_.snapshot(saved_); break;
      case 1: return saved_.bytes() > 0 ? world_.restore(saved_) : void();
      case 2: world_.shrink_to_fit(); break;
      case 3: world_.despawn_all(world_.query<With<Enemy>>()); break;
      case 4: world_.commands().discard(); break;
      default: world_.commands().apply();
    }
  }

  void misbehave() {
    if (roll(calm_) > 0) return;
    switch (roll(9)) {
      case 0: world_.despawn(pick()); break;
      case 1: world_.commands().spawn(Health{}); break;
      case 2: world_.remove<Enemy>(pick()); break;
      case 3: world_.commands().discard(); break;
      case 4: world_.commands().apply(); break;
      case 5:
        world_.query<const InTable&>().each([](const InTable& value) { REQUIRE(value.intact()); });
        break;
      case 6:
        for (auto [entity, health] : world_.query<Entity, Health&, Changed<Health>>())
          REQUIRE(world_.get<Health>(entity) == &health);
        break;
      default: throw std::string("mischief");
    }
  }

  std::mt19937 random_;
  int calm_;
  World world_{{}, 5};
  Snapshot saved_;
};

TEST_CASE("random histories stay whole while constructors and destructors throw and call back") {
  for (const int calm : {1, 3, 10, 30, 100, 300}) {
    CAPTURE(calm);
    Riot riot(calm, calm);
    for (int turn = 0; turn < 1000; ++turn) {
      riot.play();
      if (turn % 4 == 0) riot.verify();
    }
  }
  CHECK(InTable::living == 0);
  CHECK(Sparsely::living == 0);
}

}  // namespace
}  // namespace shardwake::ecs::test
