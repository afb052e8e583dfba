#include "engine/shell/input.hpp"

#include <string>
#include <utility>

#include "engine/core/fatal.hpp"
#include "engine/platform/key.hpp"

namespace shardwake::engine {

size_t Input::index_of(std::string_view button) {
  if (button == "Pointer") return pointer_button;
  const platform::Key key = platform::Key::named(button);
  if (key.scancode == 0)
    fatal("There is no button called \"" + std::string(button) +
          "\". Names are like KeyA, ArrowLeft, Space and Pointer.");
  return key.scancode;
}

void Input::begin_tick() {
  for (size_t index = 0; index < buttons; ++index) {
    const bool down = buttons_[index].sample();
    pressed_[index] = down && !held_[index];
    held_[index] = down;
  }
  pointer_ = std::exchange(next_pointer_, std::nullopt);
}

}  // namespace shardwake::engine
