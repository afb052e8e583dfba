#include "view/hud/free_space.hpp"
#include "view/hud/pen.hpp"
#include "view/hud/popups.hpp"
#include "view/hud/standing.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {

TEST_CASE("a line sets thousands apart, and drops what does not fit") {
  CHECK(std::string(Line() << 0 << " " << 999 << " " << 1005 << " " << -3) == "0 999 1,005 0");
  CHECK(std::string(Line() << uint64_t{UINT64_MAX}) == "18,446,744,073,709,551,615");
  CHECK(std::string(Line() << std::string(500, 'x')).size() == 192);
}

TEST_CASE("the HUD shows the game's figures, and the hint names the key in use") {
  Viewing viewing(game::Mode::Voyage);

  viewing.view.prompts[0].fire = "RT";
  viewing.world().resource<game::Score>().points = 1234567;
  viewing.world().resource<game::Run>().wave = 9;
  viewing.world().spawn(game::Cascade{41});
  for (int frame = 0; frame < 90; ++frame) viewing.draw();
  for (const char* words : {"1,234,567", "WAVE9", "41CASCADE", "RTShoot", "HULL"})
    CHECK_MESSAGE(says(*viewing.list, words), words);

  viewing.world().spawn(game::Boss{}, game::Kind{"maw"});
  CHECK(says(viewing.draw(), "THEMAW"));
  viewing.frame.hud = false;
  CHECK(text_of(viewing.draw()).empty());
  viewing.frame.banner = "PAUSED";
  CHECK(text_of(viewing.draw()) == "PAUSED");
}

TEST_CASE("words that rise from one place do not cover each other") {
  Viewing viewing(game::Mode::Voyage);
  DrawList list;
  const Layout layout = lay_out(viewing.frame, {});
  const Pen pen(list, shared_assets().font(), layout.point, layout.page);
  FreeSpace space;
  space.begin(layout, viewing.frame);
  Camera camera;
  camera.follow(viewing.frame, {}, {}, 0);
  Popups popups;
  for (const char* words : {"A", "B", "C"}) popups.add_words({}, words, vec3(1));
  popups.draw(pen, camera, space);
  const auto letters = list.text.items();
  REQUIRE(text_of(list) == "ABC");
  for (size_t one = 0; one < letters.size(); ++one) {
    const vec2 apart = glm::abs(vec2(letters[one].box - letters[(one + 1) % letters.size()].box));
    CHECK((apart.y >= 15 * pen.point() || apart.x >= 11 * pen.point()));
  }
}

TEST_CASE("a frame that is only drawn again, as after a resize, keeps the hint that a pause hides") {
  Viewing viewing(game::Mode::Voyage);
  for (int frame = 0; frame < 90; ++frame) viewing.draw();
  viewing.frame.seconds = 0;
  CHECK(says(viewing.draw(), "Shoot"));
  viewing.frame.paused = true;
  CHECK_FALSE(says(viewing.draw(), "Shoot"));
}

TEST_CASE("the hints follow what the player does, and the shop counts down its last seconds") {
  game::Game game({.rules_version = 1, .mode = game::Mode::Voyage, .seed = 1});
  const auto play = [&game](int ticks, game::Input input = {}) {
    for (; ticks > 0; --ticks) game.tick({input});
    return standing_of(game);
  };
  CHECK((play(game::seconds(1.5), {.turn = 1}).hint.control == game::Control::Fire));
  play(1, {.fire = true});
  CHECK(play(game::seconds(2)).hint.text.find("cascade") != std::string_view::npos);
  CHECK(
      (play(game::seconds(3)).hint.control == game::Control::Thrust));  // Turning was tried before its turn.

  game.app().world().resource<ecs::State<game::Phase>>().set(game::Phase::Shopping);
  CHECK_FALSE(play(game::seconds(5)).ticks_left.has_value());
  CHECK(play(game::seconds(50)).ticks_left.value() == game::seconds(5));
}

TEST_CASE("in co-op a hint names each player's own key") {
  Viewing viewing(game::Mode::Voyage, 600, 2);
  viewing.view.prompts[0].fire = "F";
  viewing.view.prompts[1].fire = "Enter";
  CHECK(says(viewing.draw(), "P1FP2EnterShoot"));
}

TEST_CASE("a pod says in words what it sells and whether it can be bought") {
  Viewing viewing(game::Mode::Voyage);
  viewing.world().resource<game::Purse>().crystals = 5;
  viewing.place({0, 20}, 4, game::Kind{"pod"}, game::Pod{"spread", 12, 1}, game::Touchable{});
  CHECK(says(viewing.draw(), "127SHORTSPREADOnemorelaserineachshotRARE"));
}

TEST_CASE("scores that land together rise as one") {
  Viewing viewing(game::Mode::Voyage);
  for (const float x : {0.0F, 3.0F, 60.0F}) viewing.send(game::Scored{{x, 0}, 40});
  CHECK(says(viewing.draw(), "+80+40"));
}

TEST_CASE("no score rises through the cascade's counter") {
  Viewing viewing(game::Mode::Voyage, 600, 1, 2);
  viewing.send(game::Scored{viewing.view.to_world({640, 150}), 40});
  viewing.send(game::Scored{viewing.view.to_world({300, 150}), 70});
  CHECK(says(viewing.draw(), "+40+70"));
  viewing.world().spawn(game::Cascade{41});
  viewing.draw();
  CHECK(says(viewing.draw(), "+70"));
  CHECK_FALSE(says(*viewing.list, "+40"));
}

TEST_CASE("a boss's health and a long cascade keep to the top of even a small window") {
  Viewing viewing(game::Mode::Voyage);
  viewing.world().resource<game::Run>().phase_ticks = game::seconds(60);
  viewing.world().resource<game::Run>().tick = game::seconds(60);
  viewing.world().spawn(game::Cascade{300});
  viewing.world().spawn(game::Boss{}, game::Kind{"maw"});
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
