// Bookmarks lie at even spacing from tick 0 to the furthest tick reached. When they outgrow their budget,
// every other one goes and the spacing doubles.
#include "replay/playback.hpp"

#include <algorithm>
#include <string>

#include "replay/recordable.hpp"
#include "words.hpp"

namespace shardwake::replay {
namespace {

// A slice is counted in entities simulated, not in time, so that it is the same on every machine.
constexpr uint32_t entities_per_slice = 10'000;
constexpr uint32_t tick_overhead_in_entities = 100;

ReplayError divergence_at(uint32_t tick) {
  const uint32_t second = tick / game::ticks_per_second;
  const std::string time =
      std::to_string(second / 60) + (second % 60 < 10 ? ":0" : ":") + std::to_string(second % 60);
  return {ReplayFault::DoesNotReproduce, explain(words::unplayable::diverges, time)};
}

}  // namespace

Playback::Playback(Replay replay, int threads, game::Rulebook rulebook, size_t snapshot_budget)
    : replay_(std::move(replay)),
      game_(std::make_unique<game::Game>(replay_.config, threads, rulebook)),
      reader_(replay_.config),
      end_(replay_.ticks()),
      snapshot_budget_(snapshot_budget),
      unrecordable_(why_unrecordable(replay_.config)) {
  check();
  leave_bookmark();
}

bool Playback::step() {
  if (finished()) return false;
  const game::Inputs inputs = reader_.read(replay_.inputs);
  if (unrecordable_.empty()) unrecordable_ = why_unrecordable(replay_.config, inputs);
  game_->tick(inputs);
  ++tick_;
  check();
  if (!finished() && tick_ == bookmarks_.size() * spacing_) leave_bookmark();
  return true;
}

void Playback::check() {
  if (std::optional<ReplayError> fault = find_fault()) {
    error_ = std::move(fault);
    end_ = tick_;
  } else if (tick_ == replay_.ticks()) {
    outcome_ = game_->status();
  }
}

std::optional<ReplayError> Playback::find_fault() const {
  const bool at_checkpoint = tick_ > 0 && tick_ % ticks_per_checkpoint == 0;
  const bool at_end = tick_ == replay_.ticks();
  const uint64_t hash = at_checkpoint || at_end ? game_->hash() : 0;
  if (at_checkpoint && static_cast<uint32_t>(hash) != replay_.checkpoints[tick_ / ticks_per_checkpoint - 1])
    return divergence_at(tick_);
  if (at_end && hash != replay_.final_hash) return divergence_at(tick_);
  if (!at_end && game_->over()) return alteration(words::unplayable::why_past_end);
  // Garbled inputs decode to all sorts, so this is the cause only once the hashes have matched.
  if ((at_checkpoint || at_end) && !unrecordable_.empty()) return alteration(unrecordable_);
  if (at_end && replay_.inputs.size() != reader_.stream_size())
    return alteration(words::unplayable::why_input_length);
  if (at_end && !reader_.is_as_written(replay_.inputs))
    return alteration(words::unplayable::why_input_packing);
  return std::nullopt;
}

void Playback::leave_bookmark() {
  ecs::Snapshot world = game_->snapshot();
  const size_t bytes = world.bytes() + sizeof(Bookmark);
  bookmarks_.push_back({tick_, reader_, std::move(world), bytes});
  snapshot_bytes_ += bytes;
  while (snapshot_bytes_ > snapshot_budget_ && bookmarks_.size() > 1) {
    spacing_ *= 2;
    std::erase_if(bookmarks_, [this](const Bookmark& bookmark) { return bookmark.tick % spacing_ != 0; });
    snapshot_bytes_ = 0;
    for (const Bookmark& bookmark : bookmarks_) snapshot_bytes_ += bookmark.bytes;
  }
}

void Playback::seek(uint32_t tick) {
  target_ = std::min(tick, end_);
  const Bookmark& nearest = bookmarks_[std::min<size_t>(target_ / spacing_, bookmarks_.size() - 1)];
  if (target_ < tick_ || nearest.tick > tick_) {
    game_->restore(nearest.world);
    reader_ = nearest.reader;
    tick_ = nearest.tick;
  }
  origin_ = tick_;
}

void Playback::work() {
  const uint32_t cost = game_->status().entities + tick_overhead_in_entities;
  for (uint32_t spent = 0; spent < entities_per_slice && seeking(); spent += cost) step();
  if (tick_ > furthest_.tick) note_moments();
}

void Playback::note_moments() {
  const game::Status now = game_->status();
  if (now.wave > std::max(furthest_.wave, 1)) moments_.push_back({tick_});
  if (now.best_cascade > furthest_.best_cascade) {
    const Moment cascade{static_cast<uint32_t>(now.best_cascade_at), now.best_cascade};
    std::erase_if(moments_,
                  [&](const Moment& grown) { return grown.rocks > 0 && grown.tick == cascade.tick; });
    moments_.push_back(cascade);
  }
  furthest_ = now;
}

float Playback::progress() const {
  return seeking() ? static_cast<float>(tick_ - origin_) / static_cast<float>(target_ - origin_) : 1;
}

std::unique_ptr<game::Game> Playback::release_game() {
  bookmarks_.clear();
  snapshot_bytes_ = 0;
  return std::move(game_);
}

}  // namespace shardwake::replay
