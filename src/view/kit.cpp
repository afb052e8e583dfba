#include "view/kit.hpp"

#include "view/looks.hpp"

namespace shardwake::view {

Kit kit_of(const game::Game& game) {
  constexpr std::array<game::Id, 5> families{"shatter", "frost", "ember", "iron", "swarm"};
  constexpr int least_to_show = 2;
  Kit kit{.tuning = &game.world().resource<game::Tuning>()};
  if (!game.has().families) return kit;

  const auto& stacks = game.world().resource<game::Loadout>().stacks;
  for (size_t family = 0; family < families.size(); ++family) {
    int owned = 0;
    for (size_t slot = 0; slot < stacks.size(); ++slot)
      owned += stacks[slot] > 0 && game.rules().upgrade(slot).family == families[family] ? 1 : 0;
    if (owned < least_to_show || owned <= kit.owned) continue;
    kit.family = static_cast<Family>(family);
    kit.owned = owned;
    kit.colour = look_of(families[family]).colour;
    kit.crest = model_of(families[family]);
  }
  return kit;
}

}  // namespace shardwake::view
