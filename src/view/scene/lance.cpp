// The lance: the ring that shows its charge and marks the ship, the sight, and the shot.
#include "view/scene/painters.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

// Light added to a fire is lost in it, so a mark is paint on a dark edge.
void add_edged(Scene& scene, Sprite line, float edge) {
  Sprite dark = line;
  dark.half_size += edge;
  dark.stroke += 2 * edge;
  dark.colour = palette::space;
  dark.opacity *= 0.7F;
  dark.cover = line.cover = 1;
  scene.list.above.add(dark);
  scene.list.above.add(line);
}

// The charge climbs both sides of the ring from the tail, and an arrowhead lights where they meet.
void draw_charge(Scene& scene, vec2 place, float heading, float radius, float charge, vec3 colour,
                 float point) {
  add_edged(scene, ring(place, radius, 1.2F * point, 0, colour, 0.6F), 1.6F * point);
  const bool ready = charge >= 1;
  const vec2 aim = direction(heading), nose = place + aim * radius;
  // Among drones, this is what tells the nose.
  for (const float side : {-1.0F, 1.0F})
    add_edged(scene,
              beam(nose + (aim * 2.0F + left_of(aim) * (6 * side)) * point, nose + aim * (10 * point),
                   (ready ? 2.4F : 1.6F) * point, 0, ready ? colour + 1.2F : colour),
              0.6F * point);
  if (charge <= 0) return;
  scene.list.above.add(arc(ring(place, radius, (ready ? 2.2F : 3) * point, ready ? 5 * point : 0,
                                ready ? colour * 1.3F + 0.2F : colour),
                           heading + pi, charge));
  if (!ready) return;
  scene.list.above.add(
      glow(place + aim * (radius * 0.55F), 2.6F, colour * 2.0F + 0.6F, 0.6F + 0.4F * scene.pulse(1.5F)));
  scene.light(nose, 13, colour, 2);
}

// Dashes, which no shot or warning has. They go round the field's edges as the lance will.
void draw_path(Scene& scene, game::Pose from, float start, float reach, vec3 colour, float opacity,
               float point) {
  constexpr float spacing = 3;
  const vec2 aim = direction(from.heading);
  const float first = start + spacing * (scene.settings.reduced_motion ? 0 : scene.cycle(2));
  for (int dash = 0; first + spacing * static_cast<float>(dash) < reach; ++dash) {
    const float along = first + spacing * static_cast<float>(dash);
    const vec2 place = scene.camera.place(scene.field.wrap(from.position + aim * along));
    scene.list.above.add(beam(place - aim * 1.1F, place, 1.5F * point, 0, colour, opacity));
  }
}

// Brackets on each thing that would break, and a streak for the blow that would break it. What a rock would
// split into is not there yet, and is only a dot.
void draw_marks(const World& world, Scene& scene, const Sights::Reading& reading, vec3 colour, float point) {
  const auto bodies = world.query<const game::Pose&, const game::PreviousPose&, const game::Body&>();
  for (const game::Sight::Mark& mark : reading.marks.items()) {
    const auto found = bodies.get(mark.entity);
    if (!found) {
      scene.list.above.add(disc(scene.camera.place(mark.position), 1.5F * point, colour, 0.7F));
      continue;
    }
    const auto [now, before, body] = *found;
    const vec2 position = scene.pose(before, now).position;
    const float radius = body.radius * 1.1F + 3 * point, seen = scene.gloom.light_at(scene, position);
    scene.camera.each_copy(position, radius, [&](vec2 place) {
      const Sprite whole =
          ring(place, radius, (mark.depth == 0 ? 2.4F : 1.5F) * point, 0, colour * 1.4F, seen);
      for (const float side : {0.0F, 0.5F, 1.0F, 1.5F})
        scene.list.above.add(arc(whole, angle_of(mark.direction) + pi * (side + 0.25F), 0.17F));
      scene.list.above.add(tailed(beam(place - mark.direction * (radius + 4), place - mark.direction * radius,
                                       1.5F * point, 0, colour, 0.8F * seen)));
    });
  }
}

// Beside the path and short of its end, where the eye already is and no marked rock is hidden.
void write_count(Scene& scene, const Pen& pen, game::Pose from, const Sights::Reading& reading, vec3 colour) {
  const vec2 aim = direction(from.heading);
  vec2 aside = left_of(unit(scene.camera.projection().direction(aim)));
  if (aside.y > 0) aside = -aside;
  const vec2 at = scene.camera.pixel(
                      scene.field.wrap(from.position + aim * std::clamp(reading.reach - 17, 12.0F, 26.0F))) +
                  aside * (26 * pen.point());
  const bool recharges = reading.recharges;
  const auto badge = [&](vec2 wanted, std::string_view text, const Style& style) {
    if (const auto place = scene.space.take_near(wanted, pen.badge_half_size(text, style), INFINITY))
      pen.badge(*place, text, style);
  };
  if (reading.count > 0)
    badge(at,
          recharges ? say(reading.perfect ? words::perfect_count : words::recharging_count, Icon::Bolt,
                          uint64_t{reading.count})
                    : Line() << uint64_t{reading.count},
          {recharges ? 21.0F : 16.0F, recharges ? palette::gold : colour});
  if (reading.damage > 0)
    badge(at - vec2(0, reading.count > 0 ? 27 * pen.point() : 0), say(words::damage, reading.damage),
          {11, palette::ember});
}

}  // namespace

