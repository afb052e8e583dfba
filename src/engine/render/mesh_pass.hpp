// Shapes and models, and the sun's shadow map. The vertex shader reads vertices from a texture, so all shapes
// of one level of detail are one draw call, and all models together are one more.
#pragma once

#include <optional>
#include <vector>

#include "engine/render/assets.hpp"
#include "engine/render/gl.hpp"

namespace shardwake::render {

class MeshPass {
 public:
  // `assets` must outlive it, and may gain models meanwhile.
  explicit MeshPass(const Assets& assets);
  void upload(const DrawList& list);
  // Changes the target.
  void cast_shadows(int map_size);
  void draw(bool with_shadows) const;

 private:
  struct Level {
    explicit Level(std::span<const uint16_t> triangles);
    Instances instances{sizeof(MeshInstance)};
    Buffer indices;
    GLsizei index_count;
  };

  void draw_shapes() const;
  void draw_models() const;

  const Assets& assets_;
  size_t vertex_count_;
  Program shadow_, plain_, full_;
  Texture vertices_, noise_;
  std::vector<Level> shapes_;
  Instances models_{sizeof(MeshInstance)};
  std::optional<Target> shadow_map_;
};

}  // namespace shardwake::render
