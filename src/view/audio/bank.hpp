// Synthesises every clip into an Output, a little each frame. A clip that is asked for goes to the front.
#pragma once

#include <array>
#include <optional>

#include "engine/audio/synthesiser.hpp"
#include "view/audio/patches.hpp"

namespace shardwake::audio {

class Bank {
 public:
  // Samples of synthesis in one frame.
  static constexpr ptrdiff_t slice = 60'000;

  explicit Bank(Output& output);

  // Does one slice.
  void work();
  // Tells whether the clip can be played, and hurries it if not.
  bool request(ClipId clip);

 private:
  enum class Stage : uint8_t { Queued, Wanted, Ready };

  [[nodiscard]] std::optional<ClipId> next_clip() const;

  Output& output_;
  std::array<Stage, clip_count> stages_{};
  std::optional<ClipId> current_;
  std::optional<Synthesiser> synthesiser_;  // released with its buffers once every clip is ready
};

}  // namespace shardwake::audio