void draw_sights(const World& world, Scene& scene) {
  const auto ships = world.query<const game::Ship&, const game::Pose&, const game::PreviousPose&>();
  const game::LanceTuning& lance = world.resource<game::Tuning>().lance;
  const Pen pen = scene.pen();
  const float point = pen.point() / scene.camera.scale(),
              range = lance.speed * static_cast<float>(lance.lifetime) * game::tick_seconds;
  for (const auto [ship, now, before] : ships) {
    const Sights::Reading* reading = scene.sights.reading(ship.player);
    if (reading == nullptr) continue;
    const game::Pose pose = scene.pose(before, now);
    const vec3 colour = palette::of_player(ship.player);
    if (scene.standing.has.level) return draw_marks(world, scene, *reading, colour, point);
    const bool strikes = reading->reach > 0;
    for (int prong = 0; prong < lance.prongs; ++prong) {
      const float turn = lance.prong_angle * static_cast<float>(2 * prong + 1 - lance.prongs) / 2;
      draw_path(scene, {pose.position, pose.heading + turn}, 6 + 12 * point, strikes ? reading->reach : range,
                colour, strikes && turn == 0 ? 0.9F : 0.3F, point);
    }
    const bool worthy = reading->recharges && scene.standing.player_count == 1;
    draw_marks(world, scene, *reading, worthy ? palette::gold : colour, point);
    write_count(scene, pen, pose, *reading, colour);
  }
}

void draw_lances(const World& world, Scene& scene) {
  const auto shots = world.query<const game::Projectile&, const game::Pose&, const game::PreviousPose&,
                                 const game::Velocity&, const game::Lifetime&, With<game::LanceShot>>();
  for (const auto [shot, now, before, velocity, lifetime] : shots) {
    const vec3 colour = palette::of_player(std::max<int>(shot.credit.player, 0));
    const vec2 position = scene.pose(before, now).position;
    const float age =
        (static_cast<float>(lifetime.total - lifetime.ticks - 1) + scene.frame.alpha) * game::tick_seconds;
    const vec2 wake = -velocity.linear * std::clamp(age, 0.004F, 0.13F);
    scene.camera.each_copy(position, 34, [&](vec2 place) {
      scene.list.above.add(tailed(beam(place + wake, place, 0.3F, 3, colour * 1.5F)));
      scene.list.above.add(tailed(beam(place + wake * 0.8F, place, 0.75F, 0.4F, colour * 2.0F + 3.0F), 0.9F));
      scene.light(place, 26, colour + 0.3F, 5);
    });
    // It is gone in a few frames, so it leaves a line to be read afterwards.
    const vec2 flown = velocity.linear * std::min(scene.frame.seconds, age);
    const int puffs = static_cast<int>(std::ceil(shardwake::length(flown) / 1.4F));
    for (int puff = 0; puff < puffs; ++puff)
      scene.particles.add({.kind = Particle::Trail,
                           .position = position - flown * share(puff, puffs),
                           .velocity = velocity.linear * 0.1F,
                           .life = 0.55F,
                           .size = 1.4F,
                           .colour = colour * 0.6F});
  }
}

// Over every effect, and never smaller than a fingertip, so that a ship is found at a glance.
void draw_charges(const World& world, Scene& scene) {
  if (!scene.standing.has.lance || !scene.frame.hud) return;
  const auto ships = world.query<const game::Ship&, const game::Lance&, const game::Pose&,
                                 const game::PreviousPose&, const game::Body&, const game::Veil*>();
  const float point = scene.layout.point / scene.camera.scale();
  for (const auto [ship, lance, now, before, body, veil] : ships) {
    if (veil != nullptr && veil->visibility < 0.5F && !scene.frame.is_local(ship.player)) continue;
    const game::Pose pose = scene.pose(before, now);
    const float radius = std::max(body.radius * 2.2F + 0.45F, 17 * point);
    const bool armed = scene.standing.phase == game::Phase::Fighting;
    scene.camera.each_copy(pose.position, radius * 2, [&](vec2 place) {
      Sprite clearing = disc(place, radius * 0.9F, palette::space, 0.6F);  // in the smoke and fire
      clearing.blur = radius * 0.8F;
      scene.list.below.add(clearing);
      draw_charge(scene, place, pose.heading, radius, armed ? lance.charge : 0,
                  palette::of_player(ship.player), point);
    });
  }
}

}  // namespace shardwake::view
