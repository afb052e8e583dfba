#include "view/tempo.hpp"

#include <cmath>

#include "engine/core/math.hpp"

namespace shardwake::view {
namespace {

constexpr float slowest_rate = 0.28F, record_fade = 0.015F;

}  // namespace

float Tempo::rate() const {
  if (age_ < beat_.stop) return 0;
  if (age_ >= beat_.stop + beat_.slow) return 1;
  return slowest_rate + (1 - slowest_rate) * square((age_ - beat_.stop) / beat_.slow);
}

void Tempo::advance(float seconds, bool steady) {
  steady_ = steady;
  age_ += seconds;
  rested_ += seconds;
  record_ *= std::exp(-record_fade * seconds);
  if (steady) beat_ = {0, 0};
}

// A lesser beat does not cut a greater one short.
void Tempo::strike(Beat beat) {
  if (steady_ || age_ + beat.slow < beat_.slow) return;
  beat_ = beat;
  age_ = 0;
}

bool Tempo::is_great(uint32_t length, uint32_t least) {
  if (length < least || static_cast<float>(length) <= record_) return false;
  record_ = static_cast<float>(length);
  if (rested_ < rest) return false;
  rested_ = 0;
  return true;
}

}  // namespace shardwake::view
