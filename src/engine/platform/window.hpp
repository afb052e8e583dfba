// SDL, with one window and its OpenGL ES 3 context. In the browser the window is the page's canvas.
#pragma once

#include <glm/vec2.hpp>
#include <memory>
#include <string>

struct SDL_Window;

namespace shardwake::platform {

class Window {
 public:
  /// Null if there is no display or no OpenGL ES 3, with the cause in `error`. In a browser the title
  /// becomes the page's, unless it is null.
  static std::unique_ptr<Window> open(const char* title, glm::ivec2 size, std::string& error);
  ~Window();
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;

  /// In device pixels.
  [[nodiscard]] glm::ivec2 size() const;
  /// Device pixels for each of the units that SDL reports the mouse in.
  [[nodiscard]] float scale() const;
  void resize(glm::ivec2 size);
  void toggle_fullscreen();
  void present();

 private:
  Window() = default;

  SDL_Window* window_ = nullptr;
  void* context_ = nullptr;
};

}  // namespace shardwake::platform
