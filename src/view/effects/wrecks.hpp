// A destroyed craft's own model, flying apart. A boss's goes in three stages. Only the view knows of them.
#pragma once

#include <optional>

#include "view/assets/asset_store.hpp"
#include "view/sound/cues.hpp"

namespace shardwake::view {

struct Scene;

class Wrecks {
 public:
  // When each third of a boss breaks away, in seconds. The last is the great blast.
  static constexpr std::array<float, 3> stages{0.9F, 1.8F, 2.8F};

  // `mesh` is how it was last drawn, at its place in the world. The oldest small wreck makes room.
  void add(std::optional<ModelHandle> model, const MeshInstance& mesh, vec2 velocity);
  // The boss that was last drawn.
  void add_boss(std::optional<ModelHandle> model, vec3 colour);
  // Moves them on by the frame's time, and draws them.
  void draw(Scene& scene);

  MeshInstance last_boss;
  std::optional<Sound> sound;  // of the stage that began in this frame

 private:
  struct Wreck {
    std::optional<ModelHandle> model;
    MeshInstance mesh;
    vec2 velocity{0};
    float age = 1e3F;
  };

  void advance_boss(Scene& scene, float from, float to);

  Wreck boss_;
  vec3 boss_colour_{1};
  std::array<Wreck, 12> small_;
  size_t next_ = 0;
};

}  // namespace shardwake::view
