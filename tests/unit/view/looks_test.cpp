// Every id that the rules can show has its words and its icon.
#include "view/looks.hpp"

#include <set>

#include "game/rules/today.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {

TEST_CASE("no id has two rows") {
  std::set<game::Id> ids;
  for (const Look& look : all_looks()) CHECK_MESSAGE(ids.insert(look.id).second, look.id);
}

TEST_CASE("all that a Voyage offers has a name, a sentence that fits under a pod, and an icon of its own") {
  const game::Catalogue catalogue = game::today::rules.catalogue();
  std::vector<game::Id> ids{"reroll", "repair"};
  for (const auto& group : {catalogue.families, catalogue.ships, catalogue.bosses, catalogue.modifiers})
    ids.insert(ids.end(), group.begin(), group.end());
  for (const game::Trait& twist : game::today::campaign.twists) ids.push_back(twist.id);
  for (const game::Family* family : game::today::campaign.families) {
    ids.insert(ids.end(), {family->bonus_of_three.id, family->bonus_of_five.id});
    for (const game::Upgrade& upgrade : family->upgrades) ids.push_back(upgrade.id);
  }

  std::set<Icon> icons{Look{}.icon};
  for (const game::Id id : ids) {
    CAPTURE(id);
    const Look& look = look_of(id);
    CHECK(!look.title.empty());
    CHECK(!look.detail.empty());
    CHECK(icons.insert(look.icon).second);
    if (std::ranges::count(catalogue.ships, id) == 0) CHECK(look.detail.size() <= 50);
  }
}

TEST_CASE("version 1 keeps its own words for what has changed since") {
  const game::Rules& first = *game::find_rules(1);
  const game::Features then = features_of(game::Config{1, game::Mode::Voyage}),
                       now = features_of(game::Config{2, game::Mode::Voyage});
  for (size_t slot = 0; !first.upgrade(slot).id.empty(); ++slot) {
    const std::string_view detail = look_of(first.upgrade(slot).id, then).detail;
    CAPTURE(detail);
    CHECK(!detail.empty());
    CHECK(detail.find("ance") == std::string_view::npos);  // It has no lance.
  }
  CHECK(look_of("warden", then).detail != look_of("warden", now).detail);
}

}  // namespace shardwake::view::test
