// The native window's command line: shardwake-sim's options for a run, and a few of its own.
#pragma once

#include <glm/vec2.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "app/sim/arguments.hpp"
#include "view/settings.hpp"

namespace shardwake::app {

std::string window_usage();

struct WindowFlags {
  RunArguments run;  // With what was wrong, if anything.
  bool has_seed = false;
  bool has_pilot = false;
  std::string replay;
  glm::ivec2 size{1280, 720};
  std::optional<view::Quality> quality;
  bool mouse = false;
  bool muted = false;
};

WindowFlags parse_window_flags(std::span<const std::string_view> words);

}  // namespace shardwake::app
