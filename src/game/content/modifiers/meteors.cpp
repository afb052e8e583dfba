// Files of small, fast rocks cross the field and are gone. Each shows itself well before it can hurt.
#include "game/content/content.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {
namespace {

constexpr int meteor_gap = seconds(2.6), meteor_file = 4, meteor_warning = 45, meteor_ticks = seconds(4);
constexpr float meteor_speed = 36, meteor_spacing = 6, meteor_slant = 0.35F;

void send_meteors(Res<Run> run, Res<Wave> wave, Res<Tuning> tuning, Res<Field> field, ResMut<Dice> dice,
                  EventWriter<Warned> warned, Commands& commands) {
  if (run->phase_ticks % meteor_gap != 0 || wave->clusters >= wave->planned) return;
  const Vec2 head{-field->size.x / 2 + meteor_spacing * meteor_file, dice->spread(field->size.y / 2)};
  const Vec2 way = direction(dice->spread(meteor_slant));
  for (int place = 0; place < meteor_file; ++place) {
    const Vec2 start = field->wrap(head - way * (meteor_spacing * static_cast<float>(place)));
    commands.spawn(make_rock({.size = RockSize::Small}, start, way * meteor_speed, *tuning, *dice),
                   Arriving{meteor_warning}, Lifetime{meteor_ticks});
  }
  warned.send({head, "meteors"});
}

}  // namespace

constexpr Modifier meteors{
    {"meteors", [](Tuning& to) { to.rocks.top_speed = meteor_speed + 1; }}, 2, [](App& app) {
      app.add_systems<send_meteors>(Stage::Progress).run_if<under<meteors>>();
    }};

}  // namespace shardwake::game
