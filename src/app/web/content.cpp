// Tells the page what a run is made of, and how the view words each thing.
#include <algorithm>
#include <cmath>
#include <cstring>

#include "app/web/engine.hpp"
#include "game/model/tuning.hpp"
#include "view/looks.hpp"

namespace shardwake::app::web {
namespace {

/// The reverse of view::palette::from_hex.
uint32_t to_hex(glm::vec3 colour) {
  uint32_t hex = 0;
  for (const float channel : {colour.x, colour.y, colour.z})
    hex = hex << 8U | static_cast<uint32_t>(std::sqrt(std::clamp(channel, 0.0F, 1.0F)) * 255);
  return hex;
}

}  // namespace

Story story() {
  const game::Game& played = session().game();
  const game::Status status = session().status();
  const game::Rules& rules = played.rules();
  const game::Catalogue content = rules.catalogue();
  Story told;
  for (const game::Id id : played.build()) {
    size_t slot = 0;
    while (rules.upgrade(slot).id != id) ++slot;
    told.build.push_back({std::string(id), std::string(rules.upgrade(slot).family)});
  }
  for (size_t at = 0; at < content.bonuses.size(); ++at)
    if (played.world().resource<game::Tuning>().has(content.bonuses[at]))
      told.bonuses.push_back({std::string(content.bonuses[at]), std::string(content.families[at / 2])});
  for (const game::Id id : played.route()) told.route.emplace_back(id);
  for (uint32_t left = status.achievements; const game::Id id : content.achievements) {
    if ((left & 1U) != 0) told.achievements.emplace_back(id);
    left >>= 1U;
  }
  // The game itself never got to a result that only others saw.
  if (session().online() && session().online()->concluded()) return {.achievements = told.achievements};
  if (status.over && status.lives == 0) told.wrecked_by = status.wrecked_by;
  return told;
}

Look look(const std::string& name, uint16_t rules) {
  const auto id = game::Id::unchecked(name);
  const view::Look row = view::look_of(id, game::features_of({rules, game::Mode::Voyage}));
  return {.id = name,
          .title = std::string(row.title),
          .detail = std::string(row.detail),
          .icon = static_cast<int>(row.icon) - static_cast<int>(view::Icon::Ship),
          .colour = to_hex(view::look_of(id).colour)};
}

Bytes model_of(const std::string& name) {
  const view::AssetStore& assets = application().assets();
  const auto handle = assets.find_model(view::model_of(game::Id::unchecked(name)));
  if (!handle) return {};
  const render::Model& model = assets.model(*handle);
  const auto vertices =
      assets.vertices().subspan(model.first_vertex, size_t{model.chunks} * render::chunk_vertices);
  Bytes bytes;
  bytes.resize(vertices.size_bytes());
  std::memcpy(bytes.data(), vertices.data(), bytes.size());
  return bytes;
}

std::optional<DailyTerms> daily_terms(uint16_t rules, uint32_t date) {
  const game::Rules* found = game::find_rules(rules);
  if (!found || !found->twist) return {};
  const uint8_t ship = game::ship_of({rules, game::Mode::Voyage, date, {.daily = true}}, 0);
  return DailyTerms{std::string(game::ship_ids[ship]), std::string(found->twist(date))};
}

}  // namespace shardwake::app::web
