#include <algorithm>
#include <utility>

#include "arena.hpp"
#include "game/mechanics/grid.hpp"
#include "game/mechanics/impact.hpp"

namespace shardwake::game {
namespace {

struct Scatter {
  Field field;
  std::vector<Pose> poses;
  std::vector<Body> bodies;
};

/// Any shape of field, from empty to packed, with many circles on its edges and corners and some in one heap.
Scatter scatter(Random& random) {
  Scatter scene;
  scene.field.size.x = random.range(60, 400);
  scene.field.size.y = random.range(60, 300);
  const float largest = random.range(0.5F, 9.5F);
  for (int left = random.between(0, 220); left > 0; --left) {
    Vec2 point = random.point_in(scene.field.size);
    for (int axis = 0; axis < 2; ++axis) {
      if (random.chance(0.25F)) point[axis] = scene.field.size[axis] / 2 + random.spread(largest);
      if (random.chance(0.02F)) point[axis] = -scene.field.size[axis] / 2;
    }
    if (random.chance(0.08F)) point = random.vector(0, 1);
    scene.poses.push_back({scene.field.wrap(point)});
    scene.bodies.push_back({random.range(0.1F, largest)});
  }
  return scene;
}

float energy_of(const Body& body, const Velocity& velocity) {
  return body.mass * (length_squared(velocity.linear) + square(body.radius * velocity.spin) / 2) / 2;
}

}  // namespace

TEST_CASE("the broad phase finds exactly the pairs and neighbours that brute force does") {
  Random random(11);
  Grid grid;
  size_t across_edges = 0;
  for (int round = 0; round < 150; ++round) {
    const auto [field, poses, bodies] = scatter(random);
    std::vector<Entity> entities(poses.size());
    for (uint32_t index = 0; index < poses.size(); ++index) entities[index] = {index, 1};
    const size_t half = poses.size() / 2;
    grid.add(std::span(entities).first(half), std::span(poses).first(half), std::span(bodies).first(half));
    grid.add(std::span(entities).subspan(half), std::span(poses).subspan(half),
             std::span(bodies).subspan(half));
    grid.sort(field);

    const Vec2 point = random.point_in(field.size);
    const float reach = random.range(0, 50);
    std::vector<std::pair<uint32_t, uint32_t>> expected_pairs, pairs;
    std::vector<uint32_t> expected_near, near;
    for (uint32_t a = 0; a < poses.size(); ++a) {
      if (length_squared(field.offset(point, poses[a].position)) < square(reach + bodies[a].radius))
        expected_near.push_back(a);
      for (uint32_t b = a + 1; b < poses.size(); ++b) {
        const Vec2 offset = field.offset(poses[a].position, poses[b].position);
        if (length_squared(offset) >= square(bodies[a].radius + bodies[b].radius)) continue;
        expected_pairs.emplace_back(a, b);
        if (offset != poses[b].position - poses[a].position) ++across_edges;
      }
    }
    for (const Grid::Pair pair : grid.overlaps())
      pairs.emplace_back(std::min(pair.a, pair.b).index, std::max(pair.a, pair.b).index);
    grid.near(point, reach, [&](const Grid::Circle& circle) { near.push_back(circle.entity.index); });
    std::sort(pairs.begin(), pairs.end());
    std::sort(near.begin(), near.end());
    CAPTURE(round);
    REQUIRE((pairs == expected_pairs));
    REQUIRE((near == expected_near));
  }
  CHECK(across_edges > 1000);
}

TEST_CASE("a bounce keeps momentum, adds no energy and leaves the bodies parting") {
  Random random(12);
  for (int round = 0; round < 2000; ++round) {
    const Body a{random.range(1, 7), random.range(1, 80)};
    const Body b{random.range(1, 7), random.range(1, 80)};
    Velocity va{random.vector(0, 60), random.spread(4)};
    Velocity vb{random.vector(0, 60), random.spread(4)};
    const Vec2 normal = direction(random.angle());
    const Vec2 momentum = va.linear * a.mass + vb.linear * b.mass;
    const float energy = energy_of(a, va) + energy_of(b, vb);

    bounce(a, va, b, vb, normal, {random.fraction(), random.fraction()});
    REQUIRE(length(va.linear * a.mass + vb.linear * b.mass - momentum) < 0.01F);
    REQUIRE(energy_of(a, va) + energy_of(b, vb) <= energy * 1.00001F);
    REQUIRE(dot(va.linear - vb.linear, normal) < 0.001F);
  }
}

TEST_CASE("time_of_impact gives the first touch of a path") {
  CHECK(time_of_impact({-10, 0}, {20, 0}, 2).value_or(-1) == doctest::Approx(0.4));
  CHECK(time_of_impact({1, 0}, {0, 0}, 2) == 0.0F);
  CHECK_FALSE(time_of_impact({-10, 3}, {20, 0}, 2));
  CHECK_FALSE(time_of_impact({-10, 0}, {5, 0}, 2));
  CHECK_FALSE(time_of_impact({-10, 0}, {-20, 0}, 2));
}

TEST_CASE("Voyage's rocks bounce across an edge, and the heavier gives way less") {
  Arena arena(Mode::Voyage);
  const Entity heavy = arena.rock({72, 30}, {10, 0}, RockSize::Large);
  const Entity light = arena.rock({-72, 30}, {-10, 0});
  arena.run(40);
  CHECK(arena.get<Velocity>(heavy).linear.x > 0);
  CHECK(arena.get<Velocity>(light).linear.x > 15);
}

TEST_CASE("a glancing bounce sets rocks spinning") {
  Arena arena(Mode::Voyage);
  const Entity rock = arena.rock({20, 30}, {20, 0});
  const Entity other = arena.rock({30, 33});
  arena.get<Velocity>(rock).spin = arena.get<Velocity>(other).spin = 0;
  arena.run(40);
  CHECK(std::abs(arena.get<Velocity>(other).spin) > 0.1F);
}

TEST_CASE("a laser of any speed hits a small rock, and only the first in its way") {
  for (const float speed : {88.0F, 400.0F, 1500.0F}) {
    Arena arena(Mode::Classic);
    arena.get<Gun>(arena.ship()).spec.speed = speed;
    const Entity far = arena.rock({42, 0});
    const Entity near = arena.rock({39, 1.5F});
    arena.tap(fire);
    arena.run(60);
    CHECK_FALSE(arena.alive(near));
    CHECK(arena.alive(far));
  }
}

TEST_CASE("lasers and ships collide across the edges") {
  Arena arena(Mode::Classic);
  arena.get<Pose>(arena.ship()).position = {70, 0};
  const Entity target = arena.rock({-70, 0});
  arena.tap(fire);
  arena.until([&] { return !arena.alive(target); });

  arena.get<Pose>(arena.ship()).position = {79.5F, 44.5F};
  arena.rock({-78, -43}, {-5, -5});
  arena.until([&] { return !arena.ship(); }, {}, 20);
}

TEST_CASE("a gravity well bends ships, rocks and shots, within its reach only") {
  Arena arena(Mode::Voyage);
  arena.world().spawn(moving({{15, 15}}, {}, {3}), arena.tuning().voyage.well);
  const Entity rock = arena.rock({35, 15});
  const Entity distant = arena.rock({-50, 15});
  arena.tap(fire);
  arena.run(15);
  CHECK(arena.get<Velocity>(arena.ship()).linear.y > 1);
  CHECK(arena.get<Velocity>(rock).linear.x < -1);
  CHECK(arena.get<Pose>(arena.all<Laser>().at(0)).heading > 0.05F);
  CHECK(arena.get<Velocity>(distant).linear == Vec2{});
}

}  // namespace shardwake::game
