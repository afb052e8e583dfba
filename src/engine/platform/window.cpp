#include "engine/platform/window.hpp"

#include <SDL.h>

#include <algorithm>

#include "engine/platform/page.hpp"

namespace shardwake::platform {
namespace {

#ifdef __EMSCRIPTEN__
// The page sizes the canvas, since SDL only watches the whole window.
constexpr uint32_t window_flags = SDL_WINDOW_OPENGL;
#else
constexpr uint32_t window_flags = SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI;
#endif

}  // namespace

std::unique_ptr<Window> Window::open(const char* title, glm::ivec2 size, std::string& error) {
#ifdef __EMSCRIPTEN__
  page_confine_sdl();
  SDL_SetHint(SDL_HINT_EMSCRIPTEN_KEYBOARD_ELEMENT, "#relay");
#endif
  std::unique_ptr<Window> self(new Window);
  if (SDL_VideoInit(nullptr) == 0) {
#ifndef __EMSCRIPTEN__
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);  // If that fails, the other devices still work.
#endif
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    self->window_ =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, size.x, size.y, window_flags);
  }
  if (self->window_) self->context_ = SDL_GL_CreateContext(self->window_);
  if (!self->context_) {
    error = SDL_GetError();
    return nullptr;
  }
  SDL_StopTextInput();
#ifndef __EMSCRIPTEN__
  SDL_GL_SetSwapInterval(1);
#endif
  return self;
}

Window::~Window() {
  if (context_) SDL_GL_DeleteContext(context_);
  if (window_) SDL_DestroyWindow(window_);
  SDL_VideoQuit();
  SDL_Quit();
}

glm::ivec2 Window::size() const {
  glm::ivec2 size;
  SDL_GL_GetDrawableSize(window_, &size.x, &size.y);
  return size;
}

float Window::scale() const {
  int width = 0;
  SDL_GetWindowSize(window_, &width, nullptr);
  return static_cast<float>(size().x) / static_cast<float>(std::max(width, 1));
}

void Window::resize(glm::ivec2 size) { SDL_SetWindowSize(window_, size.x, size.y); }

void Window::toggle_fullscreen() {
  const bool full = SDL_GetWindowFlags(window_) & SDL_WINDOW_FULLSCREEN;
  SDL_SetWindowFullscreen(window_, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void Window::present() { SDL_GL_SwapWindow(window_); }

}  // namespace shardwake::platform
