// Above low quality the scene is drawn off screen, multisampled and in linear light. This pass resolves it,
// blooms it down and up a chain of ever smaller pictures, and tone maps it into the window. Where float
// targets are missing the same chain runs on 8-bit ones, and the scene's shaders tone map as they draw.
#pragma once

#include <array>
#include <glm/vec2.hpp>
#include <optional>

#include "engine/render/draw_list.hpp"
#include "engine/render/gl.hpp"

namespace shardwake::render {

class PostPass {
 public:
  PostPass();
  bool is_hdr() const { return format_ != GL_RGBA8; }
  // Makes the scene's buffer the target.
  void begin(glm::ivec2 scene, Quality quality);
  // Leaves the finished scene in the window, and the window as the target.
  void finish(glm::ivec2 window) const;
  // Frees the buffers until the next `begin`.
  void release() { buffers_.reset(); }

 private:
  struct Buffers {
    Buffers(GLenum format, int width, int height, int sample_count);
    glm::ivec2 size;
    int samples;
    Renderbuffer colour, depth;
    Framebuffer multisampled;
    Target scene;
    std::array<Target, 5> glow;
  };

  void bloom(const Buffers& buffers) const;

  Program down_, up_, composite_;
  GLenum format_;
  GLint most_samples_ = 0;
  std::optional<Buffers> buffers_;
};

}  // namespace shardwake::render
