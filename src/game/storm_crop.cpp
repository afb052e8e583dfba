#include "game/storm_crop.hpp"

#include <cstring>

#include "game/mechanics/loot.hpp"
#include "game/mechanics/pickups.hpp"

namespace shardwake::game {
namespace {

constexpr float lead = 0.5F;  // The crop's centre is this share of its radius ahead of the ship.
constexpr float rim = 6;      // This near the edge, a rock that was left out may have drifted in.
// Around the crop, so that nothing wraps round. The viewport also needs this much to widen as it really does.
constexpr float clearing = 23;
constexpr float drift = 10;  // A speed that hardly a rock exceeds.

}  // namespace

StormCrop::StormCrop(Game& twin) : twin_(twin), world_(twin.app().world()) {
  twin_.tick({});  // Which fits its ship out.
  world_.despawn_all(world_.query<With<Rock>>());
  world_.despawn_all(world_.query<With<Laser>>());  // Auto-fire's.
  // It sends no rocks or squalls of its own. One that is yet to be called strikes too late to matter.
  world_.resource<Config>().options.rocks = 0;
  world_.resource<Tuning>().squalls = {};
  twin_.snapshot(blank_);
  twin_.restore(blank_);  // The first restore allocates.
  ship_parts_ = world_.components(world_.resource<Fleet>().seats[0].ship);
  std::erase(ship_parts_, &ecs::type_info<ecs::Children>);
}

void StormCrop::cut(const Game& game, float radius) {
  real_ = &game.world();
  real_field_ = real_->resource<Field>();
  const Pose& ship = *real_->get<Pose>(real_->resource<Fleet>().seats[0].ship);
  centre_ = real_field_.wrap(ship.position + direction(ship.heading) * (radius * lead));
  radius_ = radius;
  ticks_ = 0;
  links_.clear();
  twin_.restore(blank_);
  copy_run();
  copy_rocks();
  copy_the_rest();
}

void StormCrop::copy_run() {
  const float side = 2 * (radius_ + clearing);
  world_.resource<Field>().size = {std::min(real_field_.size.x, side), std::min(real_field_.size.y, side)};
  world_.resource<Run>() = real_->resource<Run>();
  world_.resource<Dice>() = real_->resource<Dice>();
  world_.resource<PickupWait>() = real_->resource<PickupWait>();
  auto& viewport = world_.resource<Viewport>() = real_->resource<Viewport>();
  viewport.centre = own_place(viewport.centre);

  auto& fleet = world_.resource<Fleet>();
  const Entity ship = fleet.seats[0].ship;
  fleet = real_->resource<Fleet>();
  const Entity real_ship = std::exchange(fleet.seats[0].ship, ship);
  for (const ecs::TypeInfo* part : ship_parts_)
    std::memcpy(world_.get(ship, *part), real_->get(real_ship, *part), part->size);
  if (const auto* boost = real_->get<Boost>(real_ship)) world_.insert(ship, *boost);
  Vec2& position = world_.get<Pose>(ship)->position;
  position = own_place(position);
}

void StormCrop::copy_rocks() {
  const auto& rules = real_->resource<Tuning>().storm;
  const Vec2 view = real_->resource<Viewport>().centre;
  const Vec2 refills = rules.viewport * (rules.widest_view * rules.refill_area / 2) + clearing;
  const float cropped = real_field_.distance(view, centre_) + radius_;
  // Without Field::offset's branches, as it is asked of every rock.
  const auto is_far = [](float gap, float period, float reach) {
    return std::min(std::abs(gap), period - std::abs(gap)) > reach;
  };
  const Vec2 reach{std::max(refills.x, cropped), std::max(refills.y, cropped)}, size = real_field_.size;
  entities_.clear();
  poses_.clear();
  bodies_.clear();
  const auto rocks = real_->query<Entity, const Pose&, const Body&, With<Rock>>();
  rocks.each([&](Entity rock, const Pose& pose, const Body& body) {
    const Vec2 gap = pose.position - view;
    if (is_far(gap.y, size.y, reach.y) || is_far(gap.x, size.x, reach.x)) return;
    if (const Vec2 place = own_place(pose.position); holds(place)) {
      const Entity copy =
          world_.spawn(RockBundle{moving({place, pose.heading}, *real_->get<Velocity>(rock), body),
                                  *real_->get<Rock>(rock),
                                  *real_->get<Solid>(rock),
                                  *real_->get<Health>(rock),
                                  {}});
      if (const auto* arriving = real_->get<Arriving>(rock)) world_.insert(copy, *arriving);
      links_.push_back({rock, copy});
    } else {
      entities_.push_back(rock);
      poses_.push_back(pose);
      bodies_.push_back(body);
    }
  });
  rocks_outside_ = rocks.size() - static_cast<uint32_t>(links_.size());
  outskirts_.add(entities_, poses_, bodies_);
  outskirts_.sort(real_field_);
}

/// What is already flying or about to blow may get to a rock first.
void StormCrop::copy_the_rest() {
  for (const auto [entity, cascade] : real_->query<Entity, const Cascade&>())
    links_.push_back({entity, world_.spawn(cascade)});

  for (const auto [entity, lifetime] : real_->query<Entity, const Lifetime&>()) {
    if (const auto* real_charge = real_->get<Charge>(entity)) {
      Blast blast = real_charge->blast;
      blast.position = own_place(blast.position);
      blast.credit.cascade = own_entity(blast.credit.cascade);
      if (holds(blast.position, -clearing)) world_.spawn(Charge{blast}, lifetime);
      continue;
    }
    const Pose& pose = *real_->get<Pose>(entity);
    const Vec2 place = own_place(pose.position);
    if (!holds(place)) continue;
    const Entity copy = world_.spawn(
        moving({place, pose.heading}, *real_->get<Velocity>(entity), *real_->get<Body>(entity)), lifetime);
    if (const auto* pickup = real_->get<Pickup>(entity)) world_.insert(copy, *pickup, Touchable{}, Loot{});
    if (const auto* real_shot = real_->get<Projectile>(entity)) {
      Projectile shot = *real_shot;
      shot.credit.cascade = own_entity(shot.credit.cascade);
      shot.last_hit = own_entity(shot.last_hit);
      world_.insert(copy, shot);
      if (real_->has<Shard>(entity)) world_.insert(copy, Shard{});
      if (real_->has<Laser>(entity)) world_.insert(copy, Laser{});
    }
  }
}

bool StormCrop::finish_tick(Entity cascade) {
  ++ticks_;
  bool within = true;
  for (const auto [entity, shot, pose] : world_.query<Entity, const Projectile&, const Pose&>()) {
    within &= shot.credit.cascade != cascade || holds(pose.position, rim);
    if (!holds(pose.position)) world_.commands().despawn(entity);
  }
  for (const auto [charge] : world_.query<const Charge&>())
    within &=
        charge.blast.credit.cascade != cascade || holds(charge.blast.position, rim + charge.blast.radius);
  world_.commands().apply();

  Viewport viewport = world_.resource<Viewport>();
  viewport.centre = real_place(viewport.centre);
  send_storm_rocks(*this, world_.query<With<Rock>>().size() + rocks_outside_, real_->resource<Config>(),
                   real_field_, viewport, world_.resource<Tuning>(), world_.resource<Dice>());
  return within || radius_ == radii.back();
}

bool StormCrop::has_room(Vec2 place) const {
  const StormTuning& rules = world_.resource<Tuning>().storm;
  bool room = true;
  if (const Vec2 own = own_place(place); holds(own, -clearing))
    room = has_storm_room(own, world_.query<const Pose&, With<Ship>>(), world_.resource<Grid>(),
                          world_.resource<Field>(), rules);
  const float flown = static_cast<float>(ticks_) * tick_seconds;
  outskirts_.near(place, rules.refill_room + drift * flown, [&](const Grid::Circle& rock) {
    const auto* arriving = real_->get<Arriving>(rock.entity);
    const Vec2 now =
        real_field_.offset(place, rock.position) + real_->get<Velocity>(rock.entity)->linear * flown;
    room &= (arriving && arriving->ticks >= ticks_) || length(now) >= rules.refill_room + rock.radius;
  });
  return room;
}

void StormCrop::add(const RockBundle& rock, int arrival) {
  const Vec2 place = own_place(std::get<Pose>(std::get<0>(rock)).position);
  if (!holds(place)) return void(++rocks_outside_);
  const Entity copy = world_.spawn(rock);
  world_.get<Pose>(copy)->position = place;
  if (arrival > 0) world_.insert(copy, Arriving{arrival});
}

Vec2 StormCrop::own_place(Vec2 real) const { return real_field_.offset(centre_, real); }
Vec2 StormCrop::real_place(Vec2 place) const { return real_field_.wrap(place + centre_); }
bool StormCrop::holds(Vec2 place, float margin) const {
  return length_squared(place) < square(radius_ - margin);
}

Entity StormCrop::own_entity(Entity real) const {
  for (const Link& link : links_)
    if (link.real == real) return link.copy;
  return {};
}

Entity StormCrop::real_entity(Entity copy) const {
  for (const Link& link : links_)
    if (link.copy == copy) return link.real;
  return {};
}

}  // namespace shardwake::game
