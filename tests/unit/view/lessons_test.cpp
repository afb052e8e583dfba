#include "view/hud/standing.hpp"
#include "viewing.hpp"
#include "words.hpp"

namespace shardwake::view::test {
namespace {

/// Does what the hint says, and nothing else.
game::Input follow(const Hint& hint, uint64_t tick) {
  if (!hint.control || hint.text == words::let_go) return {};
  const bool pressed = tick % 20 == 0;
  switch (*hint.control) {
    case game::Control::Turn: return {.turn = 1};
    case game::Control::Thrust: return {.thrust = pressed};
    case game::Control::Fire: return {.fire = pressed};
    case game::Control::Ability: return {.ability = pressed};
  }
  return {};
}

TEST_CASE("doing what each lesson says finishes them all, with any assists") {
  for (const game::Mode mode : {game::Mode::Classic, game::Mode::Voyage, game::Mode::Storm, game::Mode::Duel})
    for (unsigned assists = 0; assists < 4; ++assists) {
      const bool auto_fire = (assists & 1U) != 0;
      CAPTURE(game::mode_name(mode));
      CAPTURE(assists);
      game::Game game({.mode = mode,
                       .seed = 7,
                       .options = {.players = static_cast<uint8_t>(game::least_players(mode)),
                                   .rocks = 300,
                                   .auto_fire = auto_fire,
                                   .auto_shield = (assists & 2U) != 0}});
      const auto& used = game.world().resource<game::Fleet>().seats[0].first_used;
      Hint hint;
      for (uint64_t tick = 0; tick < game::seconds(20) && (game::entry(used, game::Control::Ability) == 0);
           ++tick) {
        game.tick({follow(hint, tick)});
        hint = standing_of(game).hint;
        if (auto_fire)
          CHECK((hint.text != words::let_go && hint.text != words::press_afresh && hint.text != words::fire));
      }
      CHECK(game::entry(used, game::Control::Ability) > 0);
      for (int tick = 0; tick < game::seconds(1); ++tick) game.tick({});  // A timed hint stays that long.
      CHECK(standing_of(game).hint.text.empty());
    }
}

}  // namespace
}  // namespace shardwake::view::test
