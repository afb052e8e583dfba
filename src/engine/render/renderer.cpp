#include "engine/render/renderer.hpp"

#include <glm/common.hpp>

#include "engine/render/frame_uniforms.hpp"
#include "engine/render/mesh_pass.hpp"
#include "engine/render/post_pass.hpp"
#include "engine/render/sky_pass.hpp"
#include "engine/render/sprite_pass.hpp"
#include "engine/render/stretch_pass.hpp"

namespace shardwake::render {

struct Renderer::Passes {
  explicit Passes(const Assets& assets) : meshes(assets), sprites(assets.font()) {}

  Buffer uniforms;
  SkyPass sky;
  MeshPass meshes;
  SpritePass sprites;
  PostPass post;
  StretchPass stretch;
};

Renderer::Renderer(const Assets& assets) : passes_(std::make_unique<Passes>(assets)) {
  glBindBufferBase(GL_UNIFORM_BUFFER, 0, passes_->uniforms.name());
  glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
  glClearColor(0, 0, 0, 1);
}

Renderer::~Renderer() = default;

void Renderer::draw(const DrawList& list, float scene_scale) {
  auto& [uniforms, sky, meshes, sprites, post, stretch] = *passes_;
  // Low quality has no shadows and no post-processing.
  const bool rich = list.quality != Quality::Low;
  const int shadow_size = list.quality == Quality::High ? 2048 : 1024;

  const glm::ivec2 window(list.width, list.height);
  const glm::ivec2 scene = glm::max(glm::round(glm::vec2(window) * scene_scale), 1.0F);

  const FrameUniforms frame(list, scene, rich && post.is_hdr(), shadow_size);
  glBufferData(GL_UNIFORM_BUFFER, sizeof frame, &frame, GL_STREAM_DRAW);
  meshes.upload(list);
  sprites.upload(list, frame, scene_scale);
  sky.prepare(list);

  if (rich) {
    stretch.release();
    meshes.cast_shadows(shadow_size);
    post.begin(scene, list.quality);
  } else {
    post.release();
    stretch.begin(scene, window);
  }
  glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
  sky.draw();
  glEnable(GL_BLEND);
  sprites.draw_stars();

  // What leaves one side of the field must vanish there as it appears on the other.
  const glm::ivec4 field = frame.window;
  glScissor(field.x, field.y, field.z - field.x, field.w - field.y);
  glEnable(GL_SCISSOR_TEST);
  sprites.draw_below();
  meshes.draw(rich);
  sprites.draw_above();
  glDisable(GL_SCISSOR_TEST);

  glDisable(GL_BLEND);
  rich ? post.finish(window) : stretch.finish(window);
  glEnable(GL_BLEND);
  sprites.draw_hud();
  glDisable(GL_BLEND);
}

}  // namespace shardwake::render
