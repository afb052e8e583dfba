#include "view/effects/particles.hpp"

#include <glm/common.hpp>

#include "view/scene/painters.hpp"

namespace shardwake::view {
namespace {

constexpr size_t room_for_threats = 3072;
constexpr float wave_memory = 0.8F;  // seconds

// White, through yellow and orange, to nothing.
vec3 fire_colour(float heat) {
  const float squared = heat * heat;
  return vec3(2.8F, 1.5F * squared + 0.2F * heat + 0.08F, 1.3F * squared * squared * squared) * squared *
         heat * 1.6F;
}

// Smoke and rings lie under the meshes, so they never hide a rock.
void draw_smoke(Scene& scene, const Particle& puff, vec2 place, float age) {
  Dice dice(puff.seed);
  const float radius = puff.size * (0.4F + 0.6F * ease_out(age));
  const float density = square(1 - age) * (scene.settings.high_contrast ? 0.3F : 0.8F);
  const float heat = puff.heat * saturate(1 - age * 2.1F);
  const float turn = dice.unit() * tau;
  scene.list.below.add({.centre = place,
                        .axis = direction(turn + age * dice.between(-0.8F, 0.8F)),
                        .half_size = vec2(radius * 0.14F),
                        .blur = radius,
                        .colour = puff.colour + fire_colour(heat),
                        .opacity = density,
                        .cover = 0.8F - 0.55F * heat,
                        .cloud = 1,
                        .cloud_offset = {dice.between(0.25F, 0.75F), dice.between(0.25F, 0.75F)}});
}

// Debris sinks, shrinks and has no rim light, so it is not mistaken for a rock that can hurt.
void draw_debris(Scene& scene, const Particle& chip, vec2 place, float age) {
  Dice dice(chip.seed);
  const vec3 axis = dice.on_sphere();
  scene.assets.add_shape(scene.list, splintered_rocks.shape(chip.seed), 0,
                         {.position = {place, -2},
                          .scale = chip.size * (1 - age * age),
                          .rotation = turn_about(axis, dice.between(4, 12) * (1 + age)),
                          .tint = chip.colour,
                          .glow = fire_colour(chip.heat * (1 - age) * 0.8F),
                          .finish = {.veins = 1}});
}

void draw_ring(Scene& scene, const Particle& wave, vec2 place, float age) {
  const float radius = wave.size * (0.15F + 0.85F * ease_out(age)), left = square(1 - age) * (1 - age);
  Sprite front = ring(place, radius, 0.06F * left, 0.2F, wave.colour, left);
  front.inner_blur = std::min(radius * 0.09F + 0.1F, 1.3F);
  if (scene.settings.quality != Quality::Low) {
    front.axis = Dice(wave.seed).on_circle();
    front.cloud = 0.92F;
    front.cloud_offset = 0.5F + 0.2F * front.axis;
  }
  scene.list.below.add(front);
  if (wave.kind != Particle::Shock) return;
  front.inner_blur = std::min(radius * 0.5F, 6.0F);
  front.opacity *= 0.05F;
  scene.list.below.add(front);
  if (!scene.settings.reduced_motion)
    scene.list.ripples.add({place, radius, std::min(wave.size * 0.05F, 1.4F) * left});
}

void draw_particle(Scene& scene, const Particle& particle, vec2 place) {
  const float age = particle.age / particle.life, left = 1 - age;
  switch (particle.kind) {
    case Particle::Spark:
      scene.list.above.add(tailed(beam(place - particle.velocity * 0.07F, place, particle.size * left, 0.12F,
                                       particle.colour + square(square(left)), std::sqrt(left)),
                                  0.8F));
      break;
    case Particle::Trail:
      scene.list.below.add(beam(place - (particle.velocity - scene.viewport.scroll) * 0.05F, place, 0,
                                particle.size * (0.7F + 0.6F * age), particle.colour, square(left) * left));
      break;
    case Particle::Smoke: draw_smoke(scene, particle, place, age); break;
    case Particle::Debris: draw_debris(scene, particle, place, age); break;
    case Particle::Flash: {
      const float bright = square(left) * left;
      scene.list.below.add(glow(place, particle.size * 1.2F, particle.colour * 2.5F, square(bright)));
      scene.list.above.add(
          glow(place, particle.size * 0.42F * left, particle.colour * 4.0F + 2.0F, square(bright)));
      for (const float side : {-1.5F, 1.5F}) {
        const vec2 flare = scene.camera.to_world_direction({particle.size * side, 0});
        scene.list.above.add(tailed(
            beam(place + flare, place, 0, particle.size * 0.06F, particle.colour + 0.2F, square(bright))));
      }
      scene.light(place, particle.size * 2.6F + 4, particle.colour, 12 * square(left));
      break;
    }
    case Particle::Ring:
    case Particle::Shock: draw_ring(scene, particle, place, age); break;
    case Particle::Hexagon:
    case Particle::Facets: {
      const bool facets = particle.kind == Particle::Facets;
      for (int turn = 0; turn < (facets ? 2 : 1); ++turn)
        add_polygon(scene.list.below, place, particle.size * (0.15F + 0.85F * ease_out(age)), facets ? 3 : 6,
                    static_cast<float>(particle.seed % 64) + 0.7F * static_cast<float>(turn), 0.14F * left,
                    particle.colour * (left * left * (facets ? 0.6F * left : 1)));
      break;
    }
    case Particle::Flake:
    case Particle::Glint:
      add_star(scene.list.below, place, particle.size * std::sqrt(left),
               particle.kind == Particle::Flake ? 6 : 4, static_cast<float>(particle.seed % 64) + age, 0.07F,
               particle.colour * (1.2F * left));
      break;
    // Neither is round, so neither can be taken for an enemy's shot.
    case Particle::Cinder:
    case Particle::Dart: {
      const vec2 way = direction(angle_of(particle.velocity) +
                                 sine(static_cast<float>(particle.seed % 64) + 7 * age) * 0.6F);
      if (particle.kind == Particle::Dart)
        add_chevron(scene.list.below, place, way * (0.6F * particle.size), particle.colour * (0.6F * left));
      else
        scene.list.below.add(tailed(beam(place - way * (2.2F * particle.size), place, 0.1F, 0.45F,
                                         fire_colour(0.45F + 0.4F * left), left)));
      break;
    }
  }
}

}  // namespace

// Rings that sweep one place in turn would make it strobe, so each is dimmed by those that went before it
// there.
void Particles::share_light(Particle& wave) {
  float crowd = 0;
  for (const Wave& other : waves_) {
    if (other.seconds_left <= 0) continue;
    const float overlap = saturate(1 - length(other.position - wave.position) / (other.size + wave.size));
    crowd += overlap * std::min(other.size / wave.size, 1.0F);
  }
  wave.colour /= 1 + square(crowd);
  waves_[next_wave_++ % waves_.size()] = {wave.position, wave.size, wave_memory - wave.age};
}

void Particles::add(Particle particle) {
  if (particle.kind >= Particle::Ring && particle.kind <= Particle::Facets) share_light(particle);
  particle.seed = ++next_seed_;
  if (live_.size() < capacity) live_.push_back(particle);
}

float Particles::plenty(Quality quality) const {
  constexpr std::array<float, 3> shares{0.25F, 0.6F, 0.9F};
  return saturate(1.6F *
                  (1 - static_cast<float>(live_.size()) / (capacity * shares[static_cast<size_t>(quality)])));
}

void Particles::draw(Scene& scene) {
  const float seconds = scene.frame.seconds;
  const float drag = std::exp(-2.6F * seconds);
  const vec2 left_behind = scene.viewport.scroll * (-0.6F * seconds);
  for (Wave& wave : waves_) wave.seconds_left -= seconds;
  size_t kept = 0;
  for (Particle& particle : live_) {
    if (particle.age >= 0) {
      particle.position = scene.field.wrap(particle.position + particle.velocity * seconds + left_behind);
      particle.velocity *= drag;
      // Near a corner each is drawn four times, which must not crowd out what is drawn after.
      if (scene.list.above.room() > room_for_threats)
        scene.camera.each_copy(particle.position, particle.size + 1,
                               [&](vec2 place) { draw_particle(scene, particle, place); });
    }
    particle.age += seconds;
    if (particle.age < particle.life) live_[kept++] = particle;
  }
  live_.resize(kept);
}

void draw_particles(const World& /*world*/, Scene& scene) { scene.particles.draw(scene); }

}  // namespace shardwake::view
