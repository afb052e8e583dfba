// The view draws with the engine's renderer, and speaks in its terms throughout.
#pragma once

#include "engine/render/assets.hpp"
#include "engine/render/noise.hpp"

namespace shardwake::view {

using namespace render;

}  // namespace shardwake::view
