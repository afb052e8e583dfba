#include "game/rules/rulebook.hpp"

#include "game/tuning/tuning.hpp"

namespace shardwake::game {

Rulebook shipped_rules() {
  static constexpr std::array versions{&rules_v1};
  return versions;
}

const Tuning* find_tuning(uint16_t version, Rulebook rulebook) {
  for (const Tuning* tuning : rulebook)
    if (tuning->version == version) return tuning;
  return nullptr;
}

}  // namespace shardwake::game
