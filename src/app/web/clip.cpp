// Films a replay on a clock of its own, with its sound mixed in software, so that a slow machine makes the
// same clip as a fast one.
#include <cmath>
#include <cstring>

#include "app/web/engine.hpp"
#include "engine/audio/mixer.hpp"

namespace shardwake::app::web {
namespace {

// Enough to synthesise every sound, each of which would otherwise be missed the first time.
constexpr int warm_up_slices = 400;

struct Soundtrack {
  explicit Soundtrack(std::unique_ptr<audio::Mixer> output) : mixer(*output), player(std::move(output)) {
    const Settings usual;
    player.set_volumes(usual.music_volume, usual.effects_volume, false);
    player.unlock();
  }

  audio::Mixer& mixer;
  audio::Player player;
  int slices = 0;
};

Soundtrack& soundtrack() {
  static auto* const only = new Soundtrack(std::make_unique<audio::Mixer>());
  return *only;
}

}  // namespace

bool clip_prepare() {
  if (session().driver().catch_up()) return true;
  soundtrack().player.update({});
  return ++soundtrack().slices < warm_up_slices;
}

Bytes clip_frame(double seconds, bool hud) {
  Application& app = application();
  app.shows_hud = hud;
  app.session.advance(seconds * app.view.tempo(), app.inputs());
  app.draw(seconds);
  soundtrack().player.update(app.view.sounds());

  std::vector<audio::StereoSample> samples(std::lround(seconds * audio::Mixer::rate));
  soundtrack().mixer.render(samples);
  Bytes bytes;
  bytes.resize(std::span(samples).size_bytes());
  std::memcpy(bytes.data(), samples.data(), bytes.size());
  return bytes;
}

}  // namespace shardwake::app::web
