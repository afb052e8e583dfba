// Keeps a frame's cues few, however many things happened in it.
#include "view/sound/cues.hpp"

namespace shardwake::view {
namespace {

float importance(const Cue& cue) { return cue.gain + (is_vital(cue.sound) ? 1.0F : 0.0F); }

}  // namespace

void CueList::add(const Cue& cue) {
  size_t alike = 0;
  Cue* quietest = nullptr;
  Cue* quietest_alike = nullptr;
  for (Cue& other : std::span(cues_.data(), size_)) {
    if (quietest == nullptr || importance(other) < importance(*quietest)) quietest = &other;
    if (other.sound != cue.sound) continue;
    ++alike;
    if (quietest_alike == nullptr || other.gain < quietest_alike->gain) quietest_alike = &other;
  }
  if (alike < max_alike && size_ < capacity) {
    cues_[size_++] = cue;
    return;
  }
  Cue* rival = alike < max_alike ? quietest : quietest_alike;
  if (rival != nullptr && importance(cue) > importance(*rival)) *rival = cue;
}

}  // namespace shardwake::view
