#include "app/native/flags.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <vector>

namespace shardwake::app {
namespace {

bool read_side(std::string_view text, int& side) {
  const auto [stop, fault] = std::from_chars(text.data(), text.data() + text.size(), side);
  return fault == std::errc{} && stop == text.data() + text.size() && side >= 64 && side <= 8192;
}

// Returns what the value should have been, or nothing.
std::string_view apply_window_option(WindowFlags& flags, std::string_view option, std::string_view value) {
  if (option == "--replay") {
    flags.replay = value;
    return value.empty() ? "a file" : "";
  }
  if (option == "--size") {
    const size_t x = value.find('x');
    const bool read = x != std::string_view::npos && read_side(value.substr(0, x), flags.size.x) &&
                      read_side(value.substr(x + 1), flags.size.y);
    return read ? "" : "like 1280x720, with sides from 64 to 8192";
  }
  constexpr std::array<std::string_view, 3> levels{"low", "medium", "high"};
  const auto level = std::ranges::find(levels, value) - levels.begin();
  if (level < std::ssize(levels)) flags.quality = static_cast<view::Quality>(level);
  return flags.quality || value == "auto" ? "" : "auto, low, medium or high";
}

}  // namespace

std::string window_usage() {
  return R"(usage: shardwake [--mode MODE] [--seed N] [--players N] [--ship NAME] [--difficulty 0..6] [--rocks N]
                 [--rules N] [--pilot idle|novice|expert] [--ticks N] [--record FILE] [--replay FILE]
                 [--level ID|FILE|YYYYMMDD] [--seconds N]
                 [--size WIDTHxHEIGHT] [--quality auto|low|medium|high] [--mouse] [--muted]
MODE is )" +
         mode_choices() + ".\n";
}

WindowFlags parse_window_flags(std::span<const std::string_view> words) {
  WindowFlags flags;
  std::vector<std::string_view> run_words;
  bool has_mode = false;
  for (size_t i = 0; i < words.size(); ++i) {
    const size_t equals = words[i].find('=');
    const std::string_view option = words[i].substr(0, equals);
    if (words[i] == "--mouse") {
      flags.mouse = true;
    } else if (words[i] == "--muted") {
      flags.muted = true;
    } else if (option == "--replay" || option == "--size" || option == "--quality") {
      std::string_view value;
      if (equals != std::string_view::npos) value = words[i].substr(equals + 1);
      if (equals == std::string_view::npos && i + 1 < words.size()) value = words[++i];
      const std::string_view wanted = apply_window_option(flags, option, value);
      if (wanted.empty()) continue;
      flags.run.error =
          std::string(option).append(" must be ").append(wanted).append(", not '").append(value) + "'";
      return flags;
    } else {
      has_mode |= option == "--mode" || option == "--level";
      flags.has_seed |= option == "--seed";
      flags.has_pilot |= option == "--pilot";
      run_words.push_back(words[i]);
    }
  }
  if (!has_mode) run_words.emplace_back("--mode=voyage");
  if (!flags.has_seed) run_words.emplace_back("--seed=0");
  flags.run = parse_run_arguments(run_words);
  return flags;
}

}  // namespace shardwake::app
