// The native window's gamepads, whose layouts SDL knows. In the browser the page reads them.
#pragma once

#include <vector>

#include "engine/platform/controls.hpp"

namespace shardwake::platform {

std::vector<Pad> read_gamepads(const PadMap& bindings);

}  // namespace shardwake::platform
