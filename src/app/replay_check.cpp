#include "app/replay_check.hpp"

#include <algorithm>

namespace shardwake::app {
namespace {

std::unique_ptr<replay::Playback> begin_verifying(replay::Replay replay) {
  auto playback = std::make_unique<replay::Playback>(std::move(replay));
  playback->verify();
  return playback;
}

}  // namespace

ReplayCheck::ReplayCheck(std::span<const uint8_t> bytes, std::span<const uint8_t> ghost_bytes) {
  replay::DecodeResult decoded = replay::decode_replay(bytes);
  error = decoded.error.message;
  if (!decoded.replay) return;
  run = begin_verifying(std::move(*decoded.replay));

  std::optional<replay::Replay> rival = replay::decode_replay(ghost_bytes).replay;
  const game::Config& own = run->replay().config;
  if (rival && rival->config.mode == own.mode && rival->config.seed == own.seed)
    ghost = begin_verifying(std::move(*rival));
}

float ReplayCheck::work() {
  constexpr float nearly_done = 0.999F;
  if (run && run->error()) error = run->error()->message;
  if (!error.empty()) return 1;
  if (run->seeking()) {
    run->work();
    return std::min(run->progress() / (ghost ? 2.0F : 1.0F), nearly_done);
  }
  if (ghost && ghost->error()) ghost.reset();
  if (!ghost) return 1;

  const uint32_t alongside = std::min(run->tick(), ghost->replay().ticks());
  const bool verified = ghost->outcome().has_value();
  if (verified && ghost->tick() == alongside) return 1;
  if (verified && !ghost->seeking()) ghost->seek(alongside);
  ghost->work();
  return verified ? nearly_done : std::min((1 + ghost->progress()) / 2, nearly_done);
}

}  // namespace shardwake::app
