// An effect's worth is how loud it started, times how much of it is left.
#include "view/audio/voices.hpp"

#include <algorithm>
#include <cmath>

namespace shardwake::audio {
namespace {

// Two copies of a sound closer than this in time and place are heard as one, only louder and hollower.
constexpr double echo_seconds = 0.035;
constexpr float echo_pan = 0.5F;
constexpr double longest_wait_seconds = 0.4;
constexpr float worth_of_vital = 100;

Placement placement_of(const view::Cue& cue) { return {cue.gain, cue.pan, cue.pitch}; }

float distance_between(const view::Cue& a, const view::Cue& b) {
  return std::abs(a.pan - b.pan) + std::abs(a.gain - b.gain) + std::abs(a.pitch - b.pitch);
}

}  // namespace

void Voices::play(std::span<const view::Cue> cues) {
  const double now = output_.now();
  const view::CueList late = now - waiting_since_ < longest_wait_seconds ? waiting_ : view::CueList{};
  waiting_.clear();
  if (late.all().empty()) waiting_since_ = now;
  for (const std::span<const view::Cue> list : {late.all(), cues}) {
    for (const view::Cue& cue : list) {
      if (bank_.request(clip_of(cue.sound))) {
        start(clip_of(cue.sound), patch_of(cue.sound), placement_of(cue), view::is_vital(cue.sound));
      } else {
        waiting_.add(cue);
      }
    }
  }
}

void Voices::play(UiSound sound) {
  // The gesture that unlocks the sound is usually a menu press, and its clip fits in one slice.
  if (!bank_.request(clip_of(sound))) bank_.work();
  if (bank_.request(clip_of(sound))) start(clip_of(sound), patch_of(sound), {}, true);
}

void Voices::start(ClipId clip, const Patch& patch, const Placement& placement, bool vital) {
  const double now = output_.now();
  const auto worth_now = [now](const Effect& effect) {
    if (effect.ends <= now) return 0.0F;
    return effect.worth * static_cast<float>((effect.ends - now) / (effect.ends - effect.starts));
  };

  size_t alike = 0;
  Effect* least = effects_.data();
  Effect* least_alike = nullptr;
  for (Effect& effect : effects_) {
    if (worth_now(effect) < worth_now(*least)) least = &effect;
    if (effect.clip != clip || effect.ends <= now) continue;
    if (now - effect.starts < echo_seconds && std::abs(effect.pan - placement.pan) < echo_pan) return;
    ++alike;
    if (least_alike == nullptr || worth_now(effect) < worth_now(*least_alike)) least_alike = &effect;
  }

  Effect& slot = alike >= max_alike ? *least_alike : *least;
  const float loudness = std::pow(10.0F, static_cast<float>(patch.loudness) / 20);
  const float worth = loudness * placement.gain * (vital ? worth_of_vital : 1);
  if (worth <= worth_now(slot)) return;
  if (slot.ends > now) output_.stop(slot.id);
  const VoiceId id = output_.start({.clip = clip, .placement = placement});
  slot = {id, clip, placement.pan, worth, now, now + seconds_of(patch) / static_cast<double>(placement.rate)};
}

void Voices::hold(std::span<const view::Cue> loops) {
  std::array<bool, view::CueList::capacity> matched{};
  for (Loop& loop : loops_) {
    if (loop.id == 0) continue;
    // Loops have no identity: each sounding one follows the nearest of its kind.
    const view::Cue* nearest = nullptr;
    for (const view::Cue& cue : loops) {
      if (cue.sound != loop.cue.sound || matched[static_cast<size_t>(&cue - loops.data())]) continue;
      if (nearest == nullptr || distance_between(cue, loop.cue) < distance_between(*nearest, loop.cue))
        nearest = &cue;
    }
    if (nearest == nullptr) {
      output_.stop(loop.id);
      loop.id = 0;
      continue;
    }
    matched[static_cast<size_t>(nearest - loops.data())] = true;
    if (distance_between(*nearest, loop.cue) < 0.01F) continue;
    loop.cue = *nearest;
    output_.steer(loop.id, placement_of(loop.cue));
  }

  for (size_t i = 0; i < loops.size(); ++i) {
    const auto free = std::ranges::find(loops_, VoiceId{0}, &Loop::id);
    if (matched[i] || free == loops_.end() || !bank_.request(clip_of(loops[i].sound))) continue;
    *free = {
        output_.start({.clip = clip_of(loops[i].sound), .placement = placement_of(loops[i]), .loops = true}),
        loops[i]};
  }
}

void Voices::forget() {
  effects_ = {};
  loops_ = {};
  waiting_.clear();
}

}  // namespace shardwake::audio
