// How Storm replaces its rocks. The sight follows the same rule, in a field of which it holds only a part.
#pragma once

#include "game/mechanics/grid.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {

/// Where the rule looks for room, and puts its rocks.
class StormField {
 public:
  [[nodiscard]] virtual bool has_room(Vec2 place) const = 0;
  /// `arrival` is 0 for a rock that is there at once.
  virtual void add(const RockBundle& rock, int arrival) = 0;

 protected:
  ~StormField() = default;
};

/// Whether a new rock may arrive at a place: it is far enough from the ships, and from all in the grid.
bool has_storm_room(Vec2 place, ShipPoses ships, const Grid& grid, const Field& field,
                    const StormTuning& rules);

/// One tick's new rocks, for a field that has `present` of its Config's. They go first into the holes that
/// cascades leave around the ship, though too slowly to live on without flying. When that falls behind, the
/// rest go anywhere out of sight.
void send_storm_rocks(StormField& into, uint32_t present, const Config& config, const Field& field,
                      const Viewport& viewport, const Tuning& tuning, Random& random);

}  // namespace shardwake::game
