// Words and icons that belong to things in the world. They are drawn with the HUD, so they stay upright and
// sharp, and each steps aside or hides where it would cover other words.
#include "view/hud/hud.hpp"
#include "view/scene/loot_looks.hpp"
#include "view/scene/painters.hpp"
#include "words.hpp"

namespace shardwake::view {
namespace {

// Further than this from its thing, in points, a label would seem to be another's.
constexpr float label_reach = 40;

void write_label(Scene& scene, vec2 at, std::string_view text, const Style& style) {
  const Pen pen = scene.pen();
  if (const auto place = scene.space.take_near(at, pen.half_size(text, style), label_reach * pen.point()))
    pen.write(*place, text, style);
}

}  // namespace

void label_pickups(const World& world, Scene& scene) {
  const auto pickups = world.query<const game::Pickup&, const game::Pose&, const game::PreviousPose&,
                                   const game::Body&, const game::Lifetime*, With<game::Touchable>>();
  for (const auto [pickup, now, before, body, lifetime] : pickups) {
    const Look& look = look_of(game::id_of(pickup.prize));
    const vec2 position = scene.pose(before, now).position, centre = scene.camera.pixel(position);
    if (!scene.camera.sees(position, 0)) continue;
    const float size = body.radius * 1.3F * scene.camera.scale(),
                opacity = presence(scene, lifetime, nullptr);
    if (scene.space.take_at(centre, vec2(size / 2)))
      scene.pen().icon(centre, look.icon, size, palette::space, opacity);
    if (scene.frame.hud)
      write_label(scene, centre + vec2(0, size + 12 * scene.layout.point), look.title,
                  {11, palette::gold, Style::centre, opacity, 0.08F});
  }
}

// What a wave's modifier asks the players to guard or to hunt carries its health.
void label_quarry(const World& world, Scene& scene) {
  if (!scene.frame.hud || scene.standing.has.plain_hud || scene.standing.has.level) return;
  const auto craft =
      world.query<const game::Kind&, const game::Pose&, const game::PreviousPose&, const game::Body&,
                  const game::Health&, const game::Bounty*, const game::Freighter*>();
  const Pen pen = scene.pen();
  const float point = pen.point();
  for (const auto [kind, now, before, body, health, bounty, freighter] : craft) {
    if (freighter == nullptr && (kind.id != "champion" || bounty == nullptr)) continue;
    const vec3 colour = freighter != nullptr ? palette::good : palette::gold;
    const auto at = scene.space.take_near(scene.camera.pixel(scene.pose(before, now).position) +
                                              vec2(0, body.radius * 1.5F * scene.camera.scale() + 12 * point),
                                          vec2(44, 12) * point, label_reach * point);
    if (!at) continue;
    pen.gauge(*at - vec2(30, 7) * point, {60, 4}, share(health.points, health.max), colour);
    pen.write(*at + vec2(0, 5 * point),
              freighter != nullptr ? say(look_of(kind.id).title)
                                   : say(words::bounty, Icon::Crystal, bounty->crystals),
              {11, colour, Style::centre, 1, 0.08F});
  }
}

// In co-op, colour alone does not say whose ship is whose.
void label_ships(const World& world, Scene& scene) {
  const auto ships =
      world.query<const game::Ship&, const game::Pose&, const game::PreviousPose&, const game::Body&>();
  if (!scene.frame.hud || scene.standing.player_count < 2) return;
  for (const auto [ship, now, before, body] : ships) {
    const vec2 at = scene.camera.pixel(scene.pose(before, now).position) -
                    vec2(0, body.radius * 2.2F * scene.camera.scale() +
                                (scene.standing.has.plain_hud ? 7 : 13) * scene.layout.point);
    const vec3 colour = palette::of_player(ship.player);
    if (scene.standing.countdown > 0 && scene.frame.is_local(ship.player) &&
        (scene.frame.seat >= 0 || ship.player < scene.frame.people)) {
      const float closing =
          scene.settings.reduced_motion
              ? 0
              : share(scene.standing.countdown % game::ticks_per_second, game::ticks_per_second);
      scene.list.above.add(
          ring(scene.camera.place(now.position), 6 + 3 * closing, 0.4F, 1, colour * 2.0F, 1 - closing));
      const Line name = scene.frame.is_only_local(ship.player) ? say(words::your_ship)
                                                               : say(words::player, ship.player + 1);
      write_label(scene, at - vec2(0, 5 * scene.camera.scale()), name, {17, colour, Style::centre});
      continue;
    }
    write_label(
        scene, at,
        scene.frame.is_only_local(ship.player) ? say(words::you) : say(words::player, ship.player + 1),
        {11, colour, Style::centre});
  }
}

void draw_popups(const World& /*world*/, Scene& scene) {
  if (scene.frame.hud && !scene.standing.has.level) scene.popups.draw(scene.pen(), scene.camera, scene.space);
  scene.popups.merge_within(scene.standing.has.plain_hud ? 0
                                                         : 75 * scene.layout.point / scene.camera.scale());
  scene.popups.advance(scene.frame.seconds);
}

}  // namespace shardwake::view
