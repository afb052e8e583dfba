// What a pilot makes of a shop. Anything worth more than 1 is worth flying to.
#pragma once

#include "bot/bot.hpp"

namespace shardwake::bot {

float worth_of(const Pod& pod, const Game& game, const Health& hull, const Shopping& shopping);
float worth_of(const Gate& gate, const Game& game, const Health& hull);

}  // namespace shardwake::bot
