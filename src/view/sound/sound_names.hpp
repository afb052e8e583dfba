// The game names its sounds, in a Voice or an event, so a new enemy can use any of them with no code here.
#pragma once

#include <optional>
#include <string_view>

#include "view/sound/cues.hpp"

namespace shardwake::view {

[[nodiscard]] std::optional<Sound> sound_named(std::string_view name);

}  // namespace shardwake::view
