// A recording that reaches a limit ends on a checkpoint, whose hash becomes the final one.
#include "replay/recorder.hpp"

#include <algorithm>

namespace shardwake::replay {
namespace {

constexpr size_t max_checkpoints = max_replay_ticks / ticks_per_checkpoint;

// Leaves room for the header, every checkpoint, and the wildest input until the next one.
constexpr size_t max_input_bytes = max_replay_bytes - (size_t{128} << 10U);

InputWriter writer_after(const Replay& replay, uint32_t ticks) {
  InputReader reader(replay.config);
  for (uint32_t tick = 0; tick < ticks; ++tick) reader.read(replay.inputs);
  return {reader, replay.inputs};
}

}  // namespace

Recorder::Recorder(const game::Config& config)
    : Recorder(Replay{.config = without_foreign_options(config)}, 0) {}

Recorder::Recorder(const Replay& replay, uint32_t up_to_tick)
    : replay_{.config = replay.config,
              .practice = replay.practice,
              .bot = replay.bot,
              .tick_count = std::min(up_to_tick, replay.ticks())},
      writer_(writer_after(replay, replay_.ticks())) {
  replay_.checkpoints.reserve(max_checkpoints);
  replay_.checkpoints.assign(replay.checkpoints.begin(),
                             replay.checkpoints.begin() + replay_.ticks() / ticks_per_checkpoint);
  replay_.final_hash = replay.final_hash;
  full_ = replay_.ticks() == replay.ticks() && at_limit();
}

void Recorder::record(const game::Inputs& inputs, const game::Game& after_tick) {
  if (full_ || over_) return;
  writer_.write(inputs);
  over_ = after_tick.over();
  const bool at_checkpoint = ++replay_.tick_count % ticks_per_checkpoint == 0;
  if (at_checkpoint || over_) replay_.final_hash = after_tick.hash();
  if (!at_checkpoint) return;
  replay_.checkpoints.push_back(static_cast<uint32_t>(replay_.final_hash));
  full_ = at_limit();
}

bool Recorder::at_limit() const {
  return replay_.ticks() >= max_replay_ticks || writer_.size() > max_input_bytes;
}

Replay Recorder::finish(const game::Game& game) const {
  Replay replay = replay_;
  replay.inputs = writer_.stream();
  if (!full_ && !over_) replay.final_hash = game.hash();
  return replay;
}

}  // namespace shardwake::replay
