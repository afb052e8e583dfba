// What upgrades put on and around a ship: its family's crest, its satellites, and the reach of its fields.
#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

void draw_chain(Scene& scene, vec2 from, vec2 span) {
  const float reach = length(span);
  scene.list.below.add(
      arc(ring(from, reach, 0.1F, 1.8F, palette::brass, 0.3F), angle_of(span) - 0.45F, 0.14F));
  for (float along = 3; along < reach - 1.5F; along += 1.15F) {
    Sprite link =
        beam(from + unit(span) * along, from + unit(span) * (along + 0.5F), 0.6F, 0, palette::brass * 0.6F);
    link.stroke = 0.16F;
    scene.list.below.add(link);
  }
}

void draw_satellites(const World& world, Scene& scene) {
  const auto ships = world.query<const game::Pose&, const game::PreviousPose&, With<game::Ship>>();
  for (const auto [kind, now, before, body, parent] :
       world.query<const game::Kind&, const game::Pose&, const game::PreviousPose&, const game::Body&,
                   const ecs::Parent&, With<game::Satellite>>()) {
    const auto owner = ships.get(parent.entity);
    if (!owner) continue;
    const auto [ship_now, ship_before] = *owner;
    const game::Pose pose = scene.pose(before, now), ship = scene.pose(ship_before, ship_now);
    const vec2 out = scene.field.offset(ship.position, pose.position);
    const Look& look = look_of(kind.id);
    const bool flail = kind.id == "flail";
    const vec3 colour = flail ? palette::brass : palette::swarm;
    const float heading = kind.id == "wingman" ? ship.heading : pose.heading;
    scene.camera.each_copy(pose.position, 10, [&](vec2 place) {
      if (flail) draw_chain(scene, place - out, out);
      scene.list.below.add(glow(place, 3.2F, colour, 0.2F));
      scene.add_model(kind.id, {.position = {place, 0},
                                .scale = body.radius * look.craft.overhang,
                                .rotation = facing(heading + tau * scene.cycle(look.craft.spin)),
                                .tint = colour,
                                .rim = colour * 0.5F});
    });
  }
}

// A sower's rocks cannot hurt, and are marked as the players' own.
void mark_sown_rocks(const World& world, Scene& scene) {
  for (const auto [solid, pose, body, lifetime] :
       world.query<const game::Solid&, const game::Pose&, const game::Body&, const game::Lifetime&,
                   With<game::Rock>>())
    if (solid.ram.most == 0)
      scene.camera.each_copy(pose.position, body.radius * 2, [&](vec2 place) {
        scene.list.below.add(
            arc(ring(place, body.radius * 1.35F, 0.14F, 0.4F, palette::swarm), pi / 2, lifetime.left()));
      });
}

// Rings sink into it. They are brass and it is small, so it is not taken for a well, which pulls ships.
void draw_singularities(const World& world, Scene& scene) {
  for (const auto [kind, pose, lifetime] :
       world.query<const game::Kind&, const game::Pose&, const game::Lifetime&, Without<game::Touchable>>()) {
    if (kind.id != "singularity") continue;
    const float strength = saturate(4 * sine(pi * lifetime.left()));
    scene.camera.each_copy(pose.position, 16, [&](vec2 place) {
      for (const float lag : {0.0F, 0.33F, 0.67F}) {
        const float sunk = scene.settings.reduced_motion ? lag : scene.cycle(0.9F, lag);
        add_polygon(scene.list.below, place, 16 - 14 * sunk, 6, sunk, 0.08F,
                    palette::brass * (0.7F * sunk * strength));
      }
      scene.list.below.add(disc(place, 1.5F * strength, vec3(0)));
      scene.list.below.add(ring(place, 1.5F * strength, 0.15F, 0.7F, palette::brass * 2.0F, strength));
    });
  }
}

// A charged lodestone's arrows point in at the line of fire.
void draw_lodestone(Scene& scene, vec2 place, vec2 ahead) {
  for (const float along : {20.0F, 36.0F, 52.0F})
    for (const float side : {-1.0F, 1.0F}) {
      const float closed = scene.settings.reduced_motion ? 0.5F : scene.cycle(0.9F, along / 90);
      const vec2 inward = left_of(ahead) * -side;
      add_chevron(scene.list.below, place + ahead * along - inward * (16 - 12 * closed), inward * 1.1F,
                  palette::brass * (0.45F * sine(pi * closed)));
    }
}

void leave_wake(Scene& scene, vec2 position, vec2 back) {
  const Kit& kit = scene.kit;
  if (kit.family != Family::Frost && kit.family != Family::Ember) return;
  for (int left = scene.due(2.0F * static_cast<float>(std::min(kit.owned, 5))); left > 0; --left)
    scene.particles.add({.kind = kit.family == Family::Frost ? Particle::Flake : Particle::Cinder,
                         .position = position + scene.dice.on_circle() * 2.5F,
                         .velocity = back * 9.0F + scene.dice.on_circle() * 4.0F,
                         .life = 1,
                         .size = 0.6F,
                         .colour = kit.colour});
}

}  // namespace

void draw_fittings(const World& world, Scene& scene) {
  const Kit& kit = scene.kit;
  if (!scene.standing.has.families) return;
  for (const auto [now, before, body, veil, lance] :
       world.query<const game::Pose&, const game::PreviousPose&, const game::Body&, const game::Veil&,
                   const game::Lance&, With<game::Ship>>()) {
    const game::Pose pose = scene.pose(before, now);
    const vec2 ahead = direction(pose.heading);
    scene.camera.each_copy(pose.position, 55, [&](vec2 place) {
      const auto fit = [&](std::string_view model, float radii, vec3 colour) {
        scene.add_model(model, {.position = {place, -1},
                                .scale = body.radius * radii,
                                .rotation = facing(pose.heading),
                                .tint = colour,
                                .rim = colour * 0.5F,
                                .opacity = 0.2F + 0.8F * veil.visibility});
      };
      if (!kit.crest.empty())
        fit(kit.crest, 1.7F + 0.1F * static_cast<float>(std::min(kit.owned, 5)), kit.colour);
      if (kit.has("ram_prow")) fit("prow", 2.1F, palette::brass);
      if (kit.has("lodestone") && lance.ready()) draw_lodestone(scene, place, ahead);
      if (kit.has("cold_aura"))
        for (int side = 0; side < 6; ++side)
          scene.list.below.add(arc(ring(place, 17, 0.06F, 0.9F, palette::frost, 0.22F),
                                   tau * scene.cycle(0.03F, share(side, 6)), 0.11F));
    });
    leave_wake(scene, pose.position, -ahead);
  }
  draw_satellites(world, scene);
  draw_singularities(world, scene);
  if (kit.has("sower")) mark_sown_rocks(world, scene);
}

}  // namespace shardwake::view
