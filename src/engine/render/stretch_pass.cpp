#include "engine/render/stretch_pass.hpp"

#include "cooked_engine.hpp"

namespace shardwake::render {

StretchPass::Buffers::Buffers(glm::ivec2 size) : scene(Unit::Scene, GL_RGBA8, size.x, size.y) {
  attach_storage(GL_DEPTH_ATTACHMENT, depth, GL_DEPTH_COMPONENT16, size.x, size.y);
}

StretchPass::StretchPass() : stretch_(cooked::screen_vert, cooked::stretch_frag, {{"scene", Unit::Scene}}) {}

void StretchPass::begin(glm::ivec2 scene, glm::ivec2 window) {
  if (scene == window) {
    release();
    draw_into_window(window.x, window.y);
    return;
  }
  if (!buffers_ || !buffers_->scene.has_size(scene.x, scene.y)) buffers_.emplace(scene);
  buffers_->scene.draw_into();
}

// In software rendering a draw is faster than a blit.
void StretchPass::finish(glm::ivec2 window) const {
  if (!buffers_) return;
  constexpr GLenum spent = GL_DEPTH_ATTACHMENT;
  glInvalidateFramebuffer(GL_FRAMEBUFFER, 1, &spent);
  draw_into_window(window.x, window.y);
  stretch_.use();
  cover_target();
}

}  // namespace shardwake::render
