// shardwake: the game in a window of its own. Flags take the place of the page's menus, and banners of its
// screens.
#include <SDL.h>

#include <algorithm>
#include <cstdio>
#include <random>
#include <vector>

#include "app/application.hpp"
#include "app/native/flags.hpp"
#include "app/replay_file.hpp"
#include "app/sim/output.hpp"
#include "engine/platform/gamepads.hpp"
#include "engine/platform/main_loop.hpp"
#include "words.hpp"

namespace shardwake::app {
namespace {

std::vector<Pad> read_pads(const PadMap& bindings) {
  std::vector<Pad> pads;
  for (const auto& [stick, buttons] : platform::read_gamepads()) {
    Pad& pad = pads.emplace_back(Pad{stick.x, stick.y});
    for (size_t action = 0; action < action_count; ++action)
      for (const uint16_t button : bindings[action])
        pad.held[action] |= button < buttons.size() && buttons[button];
  }
  return pads;
}

constexpr int exit_failure = 1, exit_usage = 2;

int refuse(int status, const std::string& cause) {
  std::fprintf(stderr, "shardwake: %s\n%s", cause.c_str(),
               status == exit_usage ? window_usage().c_str() : "");
  return status;
}

class Desktop {
 public:
  Desktop(std::unique_ptr<platform::Window> window, WindowFlags flags)
      : flags_(std::move(flags)), app_(std::move(window), {}, std::random_device{}()) {
    app_.make_graphics();
    app_.quality = flags_.quality;
    app_.controls.mouse_steering = flags_.mouse;
    app_.audio.set_volumes(0.7F, 0.9F, flags_.muted);
    app_.audio.unlock();
  }

  int run(std::unique_ptr<replay::Playback> playback) {
    if (playback) {
      app_.session.watch(std::move(playback));
    } else if (flags_.has_pilot) {
      start();
    }
    platform::start_main_loop([](void* self, double seconds) { static_cast<Desktop*>(self)->frame(seconds); },
                              this);
    save_recording();
    return status_;
  }

 private:
  void start() {
    save_recording();
    game::Config config = flags_.run.config;
    if (!flags_.has_seed && !config.level) config.seed = std::random_device{}();
    app_.session.start(config, flags_.has_pilot ? std::optional(flags_.run.pilot) : std::nullopt);
  }

  void save_recording() {
    const std::optional<replay::Replay> replay = app_.session.replay();
    if (flags_.run.record.empty() || !replay) return;
    const std::string error = write_file(flags_.run.record, replay::encode_replay(*replay));
    if (!error.empty()) status_ = refuse(exit_failure, error);
  }

  void frame(double seconds) {
    for (SDL_Event event; SDL_PollEvent(&event);)
      if (!command(event)) app_.handle(event);
    app_.controls.set_pads(read_pads(app_.controls.bindings.pad));
    show_banner();
    app_.overlay.pixel_ratio = app_.window().scale();
    app_.frame(seconds);

    const Session& session = app_.session;
    seconds_over_ = session.phase() == Phase::Over ? seconds_over_ + seconds : 0;
    const bool done = session.phase() == Phase::Over || session.status().tick >= flags_.run.ticks;
    if (flags_.run.ticks && session.phase() != Phase::Menu && done) platform::stop_main_loop();
  }

