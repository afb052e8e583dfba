// Runs and inputs for the replay tests.
#pragma once

#include <vector>

#include "engine/core/random.hpp"
#include "game/game.hpp"
#include "game/model/tuning.hpp"
#include "replay/playback.hpp"
#include "replay/recorder.hpp"

namespace shardwake::replay {

using namespace game;

using namespace game;

// Hands on a keyboard that never rest: each key is held and released for a random time, which gives about
// six shots, three turns and one burn a second.
class BusyHands {
 public:
  explicit BusyHands(uint32_t seed) : random_(seed) {}

  Inputs next() {
    for (size_t player = 0; player < inputs_.size(); ++player) {
      Input& input = inputs_[player];
      std::array<int, 4>& waits = waits_[player];
      if (due(waits[0], 2, 18))
        input.turn = static_cast<int8_t>((input.turn + 1 + random_.between(1, 2)) % 3 - 1);
      if (due(waits[1], 4, 56)) input.thrust = !input.thrust;
      if (due(waits[2], 2, 8)) input.fire = !input.fire;
      if (due(waits[3], 5, input.ability ? 600 : 30)) input.ability = !input.ability;
    }
    return inputs_;
  }

 private:
  bool due(int& wait, int least, int most) {
    if (--wait > 0) return false;
    wait = random_.between(least, most);
    return true;
  }

  Random random_;
  Inputs inputs_{};
  std::array<std::array<int, 4>, max_players> waits_{};
};

struct RecordedRun {
  Replay replay;
  Status status;
  std::vector<uint64_t> hashes;  // by tick, from 0
};

// Where the rules know of absence, the second player drops out for a while after ten seconds.
inline RecordedRun record_run(const Config& config, uint32_t ticks) {
  Game game(config);
  Recorder recorder(config);
  BusyHands hands(config.seed);
  RecordedRun run{.hashes = {game.hash()}};
  for (uint32_t tick = 0; tick < ticks && !game.over(); ++tick) {
    Inputs inputs = hands.next();
    if (config.rules_version > 1 && config.options.players > 1 && tick / 100 == 6)
      inputs[1] = {.absent = true};
    game.tick(inputs);
    recorder.record(inputs, game);
    run.hashes.push_back(game.hash());
  }
  run.replay = recorder.finish(game);
  run.status = game.status();
  return run;
}

// Returns how many slices it took.
inline int finish_seek(Playback& playback) {
  int slices = 0;
  for (; playback.seeking(); ++slices) playback.work();
  return slices;
}

inline bool reproduces(Replay replay) {
  Playback playback(std::move(replay));
  playback.verify();
  finish_seek(playback);
  return playback.outcome().has_value() && !playback.error();
}

}  // namespace shardwake::replay
