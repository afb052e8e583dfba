// The per-frame systems behind SoundStage. They write only to the Listener that this resource points at.
#pragma once

#include <algorithm>

#include "game/hud/hud.hpp"
#include "game/model/config.hpp"
#include "view/sound/listener.hpp"

namespace shardwake::ecs {
class App;
}

namespace shardwake::view {

struct Ears {
  Listener* listener = nullptr;
  game::Mode mode{};
};

// In this order, within a frame.
enum class Hearing : uint8_t { Begin, Events, State, End };

void event_sounds_plugin(ecs::App& app);
void state_sounds_plugin(ecs::App& app);

// Bosses and sector themes come in threes, in enum order, and an endless Voyage goes round them again.
template <class Enum>
Enum of_sector(Enum first, const game::Hud& hud) {
  return static_cast<Enum>(static_cast<int>(first) + (std::max(hud.sector, 1) - 1) % 3);
}

}  // namespace shardwake::view
