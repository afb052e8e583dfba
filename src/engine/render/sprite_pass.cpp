#include "engine/render/sprite_pass.hpp"

#include <algorithm>
#include <glm/geometric.hpp>
#include <utility>

#include "cooked_engine.hpp"
#include "engine/render/noise.hpp"

namespace shardwake::render {
namespace {

Texture make_grey_texture(Unit unit, int width, std::span<const uint8_t> texels) {
  const int height = static_cast<int>(texels.size()) / width;
  Texture texture = make_texture(unit, GL_R8, width, height);
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, width, height, GL_RED, GL_UNSIGNED_BYTE, texels.data());
  return texture;
}

// Each puff of smoke shows a different quarter of this.
Texture make_clouds() {
  constexpr int side = 128;
  std::vector<uint8_t> texels;
  for (int y = 0; y < side; ++y)
    for (int x = 0; x < side; ++x) {
      const float cloud = cloud_noise(glm::vec3(x, y, 0) / 11.0F, 3);
      texels.push_back(static_cast<uint8_t>(std::clamp(128 + 105 * cloud, 0.0F, 255.0F)));
    }
  return make_grey_texture(Unit::Clouds, side, texels);
}

void draw_quads(const Instances& quads) {
  quads.bind();
  glDrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, quads.count());
}

}  // namespace

SpritePass::SpritePass(const Font& font)
    : font_(font),
      shapes_(cooked::sprite_vert, cooked::sprite_frag, {{"clouds", Unit::Clouds}}, "space"),
      letters_(cooked::text_vert, cooked::text_frag, {{"atlas", Unit::Atlas}}),
      clouds_(make_clouds()),
      atlas_(make_grey_texture(Unit::Atlas, Font::atlas_width, font.atlas())) {}

void SpritePass::upload(const DrawList& list, const FrameUniforms& frame, float scene_scale) {
  if (std::exchange(font_revision_, font_.revision()) != font_.revision())
    atlas_ = make_grey_texture(Unit::Atlas, Font::atlas_width, font_.atlas());
  stars_.upload(list.stars.items());
  below_.upload(list.below.items());
  above_.upload(list.above.items());
  hud_.upload(list.hud.items());
  text_.upload(list.text.items());

  world_ = {frame.to_clip, frame.clip_origin, 1 / (glm::length(list.projection.x_axis) * scene_scale), 0};
  backdrop_ = {{2 / frame.viewport.x, 0, 0, -2 / frame.viewport.y}, {-1, 1}, 1 / scene_scale, 0};
  display_ = {backdrop_.to_clip, backdrop_.origin, 1, 1};
}

void SpritePass::draw_hud() const {
  draw(hud_, display_);
  if (text_.count() == 0) return;
  letters_.use();
  draw_quads(text_);
}

void SpritePass::draw(const Instances& sprites, const Space& space) const {
  if (sprites.count() == 0) return;
  shapes_.use();
  glUniform4fv(shapes_.setting(), 2, &space.to_clip.x);
  draw_quads(sprites);
}

}  // namespace shardwake::render
