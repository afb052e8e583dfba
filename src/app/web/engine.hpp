// What the files that answer the page's calls share. A module instance holds one game, so it is a global
// here.
#pragma once

#include "app/application.hpp"
#include "app/web/values.hpp"

namespace shardwake::app::web {

#define CALL(Result, name, ...) Result name(__VA_ARGS__)
#include "app/web/calls.def"
#undef CALL

/// Between `open` and `close`.
Application& application();
inline Session& session() { return application().session; }

/// As they were last configured.
inline Assists assists;
/// What the last frame took, for the inspector.
inline double frame_seconds = 0;

}  // namespace shardwake::app::web
