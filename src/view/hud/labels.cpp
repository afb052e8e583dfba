// Words and icons that belong to things in the world. They are drawn with the HUD, so they stay upright and
// sharp.
#include "view/hud/hud.hpp"
#include "view/scene/loot_looks.hpp"
#include "view/scene/painters.hpp"
#include "view/words.hpp"

namespace shardwake::view {
namespace {

void write_price(const Pen& pen, vec2 at, const game::Pod& pod, int crystals, float opacity) {
  const bool affordable = pod.price <= crystals;
  const Line price = affordable ? say(words::price, Icon::Crystal, pod.price)
                                : say(words::price_short, Icon::Crystal, pod.price, pod.price - crystals);
  const Style style{affordable ? 16.0F : 12.0F, affordable ? palette::good : palette::dim, Style::centre,
                    opacity};
  const vec2 half{pen.width(price, style) / 2 + 10 * pen.point(), 12 * pen.point()};
  at.x = std::max(std::min(at.x, pen.page().high.x - half.x), pen.page().low.x + half.x);
  Sprite badge = slab({at - half, at + half}, half.y, style.colour, 0.12F * opacity);
  pen.add(badge);
  badge.stroke = pen.point();
  badge.opacity = 0.6F * opacity;
  pen.add(badge);
  pen.write(at, price, style);
}

}  // namespace

void label_things(const World& world, Scene& scene) {
  const auto things =
      world.query<const game::Pose&, const game::PreviousPose&, const game::Body&, const game::Lifetime*,
                  const game::Arriving*, const game::Pod*, const game::Pickup*, const game::Gate*,
                  With<game::Touchable>, Without<game::Crystal>>();
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  const float point = pen.point();
  for (const auto [now, before, body, lifetime, arriving, pod, pickup, gate] : things) {
    if (pickup == nullptr && scene.standing.second_rules) continue;  // it has a card
    const Wording label =
        wording_of(pod != nullptr ? pod->id : (pickup != nullptr ? game::id_of(pickup->prize) : "gate"),
                   scene.standing.rules->version);
    const vec2 position = scene.pose(before, now).position, centre = scene.camera.pixel(position);
    if (!scene.camera.sees(position, 0)) continue;
    const float radius = body.radius * scene.camera.scale(), opacity = presence(scene, lifetime, arriving);
    vec3 colour = gate != nullptr ? palette::good : palette::gold;
    if (pod != nullptr) colour = colour_of(*pod);
    if (gate == nullptr)
      pen.icon(centre, label.icon, radius * (pod != nullptr ? 0.95F : 1.3F),
               glm::mix(colour, palette::ink, 0.5F), opacity);
    if (!scene.frame.hud) continue;

    vec2 at = centre + vec2(0, radius * 1.3F + 12 * point);
    pen.write(at, label.title,
              {pod != nullptr || gate != nullptr ? 17.0F : 11.0F, colour, Style::centre, opacity, 0.08F});
    if (pod == nullptr) continue;
    at.y = pen.paragraph(at + vec2(0, 20 * point), label.detail,
                         {13, palette::ink, Style::centre, opacity * 0.9F}, 41 * scene.camera.scale());
    write_price(pen, at + vec2(0, 9 * point), *pod, scene.standing.crystals.value_or(0), opacity);
    if (pod->rarity > 0)
      pen.write(centre - vec2(0, radius * 1.3F + 9 * point), pod->rarity == 1 ? words::rare : words::exotic,
                {11, colour, Style::centre, opacity, 0.25F});
  }
}

// What a wave's modifier asks the players to guard or to hunt carries its health.
void label_quarry(const World& world, Scene& scene) {
  if (!scene.frame.hud || !scene.standing.second_rules) return;
  const auto craft =
      world.query<const game::Kind&, const game::Pose&, const game::PreviousPose&, const game::Body&,
                  const game::Health&, const game::Bounty*, const game::Freighter*>();
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  for (const auto [kind, now, before, body, health, bounty, freighter] : craft) {
    if (freighter == nullptr && (kind.id != "champion" || bounty == nullptr)) continue;
    const vec3 colour = freighter != nullptr ? palette::good : palette::gold;
    const vec2 at = scene.camera.pixel(scene.pose(before, now).position) +
                    vec2(0, body.radius * 1.5F * scene.camera.scale() + 5 * pen.point());
    pen.gauge(at - vec2(30 * pen.point(), 0), {60, 4}, share(health.points, health.max), colour);
    pen.write(at + vec2(0, 12 * pen.point()),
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
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  for (const auto [ship, now, before, body] : ships) {
    const vec2 at = scene.camera.pixel(scene.pose(before, now).position) -
                    vec2(0, body.radius * 2.2F * scene.camera.scale() +
                                (scene.standing.second_rules ? 13 : 7) * pen.point());
    pen.write(at,
              scene.frame.is_only_local(ship.player) ? say(words::you) : say(words::player, ship.player + 1),
              {11, palette::of_player(ship.player), Style::centre});
  }
}

void draw_popups(const World& /*world*/, Scene& scene) {
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  const float below_readouts = std::max(42 * pen.point(), pause_button_room * scene.frame.pixel_ratio);
  if (scene.frame.hud) scene.popups.draw(pen, scene.camera, pen.page().low.y + below_readouts);
  scene.popups.keep_apart(scene.standing.second_rules ? 75 * pen.point() / scene.camera.scale() : 0);
  scene.popups.advance(scene.frame.seconds);
}

}  // namespace shardwake::view
