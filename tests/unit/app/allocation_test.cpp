#include <doctest/doctest.h>

#include "app/session.hpp"
#include "unit/count_allocations.hpp"
#include "view/scene/scene.hpp"
#include "view/sound/hearing.hpp"
#include "view/sound/sound_stage.hpp"
#include "view/view.hpp"

namespace shardwake::app {

TEST_CASE("after its first second, no tick or frame of a recorded run allocates on the heap") {
  using game::Mode;
  struct Case {
    game::Config config;
    int seconds;
    int least_wave;
  };
  const view::AssetStore assets;
  for (const auto& [config, seconds, least_wave] : {
           Case{{.mode = Mode::Classic, .seed = 4}, 60, 2},
           Case{{.mode = Mode::Voyage, .seed = 4}, 240, 5},  // Through shops and a boss.
           Case{{.mode = Mode::Voyage, .seed = 5, .options = {.players = 4}}, 60, 2},
           Case{{.mode = Mode::Dodge, .seed = 4}, 60, 2},
           Case{{.mode = Mode::Storm, .seed = 4}, 20, 0},
       }) {
    Session session(1);
    session.start(config, bot::Skill::Expert);
    view::View view(assets);
    view::SoundStage sound_stage;
    view.attach(session.game());
    sound_stage.attach(session.game());
    session.game().app().configure_set(view::Hearing::Begin).after(view::Drawing::End);

    const auto allocations_in = [&](int ticks) {
      const size_t before = allocations;
      for (int tick = 1; tick <= ticks; ++tick) {
        session.step({});
        if (tick % 4 == 0) view.draw({.width = 1280, .height = 720, .seconds = 4.0F / 60});
      }
      return allocations - before;
    };
    CAPTURE(game::mode_name(config.mode));
    CHECK(allocations_in(game::ticks_per_second) > 0);
    CHECK(allocations_in(seconds * game::ticks_per_second) == 0);
    CHECK(session.status().wave >= least_wave);
  }
}

}  // namespace shardwake::app
