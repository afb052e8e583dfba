#include "view/effects/wrecks.hpp"

#include "view/effects/explosion.hpp"
#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

constexpr float piece_life = 1.7F;

vec3 middle_of_chunk(const AssetStore& assets, uint32_t first_vertex) {
  vec3 sum(0);
  for (const Vertex& vertex : assets.vertices().subspan(first_vertex, chunk_vertices))
    sum += vec3(vertex.position[0], vertex.position[1], 0);
  return sum / (chunk_vertices * position_steps);
}

// Each of a model's chunks is a piece. Once loose it darkens, sinks and loses its rim, as all harmless debris
// does.
void draw_pieces(Scene& scene, const Model& model, const MeshInstance& whole, float age, bool in_stages) {
  for (uint32_t chunk = 0; chunk < model.chunks; ++chunk) {
    const uint32_t first_vertex = model.first_vertex + chunk * chunk_vertices;
    const float loose = (age - (in_stages ? Wrecks::stages[3 * chunk / model.chunks] : 0)) / piece_life;
    if (loose >= 1) continue;
    MeshInstance piece = whole;
    piece.first_vertex = static_cast<float>(first_vertex);
    if (loose > 0) {
      Dice dice(first_vertex);
      const vec3 middle = middle_of_chunk(scene.assets, first_vertex), axis = dice.on_sphere();
      const vec3 pivot = rotate_by(whole.rotation, middle);
      const vec2 way = unit(vec2(pivot) + 0.3F * dice.on_circle());
      piece.scale *= 1 - 0.6F * loose;
      piece.rotation = compose(turn_about(axis, 2.4F * loose), whole.rotation);
      piece.position += pivot * whole.scale - rotate_by(piece.rotation, middle) * piece.scale +
                        vec3(way * dice.between(1.6F, 3.2F) * whole.scale * ease_out(loose), -2 - 6 * loose);
      piece.glow = vec3(square(1 - loose));
      piece.rim = vec3(0);
      piece.opacity = saturate(2 * (1 - loose)) * 0.85F;
    }
    scene.list.models.add(piece);
  }
}

// Light breaks out of the hull, a ray at a time, and is drawn back in before the last blast.
void draw_boss_rays(Scene& scene, vec2 place, float radius, float progress, vec3 colour) {
  Dice dice(5);
  const float inhale = saturate((1 - progress) * 9);
  for (int ray = 0; ray < 11; ++ray) {
    const float grown = ease_out(saturate(6 * (progress - 0.07F * static_cast<float>(ray)))) * inhale;
    const float sweep = scene.settings.reduced_motion ? 0 : 0.35F * progress;
    const vec2 tip = place + direction(2.4F * static_cast<float>(ray) + sweep) *
                                 (radius * dice.between(2.4F, 4.6F) * grown);
    scene.list.below.add(
        tailed(beam(tip, place, 0.15F, dice.between(1.2F, 2.6F), colour * 2.2F + 0.3F, grown)));
  }
  scene.list.above.add(glow(place, radius * (0.3F + 0.6F * progress), colour * 3.0F + 1.5F, progress));
  scene.list.above.add(ring(place, radius * (0.3F + 2.5F * inhale), 0.1F, 1, colour * 2.0F, 1 - inhale));
  scene.light(place, radius * 4, colour, 4 * progress);
}

}  // namespace

void Wrecks::add(std::optional<ModelHandle> model, const MeshInstance& mesh, vec2 velocity) {
  small_[next_++ % small_.size()] = {model, mesh, velocity, 0};
}

void Wrecks::add_boss(std::optional<ModelHandle> model, vec3 colour) {
  boss_ = {.model = model, .mesh = last_boss, .age = 0};
  boss_.mesh.flash = 0;
  boss_colour_ = colour;
}

// Each blast is set off when it is due, so that the flash limiter counts it then.
void Wrecks::advance_boss(Scene& scene, float from, float to) {
  const vec2 centre = boss_.mesh.position;
  const float radius = boss_.mesh.scale;
  for (int left = to < stages.back() - 0.4F ? scene.due(4 + 3 * to) : 0; left > 0; --left)
    explode(scene, {.position = centre + scene.dice.on_circle() * radius * scene.dice.between(0.6F, 1.2F),
                    .radius = scene.dice.between(1, 2.2F)});
  for (const float stage : stages) {
    if (from >= stage || to < stage) continue;
    const bool last = stage == stages.back();
    sound = last ? Sound::BossDestroyed : Sound::BossBreaking;
    scene.camera.jolt(last ? 1 : 0.55F);
    explode(scene, {.position = centre, .radius = last ? 11.0F : 5.0F, .spark = boss_colour_});
    spray(scene, centre, {}, last ? 140 : 50, last ? 150 : 80, boss_colour_);
    send_ring(scene, centre, radius * 3, boss_colour_ * 1.5F, 0.7F);
    if (!last) continue;
    send_ring(scene, centre, 90, boss_colour_ * 2.0F, 1.7F, Particle::Shock);
    send_ring(scene, centre, 55, palette::gold * 1.5F, 1.5F, Particle::Shock);
    for (int blast = 0; blast < 7; ++blast)
      explode(scene, {.position = centre + scene.dice.on_circle() * radius,
                      .velocity = scene.dice.on_circle() * 60.0F,
                      .radius = 4});
  }
}

void Wrecks::draw(Scene& scene) {
  const float seconds = scene.frame.seconds;
  sound.reset();
  const auto show = [&](Wreck& wreck, bool boss) {
    wreck.age += seconds;
    wreck.mesh.position = {scene.field.wrap(vec2(wreck.mesh.position) + wreck.velocity * seconds), 0};
    MeshInstance mesh = wreck.mesh;
    const float progress = boss ? wreck.age / stages.back() : 1;
    scene.camera.each_copy(mesh.position, mesh.scale * 4, [&](vec2 place) {
      if (progress < 1) {
        mesh.glow = vec3(1 + 2 * progress);
        draw_boss_rays(scene, place, mesh.scale, progress, boss_colour_);
        // Only the hull shudders: rays that did would flicker.
        if (!scene.settings.reduced_motion) place += direction(tau * scene.cycle(13)) * (0.4F * progress);
      }
      mesh.position = {place, 0};
      if (wreck.model) draw_pieces(scene, scene.assets.model(*wreck.model), mesh, wreck.age, boss);
    });
  };
  if (boss_.age < stages.back() + piece_life) {
    advance_boss(scene, boss_.age, boss_.age + seconds);
    show(boss_, true);
  }
  for (Wreck& wreck : small_)
    if (wreck.age < piece_life) show(wreck, false);
}

void draw_wrecks(const World& /*world*/, Scene& scene) { scene.wrecks.draw(scene); }

}  // namespace shardwake::view
