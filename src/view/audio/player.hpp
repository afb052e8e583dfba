// Turns the view's SoundFrames into sound. Nothing is opened or synthesised before unlock(), and where
// there is no sound device every call does nothing.
#pragma once

#include <cstdint>
#include <memory>

#include "view/sound/cues.hpp"

namespace shardwake::audio {

class Output;

enum class UiSound : uint8_t { Move, Accept, Back };

class Player {
 public:
  // Plays through Web Audio in the browser and SDL natively.
  Player();
  explicit Player(std::unique_ptr<Output> output);
  ~Player();
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;

  // Call it inside every user gesture: a browser may refuse one, or take the sound away again later.
  void unlock();
  // Call it every frame, in menus too: it also does a slice of the synthesis and schedules the music.
  void update(const view::SoundFrame& frame);
  // Menu sounds are heard while paused as well.
  void play_ui(UiSound sound);
  // Stops effects and music at once, and lets the device sleep.
  void set_paused(bool paused);
  // Volumes are slider positions from 0 to 1.
  void set_volumes(float music, float effects, bool muted);

 private:
  struct State;
  std::unique_ptr<State> state_;
};

}  // namespace shardwake::audio
