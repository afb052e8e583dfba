#include "game/modes/clusters.hpp"
#include "game/mechanics/rocks.hpp"

namespace shardwake::game {
namespace {

/// Where a cluster's nth rock sits, in rock spacings, for a heading of 0.
Vec2 place_in(const Cluster& cluster, int index) {
  const auto n = static_cast<float>(index);
  switch (cluster.pattern) {
    case Pattern::Wedge: {
      int row = 0;
      while (index > row) index -= ++row;
      return {static_cast<float>(row) * 0.95F, static_cast<float>(2 * index - row) / 2};
    }
    case Pattern::Chain: return {n * 0.95F, 0.5F * sine(n * 0.8F)};
    case Pattern::Ring:
      return index == 0 ? Vec2{}
                        : direction(tau * share(index, cluster.rocks - 1)) *
                              (0.7F + 0.1F * static_cast<float>(cluster.rocks));
    case Pattern::Clump: return direction(n * 2.4F) * (0.85F * std::sqrt(n + 0.4F));  // A sunflower's spiral.
  }
  return {};
}

}  // namespace

void spawn_cluster(Launch& launch, const Cluster& cluster) {
  const VoyageTuning& rules = launch.tuning.voyage;
  constexpr std::array sizes{RockSize::Medium, RockSize::Small, RockSize::Medium, RockSize::Medium,
                             RockSize::Large};
  Random& random = launch.random;
  Vec2 middle{};
  for (int index = 0; index < cluster.rocks; ++index)
    middle += place_in(cluster, index) / static_cast<float>(cluster.rocks);

  for (int index = 0; index < cluster.rocks; ++index) {
    Rock rock{draw_material(cluster.mix, random)};
    rock.size = sizes[random.below(sizes.size())];
    if (cluster.even) rock.size = RockSize::Medium;
    if (index == 0 && cluster.pattern == Pattern::Ring && cluster.mix.volatiles > 0)
      rock = {Material::Volatile, RockSize::Medium};
    if (index == 0 && cluster.pattern == Pattern::Wedge) rock = {Material::Stone, RockSize::Large};

    const Vec2 position = launch.field.wrap(
        launch.position +
        rotated((place_in(cluster, index) - middle) * rules.cluster_spacing, cluster.heading));
    const Vec2 velocity =
        cluster.velocity + random.vector(0, length(cluster.velocity) * rules.cluster_scatter);
    const Entity entity = launch.commands.spawn(make_rock(rock, position, velocity, launch.tuning, random));
    if (!cluster.at_once) launch.commands.insert(entity, Arriving{30 + 2 * index});
  }
}

}  // namespace shardwake::game
