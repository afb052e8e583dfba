#include "view/effects/bursts.hpp"

#include "view/effects/explosion.hpp"
#include "view/scene/rock_looks.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

void send_ring(Scene& scene, vec2 position, float radius, vec3 colour, float life = 0.5F,
               Particle::Kind kind = Particle::Ring) {
  scene.particles.add({.kind = kind, .position = position, .life = life, .size = radius, .colour = colour});
}

void show(Scene& scene, const game::Fired& shot) {
  const bool ours = shot.side == game::Side::Players;
  const vec2 aim = direction(shot.heading);
  scene.particles.add({.kind = Particle::Trail,
                       .position = shot.position + aim * 1.2F,
                       .velocity = aim * 14.0F,
                       .life = 0.09F,
                       .size = 2.6F,
                       .colour = (ours ? palette::accent + 0.2F : palette::danger) *
                                 (scene.settings.reduced_motion ? 0.3F : 1.1F)});
  if (ours) scene.camera.kick(aim * 0.07F);
}

void show(Scene& scene, const game::Damaged& hit) {
  if (!scene.camera.sees(hit.position, 6)) return;
  const vec3 colour = hit.points == 0 ? vec3(0.45F, 0.65F, 1) : palette::gold;
  spray(scene, hit.position, -hit.direction, 8, 22, colour);
  flash(scene, hit.position, 2.6F, colour);
  if (hit.points == 0) send_ring(scene, hit.position, 2.2F, colour, 0.25F);
  if (hit.player == game::no_player) return;
  scene.camera.kick(hit.direction * 0.6F);
  scene.camera.jolt(hit.points == 0 ? 0.3F : 0.65F);
  if (hit.points == 0) return;
  scene.ship_jolts[hit.player % game::max_players] = 1;
  flash_edges(scene, palette::danger * 0.3F);
}

void show(Scene& scene, const game::Bounced& bounce) {
  if (bounce.speed > 4 && scene.particles.plenty(scene.settings.quality) >= 1)
    scene.particles.add({.kind = Particle::Smoke,
                         .position = bounce.position,
                         .life = 0.7F,
                         .size = 2,
                         .colour = vec3(0.1F)});
}

void show(Scene& /*scene*/, const game::Warned& /*warning*/) {}  // drawn from the enemy's Warning

void show(Scene& scene, const game::Destroyed& death) {
  if (!scene.camera.sees(death.position, 20)) return;
  Explosion explosion{death.position, death.velocity + scene.viewport.scroll + death.direction * 8.0F,
                      death.radius};
  if (death.side == game::Side::Rocks) {
    const RockLook& look = look_of(death.rock.material);
    explosion.spark = look.spark;
    explosion.debris = look.tint;
    explosion.heat = look.heat;
    scene.camera.jolt(0.1F + 0.035F * death.radius);
  } else if (death.side == game::Side::Enemies) {
    explosion.radius = death.radius * 1.3F + 1;
    explosion.debris = {0.5F, 0.1F, 0.1F};
    scene.camera.jolt(0.3F + 0.04F * death.radius);
  } else {
    explosion.radius = 5.5F;
    explosion.debris = palette::ink;
    flash_edges(scene, palette::danger * 0.4F);
    spray(scene, death.position, {}, 60, 80, palette::accent);
    send_ring(scene, death.position, 30, palette::accent, 0.9F, Particle::Shock);
    scene.camera.jolt(1);
  }
  scene.camera.kick(death.direction * 0.04F * death.radius);
  explode(scene, explosion);
}

// The ring stops where the harm does.
void show(Scene& scene, const game::Blast& blast) {
  if (!scene.camera.sees(blast.position, blast.radius)) return;
  const Look& look = look_of(blast.by);
  const vec3 colour = blast.side == game::Side::Enemies ? palette::danger : look.colour;
  flash(scene, blast.position, blast.radius * 0.8F, colour);
  send_ring(scene, blast.position, blast.radius, colour * 1.6F, 0.4F + blast.radius * 0.008F,
            Particle::Shock);
  spray(scene, blast.position, {}, 26, blast.radius * 3.4F, colour);
  scene.camera.jolt(look.jolt);
}

void show(Scene& scene, const game::Scored& score) {
  if (score.points > 0 && scene.camera.sees(score.position, 0))
    scene.popups.add_score(scene.field, score.position, score.points);
}

// A boss goes up in a string of explosions, each too small to be a large flash.
void show_boss_defeat(Scene& scene, vec2 position) {
  scene.camera.jolt(1);
  send_ring(scene, position, 44, palette::gold * 1.5F, 1.1F, Particle::Shock);
  for (int blast = 1; blast <= 11; ++blast)
    explode(scene, {.position = position + scene.dice.on_circle() * static_cast<float>(4 + blast),
                    .radius = scene.dice.between(3, 5),
                    .delay = 0.11F * blast});
}

// Returns the colour for its words.
vec3 show_notice(Scene& scene, const game::Notice& notice) {
  using Kind = game::Notice::Kind;
  const auto sparkle = [&](vec3 colour, float radius) {
    send_ring(scene, notice.position, radius, colour * 1.3F);
    spray(scene, notice.position, {}, static_cast<int>(radius * 2), radius * 3.5F, colour);
    return colour;
  };
  switch (notice.kind) {
    case Kind::BossArrived:
      scene.camera.jolt(0.7F);
      flash_edges(scene, palette::danger * 0.3F);
      break;
    case Kind::BossDefeated: show_boss_defeat(scene, notice.position); break;
    case Kind::CrystalTaken: return sparkle(palette::good, 2.2F);
    case Kind::Bought: return sparkle(palette::good, 12);
    case Kind::GateEntered: return sparkle(palette::good, 26);
    case Kind::PickupTaken:
    case Kind::LevelUp: return sparkle(palette::gold, 9);
    case Kind::ShipArrived:
    case Kind::Hyperspace:
    case Kind::Dash: return sparkle(palette::accent, 9);
    case Kind::TetherReleased:
    case Kind::NearMiss: return sparkle(palette::accent, 3.5F);
    case Kind::Refused: return palette::danger;
    case Kind::DashReady: return palette::accent;
    default: break;
  }
  return palette::gold;
}

std::string_view words_for(const game::Notice& notice) {
  using Kind = game::Notice::Kind;
  switch (notice.kind) {
    case Kind::Bought:
    case Kind::PickupTaken:
    case Kind::ExtraShip: return look_of(notice.subject).title;
    case Kind::Refused: return words::refused;
    case Kind::LevelUp: return words::level_up;
    case Kind::DashReady: return words::dash_ready;
    default: return {};
  }
}

void show(Scene& scene, const game::Notice& notice) {
  const vec3 colour = show_notice(scene, notice);
  if (const std::string_view text = words_for(notice); !text.empty())
    scene.popups.add_words(notice.position, text, colour);
}

}  // namespace

void show_event(Scene& scene, const game::Event& event) {
  std::visit([&scene](const auto& what) { show(scene, what); }, event);
}

}  // namespace shardwake::view
