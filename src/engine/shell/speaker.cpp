#include "engine/shell/speaker.hpp"

#include <algorithm>
#include <limits>

#include "engine/core/fatal.hpp"

namespace shardwake::engine {

void Speaker::open() {
  open_ = output_->open();
  if (!open_) return;
  output_->set_gains(1, 1);
  output_->set_standby(false);
}

void Speaker::play(const audio::Patch& patch, const audio::Placement& placement) {
  if (!open_) return;
  const auto index = static_cast<size_t>(std::ranges::find(clips_, patch) - clips_.begin());
  if (index > std::numeric_limits<audio::ClipId>::max())
    fatal("A game can play at most 256 different patches.");
  const auto clip = static_cast<audio::ClipId>(index);
  if (index == clips_.size()) {
    audio::Synthesiser synthesiser;
    synthesiser.begin(clips_.emplace_back(patch));
    ptrdiff_t budget = std::numeric_limits<ptrdiff_t>::max();
    synthesiser.advance(budget);
    output_->load(clip, synthesiser.clip());
  }
  output_->start({.clip = clip, .placement = placement});
}

}  // namespace shardwake::engine
