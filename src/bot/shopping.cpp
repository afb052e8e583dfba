#include "bot/shopping.hpp"

#include <algorithm>

namespace shardwake::bot {
namespace {

constexpr int usual_price = 18, dearest_reroll = 8, full_set = 5;

/// From 0 to 1, and the same at each look within one shop.
float whim(const Game& game, Id id) {
  auto stream = static_cast<uint32_t>(game.world().resource<Run>().wave);
  for (const char letter : id) stream = stream * 31 + static_cast<uint8_t>(letter);
  return Random(game.config().seed, stream).fraction();
}

/// Of the upgrades that the HUD shows, those that match.
int count_owned(const Game& game, const auto& matches) {
  const auto& loadout = game.world().resource<Loadout>();
  int count = 0;
  for (size_t slot = 0; slot < Loadout::slots; ++slot)
    if (loadout.stacks[slot] > 0 && matches(game.rules().upgrade(slot))) ++count;
  return count;
}

/// How far the set has come that is nearest to whole without being so.
int best_open_set(const Game& game) {
  int best = 0;
  count_owned(game, [&](const UpgradeName& one) {
    const int size = count_owned(game, [&](const UpgradeName& other) { return other.family == one.family; });
    if (size < full_set) best = std::max(best, size);
    return false;
  });
  return best;
}

/// The best shopper finishes one set before it starts the next, and takes anything once money is to spare.
bool suits(const Pod& pod, const Game& game, const Shopping& shopping) {
  if (shopping.way == Shopping::Way::Family) return pod.family == shopping.family;
  return pod.owned < full_set && pod.owned >= best_open_set(game);
}

float worth_of_reroll(const Pod& reroll, const Game& game, const Shopping& shopping) {
  if (game.world().resource<Purse>().crystals < reroll.price + usual_price) return 0;
  if (shopping.way == Shopping::Way::Best && reroll.price > dearest_reroll) return 0;
  for (const auto [pod] : game.world().query<const Pod&>())
    if (!pod.family.empty() && suits(pod, game, shopping)) return 0;
  return 5;
}

/// In version 1 the dearest is usually the best, and a new ability is the last resort.
float worth_without_family(const Pod& pod) {
  if (pod.id == "shield") return 50;
  return pod.id == "cloak" || pod.id == "tether" ? 1 : static_cast<float>(pod.price);
}

}  // namespace

std::optional<Shopping> parse_shopping(std::string_view name, const Rules& rules) {
  if (name == "best") return Shopping{Shopping::Way::Best};
  if (name == "random") return Shopping{Shopping::Way::Random};
  if (name == "none") return Shopping{Shopping::Way::None};
  for (const Id family : rules.catalogue().families)
    if (name == family) return Shopping{Shopping::Way::Family, family};
  return std::nullopt;
}

float worth_of(const Pod& pod, const Game& game, const Health& hull, const Shopping& shopping) {
  using enum Shopping::Way;
  const int crystals = game.world().resource<Purse>().crystals;
  if (pod.price > crystals || shopping.way == None) return 0;
  if (pod.id == "repair") {
    if (hull.points < hull.max / 2) return 100;
    return game.has().families ? 0 : 2;
  }
  const bool chooses = shopping.way == Best || shopping.way == Family;
  if (pod.id == "reroll") return chooses ? worth_of_reroll(pod, game, shopping) : 0;
  if (shopping.way == Random) return 10 + whim(game, pod.id);
  if (pod.family.empty()) return worth_without_family(pod);
  if (!chooses) return 10;

  const int partners =
      count_owned(game, [&pod](const UpgradeName& owned) { return owned.id == pod.partner; });
  const float liking = static_cast<float>(std::min(pod.owned, full_set) + partners) + 2 * whim(game, pod.id);
  if (suits(pod, game, shopping)) return 20 + liking;
  const bool last_chance =
      game.world().resource<Run>().wave + 1 >= game.world().resource<Tuning>().voyage.waves;
  return shopping.way == Best && (crystals >= pod.price + usual_price || last_chance) ? 2 + liking / 4 : 0;
}

float worth_of(const Gate& gate, const Game& game, const Health& hull) {
  const float hurt = 1 - share(hull.points, hull.max);
  const float reward = gate.repairs ? 14 * hurt : static_cast<float>(gate.crystals);
  return 20 + reward - static_cast<float>(gate.danger) * (3.5F + 6 * hurt) + 6 * whim(game, gate.wave);
}

}  // namespace shardwake::bot
