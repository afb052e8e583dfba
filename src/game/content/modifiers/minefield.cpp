// The field is sown with mines, each of which carries a cascade on if a shard reaches it first.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"

namespace shardwake::game {
namespace {

constexpr uint32_t most_mines = 9;
constexpr int sowing_gap = seconds(1.2);
constexpr float mine_room = 30;  // From a ship.

void sow_mines(Query<With<Mine>> mines, ShipPoses ships, Res<Run> run, Res<Tuning> tuning, Res<Field> field,
               ResMut<Dice> dice, Commands& commands) {
  if (run->phase_ticks % sowing_gap != 0 || mines.size() >= most_mines) return;
  const Vec2 place = dice->point_in(field->size * 0.9F);
  if (distance_to_ships(place, ships, *field) > mine_room)
    lay_mine({commands, *tuning, *field, *dice, place}, direction(dice->angle()));
}

}  // namespace

constexpr Modifier minefield{
    {"minefield", [](Tuning& to) { to.wave.favourite = "mine_layer"; }}, 1, [](App& app) {
      app.add_systems<sow_mines>(Stage::Progress).run_if<under<minefield>>();
    }};

}  // namespace shardwake::game
