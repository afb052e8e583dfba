// Nothing covers anything else, and nothing leaves the screen.
#include "view/hud/layout.hpp"
#include "pictures/staging.hpp"
#include "unit/random_level.hpp"
#include "view/looks.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

// Three phones under their browsers' bars, one of them with a notch too, and two desktops.
const std::array<Frame, 6> screens{{
    {.width = 1170, .height = 1992, .pixel_ratio = 3, .overlays = {.pads = true}},
    {.width = 360, .height = 640, .overlays = {.pads = true}},
    {.width = 750, .height = 342, .overlays = {.pads = true}},
    {.width = 1688, .height = 780, .pixel_ratio = 2, .safe = {0, 94, 42, 94}, .overlays = {.pads = true}},
    {.width = 1280, .height = 720},
    {.width = 1024, .height = 768},
}};

Frame crowded(Frame frame) {
  frame.overlays.tags = 24;
  frame.overlays.notices = 52;
  frame.practice = true;
  return frame;
}

bool is_on(const Frame& frame, Box box) {
  const Insets safe = frame.safe;
  return box.low.x >= safe.left && box.low.y >= safe.top &&
         box.high.x <= static_cast<float>(frame.width) - safe.right &&
         box.high.y <= static_cast<float>(frame.height) - safe.bottom;
}

std::vector<Box> pages_regions(const Layout& layout, const Frame& frame) {
  std::vector<Box> all{layout.pause, layout.tags, layout.notices, layout.bar, layout.name, layout.retry};
  if (frame.overlays.pads) all.insert(all.end(), {layout.stick, layout.turn, layout.fire, layout.ability});
  std::erase_if(all, [](const Box& box) { return box.empty(); });
  return all;
}

// A glyph's quad, less the field around its outline.
Box ink_of(const GlyphQuad& quad) {
  const float rim = (Font::spread + 1) * quad.box.z / quad.atlas.z;
  return {vec2(quad.box) + rim, vec2(quad.box) + vec2(quad.box.z, quad.box.w) - rim};
}

// What is wrong with the last frame's words, or nothing. Only a letter and the next may touch.
std::string fault_in(const Viewing& viewing) {
  const Frame& frame = viewing.frame;
  const auto regions = pages_regions(lay_out(frame, standing_of(viewing.game, frame)), frame);
  std::vector<std::pair<Box, int>> inks;
  for (const GlyphQuad& quad : viewing.list->text.items()) inks.emplace_back(ink_of(quad), inks.size());
  std::ranges::sort(inks, {}, [](const auto& ink) { return ink.first.low.x; });
  for (auto one = inks.begin(); one != inks.end(); ++one) {
    const auto [box, index] = *one;
    const auto fault = [&](const std::string& what) {
      return "glyph " + std::to_string(one->second) + " " + what + " in " + text_of(*viewing.list);
    };
    if (!is_on(frame, box)) return fault("leaves the screen");
    for (const Box& region : regions)
      if (region.overlaps(box)) return fault("is under the page's");
    for (auto other = one + 1; other != inks.end() && other->first.low.x < box.high.x; ++other)
      if (std::abs(other->second - index) > 1 && other->first.overlaps(box))
        return fault("meets glyph " + std::to_string(other->second));
  }
  return {};
}

// Draws the game as it stands on every screen, with and without all that the page may add.
void check_screens(Viewing& viewing, const auto& also) {
  const Frame before = viewing.frame;
  for (const Frame& screen : screens)
    for (const Frame& frame : {screen, crowded(screen)}) {
      CAPTURE(frame.width);
      CAPTURE(frame.practice);
      viewing.frame = frame;
      viewing.draw();
      REQUIRE(fault_in(viewing) == "");
      also();
    }
  viewing.frame = before;
}

void check_screens(Viewing& viewing) {
  check_screens(viewing, [] {});
}

std::vector<game::UpgradeName> upgrades_of(const game::Game& game) {
  std::vector<game::UpgradeName> all;
  while (!game.rules().upgrade(all.size()).id.empty()) all.push_back(game.rules().upgrade(all.size()));
  return all;
}

struct OpenShop : Viewing {
  explicit OpenShop(uint8_t players = 1, uint16_t rules = 2)
      : Viewing(game::Mode::Voyage, 600, players, rules) {
    world().resource<game::Purse>().crystals = 3;
    for (const auto [hull] : world().query<game::Health&, ecs::With<game::Ship>>()) hull.points = 1;
    pictures::finish_wave(game, 1);
    for (int tick = 0; tick < 60; ++tick) game.tick({});
    view.reset();
    draw();
  }
};

}  // namespace

