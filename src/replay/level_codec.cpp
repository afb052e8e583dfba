#include "replay/level_codec.hpp"

#include <algorithm>

#include "engine/core/bytes.hpp"
#include "game/rulebook.hpp"
#include "replay/envelope.hpp"
#include "words.hpp"

namespace shardwake::replay {
namespace {

using game::Level, game::Piece, game::PieceKind, game::Spot, game::TrickShot;

constexpr size_t checksum_bytes = 2;

/// Numbers in as few bits as their ranges need. Reading and writing are one walk, so they cannot drift apart.
class Bits {
 public:
  Bits(std::vector<uint8_t>& bytes, bool writing) : bytes_(bytes), writing_(writing) {}

  template <class T>
  void code(T& value, int least, int most) {
    value = static_cast<T>(number(static_cast<int>(value), least, most));
  }

  void spot(Spot& spot, int most_x = Spot::most_x, int most_y = Spot::most_y) {
    code(spot.x, -most_x, most_x);
    code(spot.y, -most_y, most_y);
  }

  bool flag(bool value) { return number(value ? 1 : 0, 0, 1) == 1; }

  /// What is read is always in range. Bytes that say otherwise then fail to come out the same.
  int number(int value, int least, int most) {
    const auto range = static_cast<unsigned>(most - least);
    unsigned read = 0;
    for (unsigned bit = 0; range >> bit != 0; ++bit, ++at_) {
      if (writing_ && at_ % 8 == 0) bytes_.push_back(0);
      if (writing_) bytes_.back() |= (static_cast<unsigned>(value - least) >> bit & 1U) << at_ % 8;
      if (at_ / 8 < bytes_.size()) read |= (bytes_[at_ / 8] >> at_ % 8 & 1U) << bit;
    }
    return least + static_cast<int>(std::min(read, range));
  }

 private:
  std::vector<uint8_t>& bytes_;
  bool writing_;
  size_t at_ = 0;
};

void code_piece(Bits& bits, Piece& piece) {
  bits.spot(piece.at);
  bits.code(piece.kind, 0, static_cast<int>(PieceKind::Freighter));
  bits.code(piece.size, 0, 2);
  if (piece.kind == PieceKind::Mirror) bits.code(piece.tilt, 0, Piece::tilts - 1);
  if (!bits.flag(piece.moves())) return;
  bits.code(piece.orbit, -1, 1);
  bits.spot(piece.swing, Piece::longest_swing, Piece::longest_swing);
}

void code_level(Bits bits, Level& level) {
  bits.number(level_format_version, 0, 255);
  bits.code(level.rules, 0, UINT16_MAX);
  level.title.resize(bits.number(static_cast<int>(level.title.size()), 0, 255));
  for (char& letter : level.title)
    letter = static_cast<char>(bits.number(static_cast<uint8_t>(letter), 0, 255));
  bits.code(level.par, 1, Level::most_par);
  bits.spot(level.ship);
  bits.code(level.heading, 0, TrickShot::headings - 1);
  bits.code(level.stops, 1, Level::most_stops);
  if (level.stops > 1) bits.spot(level.rail_end);
  level.wraps = bits.flag(level.wraps);
  bits.code(level.period, Level::least_period, Level::most_period);
  bits.spot(level.pivot);
  bits.code(level.upgrades, 0, (1 << game::level_upgrades.size()) - 1);
  bits.code(level.best, 0, Level::most_best);
  if (bits.flag(level.hint.has_value())) {
    TrickShot& hint = level.hint.emplace(level.hint.value_or(TrickShot{}));
    bits.code(hint.stop, 0, level.stops - 1);
    bits.code(hint.heading, 0, TrickShot::headings - 1);
    bits.code(hint.moment, 0, level.period_ticks() - 1);
  }
  level.pieces.resize(bits.number(static_cast<int>(level.pieces.size()), 0, Level::most_pieces));
  for (Piece& piece : level.pieces) code_piece(bits, piece);
}

}  // namespace

bool is_title(std::string_view text) {
  const auto begins_character = [](uint8_t byte) { return byte >> 6U != 2; };
  return std::ranges::none_of(text, [](uint8_t byte) { return byte < ' '; }) &&
         text.size() <= 4 * Level::longest_title &&
         static_cast<size_t>(std::ranges::count_if(text, begins_character)) <= Level::longest_title;
}

std::string level_rules_error(uint16_t rules) {
  if (game::features_of({rules, game::Mode::Trick}).level) return {};
  return explain(rules > game::latest_rules_version ? words::unplayable::level_newer_rules
                                                    : words::unplayable::level_rules,
                 std::to_string(rules));
}

std::vector<uint8_t> pack_level(const Level& level) {
  std::vector<uint8_t> bytes;
  Level copy = level;
  code_level({bytes, true}, copy);
  const uint32_t checksum = crc32_of(bytes);
  bytes.insert(bytes.end(), {static_cast<uint8_t>(checksum), static_cast<uint8_t>(checksum >> 8U)});
  return bytes;
}

ReadLevel unpack_level(std::span<const uint8_t> bytes) {
  const auto refuse = [](std::string_view message) { return ReadLevel{.error = std::string(message)}; };
  if (bytes.size() <= checksum_bytes) return refuse(words::unplayable::level_altered);
  const auto body = bytes.first(bytes.size() - checksum_bytes);
  if (ByteReader(bytes.last(checksum_bytes)).u16() != static_cast<uint16_t>(crc32_of(body)))
    return refuse(words::unplayable::level_altered);
  if (bytes[0] > level_format_version) return refuse(words::unplayable::level_newer);
  std::vector<uint8_t> source(body.begin(), body.end());
  Level level;
  code_level({source, false}, level);
  if (!is_title(level.title) || !std::ranges::equal(pack_level(level), bytes))
    return refuse(words::unplayable::level_altered);
  if (std::string error = level_rules_error(level.rules); !error.empty()) return {.error = std::move(error)};
  return {game::SharedLevel(std::move(level))};
}

}  // namespace shardwake::replay
