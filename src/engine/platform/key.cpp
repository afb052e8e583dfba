#include "engine/platform/key.hpp"

#include <algorithm>
#include <utility>

namespace shardwake::platform {
namespace {

std::string_view take_word(std::string_view& words) {
  const std::string_view word = words.substr(0, words.find(' '));
  words.remove_prefix(std::min(word.size() + 1, words.size()));
  return word;
}

/// Runs of consecutive USB key codes, which SDL's scancodes are.
constexpr std::pair<int, std::string_view> code_runs[] = {
    {4,
     "KeyA KeyB KeyC KeyD KeyE KeyF KeyG KeyH KeyI KeyJ KeyK KeyL KeyM KeyN KeyO KeyP KeyQ KeyR KeyS KeyT "
     "KeyU KeyV KeyW KeyX KeyY KeyZ Digit1 Digit2 Digit3 Digit4 Digit5 Digit6 Digit7 Digit8 Digit9 Digit0 "
     "Enter Escape Backspace"},
    {44, "Space Minus Equal BracketLeft BracketRight Backslash"},
    {51, "Semicolon Quote Backquote Comma Period Slash"},
    {73, "Insert Home PageUp Delete End PageDown ArrowRight ArrowLeft ArrowDown ArrowUp"},
    {84,
     "NumpadDivide NumpadMultiply NumpadSubtract NumpadAdd NumpadEnter Numpad1 Numpad2 Numpad3 Numpad4 "
     "Numpad5 Numpad6 Numpad7 Numpad8 Numpad9 Numpad0 NumpadDecimal IntlBackslash"},
    {225, "ShiftLeft"},
    {229, "ShiftRight"},
};

}  // namespace

Key Key::named(std::string_view code) {
  for (auto [scancode, codes] : code_runs)
    for (; !codes.empty(); ++scancode)
      if (take_word(codes) == code) return {static_cast<uint8_t>(scancode)};
  return {};
}

std::string_view Key::name() const {
  for (auto [next, codes] : code_runs)
    for (; !codes.empty(); ++next)
      if (const std::string_view code = take_word(codes); next == scancode) return code;
  return {};
}

std::vector<Key> keys_named(std::string_view codes) {
  std::vector<Key> found;
  while (!codes.empty()) found.push_back(Key::named(take_word(codes)));
  return found;
}

}  // namespace shardwake::platform
