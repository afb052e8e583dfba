// Storm: three minutes in a field sized to hold its rocks at a fixed density. Each rock is a whole entity,
// on screen or off, and for each one broken another arrives.
#include "game/modes/storm.hpp"

#include <algorithm>

#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

Vec2 storm_field_size(uint32_t rocks, const StormTuning& rules) {
  const float screens =
      static_cast<float>(rocks) * rules.area_per_rock / (rules.viewport.x * rules.viewport.y);
  return rules.viewport * std::max(std::sqrt(screens), 1.5F);
}

RockBundle storm_rock(Vec2 position, const Tuning& tuning, Random& random) {
  Rock rock{draw_material(tuning.storm.mix, random)};
  rock.size = static_cast<RockSize>(random.between(0, 2));
  const Vec2 velocity = random.vector(tuning.rock(rock.size).slowest, tuning.rock(rock.size).fastest);
  return make_rock(rock, position, velocity, tuning, random);
}

/// One rock in each of a random choice of a lattice's cells, so none overlap. Going row by row also puts
/// neighbours in space near each other in memory, which the broad phase gains from.
void fill_field(World& world) {
  const auto& tuning = world.resource<Tuning>();
  const Vec2 size = world.resource<Field>().size;
  auto& dice = world.resource<Dice>();
  uint32_t wanted = world.resource<Config>().options.rocks;
  world.reserve<RockBundle>(wanted + wanted / 16 + 512);  // A cascade makes shards before it ends them.

  const float step = std::sqrt(tuning.storm.area_per_rock * 0.75F);
  const auto columns = static_cast<uint32_t>(size.x / step);
  const auto rows = static_cast<uint32_t>(size.y / step);
  const Vec2 cell = size / Vec2(columns, rows);
  const auto centre_of = [&](uint32_t site) {
    return (Vec2(site % columns, site / columns) + 0.5F) * cell - size / 2.0F;
  };

  uint32_t free_sites = 0;
  for (uint32_t site = 0; site < columns * rows; ++site)
    free_sites += length(centre_of(site)) > tuning.storm.eye ? 1 : 0;
  for (uint32_t site = 0; site < columns * rows; ++site) {
    if (length(centre_of(site)) <= tuning.storm.eye || dice.below(free_sites--) >= wanted) continue;
    const Vec2 position = centre_of(site) + dice.point_in(cell - 2 * tuning.rock(RockSize::Large).radius);
    world.spawn(storm_rock(position, tuning, dice));
    --wanted;
  }
}

struct WholeField final : StormField {
  WholeField(ShipPoses all_ships, const Grid& bodies, const Field& whole, const StormTuning& tuning,
             Commands& queue)
      : ships(all_ships), grid(bodies), field(whole), rules(tuning), commands(queue) {}

  [[nodiscard]] bool has_room(Vec2 place) const override {
    return has_storm_room(place, ships, grid, field, rules);
  }
  void add(const RockBundle& rock, int arrival) override {
    arrival > 0 ? commands.spawn(rock, Arriving{arrival}) : commands.spawn(rock);
  }

  ShipPoses ships;
  const Grid& grid;
  const Field& field;
  const StormTuning& rules;
  Commands& commands;
};

void replace_rocks(Query<With<Rock>> rocks, ShipPoses ships, Res<Grid> grid, Res<Config> config,
                   Res<Field> field, Res<Viewport> viewport, Res<Tuning> tuning, ResMut<Dice> dice,
                   Commands& commands) {
  WholeField whole(ships, *grid, *field, tuning->storm, commands);
  send_storm_rocks(whole, rocks.size(), *config, *field, *viewport, *tuning, *dice);
}

/// The viewport eases towards a point ahead of the ship.
void follow_ship(Query<const Pose&, const Velocity&, With<Ship>> ships, Res<Field> field, Res<Tuning> tuning,
                 ResMut<Viewport> viewport, ResMut<Fleet> fleet) {
  for (const auto [pose, velocity] : ships) {
    const Vec2 goal = field->wrap(pose.position + velocity.linear * tuning->storm.camera_lead);
    viewport->centre =
        field->wrap(viewport->centre + field->offset(viewport->centre, goal) * tuning->storm.camera_grip);
    fleet->home = pose.position;
  }
}

