// The game names things by id. How an id looks, sounds and is worded is the view's business.
#pragma once

#include <string_view>

#include "ecs/types/reflect.hpp"

namespace shardwake::game {

/// A literal in lower case, such as "mine_layer". Empty means nothing.
using Id = std::string_view;

/// What an entity is, unless it is a rock or a projectile.
struct Kind {
  Id id;
};
ECS_REFLECT(Kind, id);

}  // namespace shardwake::game
