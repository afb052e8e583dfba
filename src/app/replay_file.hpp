// Replays on disk, for the programs that have one. A failure comes back as a message that names the file.
#pragma once

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <span>
#include <string>
#include <vector>

#include "game/replay/replay.hpp"

namespace shardwake::app {

struct ReplayFile {
  std::vector<uint8_t> bytes;
  std::string error;  // Empty if the file could be read, whatever it holds.
};

inline std::string file_error(const char* action, const std::string& path) {
  const std::string cause = std::strerror(errno);
  return std::string("cannot ") + action + " '" + path + "': " + cause;
}

/// Stops reading just past the largest replay, which is enough for decode_replay to refuse a larger file.
inline ReplayFile read_replay_file(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "rb");
  if (file == nullptr) return {.error = file_error("read", path)};
  ReplayFile result;
  std::array<uint8_t, 4096> block{};
  while (result.bytes.size() <= game::max_replay_bytes && std::feof(file) == 0 && result.error.empty()) {
    const size_t count = std::fread(block.data(), 1, block.size(), file);
    if (std::ferror(file) != 0) result.error = file_error("read", path);
    result.bytes.insert(result.bytes.end(), block.begin(), block.begin() + count);
  }
  std::fclose(file);
  return result;
}

/// Why `path` cannot be written, or empty. It lets a program fail before a long run, and changes no content.
inline std::string check_writable(const std::string& path) {
  std::FILE* file = std::fopen(path.c_str(), "ab");
  return file != nullptr && std::fclose(file) == 0 ? "" : file_error("write", path);
}

/// Why it failed, or empty.
inline std::string write_replay_file(const std::string& path, std::span<const uint8_t> bytes) {
  std::FILE* file = std::fopen(path.c_str(), "wb");
  if (file == nullptr) return file_error("write", path);
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && written ? "" : file_error("write", path);
}

}  // namespace shardwake::app
