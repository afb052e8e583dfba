// What the view adds to a level.
#include <doctest/doctest.h>

#include "view/palette.hpp"
#include "viewing.hpp"

namespace shardwake::view::test {
namespace {

game::Config one_rock(int16_t x) {
  return config_of(game::SharedLevel(
      {.rules = 3, .ship = {-120, 0}, .heading = 60, .pieces = {{.at = {x, 0}}}, .hint = game::TrickShot{}}));
}

auto sprites_in(const Viewing& viewing, vec3 colour) {
  return std::ranges::count(viewing.list->above.items(), colour, &Sprite::colour);
}

void begin_again(Viewing& viewing, std::optional<game::Game>& game, const game::Config& config) {
  viewing.view.show(game.emplace(config));
  game->tick({});
  viewing.draw();
}

TEST_CASE("a shot's path stays for the next try, a hint follows three, and another level has neither") {
  Viewing viewing(one_rock(0));
  std::optional<game::Game> game;
  for (int tries = 0; tries <= 3; ++tries) {
    begin_again(viewing, game, one_rock(0));
    CHECK((sprites_in(viewing, palette::ink) > 10) == (tries > 0));
    CHECK((sprites_in(viewing, palette::gold) > 0) == (tries == 3));
    for (int tick = 0; tick < 40; ++tick) {
      game->tick({game::Input{.fire = tick == 1}});
      viewing.draw();
    }
  }
  begin_again(viewing, game, one_rock(20));
  CHECK(sprites_in(viewing, palette::ink) + sprites_in(viewing, palette::gold) == 0);
}

TEST_CASE("the last target slows the clock, and sounds a chord") {
  Viewing viewing(one_rock(0));
  viewing.fly(2, game::fine_aim(0));
  CHECK(says(*viewing.list, "BREAKEVERYROCK:1LEFT"));
  viewing.fly(1, {.fire = true});
  while (viewing.game.status().targets_left > 0 && viewing.game.status().tick < 100) {
    CHECK(viewing.view.tempo() == 1);
    viewing.fly(1);
  }
  CHECK(viewing.view.tempo() < 0.5F);
  CHECK(std::ranges::count(viewing.view.sounds().cues.all(), Sound::Chord, &Cue::sound) == 1);
}

}  // namespace
}  // namespace shardwake::view::test
