// Listens to a game and describes each frame as a SoundFrame. Like the rest of the view it only reads the
// game, and has its own random numbers.
#pragma once

#include <memory>

#include "view/sound/cues.hpp"

namespace shardwake::game {
class Game;
}

namespace shardwake::view {

struct Listener;

class SoundStage {
 public:
  SoundStage();
  ~SoundStage();
  SoundStage(const SoundStage&) = delete;
  SoundStage& operator=(const SoundStage&) = delete;

  // Once per Game: adds the per-frame systems that fill frame(). The stage must outlive their last run.
  void attach(game::Game& game);
  // After a seek: whatever was skipped over makes no sound.
  void reset();
  // The camera turns a quarter on an upright screen, and left and right turn with it.
  void set_portrait(bool portrait);

  [[nodiscard]] const SoundFrame& frame() const;

 private:
  std::unique_ptr<Listener> listener_;
};

}  // namespace shardwake::view
