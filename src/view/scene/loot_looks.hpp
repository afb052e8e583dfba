// What a thing's model and its label must agree on.
#pragma once

#include "view/scene/scene.hpp"

namespace shardwake::view {

inline vec3 colour_of(const game::Pod& pod) {
  if (!pod.family.empty()) return look_of(pod.family).colour;
  if (pod.rarity == 0) return palette::accent;
  return pod.rarity == 1 ? palette::violet : palette::gold;
}

inline vec3 colour_of(const game::Gate& gate) {
  if (gate.boss) return palette::danger;
  if (gate.danger <= 1) return palette::good;
  return gate.danger == 2 ? palette::gold : palette::blaze;
}

// 0 to 1. A thing fades in as it arrives, and blinks before it expires.
float presence(const Scene& scene, const game::Lifetime* lifetime, const game::Arriving* arriving);

}  // namespace shardwake::view
