// Draws a draw list with OpenGL ES 3 or WebGL 2, into the default framebuffer. That needs a depth buffer
// and neither alpha nor multisampling. The renderer holds only what it can rebuild: after a lost context,
// destroy it and make another.
#pragma once

#include <memory>

namespace shardwake::render {

class Assets;
struct DrawList;

class Renderer {
 public:
  // The GL context must be current, here and in every other call. `assets` must outlive the renderer.
  explicit Renderer(const Assets& assets);
  ~Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;

  // Asks GL no questions, so it never waits for the GPU. The scene is drawn at `scene_scale` of the window's
  // width and height and stretched to fit, and the HUD always at the window's own size.
  void draw(const DrawList& list, float scene_scale = 1);

 private:
  struct Passes;
  std::unique_ptr<Passes> passes_;
};

}  // namespace shardwake::render
