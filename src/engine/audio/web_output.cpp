// The browser's output: it forwards each call to web_output.js, which keeps one Web Audio graph per handle.
#ifdef __EMSCRIPTEN__

#include "engine/audio/output.hpp"

extern "C" {
bool speaker_open(const void* handle, float smoothing);
void speaker_close(const void* handle);
bool speaker_running(const void* handle);
double speaker_now(const void* handle);
void speaker_set_standby(const void* handle, bool standby);
void speaker_set_gains(const void* handle, float music, float effects);
void speaker_load(const void* handle, int clip, const float* left, const float* right, size_t length,
                  int rate);
uint32_t speaker_start(const void* handle, int clip, int bus, float gain, float pan, float rate, double when,
                       float hold, float release, bool loops);
void speaker_steer(const void* handle, uint32_t voice, float gain, float pan, float rate);
void speaker_stop(const void* handle, uint32_t voice);
void speaker_stop_all(const void* handle);
}

namespace shardwake::audio {
namespace {

class WebOutput final : public Output {
 public:
  WebOutput() = default;
  WebOutput(const WebOutput&) = delete;
  WebOutput& operator=(const WebOutput&) = delete;
  ~WebOutput() override { speaker_close(this); }

  bool open() override { return speaker_open(this, smoothing_seconds); }
  [[nodiscard]] bool running() const override { return speaker_running(this); }
  [[nodiscard]] double now() const override { return speaker_now(this); }
  void set_standby(bool standby) override { speaker_set_standby(this, standby); }
  void set_gains(float music, float effects) override { speaker_set_gains(this, music, effects); }

  void load(ClipId id, const Clip& clip) override {
    const float* right = clip.right.empty() ? nullptr : clip.right.data();
    speaker_load(this, id, clip.left.data(), right, clip.left.size(), clip_rate);
  }
  VoiceId start(const Voice& voice) override {
    const auto [gain, pan, rate] = voice.placement;
    return speaker_start(this, voice.clip, static_cast<int>(voice.bus), gain, pan, rate, voice.when,
                         voice.hold, voice.release, voice.loops);
  }
  void steer(VoiceId id, const Placement& to) override { speaker_steer(this, id, to.gain, to.pan, to.rate); }
  void stop(VoiceId id) override { speaker_stop(this, id); }
  void stop_all() override { speaker_stop_all(this); }
};

}  // namespace

std::unique_ptr<Output> make_device_output() { return std::make_unique<WebOutput>(); }

}  // namespace shardwake::audio

#endif
