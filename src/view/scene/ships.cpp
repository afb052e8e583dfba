// The players' ships, their flames and their abilities, and the ghost of a run that is being raced.
#include <algorithm>
#include <glm/common.hpp>

#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

// The nose and the wing tips overhang the collider, so a near miss looks nearer than it is.
constexpr float ship_overhang = 1.72F;

MeshInstance ship_mesh(const game::Ship& ship, float heading, float radius) {
  const vec3 colour = palette::of_player(ship.player);
  return {.scale = radius * ship_overhang,
          .rotation = compose(facing(heading), turn_about({1, 0, 0}, -0.6F * ship.bank)),
          .tint = colour,
          .rim = colour * 0.5F};
}

void draw_shield(Scene& scene, vec2 place, float radius, vec3 colour) {
  Sprite bubble = ring(place, radius, 0.08F, 0.7F, colour, 1.1F);
  bubble.inner_blur = radius * 0.75F;
  bubble.opacity = 0.45F;
  scene.list.above.add(bubble);
  for (const float side : {0.0F, 1.0F, 2.0F})
    scene.list.above.add(arc(ring(place, radius, 0.14F, 0.25F, colour + 0.5F, 1.4F),
                             tau * (scene.cycle(0.6F) + side / 3), 0.2F));
  scene.light(place, 14, colour, 2);
}

// A cloaked ship is a bend in the light, with just enough outline for its pilot.
void draw_shimmer(Scene& scene, vec2 place, float radius, vec3 colour, float strength) {
  Sprite haze = ring(place, radius * 0.8F, 0.2F, radius * 0.7F, colour, 0.16F * strength);
  haze.axis = direction(tau * scene.cycle(0.35F));
  haze.cloud = 1;
  haze.cloud_offset = vec2(0.5F) + 0.2F * direction(tau * scene.cycle(0.5F));
  scene.list.above.add(haze);
  scene.list.ripples.add({place, radius * (0.7F + 0.3F * scene.pulse(1.2F)), 0.45F * strength});
}

}  // namespace

void draw_ships(const World& world, Scene& scene) {
  const auto ships =
      world.query<const game::Ship&, const game::Kind&, const game::Pose&, const game::PreviousPose&,
                  const game::Body&, const game::Health&, const game::Shield*, const game::Veil*,
                  const game::Energy*, const game::Dash*>();
  for (const auto [ship, kind, now, before, body, health, shield, veil, energy, dash] : ships) {
    game::Pose pose = scene.pose(before, now);
    const vec3 colour = palette::of_player(ship.player);
    float& jolt = scene.ship_jolts[ship.player % game::max_players];
    jolt = approach(jolt, 0, 3 * scene.frame.seconds);
    if (!scene.settings.reduced_motion) {
      pose.position += direction(tau * scene.cycle(17)) * (0.5F * jolt);
      pose.heading += sine(tau * scene.cycle(11)) * 0.2F * jolt;
    }

    MeshInstance mesh = ship_mesh(ship, pose.heading, body.radius);
    const float hidden = veil != nullptr ? 1 - veil->visibility : 0, halo = body.radius * 2.2F;
    mesh.flash = scene.hurt_flash(health);
    mesh.opacity = 1 - 0.8F * hidden;
    scene.camera.each_copy(pose.position, halo * 1.6F, [&](vec2 place) {
      mesh.position = {place, 0};
      // The other ships' models come after the first frame.
      scene.add_model(scene.assets.find_model(model_of(kind.id)) ? model_of(kind.id) : "ship", mesh);
      scene.list.below.add(glow(place, halo * 1.6F, colour, 0.2F * mesh.opacity));
      if (hidden > 0) draw_shimmer(scene, place, halo, colour, hidden);
      if (shield != nullptr && shield->up) {
        draw_shield(scene, place, halo, colour);
      } else if (ship.safe_ticks > 0) {
        const float left = saturate(static_cast<float>(ship.safe_ticks) / 40);
        for (int side = 0; side < 4; ++side)
          scene.list.above.add(arc(ring(place, halo, 0.12F, 0.3F, colour, 0.8F * left),
                                   tau * (scene.cycle(0.3F) + 0.25F * side), 0.16F));
      } else if (scene.standing.mode == game::Mode::Storm || scene.settings.high_contrast) {
        scene.list.above.add(ring(place, halo, 0.14F, 0, colour, 0.4F));  // easy to find in a crowd
      }
      // The gauge is on the ship too, where its pilot is looking.
      if (energy != nullptr && dash == nullptr && energy->charge < 1 && scene.frame.hud)
        scene.list.above.add(
            arc(ring(place, halo + 0.9F, 0.2F, 0, energy->spent ? palette::dim : colour, 0.45F), -pi / 2,
                0.3F * energy->charge));
    });

    if (dash != nullptr && dash->ticks > 0)
      for (int left = scene.due(140); left > 0; --left)
        scene.particles.add({.kind = Particle::Spark,
                             .position = pose.position + scene.dice.on_circle() * halo,
                             .velocity = -direction(pose.heading) * 70.0F,
                             .life = 0.3F,
                             .size = 0.12F,
                             .colour = colour * 2.0F});
    if (scene.standing.player(ship.player).low())
      for (int left = scene.due(16); left > 0; --left)
        scene.particles.add({.kind = Particle::Smoke,
                             .position = pose.position,
                             .velocity = scene.dice.on_circle() * 2.0F,
                             .life = 1,
                             .size = 2.2F,
                             .colour = vec3(0.1F),
                             .heat = 0.6F});
  }
}

