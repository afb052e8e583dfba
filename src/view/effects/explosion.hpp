// The effects that events are made of.
#pragma once

#include "view/scene/scene.hpp"

namespace shardwake::view {

struct Explosion {
  vec2 position{0}, velocity{0};
  float radius = 1;  // of what blew up
  vec3 spark = palette::ember;
  vec3 debris{0.3F};
  float heat = 1;   // 0 is a cold burst of dust
  float delay = 0;  // seconds
  Particle::Kind wave = Particle::Ring;
};

// A flash, a shock ring, sparks, debris and smoke.
void explode(Scene& scene, const Explosion& explosion);
// Sparks from a point, leaning towards `lean`.
void spray(Scene& scene, vec2 position, vec2 lean, int count, float speed, vec3 colour, float delay = 0);
void send_ring(Scene& scene, vec2 position, float radius, vec3 colour, float life = 0.5F,
               Particle::Kind kind = Particle::Ring);
// Flakes, motes or glints, scattered over a circle.
void scatter(Scene& scene, Particle::Kind kind, vec2 position, float radius, float count, vec3 colour);
// Every flash goes through here, and so through the limiter. Returns whether it is shown.
bool flash(Scene& scene, vec2 position, float radius, vec3 colour, float delay = 0);
// Colours the window's edges for a moment, which counts as a large flash.
void flash_edges(Scene& scene, vec3 colour);

}  // namespace shardwake::view
