// A champion joins the wave early on. It shrugs off most of a laser, and carries a bounty.
#include "game/content/content.hpp"
#include "game/mechanics/enemies.hpp"

namespace shardwake::game {
namespace {

void send_champion(ShipPoses ships, Res<Run> run, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice,
                   Commands& commands) {
  if (run->phase_ticks != seconds(6)) return;
  Launch{commands,
         *tuning,
         *field,
         *dice,
         far_from_ships(ships, *field, tuning->voyage, *dice),
         tuning->wave.pressure}
      .spawn("champion");
}

}  // namespace

constexpr Modifier elite{{"elite", [](Tuning& to) { to.wave.enemies /= 2; }}, 2, [](App& app) {
                           app.add_systems<send_champion>(Stage::Progress).run_if<under<elite>>();
                         }};

}  // namespace shardwake::game
