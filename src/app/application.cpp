#include "app/application.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>
#include <glm/geometric.hpp>

#include "app/drivers/online_driver.hpp"

namespace shardwake::app {
namespace {

constexpr uint32_t catch_up_milliseconds = 10;  // Of each frame.
constexpr float pointer_dead_zone = 1;          // World units: on top of the ship, any direction would do.

}  // namespace

Application::Application(std::unique_ptr<platform::Window> window, view::AssetStore assets,
                         uint32_t demo_seed)
    : window_(std::move(window)),
      assets_(std::move(assets)),
      session(demo_seed),
      inputs_([this] { return sample_inputs(); }) {
  session.events().add(*this);
  hear(Event::NewGame);
}

void Application::handle(SDL_Event event) {
  if (event.type == SDL_MOUSEMOTION) {
    event.motion.x = static_cast<int>(static_cast<float>(event.motion.x) * window_->scale());
    event.motion.y = static_cast<int>(static_cast<float>(event.motion.y) * window_->scale());
  }
  controls.handle(event);
}

void Application::frame(double seconds) {
  if (controls.take_unplugged() || !renderer_) session.pause();
  if (controls.take_pause_press() && session.phase() == Phase::Playing) session.pause();

  const uint32_t began = SDL_GetTicks();
  while (SDL_GetTicks() - began < catch_up_milliseconds && session.driver().catch_up()) continue;
  const double pace = session.pace();
  session.advance(seconds * view.tempo(), inputs_);

  if (pace > 0 && !quality) view.settings.quality = governor_.observe(seconds);
  if (pace > 0 || stale_) draw(pace > 0 ? seconds : 0);
  play_sound();
}

view::Frame Application::frame_for_view() {
  view::Frame frame = overlay;
  frame.width = window_->size().x;
  frame.height = window_->size().y;
  frame.alpha = session.alpha();
  frame.paused = session.pace() == 0;
  // The page's menus lie over the HUD and give the score themselves. A native banner does neither.
  const bool in_action = session.phase() == Phase::Playing || session.phase() == Phase::Replay;
  frame.hud = shows_hud && (in_action || (session.phase() != Phase::Menu && !frame.banner.empty()));
  frame.steady_clock = session.pace() > 1;  // Who winds a replay on is not waiting for its great moments.
  frame.people = session.local_players();
  if (const OnlineDriver* online = session.online()) {
    frame.steady_clock = true;
    frame.people = 0;  // The seat says it, and a watcher has none.
    frame.seat = online->seat().value_or(-1);
    frame.smoothing = &online->smoothing();
  }
  const replay::Playback* ghost = session.driver().ghost();
  if (ghost && !ghost->finished()) frame.ghost = &ghost->game();
  frame.practice = !session.watched() && session.driver().standing().practice;
  return frame;
}

view::Layout Application::layout() {
  const view::Frame frame = frame_for_view();
  return view::lay_out(frame, view::standing_of(session.game(), frame));
}

void Application::draw(double seconds) {
  if (!renderer_) return;
  if (quality) view.settings.quality = *quality;

  view::Frame frame = frame_for_view();
  frame.seconds = static_cast<float>(seconds);
  const float allowance = quality ? 1 : governor_.allowance();
  renderer_->draw(view.draw(frame),
                  render::scene_scale(view.settings.quality, frame.width, frame.height, allowance));
  window_->present();
  stale_ = false;
}

void Application::play_sound() {
  const bool on_title = session.phase() == Phase::Menu;
  const bool still = session.pace() == 0 || !renderer_;  // Cues are gathered as a frame is drawn.
  audio.set_paused(on_title ? !title_music : still);
  if (!has_sound) return;
  if (on_title || still) {
    audio.update({.theme = on_title ? view::Theme::Title : view.sounds().theme});
  } else {
    audio.update(view.sounds());
  }
}

void Application::hear(Event event) {
  if (event == Event::NewGame) {
    view.show(session.game());
    if (session.phase() != Phase::Menu) level_aim.begin(session.game().config());
  } else if (event == Event::Jump) {
    view.reset();
  } else if (event == Event::Phase) {
    controls.reset(session.local_players());
  }
  invalidate();
}

void Application::release_controls() {
  SDL_FlushEvents(SDL_KEYDOWN, SDL_MOUSEWHEEL);
  controls.reset(session.local_players());
}

game::Inputs Application::sample_inputs() {
  game::Inputs inputs{};
  for (int player = 0; player < session.local_players(); ++player) {
    const Intent intent = controls.sample(player);
    game::Input& input = inputs[player] = intent.input;

    std::optional<glm::vec2> towards;
    if (intent.direction) towards = view.to_world_direction(*intent.direction);
    if (intent.pointer) {
      const game::Status status = session.status();
      const int seat = session.online() ? session.online()->seat().value_or(0) : player;
      for (const game::ShipStatus& ship : std::span(status.ships).first(status.ship_count)) {
        const glm::vec2 offset = view.offset_to(*intent.pointer, {ship.x, ship.y});
        if (ship.player == seat && glm::length(offset) > pointer_dead_zone) towards = offset;
      }
    }
    const auto* puzzle = session.game().world().find_resource<game::Puzzle>();
    if (towards && input.turn == 0) {
      const float heading = std::atan2(towards->y, towards->x);
      const game::Input aimed =
          puzzle ? game::fine_aim(heading) : game::Input{.aim = game::heading_to_aim(heading)};
      input.aiming = true;
      input.aim = aimed.aim;
      input.turn = aimed.turn;
    }
    if (puzzle) input = level_aim.steer(*puzzle, input);
  }
  return inputs;
}

void Application::lose_graphics() {
  renderer_.reset();
  session.pause();
}

void Application::add_models(std::span<const uint8_t> pack) {
  assets_.add_models(pack);
  invalidate();
}

void Application::make_graphics() {
  renderer_.emplace(assets_);
  invalidate();
}

}  // namespace shardwake::app
