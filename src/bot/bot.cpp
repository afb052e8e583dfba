#include "bot/bot.hpp"

#include <algorithm>

#include "bot/key_hands.hpp"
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
constexpr Talent person{.reaction = 22,
                        .lag = 14,
                        .aim_error = 0.15F,
                        .lead = 0.5F,
                        .foresight = 0.75F,
                        .attention = 0.6F,
                        .nerve = 1,
                        .cunning = true};

Talent talent_of(Skill skill) {
  if (skill == Skill::Novice) return novice;
  Talent talent = skill == Skill::Person ? person : expert;
  talent.picks_shots = skill != Skill::Nearest;
  return talent;
}

}  // namespace

std::optional<Skill> parse_skill(std::string_view name) {
  constexpr std::array names{"idle", "novice", "expert", "spray", "spin", "weave", "person", "nearest"};
  for (size_t skill = 0; skill < names.size(); ++skill)
    if (name == names[skill]) return static_cast<Skill>(skill);
  return std::nullopt;
}

struct Bot::Mind {
  Skill skill;
  int player;
  Random random;
  Shopping shopping;
  std::optional<KeyHands> keys;
  Senses senses;
  Plan plan;
  Plan next_plan;
  int wait = 0;
  int lag = 0;
  bool firing = false;

  void think(const Game& game);
  Input act(const Pose& pose, const Lance* lance, const FlightTuning& flight);
};

Bot::Bot(Skill skill, int player, uint32_t seed, Shopping shopping, Hands hands)
    : mind_(std::make_unique<Mind>(
          Mind{skill, player, Random(seed, 0xb07U + static_cast<uint32_t>(player)), shopping})) {
  if (shopping.way == Shopping::Way::Usual && skill != Skill::Novice)
    mind_->shopping.way = Shopping::Way::Best;
  if (hands == Hands::Keys) mind_->keys.emplace(Random(seed, 0x4e75U + static_cast<uint32_t>(player)));
  mind_->senses.things.reserve(512);
}

Bot::Bot(const Bot& other) : mind_(std::make_unique<Mind>(*other.mind_)) {}

Bot& Bot::operator=(const Bot& other) {
  if (this != &other) *mind_ = *other.mind_;
  return *this;
}

Bot::Bot(Bot&& other) noexcept = default;
Bot& Bot::operator=(Bot&& other) noexcept = default;
Bot::~Bot() = default;

void Bot::Mind::think(const Game& game) {
  if (--wait <= 0 && senses.look(game, player, shopping)) {
    const bool dodge = game.config().mode == Mode::Dodge;
    Talent talent = talent_of(skill);
    if (skill == Skill::Spray) senses.lance.reset();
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
}

Input Bot::Mind::act(const Pose& pose, const Lance* lance, const FlightTuning& flight) {
  // A gun that fires once for each press gets one press for each look.
  const float off_course = std::abs(wrap_angle(plan.heading - pose.heading));
  const auto is_within = [&](float angle) {
    return off_course < (keys ? std::max(angle, KeyHands::fires_within) : angle);
  };
  if (plan.lance) {
    firing = lance != nullptr && lance->ready() && is_within(0.03F) && !firing;
    if (firing) plan.lance = false;
  } else {
    firing = plan.fire && is_within(senses.gun.automatic ? 0.2F : 0.06F) && (senses.gun.automatic || !firing);
    if (firing && !senses.gun.automatic) plan.fire = false;
  }
  Input input{.thrust = plan.thrust && off_course < 0.5F, .fire = firing, .ability = plan.ability};
  if (keys) {
    input.turn = keys->turn(wrap_angle(plan.heading - pose.heading), flight);
  } else {
    input.aiming = true;
    input.aim = heading_to_aim(plan.heading);
  }
  return input;
}

Input Bot::decide(const Game& game) {
  const World& world = game.world();
  const Skill skill = mind_->skill;
  const Entity ship = world.resource<Fleet>().seats[mind_->player].ship;
  const Pose* pose = world.get<Pose>(ship);
  if (skill == Skill::Idle || !pose) return {};

  const bool shopping = world.resource<State<Phase>>().current == Phase::Shopping;
  if (skill == Skill::Spin && !shopping) return {.turn = 1, .fire = true};
  if (skill == Skill::Weave && !shopping) {
    const uint64_t tick = world.resource<Run>().tick;
    const float phase = 0.06F * static_cast<float>(tick % 10472);  // A hundred whole swings.
    return {.aiming = true,
            .aim = heading_to_aim(0.4F + 0.9F * sine(wrap_angle(phase))),
            .thrust = tick % 10 < 3,
            .fire = true};
  }
  mind_->think(game);
  Input input = mind_->act(*pose, world.get<Lance>(ship), world.resource<Tuning>().flight);
  input.fire |= skill == Skill::Spray;
  return input;
}

}  // namespace shardwake::bot
