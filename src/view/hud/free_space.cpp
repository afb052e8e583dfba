#include "view/hud/free_space.hpp"

#include <algorithm>
#include <glm/common.hpp>

namespace shardwake::view {

void FreeSpace::begin(const Layout& layout, const Frame& frame) {
  taken_.clear();
  page_ = layout.page;
  if (!frame.hud) return;
  for (const Box& region :
       {layout.fleet, layout.build, layout.wave, layout.boss, layout.purse, layout.practice, layout.map,
        layout.pause, layout.tags, layout.notices, layout.bar})
    take(region);
  if (frame.overlays.pads)
    for (const Box& pad : {layout.stick, layout.fire, layout.ability}) take(pad);
}

void FreeSpace::take(Box box) {
  if (!box.empty()) taken_.add(box);
}

bool FreeSpace::take_at(vec2 centre, vec2 half) {
  const Box wanted{centre - half, centre + half};
  if (taken_.room() == 0 ||
      std::ranges::any_of(taken_.items(), [&](const Box& box) { return box.overlaps(wanted); }))
    return false;
  take(wanted);
  return true;
}

std::optional<vec2> FreeSpace::take_near(vec2 centre, vec2 half, float reach) {
  if (taken_.room() == 0) return {};
  const Box centres{page_.low + half, page_.high - half};
  const vec2 start = glm::max(glm::min(centre, centres.high), centres.low);
  const auto taken = taken_.items();
  std::optional<vec2> best;
  for (const auto& [axis, onwards] : {std::pair{1, true}, {1, false}, {0, true}, {0, false}}) {
    vec2 at = start;
    const auto in_the_way = [&](const Box& box) { return box.overlaps({at - half, at + half}); };
    for (auto box = std::ranges::find_if(taken, in_the_way); box != taken.end();
         box = std::ranges::find_if(taken, in_the_way))
      at[axis] = onwards ? box->high[axis] + half[axis] + 1 : box->low[axis] - half[axis] - 1;
    const float moved = std::abs(at[axis] - start[axis]);
    if (moved > reach || at[axis] < centres.low[axis] || at[axis] > centres.high[axis]) continue;
    best = at;
    reach = moved - 1;
  }
  if (best) take({*best - half, *best + half});
  return best;
}

}  // namespace shardwake::view
