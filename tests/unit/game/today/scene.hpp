// An Arena by today's rules. Its tests read their numbers from the tuning, so that they outlast a
// rebalance.
#pragma once

#include "../arena.hpp"
#include "game/rules/today.hpp"

namespace shardwake::game::today {

/// A wave with no modifier.
inline constexpr Id plain_wave = Id::unchecked("plain");

constexpr Options flying(Id ship) {
  return {.ships = {static_cast<uint8_t>(std::ranges::find(ship_ids, ship) - ship_ids.begin())}};
}

class Scene : public Arena {
 public:
  explicit Scene(Options options = {}, Mode mode = Mode::Voyage, uint32_t seed = 1)
      : Arena(mode, options, seed, rules.version) {}

  /// Any number of upgrades, each of which must exist.
  void own(const std::vector<Id>& upgrades);
  /// Goes by way of a shop into the wave of this number.
  void enter(int wave, const Gate& gate = {.wave = plain_wave, .danger = 2});
  /// Ends the wave as cleared, and waits for the achievements to be judged.
  void clear_wave();
  /// Opens the shop that follows this wave, with all in it arrived.
  void shop_after(int wave, int purse);
  /// Puts the ship on a pod or a gate, and then back at the centre.
  void touch(Entity thing);

  void loose() { tap(fire); }
  /// One shot of the gun, without the lance.
  void laser();
  /// Lands a projectile on `target` now, flying towards +x.
  void strike(Entity target, Id by, int damage, Credit credit = {.player = 0});
  /// The credit of a lance whose cascade has this many links so far.
  Credit cascade(uint32_t links = 0);
  void lance(Entity target) { strike(target, "lance", tuning().lance.damage, cascade()); }
  /// Breaks a rock far from the ship as the nth link of a hot cascade. It bursts only if `bursts`.
  void link(uint32_t nth, bool bursts = false);
  /// A real shard, of a hot cascade's first rock, on `target`.
  void shard(Entity target);

  /// An enemy that stays where it is, never fires, and takes a lot of killing.
  Entity dummy(Vec2 position);
  Entity enemy_shot(Vec2 position, Vec2 velocity = {});
  /// Small stones towards +x, close enough for each one's shards to reach the next.
  void row(int rocks, Vec2 first);
  void make_safe(int player = 0) { get<Ship>(ship(player)).safe_ticks = seconds(3600); }

  Vec2& place(Entity entity) { return get<Pose>(entity).position; }
  Vec2& motion(Entity entity) { return get<Velocity>(entity).linear; }
  Lance& gun() { return get<Lance>(ship()); }
  Score& score() { return resource<Score>(); }
  int& crystals() { return resource<Purse>().crystals; }
  int harm_to(Entity entity) { return get<Health>(entity).max - get<Health>(entity).points; }
  int kills(Id by = {});
  int shots(Id by);
  int blasts(Id by);
  std::vector<Entity> of_kind(Id kind);
  /// How far a stone's shards fly before any upgrade.
  static float shard_reach();
  /// Of the rocks in the wave's next clusters, how many are of this material.
  int rocks_sent(Material material);
  int shards_from(Material material);
};

/// What an upgrade, a set bonus or any other trait does: the measure is greater with it than without.
struct Effect {
  Id id;
  float (*measure)(Scene& scene);
};

/// Each of the family's upgrades and bonuses must have an effect, or several. `fillers` are five upgrades of
/// the family that make up its sets, and the first two also keep an upgrade company, so that it is not merely
/// the family that has the effect.
void check_family(const Family& family, std::span<const Effect> effects, const std::array<Id, 5>& fillers);

}  // namespace shardwake::game::today
