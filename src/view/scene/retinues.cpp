// Rocks as enemies use them: held in a wall, a ring or an arm, and thrown.
#include "game/mechanics/retinue.hpp"
#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

// The places of a ring are all as far from its keeper.
void draw_orbits(Scene& scene, vec2 place, const game::Retinue& retinue, vec3 colour) {
  float drawn = 0;
  for (const game::RockPlace& rock : std::span(retinue.places).first(retinue.count)) {
    const float radius = length(rock.offset);
    if (std::abs(radius - drawn) < 1) continue;
    drawn = radius;
    scene.list.below.add(ring(place, radius, 0.1F, 0.9F, colour, 0.45F));
  }
}

// The places of an arm run outwards. It is drawn dark and below the field, as only its rocks can hurt.
void draw_arms(Scene& scene, vec2 place, const game::Retinue& retinue, vec3 colour) {
  vec2 joint(0);
  float width = 0;
  for (const game::RockPlace& rock : std::span(retinue.places).first(retinue.count)) {
    if (width == 0 || length(rock.offset) < length(joint)) {
      joint = unit(rock.offset) * 6.0F;
      width = 4.2F;
    }
    const vec2 span = rock.offset - joint;
    for (int bead = 0; bead < 4; ++bead, width *= 0.92F) {
      const float along = 0.25F * static_cast<float>(bead + 1);
      const vec2 centre = place + joint + span * along +
                          left_of(unit(span)) * sine(tau * along) * (0.3F + 0.5F * scene.pulse(0.4F, width));
      Sprite flesh = beam(centre - span * 0.25F, centre, width, 0.3F, colour * 0.085F);
      flesh.cover = 1;
      scene.list.below.add(flesh);
      scene.list.below.add(ring(centre - span * 0.2F, width * 0.16F, 0.1F, 0.25F, colour, 0.55F));
    }
    joint = rock.offset;
  }
}

// Each rock of an arm shows the way that it is about to be flung.
void warn_of_fling(const World& world, Scene& scene, ecs::Entity keeper, vec2 centre) {
  const float progress = 1 - share(static_cast<int>(scene.fling_at - scene.standing.tick), game::seconds(1));
  for (const auto [held, pose, body] :
       world.query<const game::Held&, const game::Pose&, const game::Body&>()) {
    if (held.keeper != keeper) continue;
    const vec2 out = unit(scene.field.offset(centre, pose.position));
    scene.camera.each_copy(pose.position, 30, [&](vec2 place) {
      scene.list.below.add(tailed(beam(place + out * 26.0F, place, 0.14F, 1, palette::danger, progress)));
      add_chevron(scene.list.above, place + out * (body.radius + 1 + 2 * progress), out * 1.5F,
                  palette::danger * (1 + 2 * progress));
    });
  }
}

// Each rock is on a line from its keeper, and shows its own way before it is thrown.
void draw_leashes(const World& world, Scene& scene) {
  const auto keepers =
      world.query<const game::Kind&, const game::Pose&, const game::PreviousPose&, const game::Warning&>();
  for (const auto [held, now, before, body] :
       world.query<const game::Held&, const game::Pose&, const game::PreviousPose&, const game::Body&>()) {
    const auto keeper = keepers.get(held.keeper);
    if (!keeper) continue;
    const auto [kind, keeper_now, keeper_before, warning] = *keeper;
    if (look_of(kind.id).craft.hold != Craft::Leashes) continue;
    const vec2 position = scene.pose(before, now).position, aim = direction(warning.heading);
    const vec2 home = scene.field.offset(position, scene.pose(keeper_before, keeper_now).position);
    const float tension = 0.5F + warning.progress;
    scene.camera.each_copy(position, length(home) + 14, [&](vec2 place) {
      scene.list.below.add(beam(place + home, place, 0.08F, 0.6F, palette::danger, 0.8F * tension));
      scene.list.above.add(arc(ring(place, body.radius * 1.2F, 0.2F, 0.4F, palette::danger, 1.5F * tension),
                               angle_of(home), 0.4F));
      if (warning.progress > 0)
        add_chevron(scene.list.above, place + aim * (body.radius + 2 + 3 * warning.progress), aim * 1.5F,
                    palette::danger * (2.5F * warning.progress));
    });
  }
}

// A rock that flies faster than rocks drift has a wake, and shows its path while it arrives.
void draw_thrown_rocks(const World& world, Scene& scene) {
  constexpr float slowest = 23;
  for (const auto [solid, now, before, velocity, body, arriving] :
       world.query<const game::Solid&, const game::Pose&, const game::PreviousPose&, const game::Velocity&,
                   const game::Body&, const game::Arriving*, With<game::Rock>>()) {
    const float speed = length(velocity.linear), strength = saturate((speed - slowest) / 6);
    if (strength == 0) continue;
    const vec3 colour = solid.side == game::Side::Players
                            ? palette::of_player(std::max<int>(solid.credit.player, 0))
                            : palette::danger;
    scene.camera.each_copy(scene.pose(before, now).position, arriving != nullptr ? 45 : 20, [&](vec2 place) {
      if (arriving != nullptr)
        scene.list.below.add(tailed(beam(place + velocity.linear * 1.2F, place, 0.14F, 0.5F, colour)));
      scene.list.below.add(tailed(beam(place - velocity.linear * 0.26F, place, body.radius * 0.9F,
                                       body.radius * 1.4F, colour * 1.1F, strength)));
      scene.list.above.add(arc(ring(place, body.radius * 1.15F, 0.2F, 0.7F, colour * 2.5F, strength),
                               angle_of(velocity.linear), 0.42F));
    });
  }
}

}  // namespace

void draw_retinues(const World& world, Scene& scene) {
  if (!scene.standing.has.ships) return;
  for (const auto [entity, retinue, kind, now, before] :
       world.query<ecs::Entity, const game::Retinue&, const game::Kind&, const game::Pose&,
                   const game::PreviousPose&>()) {
    const Look& look = look_of(kind.id);
    scene.camera.each_copy(scene.pose(before, now).position, 40, [&](vec2 place) {
      if (look.craft.hold == Craft::Orbits) draw_orbits(scene, place, retinue, look.colour);
      if (look.craft.hold == Craft::Arms) draw_arms(scene, place, retinue, look.colour);
    });
    if (look.craft.hold == Craft::Arms && scene.fling_at > scene.standing.tick)
      warn_of_fling(world, scene, entity, now.position);
  }
  draw_leashes(world, scene);
  draw_thrown_rocks(world, scene);
}

}  // namespace shardwake::view
