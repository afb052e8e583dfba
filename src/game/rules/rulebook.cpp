#include "game/rules/rulebook.hpp"

#include "game/rules/v1/v1.hpp"
#include "game/rules/v2/v2.hpp"

namespace shardwake::game {

Rulebook shipped_rules() {
  static constexpr std::array versions{&v1::rules, &v2::rules};
  return versions;
}

const Rules* find_rules(uint16_t version, Rulebook rulebook) {
  for (const Rules* rules : rulebook)
    if (rules->version == version) return rules;
  return nullptr;
}

}  // namespace shardwake::game
