// Every input of a match, as far as this peer knows. Below confirmed() nothing changes again.
#pragma once

#include <vector>

#include "engine/net/model.hpp"

namespace shardwake::net {

class InputLog {
 public:
  /// No honest peer gets this far past another's confirmed tick, so later inputs are not taken.
  static constexpr Tick max_lead = 3 * max_prediction;

  explicit InputLog(Seats open);

  [[nodiscard]] Tick confirmed() const { return confirmed_; }
  [[nodiscard]] Tick held(int seat) const { return held_[seat]; }
  /// A hash of the inputs before `tick`, which is at most confirmed().
  [[nodiscard]] uint32_t digest(Tick tick) const { return tick == 0 ? 0 : rows_[tick - 1].digest; }
  /// The digest of a log that had `digest`, and is one tick longer.
  [[nodiscard]] static uint32_t digest_after(uint32_t digest, const Inputs& inputs);

  /// What is known, or else the best guess: that the player goes on as before.
  [[nodiscard]] Input at(Tick tick, int seat) const;
  [[nodiscard]] Inputs at(Tick tick) const;

  /// Takes the seat's next input. False if that would be past max_lead.
  bool add(int seat, Input input);
  /// Every open seat must be held that far.
  void confirm(Tick up_to);

  /// The seat is absent from `tick`, which is from confirmed() to held(seat).
  void close(int seat, Tick tick);
  /// The seat is absent until `tick`, and gives inputs from there.
  void open(int seat, Tick tick);
  /// Forgets all from `tick`, which is at most confirmed(), and closes every seat.
  void truncate(Tick tick);

 private:
  struct Row {
    Inputs inputs{};
    uint32_t digest = 0;
  };

  std::vector<Row> rows_;
  std::array<Tick, max_seats> held_{};
  Tick confirmed_ = 0;
  Seats open_;
};

}  // namespace shardwake::net
