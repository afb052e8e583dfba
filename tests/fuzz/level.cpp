// Any bytes, as a level's file or its compact form, are refused with a message or are a level that can be
// played and written again.
#include "bot/levels/rehearsal.hpp"
#include "fuzz.hpp"
#include "replay/envelope.hpp"
#include "replay/level_json.hpp"

namespace shardwake::fuzz {
namespace {

void check_level(const replay::ReadLevel& read) {
  if (!read.level) return require(!read.error.empty());
  require(replay::unpack_level(replay::pack_level(*read.level)).level == read.level);
  if (!game::config_error(game::config_of(read.level)).empty()) return;
  bot::Rehearsal rehearsal(read.level);
  rehearsal.play(rehearsal.start(), read.level->hint.value_or(game::TrickShot{}));
}

}  // namespace

void test_one(std::span<const uint8_t> bytes) {
  const replay::ReadLevel file = replay::read_level(std::string(bytes.begin(), bytes.end()));
  check_level(file);
  if (file.level) require(replay::read_level(replay::write_level(*file.level)).level == file.level);

  // Mutations never get past the checksum, so the bytes are given a true one.
  std::vector<uint8_t> packed(bytes.begin(), bytes.end());
  const uint32_t checksum = replay::crc32_of(packed);
  packed.insert(packed.end(), {static_cast<uint8_t>(checksum), static_cast<uint8_t>(checksum >> 8U)});
  check_level(replay::unpack_level(packed));
}

}  // namespace shardwake::fuzz
