// A squall marks a circle where a ship is about to be, and then strikes it. No ship can sit still among them.
#include "game/mechanics/hits.hpp"

namespace shardwake::game {
namespace {

bool squalls_blow(Res<Tuning> tuning, Res<State<Phase>> phase) {
  return tuning->squalls.first_gap > 0 && phase->current == Phase::Fighting;
}

void call_squalls(Query<const Pose&, const Velocity&, With<Ship>> ships, Local<int> waited, Res<Run> run,
                  Res<Tuning> tuning, Res<Field> field, EventWriter<Warned> warned, Commands& commands) {
  constexpr float lead = 0.4F;  // Seconds.
  const SquallTuning& rules = tuning->squalls;
  const float hastening =
      share(run->phase_ticks, rules.ramp) * static_cast<float>(rules.first_gap - rules.last_gap);
  const int late = rules.swelling > 0 ? std::max(run->phase_ticks - tuning->wave.par, 0) : 0;
  const float swell = 1 + static_cast<float>(late) / static_cast<float>(std::max(rules.swelling, 1));
  const auto swollen = [swell](int value) { return static_cast<int>(static_cast<float>(value) * swell); };
  if (swollen(++*waited) < rules.first_gap - static_cast<int>(hastening)) return;
  const float radius = std::min(rules.radius * swell, field->size.y / 2);
  const Damage damage{swollen(rules.damage.least), swollen(rules.damage.most)};
  *waited = 0;
  for (const auto [pose, velocity] : ships) {
    const Vec2 place = field->wrap(pose.position + velocity.linear * lead);
    commands.spawn(moving({place}, {}, {radius}), Squall{}, Kind{"squall"}, Warning{},
                   charge({place, radius, Side::Enemies, damage, {}, "squall"}, rules.warning));
    warned.send({place, "squall"});
  }
}

void gather_squalls(Query<Warning&, const Lifetime&, With<Squall>> squalls) {
  for (auto [warning, lifetime] : squalls) warning.progress = 1 - lifetime.left();
}

void disperse_squalls(Query<Entity, With<Squall>> squalls, Commands& commands) {
  for (const auto [squall] : squalls) commands.despawn(squall);
}

}  // namespace

void squalls_plugin(App& app) {
  app.add_systems<call_squalls>(Stage::Behaviour).run_if<squalls_blow>();
  app.add_systems<gather_squalls>(Stage::Behaviour);
  app.add_systems<disperse_squalls>(Upon::LeavingFight);
}

}  // namespace shardwake::game
