// Rocks and models, and the sun's shadow map. The vertex shader reads vertices from a texture, so all rocks
// of one level of detail are one draw call, and all models together are one more.
#pragma once

#include <optional>
#include <vector>

#include "engine/render/gl.hpp"
#include "view/assets/asset_store.hpp"

namespace shardwake::render {

class MeshPass {
 public:
  // `assets` must outlive it, and may gain models meanwhile.
  explicit MeshPass(const view::AssetStore& assets);
  void upload(const view::DrawList& list);
  // Changes the target.
  void cast_shadows(int map_size);
  void draw(bool with_shadows) const;

 private:
  struct Level {
    explicit Level(std::span<const uint16_t> triangles);
    Instances instances{sizeof(view::MeshInstance)};
    Buffer indices;
    GLsizei index_count;
  };

  void draw_rocks() const;
  void draw_models() const;

  const view::AssetStore& assets_;
  size_t vertex_count_;
  Program shadow_, plain_, full_;
  Texture vertices_, noise_;
  std::vector<Level> rocks_;
  Instances models_{sizeof(view::MeshInstance)};
  std::optional<Target> shadow_map_;
};

}  // namespace shardwake::render
