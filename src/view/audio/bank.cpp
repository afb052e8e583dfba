// One clip is in the synthesiser at a time.
#include "view/audio/bank.hpp"

#include <algorithm>

namespace shardwake::audio {
namespace {

const Patch& patch_of_clip(size_t clip) {
  if (clip < ui_sound_count) return patch_of(static_cast<UiSound>(clip));
  clip -= ui_sound_count;
  if (clip < instrument_count) return patch_of(static_cast<Instrument>(clip));
  return patch_of(static_cast<view::Sound>(clip - instrument_count));
}

}  // namespace

Bank::Bank(Output& output) : output_(output) {
  double longest = 0;
  for (size_t clip = 0; clip < clip_count; ++clip)
    longest = std::max(longest, seconds_of(patch_of_clip(clip)));
  synthesiser_.emplace(longest);
}

void Bank::work() {
  ptrdiff_t budget = slice;
  while (budget > 0 && synthesiser_) {
    if (!current_) {
      current_ = next_clip();
      if (!current_) return synthesiser_.reset();
      synthesiser_->begin(patch_of_clip(*current_));
    }
    if (!synthesiser_->advance(budget)) return;
    output_.load(*current_, synthesiser_->clip());
    stages_[*current_] = Stage::Ready;
    current_.reset();
  }
}

bool Bank::request(ClipId clip) {
  if (stages_[clip] == Stage::Ready) return true;
  stages_[clip] = Stage::Wanted;
  return false;
}

// Shortest first within each stage: the sounds heard most often are the short ones, and they never wait
// behind a pad.
std::optional<ClipId> Bank::next_clip() const {
  std::optional<ClipId> next;
  double least = 0;
  for (size_t clip = 0; clip < clip_count; ++clip) {
    if (stages_[clip] == Stage::Ready) continue;
    const double rank = seconds_of(patch_of_clip(clip)) + (stages_[clip] == Stage::Wanted ? 0 : 100);
    if (next && rank >= least) continue;
    next = static_cast<ClipId>(clip);
    least = rank;
  }
  return next;
}

}  // namespace shardwake::audio
