// What the files of exported functions share. The page calls them with numbers; anything longer crosses in
// a buffer. A module instance holds one game, so that game is a global here.
#pragma once

#include <emscripten/em_macros.h>

#include <cstdint>
#include <vector>

#include "app/application.hpp"

#define SHARDWAKE_EXPORT extern "C" EMSCRIPTEN_KEEPALIVE

namespace shardwake::app {

/// Between sw_open and sw_close.
Application& application();

/// Bytes on their way in or out.
std::vector<uint8_t>& transfer();

}  // namespace shardwake::app
