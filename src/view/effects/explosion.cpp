#include "view/effects/explosion.hpp"

namespace shardwake::view {
namespace {

int thinned(Scene& scene, float count) {
  const float share = scene.settings.quality == Quality::Low ? 0.6F : 1;
  return static_cast<int>(count * share * scene.particles.plenty(scene.settings.quality) + scene.dice.unit());
}

}  // namespace

bool flash(Scene& scene, vec2 position, float radius, vec3 colour, float delay) {
  // A glow is bright over about half its radius.
  const float area = pi * square(radius / 2) / (scene.camera.visible().x * scene.camera.visible().y);
  if (scene.settings.reduced_motion || !scene.flashes.allow(area)) return false;
  scene.particles.add({.kind = Particle::Flash,
                       .position = position,
                       .life = 0.16F + 0.022F * radius,
                       .size = radius,
                       .colour = colour,
                       .age = -delay});
  return true;
}

void flash_edges(Scene& scene, vec3 colour) {
  if (!scene.settings.reduced_motion && scene.flashes.allow(1)) scene.edge_glow = colour;
}

void spray(Scene& scene, vec2 position, vec2 lean, int count, float speed, vec3 colour, float delay) {
  Dice& dice = scene.dice;
  for (int left = thinned(scene, static_cast<float>(count)); left > 0; --left) {
    const vec2 way = dice.on_circle() + lean;
    scene.particles.add({.kind = Particle::Spark,
                         .position = position,
                         .velocity = way * speed * dice.between(0.25F, 1),
                         .life = dice.between(0.25F, 0.75F),
                         .size = dice.between(0.05F, 0.14F),
                         .colour = colour * 3.5F,
                         .age = -delay});
  }
}

void send_ring(Scene& scene, vec2 position, float radius, vec3 colour, float life, Particle::Kind kind) {
  scene.particles.add({.kind = kind, .position = position, .life = life, .size = radius, .colour = colour});
}

void scatter(Scene& scene, Particle::Kind kind, vec2 position, float radius, float count, vec3 colour) {
  Dice& dice = scene.dice;
  for (int left = thinned(scene, count); left > 0; --left) {
    const vec2 way = dice.on_circle() * radius * dice.between(0.3F, 1);
    scene.particles.add({.kind = kind,
                         .position = position + way * 0.3F,
                         .velocity = way * 2.2F,
                         .life = dice.between(0.9F, 1.8F),
                         .size = dice.between(0.6F, 1.3F),
                         .colour = colour});
  }
}

void explode(Scene& scene, const Explosion& explosion) {
  const auto& [position, velocity, radius, spark, debris, full_heat, delay, wave] = explosion;
  if (!scene.camera.sees(position, radius * 4)) return;
  Dice& dice = scene.dice;

  // Without its flash the fire starts orange, since white would be a flash too.
  const float heat =
      flash(scene, position, 2 + radius * 2.1F, spark, delay) ? full_heat : std::min(full_heat, 0.62F);
  scene.particles.add({.kind = radius > 5 && wave == Particle::Ring ? Particle::Shock : wave,
                       .position = position,
                       .life = 0.36F + 0.035F * radius,
                       .size = 2 + radius * 2.2F,
                       .colour = spark * 1.2F + 0.2F,
                       .age = -delay});
  spray(scene, position, {}, static_cast<int>(8 + 5.5F * radius), 26 + 5 * radius, spark, delay);

  for (int left = thinned(scene, 3 + 1.4F * radius); left > 0; --left) {
    const vec2 way = dice.on_circle() * dice.between(0.2F, 1);
    scene.particles.add({.kind = Particle::Debris,
                         .position = position + way * radius * 0.7F,
                         .velocity = velocity * 0.5F + way * (18 + 2.5F * radius),
                         .life = dice.between(0.7F, 1.4F),
                         .size = dice.between(0.18F, 0.42F),
                         .colour = debris * 0.7F,
                         .heat = heat,
                         .age = -delay});
  }
  const vec3 soot = full_heat > 0 ? vec3(0.05F, 0.05F, 0.058F) : spark * 0.22F + 0.04F;
  for (int left = 1 + thinned(scene, 4 + 1.7F * radius); left > 0; --left) {
    const vec2 way = dice.on_circle() * dice.between(0.1F, 1);
    scene.particles.add({.kind = Particle::Smoke,
                         .position = position + way * radius * 0.7F,
                         .velocity = velocity * 0.4F + way * (6 + 2.8F * radius),
                         .life = dice.between(0.9F, 1.5F) + 0.06F * radius,
                         .size = (1.6F + radius) * dice.between(0.8F, 1.35F),
                         .colour = soot * dice.between(0.6F, 1.5F),
                         .heat = heat * (1 - 0.55F * dot(way, way)),
                         .age = -delay});
  }
}

}  // namespace shardwake::view
