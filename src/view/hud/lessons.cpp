// The opening seconds of a run teach its controls, one hint at a time. One that was tried before its turn is
// never shown. Which is due follows from when each control was first used, so there is nothing to remember.
#include <span>

#include "view/hud/standing.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

constexpr game::Control turning = game::Control::Turn, thrusting = game::Control::Thrust,
                        firing = game::Control::Fire, using_ability = game::Control::Ability;

constexpr Hint classic_lessons[] = {{turning, words::turn},
                                    {firing, words::fire},
                                    {thrusting, words::thrust},
                                    {using_ability, words::hyperspace}};
constexpr Hint voyage_lessons[] = {{firing, words::shoot_ahead},   {{}, words::line_up},
                                   {turning, words::turn},         {thrusting, words::thrust},
                                   {using_ability, words::shield}, {{}, words::collect}};
constexpr Hint dodge_lessons[] = {{turning, words::steer},
                                  {{}, words::near_misses},
                                  {thrusting, words::faster},
                                  {using_ability, words::dash}};
constexpr Hint storm_lessons[] = {
    {firing, words::start_cascade}, {thrusting, words::fly_on}, {using_ability, words::shield}};

// By Mode.
constexpr std::array<std::span<const Hint>, game::mode_count> syllabus{classic_lessons, voyage_lessons,
                                                                       dodge_lessons, storm_lessons};

constexpr uint64_t never = UINT64_MAX;

uint64_t first_tried(const game::Fleet& fleet, game::Control control) {
  uint64_t first = never;
  for (const game::Seat& seat : fleet.seats)
    if (const uint64_t tick = game::entry(seat.first_used, control); tick > 0) first = std::min(first, tick);
  return first;
}

}  // namespace

Hint lesson_for(const game::Game& game, const Standing& standing) {
  if (standing.phase == game::Phase::Shopping && standing.wave <= 2) return {{}, words::buy};
  if (standing.phase != game::Phase::Fighting) return {};
  uint64_t due = 0;
  for (const Hint& hint : game::entry(syllabus, standing.mode)) {
    const uint64_t tried =
        hint.control ? first_tried(game.world().resource<game::Fleet>(), *hint.control) : never;
    if (tried <= due) continue;
    due = std::clamp<uint64_t>(tried, due + game::seconds(1), due + game::seconds(hint.control ? 7 : 4));
    if (standing.tick < due) return hint;
  }
  return {};
}

}  // namespace shardwake::view
