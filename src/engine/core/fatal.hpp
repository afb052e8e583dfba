// For a caller's mistake that leaves nothing sensible to do.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string>

namespace shardwake {

[[noreturn]] inline void fatal(const std::string& message) {
  std::fputs((message + "\n").c_str(), stderr);
  std::abort();
}

}  // namespace shardwake
