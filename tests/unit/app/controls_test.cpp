#include "app/controls/controls.hpp"

#include <doctest/doctest.h>

#include <string>
#include <vector>

namespace shardwake::app {
namespace {

void key(Controls& controls, SDL_Scancode scancode, bool down) {
  SDL_Event event{};
  event.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.keysym.scancode = scancode;
  controls.handle(event);
}

void tap(Controls& controls, SDL_Scancode scancode) {
  key(controls, scancode, true);
  key(controls, scancode, false);
}

void point_at(Controls& controls, int x, int y) {
  SDL_Event event{};
  event.type = SDL_MOUSEMOTION;
  event.motion.x = x;
  event.motion.y = y;
  controls.handle(event);
}

// The fire button over the next ticks, as "#.." for one tick down and two up.
std::string fire_over(Controls& controls, int ticks, int player = 0) {
  std::string seen;
  for (int tick = 0; tick < ticks; ++tick) seen += controls.sample(player).input.fire ? '#' : '.';
  return seen;
}

TEST_CASE("a key's code and its scancode name each other") {
  const std::pair<const char*, int> ends_of_runs[] = {{"KeyA", SDL_SCANCODE_A},
                                                      {"Backspace", SDL_SCANCODE_BACKSPACE},
                                                      {"Backslash", SDL_SCANCODE_BACKSLASH},
                                                      {"Slash", SDL_SCANCODE_SLASH},
                                                      {"ArrowUp", SDL_SCANCODE_UP},
                                                      {"IntlBackslash", SDL_SCANCODE_NONUSBACKSLASH},
                                                      {"ShiftLeft", SDL_SCANCODE_LSHIFT},
                                                      {"ShiftRight", SDL_SCANCODE_RSHIFT}};
  for (const auto& [code, scancode] : ends_of_runs) {
    CHECK(platform::Key::named(code).scancode == scancode);
    CHECK(platform::Key::named(code).name() == code);
  }
  CHECK(platform::Key::named("Tab").name().empty());
}

TEST_CASE("gamepads go to the last players, count anew after a reset, and are missed when they go") {
  Controls controls;
  controls.reset(3);
  std::vector<Pad> pads(2);
  pads[1].held[Fire] = true;
  controls.set_pads(pads);
  CHECK((fire_over(controls, 1, 1) == "." && fire_over(controls, 2, 2) == "##"));

  controls.reset(3);
  controls.set_pads(pads);
  CHECK(fire_over(controls, 1, 2) == ".");
  controls.set_pads(std::vector<Pad>(2));
  controls.set_pads(pads);
  CHECK(fire_over(controls, 1, 2) == "#");

  CHECK_FALSE(controls.take_unplugged());
  controls.set_pads({});
  CHECK(controls.take_unplugged());
}

TEST_CASE("taps between two ticks each act once") {
  Controls controls;
  tap(controls, SDL_SCANCODE_SPACE);
  CHECK(fire_over(controls, 4) == "#...");
  tap(controls, SDL_SCANCODE_SPACE);
  tap(controls, SDL_SCANCODE_SPACE);
  CHECK(fire_over(controls, 5) == "#.#..");
}

TEST_CASE("a held key stays down, and a release shorter than a tick is seen") {
  Controls controls;
  key(controls, SDL_SCANCODE_SPACE, true);
  key(controls, SDL_SCANCODE_SPACE, true);  // The keyboard's repeat.
  CHECK(fire_over(controls, 3) == "###");
  key(controls, SDL_SCANCODE_SPACE, false);
  key(controls, SDL_SCANCODE_SPACE, true);
  CHECK(fire_over(controls, 3) == ".##");
  controls.reset(1);
  CHECK(fire_over(controls, 2) == "..");
}

TEST_CASE("an action is held while either of its keys is, and opposite turns cancel") {
  Controls controls;
  key(controls, SDL_SCANCODE_LEFT, true);
  tap(controls, SDL_SCANCODE_A);
  CHECK(controls.sample(0).input.turn == 1);
  CHECK(controls.sample(0).input.turn == 1);
  key(controls, SDL_SCANCODE_D, true);
  CHECK(controls.sample(0).input.turn == 0);
}

TEST_CASE("in co-op each player has a part of the keyboard") {
  Controls controls;
  controls.reset(2);
  tap(controls, SDL_SCANCODE_RETURN);
  CHECK(fire_over(controls, 2, 0) == "..");
  CHECK(fire_over(controls, 2, 1) == "#.");
}

TEST_CASE("a rebound key replaces the old one") {
  Controls controls;
  controls.bindings.solo[Fire] = platform::keys_named("KeyX");
  tap(controls, SDL_SCANCODE_SPACE);
  tap(controls, SDL_SCANCODE_AUDIOPLAY);  // Beyond what a binding can name.
  CHECK(fire_over(controls, 1) == ".");
  tap(controls, SDL_SCANCODE_X);
  CHECK(fire_over(controls, 1) == "#");
}

TEST_CASE("a pause press is reported once") {
  Controls controls;
  tap(controls, SDL_SCANCODE_ESCAPE);
  CHECK(controls.take_pause_press());
  CHECK_FALSE(controls.take_pause_press());
}

TEST_CASE("the touch stick has a dead zone, then aims, then thrusts") {
  Controls controls;
  controls.set_touch({.x = 0.1F});
  CHECK_FALSE(controls.sample(0).direction);
  controls.set_touch({.x = 0.5F});
  const Intent aiming = controls.sample(0);
  CHECK((aiming.direction && !aiming.input.thrust));
  controls.set_touch({.x = 0.9F});
  CHECK(controls.sample(0).input.thrust);
}

TEST_CASE("a move or a click of the mouse takes the aim, a nudge does not, and a turn key takes it back") {
  Controls controls;
  controls.mouse_steering = true;
  point_at(controls, 30, 40);
  point_at(controls, 36, 44);
  CHECK_FALSE(controls.sample(0).pointer);
  point_at(controls, 90, 40);
  tap(controls, SDL_SCANCODE_W);
  const Intent thrusting = controls.sample(0);
  CHECK((thrusting.input.thrust && thrusting.pointer == glm::vec2(90, 40)));
  tap(controls, SDL_SCANCODE_LEFT);
  controls.sample(0);
  point_at(controls, 92, 40);
  CHECK_FALSE(controls.sample(0).pointer);

  SDL_Event click{};
  click.button = {.type = SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT, .x = 92, .y = 40};
  controls.handle(click);
  const Intent firing = controls.sample(0);
  CHECK((firing.input.fire && firing.pointer == glm::vec2(92, 40)));
  controls.mouse_steering = false;
  CHECK_FALSE(controls.sample(0).pointer);
}

}  // namespace
}  // namespace shardwake::app
