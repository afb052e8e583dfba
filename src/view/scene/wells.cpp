// A gravity well is a black disc in a whirl of light, with specks falling in from as far as it pulls.
#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

void draw_infall(Scene& scene, vec2 place, float core, float reach, float strength) {
  Dice dice(3);
  for (int speck = 0; speck < 110; ++speck) {
    const float start = dice.unit() * tau, age = scene.cycle(dice.between(0.16F, 0.3F), dice.unit());
    const auto point = [&](float when) {
      return place +
             direction(start + 2.6F * when * when * when) * (core + (reach - core) * (1 - when * when));
    };
    scene.list.below.add(tailed(beam(point(age - 0.016F), point(age), 0, 0.3F, palette::violet,
                                     strength * 1.2F * age * saturate((1 - age) * 12))));
  }
}

void draw_whirl(Scene& scene, vec2 place, float core, float strength) {
  for (int band = 0; band < 3; ++band) {
    const float out = static_cast<float>(band);
    Sprite gas =
        ring(place, core * (1.1F + 0.45F * out), 0.1F, core * (0.7F + 0.5F * out),
             glm::mix(vec3(0.75F, 0.3F, 1.1F), vec3(0.03F, 0.012F, 0.16F), std::sqrt(out / 2)), strength);
    gas.axis = direction(tau * scene.cycle(0.4F / (1 + out)));
    gas.cloud = 0.9F;
    gas.cloud_offset = {0.3F + 0.2F * out, 0.4F};
    scene.list.below.add(gas);
  }
  for (int arm = 0; arm < 8; ++arm) {
    const float out = static_cast<float>(arm) / 8;
    scene.list.below.add(arc(
        ring(place, core * (1.25F + 1.5F * out), 0.04F, 0.35F, palette::violet, strength * (1 - out) * 0.45F),
        tau * scene.cycle(0.7F - 0.5F * out, 3.1F * out), 0.24F));
  }
  scene.list.below.add(disc(place, core, vec3(0), strength));
  scene.list.below.add(ring(place, core, 0.1F, 0.35F, {2.2F, 1.7F, 2.8F}, strength));
}

}  // namespace

void draw_wells(const World& world, Scene& scene) {
  const auto wells = world.query<const game::GravityWell&, const game::Pose&, const game::PreviousPose&,
                                 const game::Body&, const game::Arriving*, const game::Enemy*>();
  for (const auto [well, now, before, body, arriving, enemy] : wells) {
    const float strength = arriving != nullptr ? arriving->progress() : 1;
    scene.camera.each_copy(scene.pose(before, now).position, well.reach, [&](vec2 place) {
      draw_infall(scene, place, body.radius, well.reach, strength);
      if (enemy != nullptr) return;  // a boss is its own centre
      draw_whirl(scene, place, body.radius * 0.85F * ease_out(strength), strength);
      scene.list.ripples.add({place, body.radius * 2.4F, 0.7F * strength});
      scene.light(place, well.reach * 0.7F, palette::violet, 2.5F * strength);
    });
  }
}

}  // namespace shardwake::view
