// The keys and the pointer, as one tick sees them. A tap shorter than a tick is still seen, once.
#pragma once

#include <array>
#include <bitset>
#include <glm/vec2.hpp>
#include <optional>
#include <string_view>

#include "engine/platform/button.hpp"

namespace shardwake::engine {

class Input {
 public:
  /// `button` is a key's `KeyboardEvent.code`, such as "KeyA", "ArrowLeft" or "Space", which is the same
  /// place on any layout. Or it is "Pointer": the mouse's button, or a finger. Any other name ends the
  /// program.
  [[nodiscard]] bool held(std::string_view button) const { return held_[index_of(button)]; }
  /// Whether it went down in this tick.
  [[nodiscard]] bool pressed(std::string_view button) const { return pressed_[index_of(button)]; }
  /// Where in the world the mouse or a finger is, if it has moved since the last tick.
  [[nodiscard]] std::optional<glm::vec2> pointer() const { return pointer_; }

 private:
  friend class Shell;

  static constexpr size_t buttons = 256;  // By scancode.
  static constexpr size_t pointer_button = 0;

  static size_t index_of(std::string_view button);
  void begin_tick();

  std::array<platform::Button, buttons> buttons_{};
  std::bitset<buttons> held_, pressed_;
  std::optional<glm::vec2> pointer_, next_pointer_;
};

}  // namespace shardwake::engine
