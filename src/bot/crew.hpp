// A bot in every seat of a run.
#pragma once

#include <vector>

#include "bot/bot.hpp"
#include "game/model/config.hpp"

namespace shardwake::bot {

class Crew {
 public:
  Crew(Skill skill, const Config& config, Shopping shopping = {}, Hands hands = Hands::Stick) {
    for (int player = 0; player < config.options.players; ++player)
      bots_.emplace_back(skill, player, config.seed, shopping, hands);
  }

  Inputs decide(const Game& game) {
    Inputs inputs{};
    for (size_t player = 0; player < bots_.size(); ++player) inputs[player] = bots_[player].decide(game);
    return inputs;
  }

 private:
  std::vector<Bot> bots_;
};

}  // namespace shardwake::bot
