#include <set>
#include "scene.hpp"

namespace shardwake::game::today {
namespace {

std::vector<Entity> shelf_of(Scene& scene) {
  std::vector<Entity> pods = scene.all<Pod>();
  std::erase_if(pods, [&](Entity pod) { return scene.get<Pod>(pod).family.empty(); });
  return pods;
}

std::set<Id> stock_of(Scene& scene) {
  std::set<Id> ids;
  for (const Entity pod : shelf_of(scene)) ids.insert(scene.get<Pod>(pod).id);
  return ids;
}

Entity pod_of(Scene& scene, Id id) {
  for (const Entity pod : scene.all<Pod>())
    if (scene.get<Pod>(pod).id == id) return pod;
  return {};
}

TEST_CASE("there are fifty upgrades in five families, each with a price and a partner among them") {
  std::set<Id> ids;
  for (size_t slot = 0; !rules.upgrade(slot).id.empty(); ++slot) ids.insert(rules.upgrade(slot).id);
  CHECK(ids.size() == 50);
  for (const Family* family : campaign.families) {
    CHECK(family->upgrades.size() == 10);
    for (const Upgrade& upgrade : family->upgrades)
      CHECK_MESSAGE((upgrade.price > 0 && ids.contains(upgrade.partner) && upgrade.partner != upgrade.id),
                    upgrade.id);
  }
}

TEST_CASE("every shop has an upgrade that the players can afford, however poor they are") {
  for (uint32_t seed = 1; seed <= 14; ++seed) {
    Scene scene({.difficulty = static_cast<uint8_t>(seed % 7)}, Mode::Voyage, seed);
    scene.shop_after(static_cast<int>(seed % 11 + 1), static_cast<int>(seed - 1));
    CHECK(stock_of(scene).size() == 3);
    CHECK(std::ranges::any_of(shelf_of(scene),
                              [&](Entity pod) { return scene.get<Pod>(pod).price <= scene.crystals(); }));
  }
}

TEST_CASE("flying into a pod buys it, unless it is too dear") {
  Scene scene;
  scene.shop_after(1, 100);
  const Entity pod = shelf_of(scene).at(1);
  const Pod offer = scene.get<Pod>(pod);
  scene.crystals() = offer.price - 1;
  scene.touch(pod);
  CHECK((scene.log().count(Notice::Kind::Refused) == 1 && scene.game.build().empty()));
  scene.crystals() = offer.price;
  scene.touch(pod);
  CHECK((scene.game.build() == std::vector{offer.id}));
  CHECK((scene.crystals() == 0 && !scene.alive(pod) && scene.tuning().has(offer.id)));
}

TEST_CASE("a reroll draws three others, costs more each time, and leaves one that the players can buy") {
  Scene scene;
  const ShopTuning& prices = scene.tuning().shop;
  scene.shop_after(1, 100);
  for (int reroll = 0; reroll < 3; ++reroll) {
    std::set<Id> seen = stock_of(scene);
    const int price = prices.reroll + reroll * prices.reroll_step;
    if (reroll == 2) scene.crystals() = price + prices.least_price;
    const int before = scene.crystals();
    scene.touch(pod_of(scene, "reroll"));
    seen.merge(stock_of(scene));
    CHECK(seen.size() == 6);
    CHECK(scene.crystals() == before - price);
  }
  CHECK(std::ranges::any_of(shelf_of(scene),
                            [&](Entity each) { return scene.get<Pod>(each).price == prices.least_price; }));
  CHECK_FALSE(pod_of(scene, "reroll"));
}

TEST_CASE("a pod that is marked down knows its usual price") {
  Scene scene;
  scene.shop_after(1, 3);
  for (const Entity each : shelf_of(scene)) {
    const Pod& pod = scene.get<Pod>(each);
    CHECK((pod.price == 3 ? pod.usual_price > 3 : pod.usual_price == 0));
  }
}

TEST_CASE("in the shop a ship goes where it points") {
  Scene scene;
  scene.shop_after(1, 0);
  scene.motion(scene.ship()) = {0, 20};
  scene.run(seconds(0.5), thrust);
  CHECK(scene.motion(scene.ship()).y < 2);
}

TEST_CASE("the stock leans towards the families owned, and never has what is owned") {
  const auto frost_offers = [](const std::vector<Id>& build) {
    Scene scene;
    scene.own(build);
    int offers = 0;
    for (int wave = 1; wave <= 80; ++wave) {
      scene.enter(wave + 1);
      scene.shop_after(wave, 0);
      for (const Entity pod : shelf_of(scene)) {
        const Pod& offer = scene.get<Pod>(pod);
        REQUIRE_FALSE(scene.tuning().has(offer.id));
        if (offer.family != frost.id) continue;
        REQUIRE(offer.owned == campaign.owned_of(frost, scene.resource<Loadout>()));
        ++offers;
      }
    }
    return offers;
  };
  CHECK(frost_offers({"glacier", "icicles", "capacitor"}) > frost_offers({"magnet", "plating", "slag"}));
}

TEST_CASE("the third and the fifth of a family are announced as its bonuses") {
  Scene scene;
  for (int owned = 1; owned <= 6; ++owned) {
    scene.shop_after(owned, 100);
    const Entity pod = shelf_of(scene).at(0);
    scene.get<Pod>(pod) = {.id = iron.upgrades[owned].id, .family = iron.id};
    scene.touch(pod);
    CHECK(scene.log().count(Notice::Kind::SetBonus) == (owned >= 3) + (owned >= 5));
    scene.enter(owned + 1);
  }
}

TEST_CASE("a repair is for sale only to a battered ship") {
  Scene scene;
  scene.shop_after(1, 100);
  CHECK_FALSE(pod_of(scene, "repair"));
  scene.enter(2);
  scene.get<Health>(scene.ship()).points = 1;
  scene.shop_after(2, 100);
  scene.touch(pod_of(scene, "repair"));
  CHECK(scene.hull() == 1 + scene.tuning().loot.repair);
}

TEST_CASE("a reroll never buys an empty shelf") {
  Scene scene;
  for (size_t slot = 2; campaign.slot_at(slot).upgrade; ++slot) scene.resource<Loadout>().stacks[slot] = 1;
  scene.shop_after(1, 100);
  if (const Entity reroll = pod_of(scene, "reroll")) scene.touch(reroll);
  CHECK(stock_of(scene).size() == 2);
}

}  // namespace
}  // namespace shardwake::game::today
