#include <cstring>

#include "view/palette.hpp"
#include "view/scene/scene.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {

TEST_CASE("drawing, at any quality and size, leaves the game as it would have been") {
  for (const game::Mode mode : every_mode) {
    Viewing viewing(mode);
    for (const Quality quality : {Quality::Low, Quality::Medium, Quality::High}) {
      viewing.view.settings.quality = quality;
      std::swap(viewing.frame.width, viewing.frame.height);
      viewing.play(60);
    }
    game::Game unseen(viewing.game.config());
    bot::Crew crew(bot::Skill::Expert, unseen.config());
    for (int tick = 0; tick < 180; ++tick) unseen.tick(crew.decide(unseen));
    CHECK(viewing.game.world().hash() == unseen.world().hash());
  }
}

TEST_CASE("animations still move evenly after months on the title") {
  Viewing viewing(game::Mode::Classic);
  Scene scene(shared_assets());
  scene.time = 1e7;
  for (int frame = 1; frame < 10; ++frame) {
    scene.begin(viewing.game, viewing.frame, {});
    CHECK(scene.cycle(1) == doctest::Approx(frame / 60.0).epsilon(0.001));
  }
}

TEST_CASE("what crosses an edge is drawn on both sides, and at a corner on all four") {
  for (const auto& [position, copies] :
       {std::pair<vec2, size_t>{{0, 0}, 1}, {{78, 0}, 2}, {{0, -44}, 2}, {{-79, 43}, 4}}) {
    Viewing viewing(game::Mode::Classic);
    viewing.remove_bodies();
    viewing.place(position, 5, game::Rock{});
    viewing.draw();
    REQUIRE(viewing.rocks().size() == copies);
    for (const MeshInstance& rock : viewing.rocks())
      CHECK(game::Field{}.distance(rock.position, position) < 0.001F);
  }
}

TEST_CASE("drawing between ticks takes the short way across an edge") {
  Viewing viewing(game::Mode::Classic);
  viewing.remove_bodies();
  const ecs::Entity rock = viewing.place({-79, 0}, 0.1F, game::Rock{});
  viewing.world().get<game::PreviousPose>(rock)->position.x = 79;
  for (const auto& [alpha, x] : {std::pair{0.0F, 79.0F}, {0.25F, 79.5F}, {0.75F, -79.5F}, {1.0F, -79.0F}}) {
    viewing.frame.alpha = alpha;
    viewing.draw();
    CHECK(viewing.rocks().at(0).position.x == doctest::Approx(x));
  }
}

TEST_CASE("Storm draws every rock in view and few others") {
  Viewing viewing(game::Mode::Storm, 10000);
  const auto& field = viewing.world().resource<game::Field>();
  size_t in_view = 0;
  for (const auto [pose, body] :
       viewing.world().query<const game::Pose&, const game::Body&, ecs::With<game::Rock>>())
    in_view += viewing.world().resource<game::Viewport>().shows(pose.position, field, body.radius) ? 1 : 0;
  CHECK(in_view > 100);
  CHECK(viewing.rocks().size() >= in_view);
  CHECK(viewing.rocks().size() < in_view * 5 / 4);
}

TEST_CASE("a rock's detail follows its size on the screen and the quality") {
  Viewing viewing(game::Mode::Classic);
  viewing.remove_bodies();
  viewing.place({0, 0}, 6, game::Rock{});
  const auto level_at = [&](int height, Quality quality) {
    viewing.frame = {.width = height * 16 / 9, .height = height};
    viewing.view.settings.quality = quality;
    const auto& levels = viewing.draw().shapes;
    return std::ranges::find_if(levels, [](const auto& level) { return !level.items().empty(); }) -
           levels.begin();
  };
  CHECK(level_at(1080, Quality::High) == detail_levels - 1);
  CHECK(level_at(1080, Quality::Low) < level_at(1080, Quality::High));
  CHECK(level_at(180, Quality::High) < level_at(450, Quality::High));
}

TEST_CASE("a paused picture stands still") {
  Viewing viewing(game::Mode::Voyage);
  viewing.play(70);
  viewing.frame.seconds = 0;
  const auto first = viewing.draw().above.items();
  const std::vector<Sprite> before(first.begin(), first.end());
  const auto after = viewing.draw().above.items();
  REQUIRE(after.size() == before.size());
  REQUIRE_FALSE(after.empty());
  CHECK(std::memcmp(static_cast<const void*>(after.data()), before.data(), after.size_bytes()) == 0);
}

TEST_CASE("an enemy's shot is drawn over every effect, however many there are") {
  Viewing viewing(game::Mode::Voyage);
  viewing.remove_bodies();
  viewing.place({30, 10}, 0.6F, game::EnemyShot{}, game::Projectile{}, game::Velocity{{9, 0}},
                game::Lifetime{99});
  for (int blast = 0; blast < 3000; ++blast)
    viewing.send(game::Destroyed{.position = {79.5F, 44.5F}, .radius = 3});
  const DrawList& list = viewing.draw();
  CHECK(list.above.items().size() > 1000);
  CHECK(list.above.items().back().centre == vec2(30, 10));
}

TEST_CASE("a cloaked enemy is unseen until it warns of its attack") {
  Viewing viewing(game::Mode::Voyage);
  viewing.remove_bodies();
  const ecs::Entity stalker = viewing.place({0, 0}, 2, game::Enemy{}, game::Kind{"stalker"}, game::Veil{0},
                                            game::Warning{.reach = 20});
  CHECK(viewing.draw().models.items().empty());
  CHECK(viewing.list->above.items().empty());
  viewing.world().insert(stalker, game::Veil{1}, game::Warning{0.5F, 0, 20});
  CHECK_FALSE(viewing.draw().models.items().empty());
  CHECK(viewing.list->above.items()[0].half_size.x > 8);
}

TEST_CASE("each sector has its own sky, which high contrast dims") {
  Viewing viewing(game::Mode::Voyage);
  std::vector<Sky> skies;
  for (const int sector : {1, 2, 3}) {
    viewing.world().resource<game::Wave>().sector = sector;
    for (int frame = 0; frame < 100; ++frame) viewing.draw();
    CHECK(std::ranges::count(skies, viewing.list->sky) == 0);
    CHECK(viewing.list->sky_brightness == 1);
    skies.push_back(viewing.list->sky);
  }
  viewing.view.settings.high_contrast = true;
  CHECK(viewing.draw().sky_brightness < 0.3F);
}

TEST_CASE("the ghost, the colliders and the selection show only when asked for") {
  Viewing viewing(game::Mode::Classic), rival(game::Mode::Classic);
  rival.play(5);
  viewing.remove_bodies();
  const ecs::Entity rock = viewing.place({10, 0}, 5, game::Rock{});
  viewing.frame.hud = false;
  CHECK(viewing.draw().models.items().empty());
  CHECK(viewing.list->hud.items().empty());

  viewing.frame.ghost = &rival.game;
  viewing.frame.show_colliders = true;
  REQUIRE_FALSE(viewing.draw().models.items().empty());
  CHECK(viewing.list->models.items()[0].opacity < 0.5F);
  REQUIRE(viewing.list->hud.items().size() == 1);
  CHECK(viewing.list->hud.items()[0].centre == vec2(720, 360));
  viewing.frame.selected = rock;
  CHECK(viewing.draw().hud.items()[0].colour == palette::gold);
}

}  // namespace shardwake::view::test
