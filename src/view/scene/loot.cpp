// Every model that is neither a ship nor an enemy: crystals, pick-ups, the first rules' drones, the
// freighter, and the shop's pods and gates.
#include "view/scene/loot_looks.hpp"
#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

void draw_gateway(Scene& scene, vec2 place, float radius, vec3 colour) {
  Sprite haze = ring(place, radius * 0.7F, 0.1F, 0.1F, colour, 0.35F);
  haze.inner_blur = radius * 0.8F;
  scene.list.below.add(haze);
  for (const float lag : {0.0F, 0.33F, 0.67F}) {
    const float inward = scene.settings.reduced_motion ? lag : scene.cycle(0.45F, lag);
    scene.list.below.add(
        ring(place, radius * 0.7F * (1 - inward), 0.06F, 0.4F, colour, 0.5F * sine(pi * inward)));
  }
}

}  // namespace

float presence(const Scene& scene, const game::Lifetime* lifetime, const game::Arriving* arriving) {
  constexpr int warning_ticks = 150;
  if (arriving != nullptr) return arriving->progress();
  return lifetime != nullptr && lifetime->ticks < warning_ticks ? 0.25F + 0.75F * scene.pulse(2.5F) : 1;
}

void draw_loot(const World& world, Scene& scene) {
  const auto things = world.query<
      const game::Kind&, const game::Pose&, const game::PreviousPose&, const game::Body&,
      const game::Lifetime*, const game::Arriving*, const game::Crystal*, const game::Pickup*,
      const game::Pod*, const game::Gate*, const ecs::Parent*, const game::Health*,
      Without<game::Ship, game::Enemy, game::GravityWell, game::Satellite, game::Squall, game::Projectile>>();
  const auto ships = world.query<const game::Ship&>();
  for (const auto [kind, now, before, body, lifetime, arriving, crystal, pickup, pod, gate, parent, hull] :
       things) {
    if (kind.id == "singularity") continue;
    const game::Pose pose = scene.pose(before, now);
    const auto owner = parent != nullptr ? ships.get(parent->entity) : std::nullopt;
    vec3 colour = palette::of_player(owner ? std::get<0>(*owner).player : 0);
    if (crystal != nullptr || hull != nullptr) colour = palette::good;
    if (hull != nullptr && scene.standing.has.level)
      colour = palette::warning;  // There green marks a target.
    if (gate != nullptr) colour = colour_of(*gate);
    if (pickup != nullptr) colour = palette::gold;
    if (pod != nullptr) colour = colour_of(*pod);

    MeshInstance mesh{.scale = body.radius * 1.25F,
                      .rotation = facing(pose.heading),
                      .tint = colour,
                      .rim = colour * 0.5F,
                      .opacity = presence(scene, lifetime, arriving)};
    if (crystal != nullptr) {
      mesh.scale = body.radius * 0.8F;
      mesh.rotation =
          compose(compose(mesh.rotation, turn_about({0, 1, 0}, 1.3F)), facing(tau * scene.cycle(0.5F)));
      mesh.glow = vec3(1.8F);
    }
    if (pod != nullptr && pod->price > scene.standing.crystals) mesh.glow = vec3(0.25F);
    if (hull != nullptr) {
      mesh.scale *= 1.15F;
      mesh.flash = 0.3F * scene.hurt_flash(*hull);
    }
    if (arriving != nullptr) mesh.scale *= ease_out(arriving->progress());

    scene.camera.each_copy(pose.position, mesh.scale * 2.4F, [&](vec2 place) {
      mesh.position = {place, -0.6F};
      scene.add_model(model_of(kind.id), mesh);
      if (pickup != nullptr)  // light in the middle, which nothing that hurts is
        scene.list.above.add(disc(place, mesh.scale * 0.68F, palette::gold * 1.2F + 0.25F, mesh.opacity));
      if (gate != nullptr)
        draw_gateway(scene, place, mesh.scale, colour);
      else
        scene.list.below.add(glow(place, mesh.scale * 2.4F + (crystal != nullptr ? 1 : 0), colour * mesh.glow,
                                  (0.2F + 0.15F * scene.pulse(0.8F)) * mesh.opacity));
    });
  }
}

}  // namespace shardwake::view
