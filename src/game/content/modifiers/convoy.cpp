// A freighter crawls across the field, and enemies go for it. If it outlasts the wave, it pays.
#include "game/content/content.hpp"
#include "game/mechanics/motion.hpp"

namespace shardwake::game {
namespace {

constexpr int freighter_hull = 520, freighter_pay = 14;
constexpr float freighter_radius = 4.6F, freighter_speed = 5;

void send_freighter(Res<Run> run, Res<Field> field, Commands& commands) {
  if (run->phase_ticks != 1) return;
  commands.spawn(moving({{-field->size.x * 0.4F, 0}}, {{freighter_speed, 0}}, {freighter_radius}),
                 Freighter{}, Kind{"freighter"}, Solid{Side::Players, {20}}, Health{freighter_hull},
                 Arriving{seconds(1)});
}

void pay_escorts(Query<Entity, const Pose&, With<Freighter>> freighters, ResMut<Purse> purse,
                 EventWriter<Notice> notices, Commands& commands) {
  for (const auto [freighter, pose] : freighters) {
    purse->add_crystals(freighter_pay);
    notices.send({Notice::Kind::Bonus, pose.position, freighter_pay, "convoy"});
    commands.despawn(freighter);
  }
}

void convoy_plugin(App& app) {
  app.add_systems<send_freighter>(Stage::Progress).run_if<under<convoy>>();
  app.add_systems<pay_escorts>(Upon::Cleared);
}

}  // namespace

constexpr Modifier convoy{{"convoy",
                           [](Tuning& to) {
                             ++to.wave.most_enemies;
                             to.wave.enemies += 2;
                           }},
                          1,
                          convoy_plugin};

}  // namespace shardwake::game
