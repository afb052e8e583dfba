// Where sound comes out. An output holds clips and plays them on a clock and a thread of its own, through
// two buses and a limiter, so a slow frame cannot make it stutter.
#pragma once

#include <cstdint>
#include <memory>

#include "engine/audio/synthesiser.hpp"

namespace shardwake::audio {

using ClipId = uint8_t;
using VoiceId = uint32_t;

enum class Bus : uint8_t { Music, Effects };

struct Placement {
  float gain = 1;
  float pan = 0;   // -1 left, +1 right, by the rule of Web Audio's StereoPannerNode
  float rate = 1;  // speed and pitch together
};

struct Voice {
  ClipId clip = 0;
  Bus bus = Bus::Effects;
  Placement placement{};
  double when = 0;    // on the output's clock; the past means now
  float hold = 0;     // seconds until it starts to fade; 0 plays the whole clip
  float release = 0;  // the time constant of that fade
  bool loops = false;
};

// The time constant of every change that would click if it were sudden.
inline constexpr float smoothing_seconds = 0.015F;

class Output {
 public:
  Output() = default;
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;
  virtual ~Output() = default;

  // Opens the device, or wakes it if the system stopped it. Nothing else is called until this returns true.
  virtual bool open() = 0;
  [[nodiscard]] virtual bool running() const = 0;
  [[nodiscard]] virtual double now() const = 0;
  // On standby the device may sleep whenever no voice is sounding.
  virtual void set_standby(bool standby) = 0;
  virtual void set_gains(float music, float effects) = 0;

  virtual void load(ClipId id, const Clip& clip) = 0;
  virtual VoiceId start(const Voice& voice) = 0;
  // These do nothing to a voice that has ended.
  virtual void steer(VoiceId id, const Placement& placement) = 0;
  virtual void stop(VoiceId id) = 0;
  virtual void stop_all() = 0;
};

// Web Audio in the browser, and SDL natively.
[[nodiscard]] std::unique_ptr<Output> make_device_output();

}  // namespace shardwake::audio
