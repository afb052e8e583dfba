// At low quality the scene goes straight into the window, or into a smaller picture that is stretched over
// it.
#pragma once

#include <glm/vec2.hpp>
#include <optional>

#include "engine/render/gl.hpp"

namespace shardwake::render {

class StretchPass {
 public:
  StretchPass();
  // Makes the scene's buffer the target.
  void begin(glm::ivec2 scene, glm::ivec2 window);
  // Leaves the finished scene in the window, and the window as the target.
  void finish(glm::ivec2 window) const;
  // Frees the buffers until the next `begin`.
  void release() { buffers_.reset(); }

 private:
  struct Buffers {
    explicit Buffers(glm::ivec2 size);
    Target scene;
    Renderbuffer depth;
  };

  Program stretch_;
  std::optional<Buffers> buffers_;
};

}  // namespace shardwake::render
