// Words and icons that belong to things in the world. They are drawn with the HUD, so they stay upright and
// sharp.
#include "view/hud/hud.hpp"
#include "view/scene/loot_looks.hpp"

namespace shardwake::view {
namespace {

void write_price(const Pen& pen, vec2 at, const game::Pod& pod, int crystals, float opacity) {
  Line price;
  price << Icon::Crystal << " " << pod.price;
  if (!pod.affordable) price << "  NEED " << pod.price - crystals << " MORE";
  const Style style{pod.affordable ? 16.0F : 12.0F, pod.affordable ? palette::good : palette::dim,
                    Style::centre, opacity};
  const vec2 half{pen.width(price, style) / 2 + 10 * pen.point(), 12 * pen.point()};
  at.x = std::max(std::min(at.x, pen.page().high.x - half.x), pen.page().low.x + half.x);
  Sprite badge = slab({at - half, at + half}, half.y, style.colour, 0.12F * opacity);
  pen.add(badge);
  badge.stroke = pen.point();
  badge.opacity = 0.6F * opacity;
  pen.add(badge);
  pen.write(at, price, style);
}

void label_things(Query<const game::Label&, const game::Pose&, const game::PreviousPose&, const game::Body&,
                        const game::Lifetime*, const game::Arriving*, const game::Pod*, const game::Gate*>
                      things,
                  SceneRef stagehand) {
  Scene& scene = *stagehand->scene;
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  const float point = pen.point();
  for (const auto [label, now, before, body, lifetime, arriving, pod, gate] : things) {
    const vec2 position = scene.pose(before, now).position, centre = scene.camera.pixel(position);
    if (!scene.camera.sees(position, 0)) continue;
    const float radius = body.radius * scene.camera.scale(), opacity = presence(scene, lifetime, arriving);
    vec3 colour = gate != nullptr ? palette::good : palette::gold;
    if (pod != nullptr) colour = colour_of(*pod);
    if (gate == nullptr)
      pen.icon(centre, icon_for(label.title), radius * (pod != nullptr ? 0.95F : 1.3F),
               glm::mix(colour, palette::ink, 0.5F), opacity);
    if (!scene.frame.hud) continue;

    vec2 at = centre + vec2(0, radius * 1.3F + 12 * point);
    pen.write(at, label.title,
              {pod != nullptr || gate != nullptr ? 17.0F : 11.0F, colour, Style::centre, opacity, 0.08F});
    at.y = pen.paragraph(at + vec2(0, 20 * point), label.detail,
                         {13, palette::ink, Style::centre, opacity * 0.9F}, 41 * scene.camera.scale());
    if (pod == nullptr) continue;
    write_price(pen, at + vec2(0, 9 * point), *pod, scene.hud.crystals, opacity);
    if (pod->rarity > 0)
      pen.write(centre - vec2(0, radius * 1.3F + 9 * point), pod->rarity == 1 ? "RARE" : "EXOTIC",
                {11, colour, Style::centre, opacity, 0.25F});
  }
}

// In co-op, colour alone does not say whose ship is whose.
void label_ships(
    Query<const game::Ship&, const game::Pose&, const game::PreviousPose&, const game::Body&> ships,
    SceneRef stagehand) {
  Scene& scene = *stagehand->scene;
  if (!scene.frame.hud || scene.hud.player_count < 2) return;
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  for (const auto [ship, now, before, body] : ships) {
    const vec2 at = scene.camera.pixel(scene.pose(before, now).position) -
                    vec2(0, body.radius * 2.2F * scene.camera.scale() + 7 * pen.point());
    pen.write(at, Line() << "P" << ship.player + 1, {11, palette::of_player(ship.player), Style::centre});
  }
}

void draw_popups(SceneRef stagehand) {
  Scene& scene = *stagehand->scene;
  const Pen pen(scene.list, scene.assets.font(), scene.frame);
  const float below_readouts = std::max(42 * pen.point(), pause_button_room * scene.frame.pixel_ratio);
  if (scene.frame.hud) scene.popups.draw(pen, scene.camera, pen.page().low.y + below_readouts);
  scene.popups.advance(scene.frame.seconds);
}

}  // namespace

void labels_plugin(ecs::App& app) {
  app.add_systems<label_things, label_ships, draw_popups>(Drawing::Labels);
}

}  // namespace shardwake::view
