// The icons that follow ASCII in the font, in the order of assets/cook/icons.ts.
#pragma once

#include <cstdint>
#include <string_view>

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

// For an upgrade or a pick-up, by a word in its name. One that is not listed gets a plain icon.
Icon icon_for(std::string_view title);

}  // namespace shardwake::view
