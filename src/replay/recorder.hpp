// Writes down a run as it is played. Inputs are packed as they come, into room reserved at the start.
#pragma once

#include <cstdint>

#include "game/game.hpp"
#include "replay/input_codec.hpp"
#include "replay/replay.hpp"

namespace shardwake::replay {

class Recorder {
 public:
  explicit Recorder(const game::Config& config);
  // Goes on from a moment of an earlier run, to continue it or to take it over.
  Recorder(const Replay& replay, uint32_t up_to_tick);

  // Call it after each Game::tick, with the inputs of that tick. Ticks after the game's end are left out.
  void record(const game::Inputs& inputs, const game::Game& after_tick);
  void mark_practice() { replay_.practice = true; }
  void mark_bot() { replay_.bot = true; }
  [[nodiscard]] bool practice() const { return replay_.practice; }
  // At the format's limits the recording ends and the game goes on without it.
  [[nodiscard]] bool full() const { return full_; }

  // The run so far. Recording may go on afterwards.
  [[nodiscard]] Replay finish(const game::Game& game) const;

 private:
  [[nodiscard]] bool at_limit() const;

  Replay replay_;
  InputWriter writer_;
  bool full_ = false;
  bool over_ = false;
};

}  // namespace shardwake::replay
