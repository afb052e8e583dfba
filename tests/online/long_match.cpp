// shardwake-long-match FILE: writes what a page would have kept of two experts' first half hour of Classic on
// seed 1, so that a benchmark need not fly it.
#include <cstdio>

#include "app/drivers/match_inputs.hpp"
#include "bot/crew.hpp"

int main(int argc, char** argv) {
  using namespace shardwake;
  constexpr int seats = 2;
  const game::Config config{.mode = game::Mode::Classic, .seed = 1, .options = {.players = seats}};
  game::Game game(config);
  bot::Crew crew(bot::Skill::Expert, config);
  net::InputLog log(net::Seats::first(seats));
  while (log.confirmed() < game::seconds(30 * 60) && !game.over()) {
    const game::Inputs inputs = crew.decide(game);
    game.tick(inputs);
    for (int seat = 0; seat < seats; ++seat) log.add(seat, app::pack_input(inputs[seat]));
    log.confirm(log.confirmed() + 1);
  }
  std::FILE* file = argc == 2 && !game.over() ? std::fopen(argv[1], "wb") : nullptr;
  if (file == nullptr) {
    std::fputs(game.over() ? "The match ended too soon.\n" : "Usage: shardwake-long-match FILE\n", stderr);
    return 1;
  }
  const std::vector<uint8_t> bytes = app::KeptInputs(seats).update(log);
  const bool written = std::fwrite(bytes.data(), 1, bytes.size(), file) == bytes.size();
  return std::fclose(file) == 0 && written ? 0 : 1;
}
