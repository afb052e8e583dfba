// A real Game for testing one rule at a time: the field is empty and nothing new is sent in, and the first
// ship is at rest at the centre, facing +x and no longer safe. Every event is kept.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <vector>

#include "game/game.hpp"
#include "game/mechanics/bosses.hpp"
#include "game/mechanics/hits.hpp"
#include "game/mechanics/loot.hpp"

namespace shardwake::game {

inline constexpr Input fire{.fire = true};
inline constexpr Input thrust{.thrust = true};
inline constexpr Input ability{.ability = true};

struct Log {
  std::vector<Fired> fired;
  std::vector<Warned> warned;
  std::vector<Damaged> damaged;
  std::vector<Destroyed> destroyed;
  std::vector<Blast> blasts;
  std::vector<Notice> notices;

  [[nodiscard]] int count(Notice::Kind kind) const;
};

class Arena {
 public:
  explicit Arena(Mode mode, Options options = {}, uint32_t seed = 1, uint16_t rules_version = 1);

  /// Switches a system on or off by name.
  void enable(std::string_view system, bool on = true);

  void run(int ticks, Input input = {});
  void run(int ticks, const Inputs& inputs);

  /// One tick with the input and one without.
  void tap(Input input);

  /// Runs until `done`, and gives the ticks taken. Fails the test after `limit`.
  int until(const std::function<bool()>& done, Input input = {}, int limit = seconds(30));

  Entity rock(Vec2 position, Vec2 velocity = {}, RockSize size = RockSize::Small,
              Material material = Material::Stone);

  /// An enemy, or a boss's core, that has already arrived.
  Entity enemy(Id spawn, Vec2 position);

  /// A shot one tick away from `target`.
  void shoot(Entity target, int damage, Side side = Side::Players);

  /// Gives the players an upgrade.
  void fit(Id upgrade);

  void clear_rocks();

  Entity ship(int player = 0) { return resource<Fleet>().seats[player].ship; }
  World& world() { return game.app().world(); }
  bool alive(Entity entity) { return world().alive(entity); }
  Phase phase() { return resource<State<Phase>>().current; }
  const Log& log() { return log_; }
  int hull() { return get<Health>(ship()).points; }
  bool ready();
  float boss_health();
  const Tuning& tuning() { return resource<Tuning>(); }

  template <class T>
  T& resource() {
    return world().resource<T>();
  }

  template <class T>
  T& get(Entity entity) {
    T* component = world().get<T>(entity);
    REQUIRE(component != nullptr);
    return *component;
  }

  template <class T>
  std::vector<Entity> all() {
    return having(ecs::type_info<T>);
  }

  template <class T>
  int count() {
    return static_cast<int>(all<T>().size());
  }

  Game game;

 private:
  std::vector<Entity> having(const ecs::TypeInfo& type);

  Log log_;
  Journal::Cursor cursor_ = 0;
};

}  // namespace shardwake::game
