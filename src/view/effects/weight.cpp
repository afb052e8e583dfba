#include "view/effects/weight.hpp"

#include "view/effects/explosion.hpp"

namespace shardwake::view {
namespace {

// A cascade that the sight foretold is judged at this link, so that the slow motion shows it unfold.
constexpr uint32_t judging_link = 3;

void weigh_lance(Scene& scene, const game::Fired& shot) {
  const vec2 aim = direction(shot.heading), muzzle = shot.position + aim * 3.0F;
  const vec3 colour = palette::of_player(shot.player);
  flash(scene, muzzle, 5, colour);
  spray(scene, muzzle, aim * 1.6F, 14, 40, colour);
  scene.particles.add(
      {.kind = Particle::Ring, .position = muzzle, .life = 0.3F, .size = 7, .colour = colour * 2.0F});
  scene.sights.fire(shot.player);
  if (!scene.frame.is_local(shot.player)) return;
  scene.camera.kick(aim);
  scene.camera.jolt(0.36F);
}

void weigh_link(Scene& scene, const game::Destroyed& link) {
  const uint32_t foretold = link.chain == judging_link ? scene.sights.take_promise(link.credit.player) : 0;
  if (!scene.tempo.is_great(std::max(link.chain, foretold), scene.standing.long_cascade)) return;
  scene.great_cascade = true;
  scene.tempo.strike(Tempo::great_cascade);
  scene.camera.jolt(0.6F);
  flash_edges(scene, palette::gold * 0.14F);
  scene.particles.add({.kind = Particle::Shock,
                       .position = link.position,
                       .life = 0.6F,
                       .size = 34,
                       .colour = palette::gold});
}

}  // namespace

void weigh_event(Scene& scene, const game::Event& event) {
  using Kind = game::Notice::Kind;
  if (scene.standing.has.plain_hud) return;
  if (const auto* shot = std::get_if<game::Fired>(&event); shot != nullptr && shot->by == "lance")
    weigh_lance(scene, *shot);
  if (const auto* death = std::get_if<game::Destroyed>(&event); death != nullptr && death->chain > 0) {
    scene.gloom.kindle(death->position);
    // In a Duel it is a wreck that matters, and in a level the last target, and not a count.
    if (death->credit.hot && scene.standing.mode != game::Mode::Duel && !scene.standing.has.level)
      weigh_link(scene, *death);
  }
  const auto* notice = std::get_if<game::Notice>(&event);
  if (notice == nullptr) return;
  if (notice->kind == Kind::BossPhase) scene.tempo.strike(Tempo::boss_phase);
  if (notice->kind == Kind::BossDefeated) scene.tempo.strike(Tempo::boss_defeat);
  if (notice->kind == Kind::RoundWon) scene.tempo.strike(Tempo::round_won);
}

}  // namespace shardwake::view
