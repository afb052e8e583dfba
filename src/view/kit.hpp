// What a run's build does to the picture. The family that it has most of sets the look of its ships, shards
// and bursts.
#pragma once

#include "game/game.hpp"
#include "game/model/tuning.hpp"
#include "view/palette.hpp"

namespace shardwake::view {

// In the order of the rules' families.
enum class Family : uint8_t { Shatter, Frost, Ember, Iron, Swarm, None };

struct Kit {
  [[nodiscard]] bool has(game::Id trait) const { return tuning != nullptr && tuning->has(trait); }

  Family family = Family::None;
  int owned = 0;  // of that family
  glm::vec3 colour = palette::ember;
  std::string_view crest;  // a model
  const game::Tuning* tuning = nullptr;
};

Kit kit_of(const game::Game& game);

}  // namespace shardwake::view
