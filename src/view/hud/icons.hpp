// The icons that follow ASCII in the font, in the order of assets/cook/icons.ts.
#pragma once

#include <cstdint>

namespace shardwake::view {

enum class Icon : uint8_t {
  Ship = 128,
  Crystal,
  Cross,
  Bolt,
  Chevrons,
  Burst,
  Times,
  Arrow,
  Spread,
  Pierce,
  Ricochet,
  Sights,
  TwoWays,
  Branches,
  Magnet,
  Shield,
  Plates,
  Battery,
  ShutEye,
  Sling,
  Orbit,
};

}  // namespace shardwake::view
