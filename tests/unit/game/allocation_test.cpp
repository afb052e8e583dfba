#include "arena.hpp"
#include "game/bot/crew.hpp"
#include "unit/count_allocations.hpp"

namespace shardwake::game {

TEST_CASE(
    "a tick allocates only to hold more than ever before, so a stretch played again allocates nothing") {
  for (const Mode mode : {Mode::Classic, Mode::Voyage, Mode::Dodge, Mode::Storm}) {
    const Config config{.mode = mode, .seed = 4, .options = {.rocks = 1000}};
    const int ticks = mode == Mode::Voyage ? seconds(130) : seconds(15);  // Through shops and a boss.
    Game game(config);
    const ecs::Snapshot start = game.snapshot();
    const auto allocating_ticks = [&] {
      game.restore(start);
      Crew crew(Skill::Expert, config);
      int count = 0;
      for (int tick = 0; tick < ticks; ++tick) {
        const size_t before = allocations;
        game.tick(crew.decide(game));
        count += allocations > before ? 1 : 0;
      }
      return count;
    };
    CAPTURE(mode_name(mode));
    const int warming_up = allocating_ticks();
    CHECK((warming_up > 0 && warming_up < ticks / 15));
    CHECK(allocating_ticks() == 0);
  }
}

}  // namespace shardwake::game
