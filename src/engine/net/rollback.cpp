#include "engine/net/rollback.hpp"

#include <algorithm>

namespace shardwake::net {

Tick Rollback::run_to(Tick target, const InputLog& log) {
  const Tick was_at = tick_;
  const Tick certain = std::min(target, log.confirmed());
  Tick again = 0;
  // A match that stands still may confirm nothing more, and its end may be among the ticks not yet settled.
  const Tick due = target >= log.confirmed() + max_prediction ? 1 : most_unsettled;
  if (tick_ > settled_ && (target < tick_ || certain >= settled_ + due || guessed_wrong(log))) {
    simulation_.load();
    tick_ = settled_;
    again = was_at - settled_;
  }
  if (tick_ == settled_) {
    settle(std::min(certain, settled_ + most_ticks_at_once), log);
    if (settled_ < certain || settled_ >= target) return again;
    if (!saved_) simulation_.save();
    saved_ = true;
  }
  for (; tick_ < target; ++tick_) {
    Inputs& guess = guesses_[tick_ % guesses_.size()];
    guess = log.at(tick_);
    simulation_.advance(guess, false);
  }
  return again;
}

bool Rollback::guessed_wrong(const InputLog& log) const {
  for (Tick tick = settled_; tick < tick_; ++tick)
    if (guesses_[tick % guesses_.size()] != log.at(tick)) return true;
  return false;
}

void Rollback::settle(Tick up_to, const InputLog& log) {
  while (settled_ < up_to) {
    simulation_.advance(log.at(settled_), true);
    tick_ = ++settled_;
    saved_ = false;
    if (settled_ % ticks_per_check == 0)
      checks_[settled_ / ticks_per_check % checks_.size()] = {
          settled_, static_cast<uint32_t>(simulation_.state_hash())};
  }
}

void Rollback::restart() {
  simulation_.restart();
  tick_ = settled_ = 0;
  saved_ = false;
  checks_ = {};
}

std::optional<bool> Rollback::agrees(Check check) const {
  const Check& own = checks_[check.tick / ticks_per_check % checks_.size()];
  if (check.tick == 0 || own.tick != check.tick) return {};
  return own.hash == check.hash;
}

}  // namespace shardwake::net
