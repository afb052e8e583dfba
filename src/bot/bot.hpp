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

enum class Skill : uint8_t {
  Idle,
  Novice,
  Expert,
  // Cheap ways to play, which the rules must not reward. Each is the expert in a shop.
  Spray,  // The expert with fire held, aiming as if it had no lance.
  Spin,   // Holds left and fire.
  Weave,  // Holds fire, and weaves along blind.
  // Models to tune the game against. They are the expert's code.
  Person,   // With slower and rougher reactions.
  Nearest,  // With no thought for the cascade.
};

/// A stick gives a heading, and keys only left and right.
enum class Hands : uint8_t { Stick, Keys };

/// An enumerator's name, in lower case.
std::optional<Skill> parse_skill(std::string_view name);

/// What a pilot buys in a shop.
struct Shopping {
  enum class Way : uint8_t {
    Usual,  // Best for those with the cunning, and else the nearest.
    Best,
    Random,
    None,
    Family,
  };

  Way way = Way::Usual;
  Id family;
};

/// "best", "random", "none" or the id of one of the rules' families.
std::optional<Shopping> parse_shopping(std::string_view name, const Rules& rules);

class Bot {
 public:
  Bot(Skill skill, int player, uint32_t seed, Shopping shopping = {}, Hands hands = Hands::Stick);
  Bot(const Bot& other);
  /// Reuses this bot's memory.
  Bot& operator=(const Bot& other);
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
