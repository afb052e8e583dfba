// What acts on the field as a whole: wind, squalls, and the ring that closes on a Duel.
#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

// A broken ring with teeth, which point the way that is safe.
void draw_fence(Scene& scene, vec2 place, float radius, int teeth, float tooth, float opacity) {
  const Sprite whole = ring(place, radius, 0.3F, 0.5F, palette::danger * 1.6F, opacity);
  scene.list.above.add(whole);
  const float turned = scene.settings.reduced_motion ? 0 : scene.cycle(0.6F);
  for (int index = 0; index < teeth; ++index) {
    const vec2 out = direction(tau * (static_cast<float>(index) + turned) / static_cast<float>(teeth));
    for (const float side : {-0.7F, 0.7F})
      scene.list.above.add(beam(place + out * radius + left_of(out) * (side * tooth),
                                place + out * (radius + tooth), 0.26F, 0, whole.colour, opacity));
  }
}

}  // namespace

void draw_wind(const World& world, Scene& scene) {
  const vec2 wind = world.resource<game::Tuning>().wave.wind;
  if (wind == vec2(0) || scene.standing.phase != game::Phase::Fighting) return;
  const vec2 way = unit(wind);
  Dice dice(9);
  for (int gust = 0; gust < 70; ++gust) {
    const vec2 home = scene.field.size * vec2(dice.between(-0.5F, 0.5F), dice.between(-0.5F, 0.5F));
    const float rate = dice.between(0.5F, 0.9F), lag = dice.unit();
    const float age = scene.settings.reduced_motion ? lag : scene.cycle(rate, lag);
    const vec2 head = scene.field.wrap(home + way * (44 * age));
    scene.list.below.add(
        tailed(beam(head - way * (14 * rate), head, 0.08F, 0.3F, {0.4F, 0.6F, 0.8F}, 0.4F * sine(pi * age))));
  }
}

// The circle fills from its middle, and strikes when it is full.
void draw_squalls(const World& world, Scene& scene) {
  const Pen pen = scene.pen();
  for (const auto [warning, pose, body] :
       world.query<const game::Warning&, const game::Pose&, const game::Body&, With<game::Squall>>()) {
    const float shown = saturate(0.3F + warning.progress * 6), radius = body.radius;
    Sprite filling = ring({}, radius * warning.progress, 0.15F, 0, palette::danger, 0.6F);
    filling.inner_blur = radius * 0.8F;
    scene.camera.each_copy(pose.position, radius + 2, [&](vec2 place) {
      draw_fence(scene, place, radius, 10, 1.4F, shown);
      filling.centre = place;
      scene.list.above.add(filling);
      scene.light(place, radius * 2, palette::danger, 2.5F * filling.half_size.x / radius);
      const vec2 mark =
          scene.camera.projection().pixel(place) - vec2(0, radius * 0.66F * scene.camera.scale());
      if (scene.space.take_at(mark, vec2(9 * pen.point())))
        pen.icon(mark, Icon::Squall, 18 * pen.point(), palette::danger, shown);
    });
  }
}

void draw_duel_ring(const World& world, Scene& scene) {
  const auto* duel = world.find_resource<game::Duel>();
  const float corner = shardwake::length(scene.field.size) / 2;
  if (duel == nullptr || duel->ring >= corner) return;
  const vec2 place = scene.camera.place({});
  Sprite outside =
      ring(place, (corner + duel->ring) / 2, corner - duel->ring, 0, palette::danger * 0.12F, 0.5F);
  outside.cover = 1;
  scene.list.below.add(outside);
  draw_fence(scene, place, duel->ring, 40, -std::min(1.6F, duel->ring / 12), 1);
}

}  // namespace shardwake::view
