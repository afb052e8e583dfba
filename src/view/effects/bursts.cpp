#include "view/effects/bursts.hpp"

#include "view/effects/explosion.hpp"
#include "view/scene/rock_looks.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

void show(Scene& scene, const game::Fired& shot) {
  const bool ours = shot.side == game::Side::Players;
  const vec2 aim = direction(shot.heading);
  if (shot.by == "swallow") {  // The rock is sucked in as dust, and a cross says that it mends.
    spray(scene, shot.position, aim * 2.5F, 14, 16, look_of("maw").colour);
    return scene.popups.add_words(shot.position, Line() << Icon::Cross, palette::danger);
  }
  const vec3 ours_colour =
      palette::of_player(scene.standing.has.plain_effects ? 0 : std::max<int>(shot.player, 0));
  scene.particles.add({.kind = Particle::Trail,
                       .position = shot.position + aim * 1.2F,
                       .velocity = aim * 14.0F,
                       .life = 0.09F,
                       .size = 2.6F,
                       .colour = (ours ? ours_colour + 0.2F : palette::danger) *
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

// Most are drawn from the enemy's Warning.
void show(Scene& scene, const game::Warned& warning) {
  if (warning.by == "kraken_fling") scene.fling_at = scene.standing.tick + game::seconds(1);
}

// What the players burst goes up in the manner of their family.
void add_family_marks(Scene& scene, Explosion& burst) {
  const Kit& kit = scene.kit;
  const auto strew = [&](Particle::Kind kind, float count) {
    scatter(scene, kind, burst.position, 3 + 1.6F * burst.radius, count + burst.radius, kit.colour);
  };
  burst.spark = kit.colour * kit.colour;
  burst.heat = 0.2F;
  switch (kit.family) {
    case Family::Shatter:
      burst.wave = Particle::Facets;
      burst.debris = kit.colour;
      return strew(Particle::Glint, 0);
    case Family::Frost:
      burst.spark *= 0.6F;
      burst.debris = kit.colour;
      burst.heat = 0;
      return strew(Particle::Flake, -1);
    case Family::Ember:
      burst.radius += 1;
      burst.heat = 1;
      return strew(Particle::Cinder, 2);
    case Family::Iron:
      burst.wave = Particle::Hexagon;
      return spray(scene, burst.position, {}, 10, 70, kit.colour);
    case Family::Swarm: return strew(Particle::Dart, 1);
    case Family::None: break;
  }
}

void leave_wreck(Scene& scene, const game::Destroyed& death) {
  const Look& look = look_of(death.kind);
  const std::string_view model = look.craft.plated.empty() ? model_of(death.kind) : look.craft.plated;
  scene.wrecks.add(scene.assets.find_model(model),
                   {.position = {death.position, 0},
                    .scale = death.radius * look.craft.overhang,
                    .rotation = facing(angle_of(death.velocity))},
                   death.velocity * 0.3F + death.direction * 4.0F);
}

void show(Scene& scene, const game::Destroyed& death) {
  if (!scene.camera.sees(death.position, 20)) return;
  Explosion explosion{death.position, death.velocity + scene.viewport.scroll + death.direction * 8.0F,
                      death.radius};
  if (death.side != game::Side::Rocks && !scene.standing.has.plain_effects) {
    if (look_of(death.kind).voice.arrival) return;  // A boss has a longer death.
    leave_wreck(scene, death);
  }
  if (death.side == game::Side::Rocks) {
    const RockLook& look = look_of(death.rock.material);
    explosion.spark = look.spark;
    explosion.debris = look.tint;
    explosion.heat = look.heat;
    if (scene.kit.family != Family::None && death.credit.player != game::no_player)
      add_family_marks(scene, explosion);
    scene.camera.jolt(0.1F + 0.035F * death.radius);
  } else if (death.side == game::Side::Enemies) {
    explosion.radius = death.radius * 1.3F + 1;
    explosion.debris = {0.5F, 0.1F, 0.1F};
    scene.camera.jolt(0.3F + 0.04F * death.radius);
  } else {
    const vec3 colour =
        palette::of_player(scene.standing.has.plain_effects ? 0 : std::max<int>(death.player, 0));
    explosion.radius = 5.5F;
    explosion.debris = palette::ink;
    flash_edges(scene, palette::danger * 0.4F);
    spray(scene, death.position, {}, 60, 80, colour);
    send_ring(scene, death.position, 30, colour, 0.9F, Particle::Shock);
    scene.camera.jolt(1);
  }
  scene.camera.kick(death.direction * 0.04F * death.radius);
  explode(scene, explosion);
}

// The ring stops where the harm does.
void show(Scene& scene, const game::Blast& blast) {
  if (!scene.camera.sees(blast.position, blast.radius)) return;
  const Look& look = look_of(blast.by);
  const bool hurts = blast.side == game::Side::Enemies || (blast.by == "volatile" && scene.kit.has("powder"));
  const vec3 colour = hurts ? palette::danger : look.colour;
  if (look.jolt == 0) {
    const bool cold = look.colour == palette::frost;
    send_ring(scene, blast.position, blast.radius, colour, 0.4F + blast.radius * 0.012F,
              cold ? Particle::Shock : Particle::Hexagon);
    if (cold) scatter(scene, Particle::Flake, blast.position, blast.radius, blast.radius * 0.8F, colour);
    return;
  }
  // An Ember build sets off dozens at once, so each is a low fire, and its ring fades as the picture fills.
  if (look.colour == palette::blaze && !hurts) {
    const float room = scene.particles.plenty(scene.settings.quality);
    send_ring(scene, blast.position, blast.radius, colour * (0.3F + room));
    if (scene.dice.unit() < room)
      explode(scene, {.position = blast.position, .radius = blast.radius * 0.27F, .spark = colour * colour});
    scatter(scene, Particle::Cinder, blast.position, blast.radius, blast.radius * 0.6F, colour);
    return scene.camera.jolt(look.jolt);
  }
  flash(scene, blast.position, blast.radius * 0.8F, colour);
  send_ring(scene, blast.position, blast.radius, colour * 1.6F, 0.4F + blast.radius * 0.008F,
            Particle::Shock);
  spray(scene, blast.position, {}, 26, blast.radius * 3.4F, colour);
  scene.camera.jolt(look.jolt);
}

void show(Scene& scene, const game::Scored& score) {
  if (score.points > 0 && scene.camera.sees(score.position, 0))
    scene.popups.add_score(scene.field, score.position, score.points,
                           scene.standing.has.plain_hud ? ecs::Entity{} : score.cascade);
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
    case Kind::BossDefeated:
      if (scene.standing.has.plain_effects) {
        show_boss_defeat(scene, notice.position);
        break;
      }
      scene.wrecks.add_boss(scene.assets.find_model(model_of(notice.subject)),
                            look_of(notice.subject).colour);
      [[fallthrough]];
    case Kind::BossPhase:
      scene.camera.jolt(0.7F);
      send_ring(scene, notice.position, 46, look_of(notice.subject).colour * 1.8F, 1, Particle::Shock);
      spray(scene, notice.position, {}, 50, 90, look_of(notice.subject).colour);
      break;
    case Kind::Frozen: scatter(scene, Particle::Flake, notice.position, 5, 6, palette::frost); break;
    case Kind::Saved:
    case Kind::SetBonus: return sparkle(look_of(notice.subject).colour, 18);
    case Kind::Perfect: return sparkle(palette::gold, 22);
    case Kind::Bonus: return sparkle(palette::good, 14);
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
    case Kind::Perfect: return words::perfect;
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
