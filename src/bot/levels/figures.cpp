// The Daily shot's figures. Each is a few curves, along which rocks are strung like beads.
#include <algorithm>

#include "bot/levels/daily.hpp"

namespace shardwake::bot {
namespace {

using namespace game;

constexpr Vec2 frame{72, 37};
constexpr float spacing = 7.6F, least_gap = 6.6F;
constexpr size_t most_rocks = 64;

class Drawing {
 public:
  explicit Drawing(Random& dice) : random(dice), flip_{dice.sign(), dice.sign()} {}

  void bead(Vec2 place, PieceKind kind = PieceKind::Stone, RockSize size = RockSize::Medium) {
    place *= flip_;
    const auto is_near = [place](const Piece& other) { return length(other.at.place() - place) < least_gap; };
    if (std::abs(place.x) > frame.x || std::abs(place.y) > frame.y || pieces.size() >= most_rocks ||
        std::ranges::any_of(pieces, is_near))
      return;
    pieces.push_back(
        {{static_cast<int16_t>(std::round(2 * place.x)), static_cast<int16_t>(std::round(2 * place.y))},
         kind,
         size});
  }

  /// `at` gives the curve from 0 to 1.
  void string(const auto& at, RockSize size = RockSize::Medium) {
    constexpr int steps = 400;
    Vec2 last = at(0.0F);
    bead(last, PieceKind::Stone, size);
    for (int step = 1; step <= steps; ++step) {
      const Vec2 place = at(share(step, steps));
      if (length(place - last) >= spacing) bead(last = place, PieceKind::Stone, size);
    }
  }

  void line(Vec2 from, Vec2 to, RockSize size = RockSize::Medium) {
    string([&](float along) { return from + (to - from) * along; }, size);
  }

  void arc(Vec2 centre, float radius, float from, float turn, RockSize size = RockSize::Medium) {
    string([&](float along) { return centre + direction(from + turn * along) * radius; }, size);
  }

  Random& random;
  std::vector<Piece> pieces;

 private:
  Vec2 flip_;
};

void draw_ripples(Drawing& drawing) {
  const Vec2 centre = drawing.random.point_in({60, 16});
  drawing.bead(centre, PieceKind::Volatile);
  for (const float radius : {15.0F, 34.0F, 53.0F}) {
    const float from = drawing.random.angle();
    for (const float side : {0.0F, pi})
      drawing.arc(centre, radius, from + side, pi - 20 / radius,
                  radius > 40 ? RockSize::Small : RockSize::Medium);
  }
}

void draw_galaxy(Drawing& drawing) {
  const int arms = drawing.random.between(2, 4);
  const float first = drawing.random.angle(), curl = drawing.random.range(7, 10) / static_cast<float>(arms);
  drawing.bead({}, PieceKind::Ice, RockSize::Large);
  for (int arm = 0; arm < arms; ++arm)
    drawing.string([&](float along) {
      return direction(first + tau * share(arm, arms) + curl * along) * (11 + 32 * along) *
             Vec2{1.55F, 0.88F};
    });
}

void draw_waves(Drawing& drawing) {
  const float turns = drawing.random.range(1.2F, 2.2F), lag = drawing.random.range(0, 1.4F);
  const float phase = drawing.random.angle();
  for (const float row : {-1.0F, 0.0F, 1.0F})
    drawing.string(
        [&](float along) {
          return Vec2{118 * along - 50, 25 * row + 9 * sine(tau * turns * along + phase + lag * row)};
        },
        row == 0 ? RockSize::Medium : RockSize::Small);
}

void draw_branch(Drawing& drawing, Vec2 from, float heading, int forks) {
  const Vec2 to = from + direction(heading) * drawing.random.range(24, 36);
  drawing.line(from, to, forks > 0 ? RockSize::Medium : RockSize::Small);
  if (forks == 0) return;
  for (const float side : {-1.0F, 1.0F})
    draw_branch(drawing, to, heading + side * drawing.random.range(0.35F, 0.7F), forks - 1);
}

void draw_trees(Drawing& drawing) {
  draw_branch(drawing, {-30, drawing.random.spread(8)}, 0, 2);
  for (const float side : {-1.0F, 1.0F}) draw_branch(drawing, {-16, 30 * side}, pi + 0.15F * side, 1);
}

void draw_flowers(Drawing& drawing) {
  const int petals = drawing.random.between(4, 6);
  const float rise = drawing.random.range(6, 14);
  for (const float place : {-1.0F, 0.0F, 1.0F}) {
    const Vec2 centre{47 * place, place == 0 ? -rise : rise};
    const float first = drawing.random.angle();
    drawing.bead(centre, place == 0 ? PieceKind::Ice : PieceKind::Volatile);
    for (int petal = 0; petal < petals; ++petal)
      drawing.string(
          [&](float along) {
            return centre + direction(first + tau * share(petal, petals) + 0.5F * along) * (9 + 16 * along);
          },
          RockSize::Small);
  }
}

void draw_crystals(Drawing& drawing) {
  const int corners = drawing.random.between(3, 6);
  for (const float side : {-1.0F, 1.0F}) {
    const Vec2 centre{38 * side, drawing.random.spread(6)};
    const float first = drawing.random.angle();
    const auto corner = [&](int index) {
      return centre + direction(first + tau * share(index, corners)) * 30.0F;
    };
    drawing.bead(centre, PieceKind::Iron, RockSize::Large);
    for (int index = 0; index < corners; ++index)
      drawing.bead(corner(index), index % 2 == 0 ? PieceKind::Ice : PieceKind::Stone);
    for (int index = 0; index < corners; ++index)
      drawing.line(corner(index), corner(index + 1), RockSize::Small);
  }
}

void draw_knot(Drawing& drawing) {
  const auto across = static_cast<float>(drawing.random.between(2, 3));
  const float phase = drawing.random.range(0, 0.5F) + (across > 2 ? 1.3F : 0),
              width = drawing.random.range(52, 66);
  drawing.string(
      [&](float along) { return Vec2{width * sine(tau * along), 31 * sine(across * tau * along + phase)}; });
}

void draw_rain(Drawing& drawing) {
  const float slant = drawing.random.range(0.65F, 1.05F);
  for (int streak = 0; streak < 12; ++streak) {
    const int column = streak / 2;
    const Vec2 head = Vec2(22 * column - 66, streak % 2 == 0 ? 34 : -4) + drawing.random.point_in({8, 6});
    drawing.bead(head, streak % 5 == 0 ? PieceKind::Volatile : PieceKind::Stone, RockSize::Large);
    drawing.line(head, head + direction(-slant) * 31.0F, RockSize::Small);
  }
}

void draw_rings(Drawing& drawing) {
  const float rise = drawing.random.range(8, 17);
  for (int ring = 0; ring < 4; ++ring) {
    const Vec2 centre(34 * ring - 51, ring % 2 == 0 ? rise : -rise);
    const float radius = drawing.random.range(14, 19);
    drawing.arc(centre, radius, drawing.random.angle(), 0.85F * tau,
                ring % 2 == 0 ? RockSize::Medium : RockSize::Small);
    if (ring % 2 == 1) drawing.bead(centre, PieceKind::Ice);
  }
}

}  // namespace

std::vector<Piece> draw_figure(uint32_t day, Random& random) {
  constexpr std::array figures{draw_ripples,  draw_waves, draw_flowers, draw_galaxy, draw_rain,
                               draw_crystals, draw_trees, draw_knot,    draw_rings};
  Drawing drawing(random);
  figures[day % figures.size()](drawing);
  return drawing.pieces;
}

}  // namespace shardwake::bot