  // Returns whether the event was the window's own, and so not the ship's.
  bool command(const SDL_Event& event) {
    Session& session = app_.session;
    if (event.type == SDL_QUIT) platform::stop_main_loop();
    if (event.type == SDL_WINDOWEVENT) app_.invalidate();
    if (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) session.pause();

    const SDL_Scancode key = event.type == SDL_KEYDOWN ? event.key.keysym.scancode : SDL_SCANCODE_UNKNOWN;
    if (key != SDL_SCANCODE_UNKNOWN && event.key.repeat) return true;
    if (key == SDL_SCANCODE_F11) app_.window().toggle_fullscreen();
    if (session.phase() == Phase::Playing) return false;

    const bool go = key == SDL_SCANCODE_RETURN || (event.type == SDL_CONTROLLERBUTTONDOWN &&
                                                   event.cbutton.button == SDL_CONTROLLER_BUTTON_START);
    // Enter is also the second player's fire, and a late shot must not start the next run.
    if (go && session.phase() == Phase::Over && seconds_over_ < 1) return true;
    const bool toggle = go || key == SDL_SCANCODE_P || key == SDL_SCANCODE_ESCAPE;
    if (session.phase() == Phase::Replay)
      steer_replay(key, toggle);
    else if (session.phase() == Phase::Paused && toggle)
      session.resume();
    else if (go)
      start();
    return toggle;
  }

  void steer_replay(SDL_Scancode key, bool toggle) {
    constexpr uint32_t jump = 10 * game::ticks_per_second;
    Session& session = app_.session;
    ReplayDriver& watched = *session.watched();
    const uint32_t tick = watched.playback().tick();
    if (toggle) watched.playing() ? session.pause() : session.resume();
    if (key == SDL_SCANCODE_LEFT) watched.seek(tick - std::min(tick, jump));
    if (key == SDL_SCANCODE_RIGHT) watched.seek(tick + jump);
    if (key == SDL_SCANCODE_T) session.take_over();
    if (key == SDL_SCANCODE_G) session.race_ghost();
  }

  void show_banner() {
    std::string_view banner, detail;
    const Session& session = app_.session;
    if (session.phase() == Phase::Menu) {
      banner = words::window::title;
      detail = words::window::controls;
    } else if (session.phase() == Phase::Paused) {
      banner = words::window::paused;
      detail = words::window::resume;
    } else if (session.phase() == Phase::Over) {
      banner = session.status().won ? words::window::victory : words::window::over;
      detail = words::window::again;
    } else if (session.watched() && !session.watched()->playing()) {
      banner = words::window::replay;
      detail = words::window::replay_controls;
    }
    if (banner != app_.overlay.banner) app_.invalidate();
    app_.overlay.banner = banner;
    app_.overlay.banner_detail = detail;
  }

  WindowFlags flags_;
  Application app_;
  double seconds_over_ = 0;
  int status_ = 0;
};

// With no display, SDL falls back on a driver that shows nothing. That is right only if it was asked for.
bool finds_display() {
  if (SDL_VideoInit(nullptr) != 0) return false;
  const std::string_view driver = SDL_GetCurrentVideoDriver();
  SDL_VideoQuit();
  const char* wanted = SDL_getenv("SDL_VIDEODRIVER");
  return (wanted && driver == wanted) || (driver != "offscreen" && driver != "dummy" && driver != "evdev");
}

int open_window(std::span<const std::string_view> words) {
  if (std::ranges::count(words, "--help") > 0) {
    const std::string error = print(window_usage());
    return error.empty() ? 0 : refuse(exit_failure, error);
  }
  WindowFlags flags = parse_window_flags(words);
  std::string error = flags.run.error;
  if (error.empty() && !flags.run.record.empty()) error = check_writable(flags.run.record);
  if (!error.empty()) return refuse(exit_usage, error);

  VerifiedReplay replay = flags.replay.empty() ? VerifiedReplay{} : verify_replay_file(flags.replay);
  if (!replay.error.empty()) return refuse(exit_failure, replay.error);

  if (!finds_display()) {
    return refuse(exit_failure, "there is no display to open a window on. shardwake-sim plays without one.");
  }
  std::unique_ptr<platform::Window> window = platform::Window::open("Shardwake", flags.size, error);
  if (!window) return refuse(exit_failure, "cannot open a window with OpenGL ES 3: " + error);
  return Desktop(std::move(window), std::move(flags)).run(std::move(replay.playback));
}

}  // namespace
}  // namespace shardwake::app

int main(int count, char** words) {
  return shardwake::app::open_window(std::vector<std::string_view>(words + 1, words + count));
}
