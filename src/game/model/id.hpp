// The game names things by id. How an id looks, sounds and is worded is the view's business.
#pragma once

#include <string_view>

#include "ecs/types/reflect.hpp"
#include "game/model/known_ids.hpp"

namespace shardwake::game {

/// It has no body, so a literal that known_ids.hpp does not list fails to compile, with this name in the
/// error.
void id_is_not_in_known_ids_hpp();

/// A name in lower case, such as "mine_layer". Empty means nothing.
class Id : public std::string_view {
 public:
  constexpr Id() = default;
  consteval Id(const char* literal) : std::string_view(literal) {  // NOLINT(google-explicit-constructor)
    if (!empty() && !is_known_id(*this)) id_is_not_in_known_ids_hpp();
  }

  /// For a name that is only known at run time. The text must outlive the id.
  static constexpr Id unchecked(std::string_view name) { return Id(name); }

  friend constexpr bool operator==(Id a, Id b) { return std::string_view(a) == std::string_view(b); }

 private:
  constexpr explicit Id(std::string_view name) : std::string_view(name) {}
};

/// What an entity is, unless it is a rock or a projectile.
struct Kind {
  Id id;
};
ECS_REFLECT(Kind, id);

}  // namespace shardwake::game
