// One wave of Voyage. Its plan's clusters come as the field thins out, with its enemies spaced among them, or
// for as long as its boss lives.
#pragma once

#include "game/plugin.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {

inline constexpr int waves_per_sector = 4;

struct WaveProgress {
  int clusters = 0;  // Sent so far.
  uint8_t enemies = 0;
  int quiet = 0;  // Ticks since anything was sent.
};
ECS_REFLECT(WaveProgress, clusters, enemies, quiet);

/// For waves from 1. An endless run goes round the plans again.
const WavePlan& plan_of(int wave, const Tuning& tuning);

void waves_plugin(App& app);

}  // namespace shardwake::game
