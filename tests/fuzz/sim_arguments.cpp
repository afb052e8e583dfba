// Any command line for shardwake-sim is refused with a cause, or gives a game that can be played.
#include "app/sim/arguments.hpp"

#include "fuzz.hpp"

namespace shardwake::fuzz {

void test_one(std::span<const uint8_t> bytes) {
  const std::vector<std::string_view> words = words_of(bytes);
  const app::RunArguments run = app::parse_run_arguments(words);
  require(!run.error.empty() || (game::config_error(run.config).empty() && run.threads >= 1));
}

}  // namespace shardwake::fuzz
