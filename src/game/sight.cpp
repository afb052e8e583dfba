#include "game/sight.hpp"

#include "game/mechanics/motion.hpp"

namespace shardwake::game {
namespace {

constexpr size_t most_marks = 400;
constexpr size_t stage_bytes = size_t{256} << 10U;  // So that no look needs the heap.
constexpr Vec2 cropped_size{190, 190};
constexpr float cropped_lead = 55;    // The crop's middle is this far ahead of the ship,
constexpr float cropped_radius = 88;  // and it holds the rocks within this of that.

Config rehearsal_of(Config config) {
  config.options.rocks = 1;  // So that a Storm brings in none of its own.
  return config;
}

}  // namespace

Sight::Sight(const Config& config) : twin_(rehearsal_of(config)), cropped_(config.mode == Mode::Storm) {
  marks_.reserve(most_marks);
  stage_ = ecs::Snapshot::with_room(stage_bytes);
  twin_.snapshot(stage_);
  twin_.restore(stage_);
  if (!cropped_) return;
  twin_.tick({});  // Which fits its ship out.
  World& world = twin_.app().world();
  world.despawn_all(world.query<With<Rock>>());
  world.despawn_all(world.query<With<Laser>>());  // Auto-fire's.
  world.resource<Field>().size = cropped_size;
  world.resource<Tuning>().storm.refill_attempts = 0;
  world.resource<Tuning>().squalls = {};
  twin_.snapshot(stage_);
  sources_.resize(4096);
}

void Sight::stage_nearby(const Game& game, int player) {
  const World& real = game.world();
  const auto& field = real.resource<Field>();
  const Entity ship = real.resource<Fleet>().seats[player].ship;
  const Pose& pose = *real.get<Pose>(ship);
  origin_ = field.wrap(pose.position + direction(pose.heading) * cropped_lead);

  twin_.restore(stage_);
  World& world = twin_.app().world();
  const Entity double_ship = world.resource<Fleet>().seats[player].ship;
  *world.get<Pose>(double_ship) = {field.offset(origin_, pose.position), pose.heading};
  *world.get<Velocity>(double_ship) = *real.get<Velocity>(ship);
  if (const auto* boost = real.get<Boost>(ship)) world.insert(double_ship, *boost);

  std::ranges::fill(sources_, Entity{});
  const auto place = [&](const Pose& at) { return Pose{field.offset(origin_, at.position), at.heading}; };
  real.query<Entity, const Pose&, const Velocity&, const Body&, const Rock&, const Solid&, const Health&,
             const Arriving*>()
      .each([&](Entity source, const Pose& at, const Velocity& velocity, const Body& body, const Rock& rock,
                const Solid& solid, const Health& health, const Arriving* arriving) {
        if (length_squared(field.offset(origin_, at.position)) > square(cropped_radius)) return;
        const Entity copy = world.spawn(moving(place(at), velocity, body), rock, solid, health);
        if (arriving) world.insert(copy, *arriving);
        if (copy.index < sources_.size()) sources_[copy.index] = source;
      });
  // What is already flying may get to a rock first. Its cascade is one that the twin does not have.
  for (const auto [shot, at, velocity, body, lifetime] :
       real.query<const Projectile&, const Pose&, const Velocity&, const Body&, const Lifetime&>()) {
    if (length_squared(field.offset(origin_, at.position)) > square(cropped_radius)) continue;
    Projectile copy = shot;
    copy.credit.cascade = copy.last_hit = {};
    world.spawn(copy, moving(place(at), velocity, body), lifetime);
  }
}

bool Sight::is_spreading(Entity cascade) const {
  const World& world = twin_.world();
  for (const auto [shot] : world.query<const Projectile&>())
    if (shot.credit.cascade == cascade) return true;
  for (const auto [charge] : world.query<const Charge&>())
    if (charge.blast.credit.cascade == cascade) return true;
  for (const auto [fire] : world.query<const Burning&, With<Rock>>())
    if (fire.credit.cascade == cascade) return true;
  return false;
}

std::optional<Sight::Shot> Sight::look(const Game& game, int player) {
  const Lance* lance = game.world().get<Lance>(game.world().resource<Fleet>().seats[player].ship);
  if (!lance || !lance->ready() || game.over()) return std::nullopt;
  if (cropped_) {
    stage_nearby(game, player);
  } else {
    game.snapshot(stage_);
    twin_.restore(stage_);
  }

  World& world = twin_.app().world();
  Inputs inputs{};
  for (int seat = 0; seat < max_players; ++seat)
    inputs[seat].absent = world.resource<Fleet>().seats[seat].last.absent;
  world.resource<Fleet>().seats[player].last.fire = false;
  inputs[player].fire = true;

  Shot shot;
  Entity cascade;
  marks_.clear();
  const Field& field = game.world().resource<Field>();
  const auto note = [&](const Journal::Entry& entry) {
    if (const auto* blow = std::get_if<Damaged>(&entry.event); blow && blow->credit.cascade == cascade) {
      if (blow->by == "lance" && !shot.strike) shot.strike = field.wrap(blow->position + origin_);
      if (blow->side == Side::Enemies) shot.damage += blow->points;
    }
    const auto* dead = std::get_if<Destroyed>(&entry.event);
    if (!dead || dead->credit.cascade != cascade) return;
    const Vec2 position = field.wrap(dead->position + origin_);
    if (dead->by == "lance" && !shot.strike) shot.strike = position;
    if (dead->side == Side::Enemies) shot.damage += dead->points;
    ++shot.count;
    const Entity source = cropped_ ? sources_[dead->entity.index % sources_.size()] : dead->entity;
    if (marks_.size() < most_marks) marks_.push_back({source, position, dead->direction, dead->credit.depth});
  };

  Journal::Cursor cursor = twin_.journal().end();
  twin_.tick(inputs);
  inputs[player].fire = false;
  for (const auto [entity, started] : world.query<Entity, const Cascade&>())
    if (started.aimed && started.player == player && started.age <= 1) cascade = entity;
  for (int tick = 1; cascade; ++tick) {
    twin_.journal().read(cursor, note);
    if (tick == horizon || !is_spreading(cascade)) break;
    twin_.tick(inputs);
  }
  shot.marks = marks_;
  return shot;
}

}  // namespace shardwake::game
