// An Output that mixes in software, as web_output.js does with Web Audio nodes. Its clock is the number of
// samples rendered, so it can feed a sound card or a file. It is not thread-safe.
#pragma once

#include <array>
#include <span>
#include <vector>

#include "engine/audio/output.hpp"

namespace shardwake::audio {

class Mixer : public Output {
 public:
  static constexpr int rate = 48000;
  static constexpr float ceiling = 0.8F;  // no sample exceeds it

  bool open() override { return true; }
  [[nodiscard]] bool running() const override { return true; }
  [[nodiscard]] double now() const override { return static_cast<double>(clock_) / rate; }
  void set_standby(bool /*standby*/) override {}
  void set_gains(float music, float effects) override { bus_gains_ = {music, effects}; }

  void load(ClipId id, const Clip& clip) override;
  VoiceId start(const Voice& voice) override;
  void steer(VoiceId id, const Placement& placement) override;
  void stop(VoiceId id) override;
  void stop_all() override;

  // Overwrites `out` with the next samples.
  void render(std::span<StereoSample> out);
  [[nodiscard]] size_t voices_sounding() const;

 private:
  struct Samples {
    std::vector<float> left;
    std::vector<float> right;
  };
  struct Channel {
    VoiceId id = 0;  // 0 while free
    Voice voice;
    int64_t starts = 0;
    int64_t fades = 0;
    double position = 0;
    Placement current;
  };

  void mix(Channel& channel, std::span<StereoSample> out) const;
  void fade_out(Channel& channel) const;
  void limit(std::span<StereoSample> out);

  std::vector<Samples> clips_;
  std::array<Channel, 192> channels_{};
  std::array<float, 2> bus_gains_{1, 1};
  VoiceId last_id_ = 0;
  int64_t clock_ = 0;
  float held_peak_ = ceiling;
};

}  // namespace shardwake::audio
