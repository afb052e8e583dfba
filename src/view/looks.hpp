// The one table of how each of the game's ids looks and sounds.
#pragma once

#include <optional>
#include <span>

#include "game/model/rules.hpp"
#include "view/hud/icons.hpp"
#include "view/palette.hpp"
#include "view/sound/cues.hpp"

namespace shardwake::view {

struct Craft {
  std::string_view model;  // the stem of a file in assets/models, if that is not the id
  float overhang = 1.12F;  // how far past the collider its points reach
  float spin = 0;          // turns a second, beyond the game's
  float engine = 0;        // the length of its flame, in radii
  float height = 0;
  std::string_view plated;  // its model when lasers cannot hurt it
  std::string_view mount;   // a model under it, which faces the way that it travels
  enum Hold : uint8_t { Leashes, Orbits, Arms } hold = Leashes;  // how it keeps its rocks
};

struct Voice {
  std::optional<Sound> arrival;
  std::optional<Sound> loop;  // for as long as it lives
  std::optional<Sound> warning, attack, death;
  Sound blast = Sound::Blast;
};

struct Look {
  game::Id id;
  Icon icon = Icon::Chevrons;
  Craft craft;
  Voice voice;
  // Of its blast, or of a family or a boss.
  glm::vec3 colour = palette::ember;
  float jolt = 0.42F;  // 0 for a wave that is no explosion
  // From the catalogue's `things.ID`. The last is what changes each time that a boss begins a phase.
  std::string_view title, detail, new_phase;
};

std::span<const Look> all_looks();
// For the looks and every other message, as Message::translate takes it.
void use_translation(std::string_view translation);

// An id that has no row is a nameless enemy, drawn with the model of its name.
const Look& look_of(game::Id id);
std::string_view model_of(game::Id id);

// The same, with other words where the usual ones would not be true of a run that has only this.
Look look_of(game::Id id, const game::Features& has);

}  // namespace shardwake::view
