// A Duel's HUD: a card for each seat, with its rounds won and its ability.
#include "view/hud/hud.hpp"
#include "words.hpp"

namespace shardwake::view {

void draw_duel_cards(Scene& scene) {
  const Standing& hud = scene.standing;
  const Box region = scene.layout.fleet;
  constexpr vec2 size = duel_card;
  const int columns = region.size().y > 1.5F * size.y * scene.layout.point ? 2 : hud.player_count;
  const float point = region.size().x / (size.x * static_cast<float>(columns));
  const Pen pen = scene.pen().within(region, point / scene.layout.point);
  for (int seat = 0; seat < hud.player_count; ++seat) {
    const PlayerStanding& player = hud.player(seat);
    const vec3 colour = palette::of_player(seat);
    const float opacity = player.flying ? 1 : 0.45F;
    const int row = seat / columns;
    const vec2 corner = region.low + vec2(seat % columns, row) * size * point;
    const auto at = [&](float x, float y) { return corner + vec2(x, y) * point; };
    pen.add(slab({corner, at(size.x - 5, size.y - 4)}, 6 * point, palette::space, 0.6F));
    pen.icon(at(13, 13), player.flying ? Icon::Ship : Icon::Times, 15 * point, colour, opacity);
    pen.write(at(24, 13), say(words::player, seat + 1), {15, colour, Style::left, opacity});
    pen.pips(at(56, 13), 12.5F * point, player.wins, hud.rounds_to_win, colour, 1);
    if (player.flying)
      pen.gauge(at(8, 25), {size.x - 21, 2}, player.energy, player.ready ? colour : palette::dim * 0.6F);
  }
}

}  // namespace shardwake::view
