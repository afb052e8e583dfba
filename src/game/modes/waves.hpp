// One wave of Voyage. Its rocks come in groups as the field thins out, with its enemies spaced among them, or
// for as long as its boss lives. Both are drawn straight from the seed, so everyone's Daily is much the same.
#pragma once

#include "game/mechanics/enemies.hpp"

namespace shardwake::game {

/// Those that a wave waits for.
using WaveRocks = Query<With<Rock>, Without<Held, Lifetime>>;

Random draw_for(const Config& config, int wave, int stream);

/// Call it once a tick. If the wave's next group of rocks is due, counts that as sent.
bool take_due_cluster(Wave& wave, WaveRocks rocks, const Tuning& tuning);

}  // namespace shardwake::game
