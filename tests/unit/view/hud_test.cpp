#include "view/hud/pen.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

// Reads the frame's glyphs back as letters, without the spaces.
std::string text_of(const DrawList& list) {
  std::string text;
  for (const GlyphQuad& quad : list.text.items())
    for (char letter = '!'; letter <= '~'; ++letter)
      if (shared_assets().font().glyph(letter).atlas == vec2(quad.atlas)) text += letter;
  return text;
}

bool says(const DrawList& list, std::string_view words) {
  return text_of(list).find(words) != std::string::npos;
}

}  // namespace

TEST_CASE("a line sets thousands apart, and drops what does not fit") {
  CHECK(std::string(Line() << 0 << " " << 999 << " " << 1005 << " " << -3) == "0 999 1,005 0");
  CHECK(std::string(Line() << uint64_t{UINT64_MAX}) == "18,446,744,073,709,551,615");
  CHECK(std::string(Line() << std::string(500, 'x')).size() == 64);
}

TEST_CASE("the HUD shows the game's figures, and the hint names the key in use") {
  Viewing viewing(game::Mode::Voyage);
  viewing.play(1);
  viewing.view.prompts.fire = "RT";
  game::Hud& hud = viewing.world().resource<game::Hud>();
  hud.score = 1234567;
  hud.wave = 9;
  hud.cascade = 41;
  hud.hint = {game::Control::Fire, "Shoot"};
  for (int frame = 0; frame < 90; ++frame) viewing.draw();
  for (const char* words : {"1,234,567", "WAVE9", "41CASCADE", "RTShoot", "HULL"})
    CHECK_MESSAGE(says(*viewing.list, words), words);

  hud.boss = "THE MAW";
  CHECK(says(viewing.draw(), "THEMAW"));
  viewing.frame.hud = false;
  CHECK(text_of(viewing.draw()).empty());
  viewing.frame.banner = "PAUSED";
  CHECK(text_of(viewing.draw()) == "PAUSED");
}

TEST_CASE("a frame that is only drawn again, as after a resize, keeps the hint that a pause hides") {
  Viewing viewing(game::Mode::Voyage);
  viewing.world().resource<game::Hud>().hint = {game::Control::Fire, "Shoot"};
  for (int frame = 0; frame < 90; ++frame) viewing.draw();
  viewing.frame.seconds = 0;
  CHECK(says(viewing.draw(), "Shoot"));
  viewing.frame.paused = true;
  CHECK_FALSE(says(viewing.draw(), "Shoot"));
}

TEST_CASE("a pod says in words what it sells and whether it can be bought") {
  Viewing viewing(game::Mode::Voyage);
  viewing.world().resource<game::Hud>().crystals = 5;
  viewing.place({0, 20}, 4, game::Model{"pod"}, game::Pod{.price = 12, .rarity = 1},
                game::Label{"SPREAD", "One more laser"});
  CHECK(says(viewing.draw(), "SPREADOnemorelaser12NEED7MORERARE"));
}

TEST_CASE("scores that land together rise as one") {
  Viewing viewing(game::Mode::Voyage);
  for (const float x : {0.0F, 3.0F, 60.0F}) viewing.world().send(game::Scored{{x, 0}, 40});
  CHECK(says(viewing.draw(), "+80+40"));
}

TEST_CASE("a boss's health and a long cascade keep to the top of even a small window") {
  Viewing viewing(game::Mode::Voyage);
  game::Hud& hud = viewing.world().resource<game::Hud>();
  hud = {.cascade = 300, .boss = "THE MAW"};
  for (const auto& [width, height] :
       {std::pair{1920, 1080}, {512, 288}, {400, 300}, {320, 180}, {390, 844}}) {
    viewing.frame.width = width;
    viewing.frame.height = height;
    CHECK(says(viewing.draw(), "300CASCADE"));
    for (const GlyphQuad& quad : viewing.list->text.items()) CHECK(quad.box.y + quad.box.w < 0.4F * height);
  }
}

TEST_CASE("text stays clear of the notch and of the pause button in any window") {
  for (const game::Mode mode : every_mode) {
    Viewing viewing(mode);
    viewing.play(30);
    for (const auto& [width, height] : {std::pair{1920, 1080}, {844, 390}, {390, 844}, {320, 180}}) {
      CAPTURE(width);
      viewing.frame = {.width = width, .height = height, .safe = {12, 30, 8, 30}};
      const vec2 low{30, 12}, high(width - 30, height - 8);
      REQUIRE_FALSE(viewing.draw().text.items().empty());
      for (const GlyphQuad& quad : viewing.list->text.items()) {
        const vec2 middle = vec2(quad.box) + vec2(quad.box.z, quad.box.w) / 2.0F;
        CHECK((middle.x > low.x && middle.y > low.y && middle.x < high.x && middle.y < high.y));
        CHECK((middle.x < high.x - 52 || middle.y > low.y + 52));
      }
    }
  }
}

}  // namespace shardwake::view::test
