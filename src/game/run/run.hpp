// The run as a whole: its clock, its dice and its phase, which is the ECS state State<Phase>.
#pragma once

#include "core/random.hpp"
#include "game/hud/hud.hpp"
#include "game/plugin.hpp"

namespace shardwake::game {

struct Run {
  uint64_t tick = 0;
  int phase_ticks = 0;  // Since the phase began.
  int wave = 0;
  bool won = false;
  uint64_t ended_at = 0;
};
ECS_REFLECT(Run, tick, phase_ticks, wave, won, ended_at);

/// The rules' only source of chance, apart from layouts that are drawn straight from the seed.
struct Dice : Random {
  using Random::Random;
};
ECS_REFLECT(Dice, state);

/// A run condition.
bool not_over(Res<State<Phase>> phase);

void show_banner(Hud& hud, std::string_view title, int number = 0, std::string_view detail = {});

}  // namespace shardwake::game
