// The end of a Voyage. The ship jumps for home, whose sky the backdrop brings. Then the route that was flown
// lights up wave by wave as a constellation, and the run's figures follow.
#include "view/effects/explosion.hpp"
#include "view/hud/hud.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

// As shares of the ending's length.
constexpr float route_starts = 0.2F, route_takes = 0.3F, figures_start = 0.52F, figure_gap = 0.07F;

void draw_route(const World& world, const Scene& scene, const Pen& pen, Box room, float drawn) {
  const auto& route = world.resource<game::Route>();
  const int waves = std::min(scene.standing.wave, static_cast<int>(route.waves.size()));
  const float point = pen.point(), step = room.size().x / static_cast<float>(waves);
  const float radius = std::min(step * 0.5F, 15 * point);
  const auto star = [&](int wave) {
    return room.low +
           vec2(step * (static_cast<float>(wave) + 0.5F),
                room.size().y * (wave % 2 == 0 ? 0.85F : 0.2F + 0.12F * sine(static_cast<float>(wave))));
  };
  for (int wave = 0; wave < waves; ++wave) {
    const float lit = saturate(drawn * static_cast<float>(waves) - static_cast<float>(wave));
    const bool boss = (wave + 1) % game::Wave::per_sector == 0;
    const vec3 colour = boss ? palette::gold : palette::accent;
    const vec2 at = star(wave);
    const float size = radius * (boss ? 1.2F : 0.9F);
    if (wave > 0) {
      const vec2 from = star(wave - 1), way = unit(at - from) * (radius * 1.25F);
      pen.add(
          beam(from + way, glm::mix(from + way, at - way, lit), 1.3F * point, 0, palette::ink, 0.6F * lit));
    }
    pen.add(disc(at, size, palette::space, 0.8F * lit));
    pen.add(ring(at, size, 1.3F * point, 6 * point, colour, 0.7F * lit));
    pen.icon(at, look_of(route.waves[wave]).icon, size * 1.25F, colour, lit);
  }
}

void draw_figures(const World& world, const Scene& scene, const Pen& pen, vec2 middle, float width) {
  struct Figure {
    std::string_view name;
    uint64_t value;
  };
  const auto& tally = world.resource<game::Tally>();
  const std::array<Figure, 3> figures{{{words::rocks_broken, tally.rocks_destroyed},
                                       {words::best_cascade, tally.best_cascade},
                                       {words::ships_home, static_cast<uint64_t>(scene.standing.lives)}}};
  float column = -1, due = figures_start;
  for (const Figure& figure : figures) {
    const float shown = saturate((*scene.standing.ending - due) / figure_gap);
    const vec2 at = middle + vec2(column++ * width / 3, 0);
    pen.write(at, Line() << static_cast<uint64_t>(static_cast<double>(figure.value) * ease_out(shown)),
              {26, palette::gold, Style::centre, shown});
    pen.write(at + vec2(0, 22 * pen.point()), figure.name, {11, palette::ink, Style::centre, shown, 0.08F});
    due += figure_gap;
  }
}

// In the colours of the build, and between the route and the figures.
void let_off_fireworks(Scene& scene) {
  for (int left = scene.due(5); left > 0; --left) {
    const vec2 spot{scene.dice.between(0.12F, 0.88F), scene.dice.between(0.42F, 0.64F)};
    const vec2 position = scene.camera.to_world(spot * vec2(scene.frame.width, scene.frame.height));
    vec3 colour = palette::gold;
    int seen = 0;
    scene.standing.each_owned([&](const game::UpgradeName& upgrade) {
      if (scene.dice.unit() * static_cast<float>(++seen) < 1) colour = look_of(upgrade.family).colour;
    });
    flash(scene, position, 8, colour);
    constexpr int sparks = 56;
    const float speed = scene.dice.between(30, 52) * (scene.settings.reduced_motion ? 0.3F : 1);
    for (int spark = 0; spark < sparks; ++spark)
      scene.particles.add(
          {.kind = Particle::Spark,
           .position = position,
           .velocity = direction(tau * share(spark, sparks)) * (spark % 2 == 0 ? speed : speed * 0.6F),
           .life = scene.dice.between(1.1F, 1.7F),
           .size = 0.4F,
           .colour = colour * 3.0F});
  }
}

}  // namespace

void draw_ending(const World& world, Scene& scene, const Pen& pen) {
  const float age = *scene.standing.ending, point = pen.point();
  const vec2 screen(scene.frame.width, scene.frame.height);
  const float bar = screen.y * 0.07F * ease_out(saturate(age * 8));
  for (const float top : {-1.0F, screen.y - bar})
    pen.add(slab({{-1, top}, {screen.x + 1, top + bar + 1}}, 0, vec3(0)));
  if (age < route_starts) {
    pen.write({screen.x / 2, screen.y * 0.24F}, words::way_home,
              {20, palette::ink, Style::centre, saturate(4 * sine(pi * age / route_starts)), 0.08F});
    return;
  }
  let_off_fireworks(scene);
  const float drawn = saturate((age - route_starts) / route_takes),
              width = std::min(pen.page().size().x, 640 * point);
  const vec2 top{screen.x / 2, screen.y * 0.07F + std::max(30 * point, screen.y * 0.1F)};
  pen.write(top, words::victory,
            {42, palette::ink, Style::centre, saturate(drawn * 4), 0.1F + 0.08F * ease_out(drawn)});
  draw_route(world, scene, pen, {top + vec2(-width / 2, 36 * point), top + vec2(width / 2, 96 * point)},
             drawn);
  draw_figures(world, scene, pen, {top.x, screen.y * 0.93F - 52 * point}, std::min(width, 450 * point));
}

}  // namespace shardwake::view
