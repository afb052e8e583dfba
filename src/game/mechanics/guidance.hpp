// Choosing a target for the players' weapons that aim themselves.
#pragma once

#include <optional>

#include "game/mechanics/grid.hpp"
#include "game/mechanics/mechanics.hpp"

namespace shardwake::game {

using Targets = Query<const Solid&, const Veil*, Without<Armoured>>;

struct Search {
  Vec2 from{};

  Vec2 facing{};  // Looks only within 60 degrees of this, or all round if it is zero.
  Entity except;
  bool enemies_only = false;
};

struct Found {
  Entity entity;
  Vec2 offset{};
};

/// The nearest rock or enemy that can be seen and hurt.
std::optional<Found> find_target(const Search& search, Targets targets, const Grid& grid, const Field& field,
                                 const GuidanceTuning& rules);

}  // namespace shardwake::game
