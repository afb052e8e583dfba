// What a server can know without playing, as JSON. web/server/verifier/engine.ts has the types.
#pragma once

#include <string>

#include "replay/replay.hpp"

namespace shardwake::app {

/// What a replay claims. A Daily shot is named as a custom level here, since making one takes long.
std::string header_json(const replay::Replay& replay);

/// The modes of each rules version with the options that they have, and the built-in levels.
std::string catalogue_json();

}  // namespace shardwake::app
