// Marks a constant that only the late part of a web build reads, so that it is downloaded with that part.
// Until then its bytes are zero. scripts/engine/late-data.ts moves them.
#pragma once

#ifdef __EMSCRIPTEN__
#define SHARDWAKE_LATE_DATA [[gnu::section("late")]]
#else
#define SHARDWAKE_LATE_DATA
#endif

namespace shardwake {

/// Call a late function through this, and no optimiser can fold it into a caller that is downloaded first.
template <auto function>
inline decltype(function) const volatile apart = function;

}  // namespace shardwake
