// Replays on disk, for the programs that have one. A failure comes back as a message that names the file.
#pragma once

#include <cstdio>
#include <memory>
#include <string>
#include <vector>

#include "app/sim/output.hpp"
#include "replay/playback.hpp"

namespace shardwake::app {

/// Stops just past `most`, which is enough for a reader to refuse a larger file.
inline bool read_bytes(const std::string& path, size_t most, std::vector<uint8_t>& bytes) {
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  if (!file) return false;
  bytes.resize(most + 1);
  bytes.resize(std::fread(bytes.data(), 1, bytes.size(), file.get()));
  return std::ferror(file.get()) == 0;
}

struct VerifiedReplay {
  std::unique_ptr<replay::Playback> playback;  // Played to its end, or null.
  std::string error;
  bool unreadable = false;  // As opposed to holding no good replay.
};

inline VerifiedReplay verify_replay_file(const std::string& path) {
  std::vector<uint8_t> bytes;
  if (!read_bytes(path, replay::max_replay_bytes, bytes))
    return {.error = file_error("read", path), .unreadable = true};
  replay::DecodeResult decoded = replay::decode_replay(bytes);
  if (!decoded.replay) return {.error = path + ": " + decoded.error.message};
  auto playback = std::make_unique<replay::Playback>(std::move(*decoded.replay));
  for (playback->verify(); playback->seeking();) playback->work();
  if (playback->error()) return {.error = path + ": " + playback->error()->message};
  return {.playback = std::move(playback)};
}

}  // namespace shardwake::app
