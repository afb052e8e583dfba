// A run teaches its controls, one hint at a time. One that was tried before its turn is never shown. Which is
// due follows from when each control was first used, so there is nothing to remember. With the plain HUD a
// hint gives up after some seconds, and otherwise it stays until it has been tried.
#include <span>

#include "view/hud/standing.hpp"
#include "view/looks.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

constexpr game::Control turning = game::Control::Turn, thrusting = game::Control::Thrust,
                        firing = game::Control::Fire, using_ability = game::Control::Ability;

struct Lesson {
  std::optional<game::Control> control;
  words::Word text;

  operator Hint() const { return {control, text}; }
};

constexpr Lesson classic_lessons[] = {{turning, words::turn},
                                      {firing, words::fire},
                                      {thrusting, words::thrust},
                                      {using_ability, words::hyperspace}};
constexpr Lesson voyage_lessons[] = {{firing, words::shoot_ahead},   {{}, words::line_up},
                                     {turning, words::turn},         {thrusting, words::thrust},
                                     {using_ability, words::shield}, {{}, words::collect}};
constexpr Lesson dodge_lessons[] = {{turning, words::steer},
                                    {{}, words::near_misses},
                                    {thrusting, words::faster},
                                    {using_ability, words::dash}};
constexpr Lesson storm_lessons[] = {
    {firing, words::start_cascade}, {thrusting, words::fly_on}, {using_ability, words::shield}};

// By Mode.
constexpr std::array<std::span<const Lesson>, game::mode_count> syllabus{classic_lessons, voyage_lessons,
                                                                         dodge_lessons, storm_lessons};

constexpr uint64_t never = UINT64_MAX;
constexpr uint64_t remark_ticks = game::seconds(4);  // for a hint that has nothing to try

// The players at this screen, taken as one.
struct Pupil {
  const game::Game& game;
  const Standing& standing;
  const Frame& frame;
  const game::Fleet& fleet = game.world().resource<game::Fleet>();

  uint64_t first_tried(game::Control control) const {
    uint64_t first = never;
    for (int player = 0; player < game::max_players; ++player)
      if (const uint64_t tick = game::entry(fleet.seats[player].first_used, control);
          tick > 0 && frame.is_local(player))
        first = std::min(first, tick);
    return first;
  }
  bool tried(game::Control control) const { return first_tried(control) != never; }
  int seat() const { return std::max(frame.seat, 0); }
  const PlayerStanding& ship() const { return standing.player(seat()); }
};

Hint timed_lesson(const Pupil& pupil) {
  uint64_t due = 0;
  for (const Hint hint : game::entry(syllabus, pupil.standing.mode)) {
    const uint64_t tried = hint.control ? pupil.first_tried(*hint.control) : never;
    if (tried <= due || (hint.control == firing && pupil.game.config().options.auto_fire)) continue;
    due = std::clamp<uint64_t>(tried, due + game::seconds(1),
                               due + (hint.control ? game::seconds(7) : remark_ticks));
    if (pupil.standing.tick < due) return hint;
  }
  return {};
}

// It follows the gun: what to do next depends on whether that is charged, and whether fire is held.
Hint charging_lesson(const Pupil& pupil) {
  const bool charged = pupil.ship().charge >= 1;
  if (pupil.fleet.seats[pupil.seat()].last.fire && !pupil.game.config().options.auto_fire)
    return {firing, charged ? words::press_afresh : words::let_go};
  // A shot at a keystone is about to recharge it.
  if (!charged && pupil.standing.has.keystones && !pupil.game.world().query<const game::Cascade&>().empty())
    return {};
  if (!charged) return {{}, words::charging};
  const bool keystones = pupil.standing.has.keystones;
  if (!pupil.tried(turning)) return {turning, keystones ? words::find_keystone : words::turn_sight};
  return {firing, keystones ? words::lance_on_keystone : words::lance_on_count};
}

Hint ability_lesson(const Pupil& pupil) {
  const game::Id ability = pupil.ship().ability;
  if (pupil.tried(using_ability) || !pupil.ship().ready) return {};
  if (ability == "tether") return {using_ability, words::tether};
  if (ability == "cloak") return {using_ability, words::cloak};
  return {using_ability, ability == "dash" ? words::dash_now : words::shield};
}

Hint belt_lesson(const Pupil& pupil) {
  if (!pupil.tried(turning)) return {turning, words::steer};
  if (pupil.standing.tick < pupil.first_tried(turning) + remark_ticks) return {{}, words::near_misses};
  return pupil.tried(thrusting) ? ability_lesson(pupil) : Hint{thrusting, words::faster};
}

Hint lance_lesson(const Pupil& pupil) {
  const Standing& now = pupil.standing;
  const auto& tally = pupil.game.world().resource<game::Tally>();
  const bool voyage = now.mode == game::Mode::Voyage;
  // A boss's hint stays until the boss has been hurt in earnest.
  if (!now.boss.empty() && now.boss_health > 0.85F && now.banner.age >= now.banner.total)
    return {{}, look_of(now.boss).detail};
  if (now.mode == game::Mode::Duel) {
    if (!pupil.tried(firing)) return {firing, words::burst_at_rival};
  } else if (tally.first_lance_at == 0 && !pupil.tried(firing)) {
    if (now.has.keystones) return {firing, voyage ? words::keystone_ahead : words::lance_on_keystone};
    return {firing, voyage ? words::lance_ahead : words::lance_on_count};
  } else if (tally.first_recharged_lance_at == 0) {
    return charging_lesson(pupil);
  } else if (now.tick < tally.first_recharged_lance_at + remark_ticks) {
    return {{}, voyage && now.has.keystones ? words::whole_shapes : words::long_cascades};
  }
  if (!pupil.tried(turning)) return {turning, words::turn};
  if (!pupil.tried(thrusting))
    return {thrusting, now.mode == game::Mode::Storm ? words::outfly_squalls : words::thrust};
  return ability_lesson(pupil);
}

Hint shop_lesson(const Pupil& pupil) {
  int owned = 0;
  pupil.standing.each_owned([&owned](const game::UpgradeName& /*upgrade*/) { ++owned; });
  bool affordable = false;
  for (const auto [pod] : pupil.game.world().query<const game::Pod&>())
    affordable |= !pod.family.empty() && pod.price <= pupil.standing.crystals;
  if (owned == 0 && affordable) return {{}, words::buy};
  return pupil.standing.wave == 1 ? Hint{{}, words::choose_gate} : Hint{};
}

}  // namespace

Hint lesson_for(const game::Game& game, const Standing& standing, const Frame& frame) {
  const Pupil pupil{game, standing, frame};
  if (standing.phase == game::Phase::Shopping) {
    if (standing.has.gates) return shop_lesson(pupil);
    return standing.wave <= 2 ? Hint{{}, words::buy} : Hint{};
  }
  if (standing.phase != game::Phase::Fighting || standing.countdown > 0) return {};
  if (standing.has.plain_hud) return timed_lesson(pupil);
  if (!pupil.ship().flying || !frame.is_local(pupil.seat())) return {};
  return standing.mode == game::Mode::Dodge ? belt_lesson(pupil) : lance_lesson(pupil);
}

}  // namespace shardwake::view
