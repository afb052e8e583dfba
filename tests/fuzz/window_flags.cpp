// Any command line for the native window is refused with a cause, or gives a game and a window to show it in.
#include "app/native/flags.hpp"
#include "fuzz.hpp"

namespace shardwake::fuzz {

void test_one(std::span<const uint8_t> bytes) {
  const std::vector<std::string_view> words = words_of(bytes);
  const app::WindowFlags flags = app::parse_window_flags(words);
  if (!flags.run.error.empty()) return;
  require(game::config_error(flags.run.config).empty());
  require(flags.size.x > 0 && flags.size.y > 0);
}

}  // namespace shardwake::fuzz