TEST_CASE("regions stay on the screen and apart, in every mode, for one to four players, however full") {
  Viewing laden(game::Mode::Voyage, 600, 1, 2);
  for (const auto& upgrade : upgrades_of(laden.game)) pictures::give_upgrade(laden.game, upgrade.id);
  Standing fullest = standing_of(laden.game);
  fullest.boost = "rapid_fire";
  fullest.boss = "maw";
  fullest.level = 3;
  fullest.time_left = 600;
  Standing shop = standing_of(laden.game);
  shop.phase = game::Phase::Shopping;

  std::vector<Standing> standings{fullest, shop};
  for (const game::Mode mode : {game::Mode::Classic, game::Mode::Dodge, game::Mode::Storm, game::Mode::Duel})
    standings.push_back({.mode = mode,
                         .has = game::features_of({.mode = mode}),
                         .time_left = mode == game::Mode::Storm ? std::nullopt : std::optional(600)});
  for (Standing standing : standings)
    for (standing.player_count = game::least_players(standing.mode);
         standing.player_count <= game::most_players(standing.mode); ++standing.player_count)
      for (const Frame& screen : screens) {
        Frame replay = screen;
        replay.overlays = {.bar = 110};
        for (const Frame& frame : {screen, crowded(screen), replay}) {
          const Layout layout = lay_out(frame, standing);
          std::vector<Box> all = pages_regions(layout, frame);
          all.insert(all.end(),
                     {layout.fleet, layout.build, layout.wave, layout.boss, layout.purse, layout.practice,
                      layout.clock, layout.map, layout.headline, layout.hint, layout.shelf});
          std::erase_if(all, [](const Box& box) { return box.empty(); });
          INFO(frame.width, " wide, mode ", static_cast<int>(standing.mode), ", players ",
               standing.player_count);
          CHECK_FALSE((layout.shop ? layout.shelf : layout.headline).empty());
          for (size_t one = 0; one < all.size(); ++one) {
            REQUIRE_MESSAGE(is_on(frame, all[one]), one);
            for (size_t other = 0; other < one; ++other)
              REQUIRE_MESSAGE(!all[one].overlaps(all[other]), one, " and ", other);
          }
        }
      }
}

TEST_CASE("nothing but a passing notice or a lesson lies over a level's field") {
  for (uint32_t seed = 0; seed < 6; ++seed) {
    game::Config config = config_of(game::SharedLevel(game::random_level(seed, 60)));
    config.options.seconds = seed % 2 * 90;
    Viewing viewing(config);
    viewing.fly(2);
    check_screens(viewing, [&] {
      const Layout layout = lay_out(viewing.frame, standing_of(viewing.game));
      std::vector<Box> all{layout.pause, layout.retry, layout.name,  layout.fleet,
                           layout.clock, layout.wave,  layout.build, viewing.list->window};
      if (viewing.frame.overlays.pads)
        all.insert(all.end(), {layout.stick, layout.turn, layout.fire, layout.ability});
      std::erase_if(all, [](const Box& box) { return box.empty(); });
      CHECK(says(*viewing.list, "1:30") == (seed % 2 == 1));
      for (size_t one = 0; one < all.size(); ++one) {
        all[one] = {all[one].low + 0.01F, all[one].high - 0.01F};
        REQUIRE_MESSAGE(is_on(viewing.frame, all[one]), one);
        for (size_t other = 0; other < one; ++other)
          REQUIRE_MESSAGE(!all[one].overlaps(all[other]), one, " and ", other);
      }
    });
  }
}

TEST_CASE("no words meet while bots fly each mode") {
  using enum game::Mode;
  for (const auto& [mode, players, rules] :
       std::initializer_list<std::tuple<game::Mode, uint8_t, uint16_t>>{{Voyage, 1, 2},
                                                                        {Voyage, 4, 2},
                                                                        {Voyage, 2, 1},
                                                                        {Duel, 2, 2},
                                                                        {Duel, 3, 2},
                                                                        {Duel, 4, 2},
                                                                        {Classic, 1, 2},
                                                                        {Dodge, 1, 2},
                                                                        {Storm, 1, 2}}) {
    INFO("mode ", static_cast<int>(mode), ", players ", players, ", rules ", rules);
    Viewing viewing(mode, 600, players, rules);
    viewing.view.prompts.fill({"Left thumb", "Push further", "Right thumb", "Small button"});
    viewing.world().resource<game::Score>().points = 98'765'432;
    for (int look = 0; look < 8; ++look) {
      viewing.play(45);
      check_screens(viewing);
    }
  }
}

