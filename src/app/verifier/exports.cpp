// The verifier's wasm interface. An instance serves one replay at a time:
//
//   copy the bytes to reserve(size); decode(); header()
//   begin(); while (playing()) work(); result()
//
// error() is checked after decode() and before result(). A text lasts until the next call.
#include <emscripten.h>

#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "app/sim/levels.hpp"
#include "app/verifier/describe.hpp"
#include "replay/playback.hpp"
#include "replay/result.hpp"

namespace shardwake::app {
namespace {

struct Verifier {
  std::vector<uint8_t> bytes;
  replay::Replay replay;
  std::unique_ptr<replay::Playback> playback;
  std::string error, text;
};

Verifier& verifier() {
  static Verifier only;
  return only;
}

const char* answer(std::string text) { return (verifier().text = std::move(text)).c_str(); }

}  // namespace

extern "C" {

EMSCRIPTEN_KEEPALIVE const char* verifier_catalogue() { return answer(catalogue_json()); }

/// Enough of a file to tell that it is too large.
EMSCRIPTEN_KEEPALIVE size_t verifier_most_bytes() { return replay::max_replay_bytes + 1; }

/// Forgets the replay before.
EMSCRIPTEN_KEEPALIVE uint8_t* verifier_reserve(size_t size) {
  verifier() = {};
  verifier().bytes.resize(size);
  return verifier().bytes.data();
}

EMSCRIPTEN_KEEPALIVE void verifier_decode() {
  replay::DecodeResult decoded = replay::decode_replay(verifier().bytes);
  if (decoded.replay) verifier().replay = std::move(*decoded.replay);
  verifier().error = decoded.error.message;
}

EMSCRIPTEN_KEEPALIVE const char* verifier_error() {
  const auto& playback = verifier().playback;
  if (!playback) return verifier().error.c_str();
  const std::optional<replay::ReplayError>& error = playback->error();
  return error ? error->message.c_str() : "";
}

EMSCRIPTEN_KEEPALIVE const char* verifier_header() { return answer(header_json(verifier().replay)); }

/// As today's format spells them, whatever the file's was.
EMSCRIPTEN_KEEPALIVE const uint8_t* verifier_inputs() { return verifier().replay.inputs.data(); }
EMSCRIPTEN_KEEPALIVE size_t verifier_inputs_size() { return verifier().replay.inputs.size(); }

EMSCRIPTEN_KEEPALIVE void verifier_begin() {
  constexpr size_t no_snapshots = 0;  // It never seeks back.
  verifier().playback =
      std::make_unique<replay::Playback>(verifier().replay, 1, game::shipped_rules(), no_snapshots);
  verifier().playback->verify();
}

EMSCRIPTEN_KEEPALIVE bool verifier_playing() { return verifier().playback->seeking(); }
EMSCRIPTEN_KEEPALIVE void verifier_work() { verifier().playback->work(); }
EMSCRIPTEN_KEEPALIVE uint32_t verifier_tick() { return verifier().playback->tick(); }
EMSCRIPTEN_KEEPALIVE uint32_t verifier_entities() { return verifier().playback->game().status().entities; }

EMSCRIPTEN_KEEPALIVE const char* verifier_result() {
  const replay::Playback& playback = *verifier().playback;
  const replay::Replay& recorded = playback.replay();
  return answer(replay::result_line(playback.game(), {.practice = recorded.practice,
                                                      .bot = recorded.bot,
                                                      .absences = playback.absences(),
                                                      .level = level_name(recorded.config)}));
}
}

}  // namespace shardwake::app
