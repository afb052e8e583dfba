// The native output: a Mixer that SDL's audio thread pulls from, behind a lock.
#ifndef __EMSCRIPTEN__

#include <SDL.h>

#include <mutex>

#include "engine/audio/mixer.hpp"

namespace shardwake::audio {
namespace {

class SdlOutput final : public Output {
 public:
  SdlOutput() = default;
  SdlOutput(const SdlOutput&) = delete;
  SdlOutput& operator=(const SdlOutput&) = delete;
  ~SdlOutput() override {
    if (device_ != 0) SDL_CloseAudioDevice(device_);
    if (started_) SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  bool open() override {
    if (tried_) return device_ != 0;
    tried_ = true;
    started_ = SDL_InitSubSystem(SDL_INIT_AUDIO) == 0;
    SDL_AudioSpec wanted{};
    wanted.freq = Mixer::rate;
    wanted.format = AUDIO_F32SYS;
    wanted.channels = 2;
    wanted.samples = 512;
    wanted.callback = fill;
    wanted.userdata = this;
    if (started_) device_ = SDL_OpenAudioDevice(nullptr, 0, &wanted, nullptr, 0);
    if (device_ == 0) {
      SDL_Log("Playing without sound: %s", SDL_GetError());
      return false;
    }
    SDL_PauseAudioDevice(device_, 0);
    return true;
  }

  [[nodiscard]] bool running() const override {
    return SDL_GetAudioDeviceStatus(device_) == SDL_AUDIO_PLAYING;
  }
  [[nodiscard]] double now() const override { return locked()->now(); }
  void set_standby(bool /*standby*/) override {}
  void set_gains(float music, float effects) override { locked()->set_gains(music, effects); }
  void load(ClipId id, const Clip& clip) override { locked()->load(id, clip); }
  VoiceId start(const Voice& voice) override { return locked()->start(voice); }
  void steer(VoiceId id, const Placement& placement) override { locked()->steer(id, placement); }
  void stop(VoiceId id) override { locked()->stop(id); }
  void stop_all() override { locked()->stop_all(); }

 private:
  // Holds the lock until the end of the expression that uses it.
  struct Locked {
    std::scoped_lock<std::mutex> lock;
    Mixer* mixer;
    Mixer* operator->() const { return mixer; }
  };
  [[nodiscard]] Locked locked() const { return {std::scoped_lock(mutex_), &mixer_}; }

  static void fill(void* self, Uint8* bytes, int size) {
    auto* samples = reinterpret_cast<StereoSample*>(bytes);
    static_cast<SdlOutput*>(self)->locked()->render(
        {samples, static_cast<size_t>(size) / sizeof(StereoSample)});
  }

  mutable std::mutex mutex_;
  mutable Mixer mixer_;
  SDL_AudioDeviceID device_ = 0;
  bool tried_ = false;
  bool started_ = false;
};

}  // namespace

std::unique_ptr<Output> make_device_output() { return std::make_unique<SdlOutput>(); }

}  // namespace shardwake::audio

#endif
