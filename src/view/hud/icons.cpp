#include "view/hud/icons.hpp"

#include <utility>

namespace shardwake::view {

Icon icon_for(std::string_view title) {
  static constexpr std::pair<std::string_view, Icon> words[] = {
      {"SHIP", Icon::Ship},         {"REPAIR", Icon::Cross},   {"RAPID", Icon::Bolt},
      {"QUICK", Icon::Bolt},        {"HEAVY", Icon::Bolt},     {"NOVA", Icon::Burst},
      {"SHRAPNEL", Icon::Burst},    {"SPREAD", Icon::Spread},  {"PIERCE", Icon::Pierce},
      {"RICOCHET", Icon::Ricochet}, {"HOMING", Icon::Sights},  {"SEEKER", Icon::Sights},
      {"TAIL", Icon::TwoWays},      {"CHAIN", Icon::Branches}, {"MAGNET", Icon::Magnet},
      {"SHIELD", Icon::Shield},     {"PLATING", Icon::Plates}, {"CAPACITOR", Icon::Battery},
      {"CLOAK", Icon::ShutEye},     {"TETHER", Icon::Sling},   {"DRONE", Icon::Orbit}};
  for (const auto& [word, icon] : words)
    if (title.find(word) != std::string_view::npos) return icon;
  return Icon::Chevrons;
}

}  // namespace shardwake::view
