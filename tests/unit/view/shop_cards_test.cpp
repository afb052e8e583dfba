// What the pods and gates of rules version 2 say.
#include "view/looks.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

struct Shop : Viewing {
  explicit Shop(int crystals) : Viewing(game::Mode::Voyage, 600, 1, 2) {
    remove_bodies();
    world().resource<game::Purse>().crystals = crystals;
  }

  void own(game::Id id) {
    for (size_t slot = 0; !game.rules().upgrade(slot).id.empty(); ++slot)
      if (game.rules().upgrade(slot).id == id) world().resource<game::Loadout>().stacks[slot] = 1;
  }
  void offer(const auto& ware) { place({0, 20}, 4, ware, game::Touchable{}); }
};

}  // namespace

TEST_CASE("a pod's card gives its price, its family, how many are owned and what it goes with") {
  Shop shop(15);
  shop.offer(game::Pod{.id = "brittle", .price = 22, .family = "frost", .owned = 2, .partner = "cold_snap"});
  CHECK(says(shop.draw(), "227SHORTBRITTLE" + unspaced(look_of("brittle").detail) +
                              "FROST:OWN2GoeswithCOLDSNAPCompletesasetof3"));

  shop.own("cold_snap");
  shop.world().resource<game::Purse>().crystals = 22;
  CHECK(says(shop.draw(), "22BRITTLE"));
  CHECK(says(*shop.list, "GoeswithyourCOLDSNAP"));
}

TEST_CASE("a pod promises no set that it would not complete, and a reroll has only a name and a price") {
  Shop shop(99);
  shop.offer(game::Pod{.id = "flak", .price = 20, .family = "shatter", .owned = 3});
  shop.offer(game::Pod{.id = "reroll", .price = 4});
  CHECK(says(shop.draw(), "SHATTER:OWN3" + std::string("4REROLL")));
  CHECK_FALSE(says(*shop.list, "Completes"));
}

TEST_CASE("a marked-down pod says so") {
  Shop shop(9);
  shop.offer(game::Pod{.id = "flak", .price = 9, .family = "shatter", .usual_price = 20});
  CHECK(says(shop.draw(), "Markeddownfrom20"));
}

TEST_CASE("a gate's card gives its wave, its danger and its reward") {
  Shop shop(0);
  shop.offer(game::Gate{.wave = "darkness", .danger = 2, .crystals = 5});
  shop.offer(game::Gate{.wave = "kraken", .boss = true, .danger = 3, .repairs = true});
  CHECK(says(shop.draw(), "Darkness" + unspaced(look_of("darkness").detail) + "DANGERWinit:5"));
  CHECK(says(*shop.list, "THEKRAKEN" + unspaced(look_of("kraken").detail) + "DANGERWinit:fullhull"));
}

}  // namespace shardwake::view::test
