// The bot pictures the cascade that each near thing would start, from what it sees, as if nothing moved
// meanwhile.
#include <algorithm>
#include <bitset>

#include "bot/plan.hpp"
#include "game/mechanics/impact.hpp"

namespace shardwake::bot {
namespace {

constexpr size_t most_pictured = 256, most_links = 48, most_candidates = 12;

class Picture {
 public:
  explicit Picture(const Senses& senses) : tuning_(*senses.tuning) {
    const float reach = tuning_.lance.speed * static_cast<float>(tuning_.lance.lifetime) * tick_seconds + 30;
    for (const Sighting& thing : senses.things)
      if ((thing.kind <= Sighting::Kind::Armour || thing.kind == Sighting::Kind::Rival) &&
          thing.distance < reach && count_ < most_pictured)
        things_[count_++] = &thing;
    std::sort(things_.begin(), things_.begin() + count_, [](const Sighting* a, const Sighting* b) {
      return a->distance != b->distance ? a->distance < b->distance : a < b;
    });
  }

  [[nodiscard]] std::span<const Sighting* const> nearest_first() const { return {things_.data(), count_}; }

  /// Of a lance at the thing of this index. Nothing if a nearer one is in the way.
  [[nodiscard]] float worth_of_lance(size_t first) const {
    const Vec2 way = unit(things_[first]->offset);
    for (size_t nearer = 0; nearer < first; ++nearer)
      if (dot(way, things_[nearer]->offset) > 0 &&
          std::abs(cross(way, things_[nearer]->offset)) < things_[nearer]->radius + tuning_.lance.radius)
        return 0;
    if (things_[first]->kind != Sighting::Kind::Rock)
      return things_[first]->kind == Sighting::Kind::Enemy ? 4 * things_[first]->softness : 0;

    Spread spread;
    spread.add({first, way, 0});
    for (size_t next = 0; next < spread.count; ++next)
      if (spread.links[next].depth < tuning_.lance.heat) burst(spread.links[next], spread);
    return static_cast<float>(spread.count) + spread.harm;
  }

 private:
  struct Link {
    size_t index;
    Vec2 way;
    int depth;
  };

  struct Spread {
    void add(const Link& link) {
      broken.set(link.index);
      if (count < links.size()) links[count++] = link;
    }

    std::array<Link, most_links> links;
    size_t count = 0;
    std::bitset<most_pictured> broken;
    float harm = 0;
  };

  void burst(const Link link, Spread& spread) const {
    const Sighting& rock = *things_[link.index];
    const MaterialTuning& material = tuning_.material(rock.rock.material);
    const CascadeTuning& rules = tuning_.cascades;
    const float reach = material.blast > 0 ? material.blast * rock.radius
                                           : rules.shard_speed * material.shard_speed *
                                                 static_cast<float>(rules.shard_lifetime) * tick_seconds;
    std::array<uint8_t, 40> near{};
    size_t count = 0;
    for (size_t other = 0; other < count_ && count < near.size(); ++other)
      if (!spread.broken[other] &&
          length_squared(things_[other]->offset - rock.offset) < square(reach + things_[other]->radius))
        near[count++] = static_cast<uint8_t>(other);

    const auto strike = [&](size_t index, Vec2 way) {
      const Sighting& thing = *things_[index];
      if (thing.kind == Sighting::Kind::Rock && (!thing.tough || material.blast > 0))
        spread.add({index, way, link.depth + 1});
      if (thing.kind == Sighting::Kind::Enemy) spread.harm += 3;
      if (thing.kind == Sighting::Kind::Rival) spread.harm += 30;
    };
    if (material.blast > 0)
      for (const uint8_t other : std::span(near).first(count))
        strike(other, unit(things_[other]->offset - rock.offset));

    const int shards = static_cast<int>(
        std::round(static_cast<float>(tuning_.rock(rock.rock.size).shards) * material.shards));
    for (int shard = 0; shard < shards && count > 0; ++shard) {
      const Vec2 way = rotated(link.way, material.shard_arc * (share(2 * shard + 1, 2 * shards) - 0.5F));
      std::optional<size_t> hit;
      float nearest = INFINITY;
      for (const uint8_t other : std::span(near).first(count)) {
        const Vec2 offset = things_[other]->offset - rock.offset;
        const float along = dot(way, offset);
        if (spread.broken[other] || along < 0 || along > nearest ||
            std::abs(cross(way, offset)) > things_[other]->radius + rules.shard_radius)
          continue;
        hit = other;
        nearest = along;
      }
      if (hit) strike(*hit, way);
    }
  }

  const Tuning& tuning_;
  std::array<const Sighting*, most_pictured> things_{};
  size_t count_ = 0;
};

}  // namespace

float lance_heading(const Senses& senses, const Sighting& thing, const Talent& talent) {
  const Vec2 then =
      thing.offset + (thing.velocity - senses.velocity) * (senses.turn_time(thing.offset) * talent.lead);
  return lead_heading(then, thing.velocity * talent.lead, senses.tuning->lance.speed);
}

std::optional<Line> line_up(const Senses& senses, const Talent& talent) {
  constexpr float rocks_a_second = 5;  // What turning costs.
  const Picture picture(senses);
  const LanceTuning& lance = senses.tuning->lance;
  const float range = lance.speed * static_cast<float>(lance.lifetime) * tick_seconds * 0.85F;
  std::optional<Line> best;
  float best_merit = -INFINITY;
  size_t candidates = 0;
  for (size_t index = 0; const Sighting* thing : picture.nearest_first()) {
    if (thing->distance > range || (candidates >= most_candidates && thing->kind == Sighting::Kind::Rock)) {
      ++index;
      continue;
    }
    const float worth = picture.worth_of_lance(index++);
    if (worth == 0) continue;
    ++candidates;
    const float turn = senses.turn_time(thing->offset);
    const float merit = worth - turn * rocks_a_second - thing->distance / 40;
    if (merit <= best_merit) continue;
    best_merit = merit;
    best = Line{lance_heading(senses, *thing, talent), worth};
  }
  return best;
}

}  // namespace shardwake::bot
