#include "bot/bot.hpp"

#include <algorithm>

#include "bot/plan.hpp"
#include "game/game.hpp"

namespace shardwake::bot {
namespace {

constexpr Talent novice{.reaction = 30,
                        .lag = 15,
                        .aim_error = 0.3F,
                        .lead = 0,
                        .foresight = 0.7F,
                        .attention = 0.45F,
                        .nerve = 0.6F,
                        .cunning = false};
constexpr Talent expert{.reaction = 15,
                        .lag = 6,
                        .aim_error = 0.09F,
                        .lead = 0.8F,
                        .foresight = 0.8F,
                        .attention = 0.75F,
                        .nerve = 1,
                        .cunning = true};

}  // namespace

std::optional<Skill> parse_skill(std::string_view name) {
  if (name == "idle") return Skill::Idle;
  if (name == "novice") return Skill::Novice;
  if (name == "expert") return Skill::Expert;
  return std::nullopt;
}

struct Bot::Mind {
  Skill skill;
  int player;
  Random random;
  Senses senses;
  Plan plan;
  Plan next_plan;
  int wait = 0;
  int lag = 0;
  bool firing = false;
};

Bot::Bot(Skill skill, int player, uint32_t seed)
    : mind_(
          std::make_unique<Mind>(Mind{skill, player, Random(seed, 0xb07U + static_cast<uint32_t>(player))})) {
  mind_->senses.things.reserve(512);
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

Input Bot::decide(const Game& game) {
  auto& [skill, player, random, senses, plan, next_plan, wait, lag, firing] = *mind_;
  const Pose* pose = game.world().get<Pose>(game.world().resource<Fleet>().seats[player].ship);
  if (skill == Skill::Idle || !pose) return {};

  if (--wait <= 0 && senses.look(game.world(), player)) {
    const bool dodge = game.config().mode == Mode::Dodge;
    Talent talent = skill == Skill::Expert ? expert : novice;
    // With nothing to aim at, a pilot has more attention for steering.
    if (dodge) talent.reaction /= 2;
    wait = talent.reaction;
    lag = dodge ? talent.lag / 2 : talent.lag;
    // A pilot allows for its own lag, as far as it judges motion at all.
    const float allowance = (dodge ? 1 : talent.lead) * static_cast<float>(lag) * tick_seconds;
    for (Sighting& thing : senses.things) thing.offset += (thing.velocity - senses.velocity) * allowance;
    next_plan = dodge ? plan_slalom(senses, talent, random) : plan_dogfight(senses, talent, random);
  }
  if (lag == 0) plan = next_plan;
  if (lag >= 0) --lag;

  // A gun that fires once for each press gets one press for each look.
  const float off_course = std::abs(wrap_angle(plan.heading - pose->heading));
  firing =
      plan.fire && off_course < (senses.gun.automatic ? 0.2F : 0.06F) && (senses.gun.automatic || !firing);
  if (firing && !senses.gun.automatic) plan.fire = false;
  return {.aiming = true,
          .aim = heading_to_aim(plan.heading),
          .thrust = plan.thrust && off_course < 0.5F,
          .fire = firing,
          .ability = plan.ability};
}

}  // namespace shardwake::bot
