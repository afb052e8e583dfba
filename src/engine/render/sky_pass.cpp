#include "engine/render/sky_pass.hpp"

#include <algorithm>
#include <cmath>

#include "cooked_engine.hpp"

namespace shardwake::render {

static_assert(sizeof(Sky) == 5 * sizeof(glm::vec4));

SkyPass::SkyPass()
    : paint_(cooked::screen_vert, cooked::sky_paint_frag, {}, "sky"),
      show_(cooked::screen_vert, cooked::sky_frag, {{"painting", Unit::Sky}}) {}

void SkyPass::prepare(const DrawList& list) {
  const float most_pixels = list.quality == Quality::Low ? 1e6F : 4e6F;
  const glm::vec2 window(list.width, list.height);
  const glm::ivec2 size = window * std::min(1.0F, std::sqrt(most_pixels / (window.x * window.y)));
  const int width = std::max(size.x, 1), height = std::max(size.y, 1);
  if (!painting_ || !painting_->has_size(width, height))
    painting_.emplace(Unit::Sky, GL_RGBA8, width, height);
  else if (painted_ == list.sky)
    return;

  painted_ = list.sky;
  painting_->draw_into();
  paint_.use();
  glUniform4fv(paint_.setting(), 5, &painted_.cloud.x);
  cover_target();
}

void SkyPass::draw() const {
  show_.use();
  cover_target();
}

}  // namespace shardwake::render
