// The modifiers that are mostly a change of numbers.
#include "game/content/content.hpp"
#include "game/mechanics/motion.hpp"

namespace shardwake::game {
namespace {

void blow_wind(Query<Velocity&, With<Solid>, Without<Enemy>> bodies, Res<Tuning> tuning) {
  for (auto [velocity] : bodies) velocity.linear += tuning->wave.wind * tick_seconds;
}

/// The wind would carry rocks ever faster, where a ship has drag.
void drag_in_wind(Query<Velocity&, With<Rock>> rocks) {
  constexpr float drag = 0.992F;
  for (auto [velocity] : rocks) velocity.linear.y *= drag;
}

void scorch_ships(EventReader<Blast> blasts, Query<Entity, const Pose&, With<Ship>> ships, Res<Field> field,
                  EventWriter<Hit> hits) {
  constexpr Damage scorch{8, 12};
  for (const Blast& blast : blasts) {
    for (const auto [ship, pose] : ships) {
      const Vec2 outward = field->offset(blast.position, pose.position);
      if (blast.by == id_of(Material::Volatile) && length(outward) < blast.radius * 0.7F)
        hits.send({ship, {}, scorch, {}, pose.position, unit(outward), blast.by});
    }
  }
}

}  // namespace

constexpr Modifier ice_field{{"ice_field", [](Tuning& to) {
                                to.wave.mix = {.stone = 2, .ice = 12, .ore = 1};
                                to.flight.drag /= 4;
                              }}};

constexpr Modifier iron_belt{{"iron_belt",
                              [](Tuning& to) {
                                to.wave.mix.iron += 8;
                                to.wave.favourite = "slinger";
                              }},
                             2};

constexpr Modifier darkness{{"darkness", [](Tuning& to) { to.wave.light = 42; }}, 2};

constexpr Modifier squall_line{
    {"squall_line", [](Tuning& to) { to.squalls.first_gap = to.squalls.last_gap = seconds(7); }}, 2};

constexpr Modifier crosswind{
    {"crosswind", [](Tuning& to) { to.wave.wind = {0, -8}; }}, 1, [](App& app) {
      app.add_systems<blow_wind, drag_in_wind>(Stage::Forces).run_if<under<crosswind>>();
    }};

constexpr Modifier powder{{"powder", [](Tuning& to) { to.wave.mix.volatiles += 7; }}, 1, [](App& app) {
                            app.add_systems<scorch_ships>(Stage::Reactions).run_if<under<powder>>();
                          }};

}  // namespace shardwake::game