TEST_CASE("words that rise anywhere are shown, and cover neither a boss's fight nor each other") {
  Viewing viewing(game::Mode::Voyage, 600, 4, 2);
  pictures::give_upgrade(viewing.game, "flak");
  pictures::finish_wave(viewing.game, 3);
  REQUIRE(pictures::take_gate(viewing.game, "leviathan"));
  viewing.play(20);
  for (const float x : {-75.0F, -45.0F, 0.0F, 45.0F, 75.0F})
    for (const float y : {-40.0F, 0.0F, 20.0F, 40.0F}) {
      INFO("at ", x, ", ", y);
      viewing.send(game::Notice{game::Notice::Kind::Fizzle, {x, y}});
      viewing.send(game::Scored{{x, y}, 1200});
      check_screens(viewing, [&] { CHECK((viewing.frame.practice || says(*viewing.list, "WASTEDLANCE"))); });
    }
}

TEST_CASE("every card of a shop is whole, clear of all else, and large enough to read") {
  OpenShop shop;
  const game::Catalogue all = shop.game.rules().catalogue();
  std::vector<game::Id> waves(all.modifiers.begin(), all.modifiers.end());
  waves.insert(waves.end(), all.bosses.begin(), all.bosses.end());
  const auto upgrades = upgrades_of(shop.game);
  // The fullest that a card can be: too dear, completing a set, with the longest partner.
  for (size_t slot = 0, wave = 0; slot < upgrades.size();) {
    std::vector<game::Id> offered;
    for (const auto [pod] : shop.world().query<game::Pod&>()) {
      if (pod.family.empty()) continue;
      const game::UpgradeName upgrade = upgrades[slot++ % upgrades.size()];
      pod = {
          .id = upgrade.id, .price = 128, .family = upgrade.family, .owned = 4, .partner = "chain_reaction"};
      offered.push_back(pod.id);
    }
    for (const auto [gate] : shop.world().query<game::Gate&>())
      offered.push_back(gate.wave = waves[wave++ % waves.size()]);
    check_screens(shop, [&] {
      for (const game::Id id : offered) CHECK_MESSAGE(says(*shop.list, unspaced(look_of(id).detail)), id);
      if (shop.frame.practice) return;
      // Small letters are only in sentences, which are the smallest words on a card.
      const Glyph& letter = shared_assets().font().glyph('e');
      float smallest = INFINITY;
      for (const GlyphQuad& quad : shop.list->text.items())
        if (vec2(quad.atlas) == letter.atlas)
          smallest = std::min(smallest, quad.box.w / letter.size.y * Font::em);
      CHECK_MESSAGE(smallest / shop.frame.pixel_ratio >= 9, offered[0]);
    });
  }
}

TEST_CASE("what a shop says of a purchase covers no card, for one to four players and under either rules") {
  using Kind = game::Notice::Kind;
  for (const auto& [players, rules] : {std::pair<uint8_t, uint16_t>{1, 2}, {2, 2}, {3, 2}, {4, 2}, {2, 1}}) {
    CAPTURE(players);
    OpenShop shop(players, rules);
    check_screens(shop);
    shop.send(game::Notice{Kind::Refused, {0, 27}});
    check_screens(shop, [&] { CHECK((shop.frame.practice || says(*shop.list, "Notenoughcrystals"))); });
    if (rules == 1) continue;

    shop.send(game::Notice{Kind::Bought, {-26, -3}, 2, "reroll"});
    for (const auto [entity, pose] :
         shop.world().query<ecs::Entity, const game::Pose&, ecs::With<game::Pod>>())
      if (pose.position == vec2(0, 27)) shop.world().commands().despawn(entity);
    shop.world().commands().apply();
    shop.send(game::Notice{Kind::SetBonus, {0, 27}, 5, "hailstorm"});
    shop.fly(20);
    check_screens(shop, [&] { CHECK(says(*shop.list, "HAILSTORMBONUSFORASETOF5")); });
  }
}

TEST_CASE("in a shop the whole field is in the shelf, and a pixel still maps back to its place") {
  OpenShop shop;
  check_screens(shop, [&] {
    const Box shelf = lay_out(shop.frame, standing_of(shop.game)).shelf, field = shop.list->window;
    CHECK(shop.list->visible == vec2(160, 90));
    CHECK(std::min({field.low.x - shelf.low.x, field.low.y - shelf.low.y, shelf.high.x - field.high.x,
                    shelf.high.y - field.high.y}) > -0.01F);
    CHECK(length(shop.view.to_world(shop.list->projection.pixel({31, -17})) - vec2(31, -17)) < 0.5F);
  });
}

TEST_CASE("practice is marked in every mode, and in a shop") {
  const auto check = [](Viewing& viewing) {
    check_screens(viewing, [&] { CHECK(says(*viewing.list, "PRACTICE") == viewing.frame.practice); });
  };
  for (const game::Mode mode : every_mode) {
    Viewing viewing(mode, 600, 1, 2);
    check(viewing);
  }
  Viewing duel(game::Mode::Duel, 600, 4, 2);
  check(duel);
  OpenShop shop;
  check(shop);
}

}  // namespace shardwake::view::test
