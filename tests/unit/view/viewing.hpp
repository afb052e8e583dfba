// A game with a view attached, flown by the expert.
#pragma once

#include <doctest/doctest.h>

#include <algorithm>

#include "bot/crew.hpp"
#include "game/game.hpp"
#include "game/model/model.hpp"
#include "view/view.hpp"

namespace shardwake::view::test {

inline const AssetStore& shared_assets() {
  static const AssetStore store;
  return store;
}

// Reads the frame's glyphs back as letters, without the spaces.
inline std::string text_of(const DrawList& list) {
  std::string text;
  for (const GlyphQuad& quad : list.text.items())
    for (char letter = '!'; letter <= '~'; ++letter)
      if (shared_assets().font().glyph(letter).atlas == vec2(quad.atlas)) text += letter;
  return text;
}

inline bool says(const DrawList& list, std::string_view words) {
  return text_of(list).find(words) != std::string::npos;
}

inline std::string unspaced(std::string_view text) {
  std::string letters(text);
  std::erase(letters, ' ');
  return letters;
}

struct Viewing {
  explicit Viewing(game::Mode mode, uint32_t rocks = 600, uint8_t players = 1, uint16_t rules_version = 1)
      : Viewing(game::Config{rules_version, mode, 7, {.players = players, .rocks = rocks}}) {}

  explicit Viewing(const game::Config& config) : game(config), crew(bot::Skill::Expert, game.config()) {
    view.show(game);
    draw();
  }

  const DrawList& draw() { return *(list = &view.draw(frame)); }
  void play(int ticks) {
    for (; ticks > 0; --ticks) {
      game.tick(crew.decide(game));
      draw();
    }
  }
  // The first player's own hands, and not the expert's.
  void fly(int ticks, game::Input input = {}) {
    for (; ticks > 0; --ticks) {
      game.tick({input});
      draw();
    }
  }
  void send(const auto& event) {
    world().send(event);
    game.app().frame();  // into the journal
  }
  ecs::World& world() { return game.app().world(); }

  void remove_bodies() {
    std::vector<ecs::Entity> bodies;
    for (const auto [entity] : world().query<ecs::Entity, ecs::With<game::Body>>()) bodies.push_back(entity);
    for (const ecs::Entity entity : bodies) world().despawn(entity);
  }
  template <typename... Parts>
  ecs::Entity place(vec2 position, float radius, Parts... parts) {
    return world().spawn(game::Pose{position}, game::PreviousPose{position}, game::Body{radius}, parts...);
  }
  std::vector<MeshInstance> rocks() const {
    std::vector<MeshInstance> all;
    for (const auto& level : list->shapes) all.insert(all.end(), level.items().begin(), level.items().end());
    return all;
  }

  View view{shared_assets()};
  game::Game game;
  bot::Crew crew;
  Frame frame{.width = 1280, .height = 720, .seconds = 1.0F / 60};
  const DrawList* list = nullptr;
};

inline constexpr std::array every_mode{game::Mode::Classic, game::Mode::Voyage, game::Mode::Dodge,
                                       game::Mode::Storm};

}  // namespace shardwake::view::test
