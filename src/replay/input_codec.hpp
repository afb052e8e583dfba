// Packs a run's inputs with adaptive binary arithmetic coding. Each tick asks a few yes-or-no questions,
// such as "did the fire button change?", and the coder learns the odds from how long that button has been
// up or down. A held key costs almost nothing, and a steady rhythm very little.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "game/model/config.hpp"
#include "game/model/input.hpp"

namespace shardwake::replay {

// Everything that writer and reader both know after the same ticks. It is small and copyable, so a
// snapshot can hold a place in the stream and a writer can go on from where a reader stopped.
struct InputModel {
  static constexpr size_t controls = 6;
  static constexpr size_t hold_classes = 16;

  struct Odds {
    uint16_t of_yes = 0x8000;  // in 65536ths
    uint8_t seen = 0;
  };
  struct Pilot {
    game::Input last{};
    std::array<uint8_t, controls> held{};  // ticks since each control changed
    uint8_t aim_step = 0;                  // how far the aim moved in the last tick
    bool aim_falling = false;
  };

  std::array<Pilot, game::max_players> pilots{};
  std::array<std::array<std::array<Odds, hold_classes>, 2>, controls>
      changes{};  // by control, state and hold
  std::array<Odds, 3> turns{};
  std::array<std::array<Odds, 32>, 5> aim{};  // by the previous step
  uint32_t low = 0;
  uint32_t high = 0xffffffff;
  uint32_t bytes_settled = 0;
  int players = 1;
  bool has_absences = true;  // but for a file of format 1
  bool overstepped = false;  // an aim's step was beyond -128 to 127, which no writer's is
};

class InputReader {
 public:
  explicit InputReader(const game::Config& config, bool has_absences = true);

  // Pass the same stream each time. Any bytes decode to valid inputs, and so does reading past the end.
  game::Inputs read(std::span<const uint8_t> stream);
  // The size of the stream that a writer makes of the ticks read so far.
  [[nodiscard]] size_t stream_size() const { return model_.bytes_settled + size_t{1}; }
  // Whether a stream of that size has the very bytes that a writer makes. Others can decode alike.
  [[nodiscard]] bool is_as_written(std::span<const uint8_t> stream) const;
  [[nodiscard]] const InputModel& model() const { return model_; }

 private:
  InputModel model_;
};

class InputWriter {
 public:
  explicit InputWriter(const game::Config& config);
  // Goes on after the ticks that `reader` has read from `stream`.
  InputWriter(const InputReader& reader, std::span<const uint8_t> stream);

  void write(const game::Inputs& inputs);
  [[nodiscard]] size_t size() const { return bytes_.size(); }
  // The stream so far. Writing may go on afterwards.
  [[nodiscard]] std::vector<uint8_t> stream() const;

 private:
  InputModel model_;
  std::vector<uint8_t> bytes_;
};

}  // namespace shardwake::replay
