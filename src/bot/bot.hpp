// A pilot that flies by the same Input as a player, from what a player can see. It stands outside the game:
// it changes nothing, has its own random numbers, and a replay of its run needs only its inputs.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>

#include "game/game.hpp"
#include "game/model/model.hpp"

namespace shardwake::bot {

using namespace game;  // The bot speaks of little else.

enum class Skill : uint8_t { Idle, Novice, Expert };

/// "idle", "novice" or "expert".
std::optional<Skill> parse_skill(std::string_view name);

class Bot {
 public:
  Bot(Skill skill, int player, uint32_t seed);
  Bot(Bot&& other) noexcept;
  Bot& operator=(Bot&& other) noexcept;
  ~Bot();

  /// Call it once before each tick.
  Input decide(const Game& game);

 private:
  struct Mind;
  std::unique_ptr<Mind> mind_;
};

}  // namespace shardwake::bot