void draw_flames(const World& world, Scene& scene) {
  const auto flames = world.query<const game::Flame&, const game::Pose&, const game::PreviousPose&,
                                  const game::Body&, const ecs::Parent&>();
  const auto ships = world.query<const game::Ship&, const game::Velocity&, const game::Veil*>();
  for (const auto [flame, now, before, body, parent] : flames) {
    const auto owner = ships.get(parent.entity);
    if (!owner) continue;
    const auto [ship, velocity, veil] = *owner;
    const game::Pose pose = scene.pose(before, now);
    const vec2 back = -direction(pose.heading);
    const vec3 colour = palette::of_player(ship.player);
    const float seen = veil != nullptr ? veil->visibility : 1;
    const float reach = body.radius * (0.7F + flame.power * (5.2F + 1.2F * scene.pulse(19)));

    scene.camera.each_copy(pose.position, reach + 3, [&](vec2 place) {
      for (const float side : {-0.68F, 0.68F}) {
        const vec2 nozzle =
            place + (back * 1.05F + left_of(back) * side * cosine(0.6F * ship.bank)) * body.radius;
        scene.list.below.add(tailed(beam(nozzle + back * reach, nozzle, 0.2F, 1.3F, colour * 1.5F, seen)));
        scene.list.below.add(
            tailed(beam(nozzle + back * reach * 0.65F, nozzle, 0.22F, 0.4F, colour * 2.0F + 2.0F, seen)));
      }
      scene.light(place + back * 2.0F, 15, colour, 2.4F * flame.power * seen);
    });
    for (int left = scene.due(80 * flame.power); left > 0; --left) {
      const vec2 exhaust = back * scene.dice.between(16, 26) + velocity.linear * 0.3F;
      const vec2 start = pose.position + back * 2.5F + left_of(back) * scene.dice.between(-0.6F, 0.6F) +
                         (exhaust - velocity.linear) * (scene.dice.unit() * scene.frame.seconds);
      scene.particles.add({.kind = Particle::Trail,
                           .position = start,
                           .velocity = exhaust,
                           .life = 0.55F,
                           .size = 1.5F,
                           .colour = colour * (0.13F * seen)});
    }
  }
}

void draw_tethers(const World& world, Scene& scene) {
  const auto ships =
      world.query<const game::Ship&, const game::Tether&, const game::Pose&, const game::PreviousPose&>();
  const auto rocks = world.query<const game::Pose&, const game::PreviousPose&, const game::Body&>();
  for (const auto [ship, tether, now, before] : ships) {
    const auto rock = tether.holding ? rocks.get(tether.rock) : std::nullopt;
    if (!rock) continue;
    const auto [rock_now, rock_before, body] = *rock;
    const vec2 start = scene.pose(before, now).position;
    const vec2 span = scene.field.offset(start, scene.pose(rock_before, rock_now).position);
    const vec3 colour = palette::of_player(ship.player);
    scene.camera.each_copy(start, shardwake::length(span) + body.radius * 2, [&](vec2 place) {
      scene.list.below.add(beam(place, place + span, 0.1F, 1.2F, colour, 0.5F));
      constexpr int links = 14;
      for (const float strand : {-0.55F, 0.55F}) {
        const auto point = [&](int link) {
          const float along = static_cast<float>(link) / links;
          return place + span * along +
                 left_of(unit(span)) * (strand * sine(pi * along) * sine(tau * (2 * along - scene.cycle(3))));
        };
        for (int link = 0; link < links; ++link)
          scene.list.below.add(beam(point(link), point(link + 1), 0.1F, 0, colour + 0.6F));
      }
      scene.list.above.add(ring(place + span, body.radius * 1.2F, 0.1F, 0.45F, colour, 0.9F));
      scene.light(place + span / 2.0F, 16, colour, 2.5F);
    });
  }
}

void draw_ghost(const World& /*world*/, Scene& scene) {
  if (scene.frame.ghost == nullptr) return;
  const auto ghosts = scene.frame.ghost->world()
                          .query<const game::Ship&, const game::Kind&, const game::Pose&,
                                 const game::PreviousPose&, const game::Body&>();
  for (const auto [ship, kind, now, before, body] : ghosts) {
    const game::Pose pose = scene.pose(before, now);
    MeshInstance mesh = ship_mesh(ship, pose.heading, body.radius);
    mesh.tint = mesh.rim = palette::dim;
    mesh.opacity = 0.36F;
    scene.camera.each_copy(pose.position, mesh.scale, [&](vec2 place) {
      mesh.position = {place, -1.5F};  // under a real ship in the same place
      scene.add_model(model_of(kind.id), mesh);
    });
  }
}

}  // namespace shardwake::view