/// The viewport widens until it holds every shard, and closes in again slowly.
void frame_cascades(Query<const Pose&, const Velocity&, With<Projectile>, Without<Laser>> shards,
                    Res<Field> field, Res<Tuning> tuning, ResMut<Viewport> viewport) {
  constexpr float lead = 0.25F;  // Seconds.
  const StormTuning& rules = tuning->storm;
  float wanted = 1;
  for (const auto [pose, velocity] : shards) {
    const Vec2 ahead = field->offset(viewport->centre, pose.position) +
                       capped(velocity.linear, tuning->cascades.shard_speed) * lead;
    wanted = std::max(
        {wanted, 2 * std::abs(ahead.x) / rules.viewport.x, 2 * std::abs(ahead.y) / rules.viewport.y});
  }
  wanted = std::min({wanted, rules.widest_view, field->size.y / rules.viewport.y * 0.8F});
  const float now = viewport->size.y / rules.viewport.y;
  viewport->size = rules.viewport * (now + (wanted - now) * (wanted > now ? rules.zoom_out : rules.zoom_in));
}

void run_storm_clock(Res<Tuning> tuning, Res<Fleet> fleet, ResMut<Run> run, ResMut<Score> score,
                     ResMut<State<Phase>> phase, EventWriter<Notice> notices) {
  const int left = tuning->storm.ticks - run->phase_ticks;
  if (left > 0 && left <= seconds(10) && left % ticks_per_second == 0)
    notices.send({Notice::Kind::Countdown, {}, left / ticks_per_second});
  if (left > 0) return;

  phase->set(Phase::Over);
  run->won = fleet->lives > 0;
  if (!run->won) return;
  const uint64_t each = tuning->storm.ship_bonus + score->points * tuning->storm.ship_percent / 100;
  score->points += each * static_cast<uint64_t>(fleet->lives);
  notices.send({Notice::Kind::Victory});
}

}  // namespace

bool has_storm_room(Vec2 place, ShipPoses ships, const Grid& grid, const Field& field,
                    const StormTuning& rules) {
  bool room = distance_to_ships(place, ships, field) > rules.refill_distance;
  grid.near(place, rules.refill_room, [&room](const Grid::Circle& /*rock*/) { room = false; });
  return room;
}

void send_storm_rocks(StormField& into, uint32_t present, const Config& config, const Field& field,
                      const Viewport& viewport, const Tuning& tuning, Random& random) {
  const StormTuning& rules = tuning.storm;
  uint32_t missing = config.options.rocks - std::min(present, config.options.rocks);
  for (int attempt = 0; attempt < rules.refill_attempts && missing > 0; ++attempt) {
    const Vec2 position = field.wrap(viewport.centre + random.point_in(viewport.size * rules.refill_area));
    if (!into.has_room(position)) continue;
    into.add(storm_rock(position, tuning, random), rules.refill_arrival);
    --missing;
  }
  for (int attempt = 0; attempt < 8 && missing > rules.refill_backlog; ++attempt, --missing) {
    const Vec2 position = field.wrap(random.point_in(field.size));
    if (!viewport.shows(position, field, 12)) into.add(storm_rock(position, tuning, random), 0);
  }
}

void storm_plugin(App& app) {
  World& world = app.world();
  const StormTuning& rules = world.resource<Tuning>().storm;
  world.resource<Field>().size = storm_field_size(world.resource<Config>().options.rocks, rules);
  world.resource<Viewport>().size = rules.viewport;
  world.resource<Run>().wave = 1;

  app.add_systems<fill_field>(Setup::Rocks);
  app.add_systems<follow_ship>(Stage::Follow);
  app.add_systems<replace_rocks>(Stage::Progress);
  app.add_systems<run_storm_clock>(Stage::Progress).run_if<not_over>();
}

void pull_back_plugin(App& app) { app.add_systems<frame_cascades>(Stage::Follow); }

}  // namespace shardwake::game
