#include "platform/bindings.hpp"

#include <SDL_scancode.h>

namespace shardwake::platform {
namespace {

ActionMap single_keys(uint8_t left, uint8_t right, uint8_t thrust, uint8_t fire, uint8_t ability) {
  return {{{left, unbound},
           {right, unbound},
           {thrust, unbound},
           {fire, unbound},
           {ability, unbound},
           {SDL_SCANCODE_P, SDL_SCANCODE_ESCAPE}}};
}

}  // namespace

Bindings default_bindings() {
  const ActionMap wasd =
      single_keys(SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_SPACE, SDL_SCANCODE_S);
  ActionMap arrows = single_keys(SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_RETURN,
                                 SDL_SCANCODE_DOWN);
  arrows[Fire][1] = SDL_SCANCODE_SLASH;
  ActionMap solo = wasd;
  for (const Action action : {Left, Right, Thrust, Ability})
    solo[action] = {arrows[action][0], wasd[action][0]};
  return {
      .solo = solo,
      .split = {wasd, arrows,
                single_keys(SDL_SCANCODE_J, SDL_SCANCODE_L, SDL_SCANCODE_I, SDL_SCANCODE_H, SDL_SCANCODE_K),
                single_keys(SDL_SCANCODE_KP_4, SDL_SCANCODE_KP_6, SDL_SCANCODE_KP_8, SDL_SCANCODE_KP_0,
                            SDL_SCANCODE_KP_5)},
      .pad = {{{14, unbound}, {15, unbound}, {7, 12}, {0, unbound}, {1, unbound}, {9, unbound}}},
  };
}

}  // namespace shardwake::platform
