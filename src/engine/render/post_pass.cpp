#include "engine/render/post_pass.hpp"

#include <algorithm>
#include <cstring>

#include "cooked_engine.hpp"

namespace shardwake::render {
namespace {

GLenum best_scene_format() {
  const auto* extensions = reinterpret_cast<const char*>(glGetString(GL_EXTENSIONS));
  const bool floats = extensions != nullptr && std::strstr(extensions, "EXT_color_buffer_float") != nullptr;
  return floats ? GL_R11F_G11F_B10F : GL_RGBA8;
}

Target shrunk(GLenum format, int width, int height, int factor) {
  return {Unit::Scratch, format, (width + factor - 1) / factor, (height + factor - 1) / factor};
}

}  // namespace

PostPass::Buffers::Buffers(GLenum format, int width, int height, int sample_count)
    : size(width, height),
      samples(sample_count),
      scene(Unit::Scene, format, width, height),
      glow{shrunk(format, width, height, 2), shrunk(format, width, height, 4),
           shrunk(format, width, height, 8), shrunk(format, width, height, 16),
           shrunk(format, width, height, 32)} {
  glBindFramebuffer(GL_FRAMEBUFFER, multisampled.name());
  attach_storage(GL_COLOR_ATTACHMENT0, colour, format, width, height, samples);
  attach_storage(GL_DEPTH_ATTACHMENT, depth, GL_DEPTH_COMPONENT16, width, height, samples);
}

PostPass::PostPass()
    : down_(cooked::screen_vert, cooked::bloom_down_frag, {{"source", Unit::Scratch}}, "first"),
      up_(cooked::screen_vert, cooked::bloom_up_frag, {{"source", Unit::Scratch}}),
      composite_(cooked::screen_vert, cooked::composite_frag,
                 {{"scene", Unit::Scene}, {"glow", Unit::Scratch}}),
      format_(best_scene_format()) {
  glGetInternalformativ(GL_RENDERBUFFER, format_, GL_SAMPLES, 1, &most_samples_);
}

void PostPass::begin(glm::ivec2 scene, Quality quality) {
  // Pixels as small as a 4K display's need fewer samples, and could not afford more.
  const bool dense = static_cast<float>(scene.x) * static_cast<float>(scene.y) > 5e6F;
  const int samples = std::min(most_samples_, (quality == Quality::High && !dense) ? 4 : 2);
  if (!buffers_ || buffers_->size != scene || buffers_->samples != samples)
    buffers_.emplace(format_, scene.x, scene.y, samples);
  glBindFramebuffer(GL_FRAMEBUFFER, buffers_->multisampled.name());
  glViewport(0, 0, scene.x, scene.y);
}

void PostPass::finish(glm::ivec2 window) const {
  if (!buffers_) return;
  const glm::ivec2 size = buffers_->size;
  glBindFramebuffer(GL_DRAW_FRAMEBUFFER, buffers_->scene.framebuffer().name());
  glBlitFramebuffer(0, 0, size.x, size.y, 0, 0, size.x, size.y, GL_COLOR_BUFFER_BIT, GL_NEAREST);
  // Spares a tiled GPU from writing the samples out to memory.
  constexpr std::array<GLenum, 2> spent{GL_COLOR_ATTACHMENT0, GL_DEPTH_ATTACHMENT};
  glInvalidateFramebuffer(GL_READ_FRAMEBUFFER, spent.size(), spent.data());

  bloom(*buffers_);
  draw_into_window(window.x, window.y);
  bind(Unit::Scratch, buffers_->glow.front().texture());
  composite_.use();
  cover_target();
}

void PostPass::bloom(const Buffers& buffers) const {
  down_.use();
  const Target* source = &buffers.scene;
  for (const Target& level : buffers.glow) {
    glUniform1f(down_.setting(), source == &buffers.scene ? 1 : 0);
    bind(Unit::Scratch, source->texture());
    level.draw_into();
    cover_target();
    source = &level;
  }

  up_.use();
  glEnable(GL_BLEND);
  for (size_t level = buffers.glow.size() - 1; level > 0; --level) {
    bind(Unit::Scratch, buffers.glow[level].texture());
    buffers.glow[level - 1].draw_into();
    cover_target();
  }
  glDisable(GL_BLEND);
}

}  // namespace shardwake::render
