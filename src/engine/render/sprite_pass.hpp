// Everything flat: stars, particles, shots, rings, the HUD's shapes and its text. Each list is one draw call.
#pragma once

#include "engine/render/font.hpp"
#include "engine/render/frame_uniforms.hpp"
#include "engine/render/gl.hpp"

namespace shardwake::render {

class SpritePass {
 public:
  explicit SpritePass(const Font& font);
  void upload(const DrawList& list, const FrameUniforms& frame, float scene_scale);

  void draw_stars() const { draw(stars_, backdrop_); }
  void draw_below() const { draw(below_, world_); }
  void draw_above() const { draw(above_, world_); }
  void draw_hud() const;

 private:
  // As `space` in assets/shaders/sprite.vert.
  struct Space {
    glm::vec4 to_clip;
    glm::vec2 origin;
    float pixel_size, is_hud;
  };

  void draw(const Instances& sprites, const Space& space) const;

  const Font& font_;
  int font_revision_ = font_.revision();
  Program shapes_, letters_;
  Texture clouds_, atlas_;
  Instances stars_{sizeof(Sprite)}, below_{sizeof(Sprite)}, above_{sizeof(Sprite)};
  Instances hud_{sizeof(Sprite)}, text_{sizeof(GlyphQuad)};
  Space backdrop_{}, world_{}, display_{};
};

}  // namespace shardwake::render
