#include "bot/senses.hpp"

#include "bot/shopping.hpp"

namespace shardwake::bot {
namespace {

Senses::Ability ready_ability(const World& world, Entity ship) {
  using Ability = Senses::Ability;
  const auto* energy = world.get<Energy>(ship);
  if (!energy) return world.has<Hyperspace>(ship) ? Ability::Hyperspace : Ability::None;
  if (world.has<Dash>(ship)) return energy->charge >= 1 ? Ability::Dash : Ability::None;
  if (energy->spent) return Ability::None;
  if (world.has<Cloak>(ship)) return Ability::Cloak;
  return world.has<Tether>(ship) ? Ability::Tether : Ability::Shield;
}

}  // namespace

bool Senses::look(const Game& game, int player, const Shopping& shopping) {
  const World& world = game.world();
  using Kind = Sighting::Kind;
  const Entity ship = world.resource<Fleet>().seats[player].ship;
  const auto self =
      world.query<const Pose&, const Velocity&, const Health&, const Gun*, const Energy*, const Tether*>()
          .get(ship);
  if (!self) return false;
  const auto [pose, own_velocity, hull, own_gun, own_energy, tether] = *self;
  const auto& viewport = world.resource<Viewport>();
  tuning = &world.resource<Tuning>();
  field = world.resource<Field>();
  gun = own_gun ? own_gun->spec : tuning->gun;
  heading = pose.heading;
  velocity = own_velocity.linear;
  ability = ready_ability(world, ship);
  energy = own_energy ? own_energy->charge : 0;
  holding_rock = tether && tether->holding;
  lance = world.has<Lance>(ship) ? std::optional(*world.get<Lance>(ship)) : std::nullopt;
  position = pose.position;
  if (const auto* duel = world.find_resource<Duel>()) ring = duel->ring;

  // Dodge's field wraps too, but what is below the ship there is not on its way round.
  const bool scrolls = viewport.scroll != Vec2{};
  const auto see = [&](Kind kind, const Pose& at, const Velocity& moving, const Body& body, float worth = 0,
                       bool tough = false) -> Sighting& {
    Vec2 offset = field.offset(pose.position, at.position);
    if (scrolls) offset.y = at.position.y - pose.position.y;
    return things.emplace_back(
        Sighting{kind, offset, moving.linear, body.radius, length(offset) - body.radius, worth, tough});
  };
  const auto is_lit = [&](const Pose& at) {
    return tuning->wave.light == 0 || field.distance(pose.position, at.position) < tuning->wave.light;
  };

  things.clear();
  world.query<const Pose&, const Velocity&, const Body&, const Rock&, const Solid&>().each(
      [&, seen = viewport, space = field](const Pose& at, const Velocity& moving, const Body& body,
                                          const Rock& rock, const Solid& solid) {
        if (!seen.shows(at.position, space, 3) || solid.side != Side::Rocks || !is_lit(at)) return;
        const bool iron = rock.material == Material::Iron;
        const bool tough = iron || tuning->material(rock.material).key_heat > 0;
        const float worth = rock.material == Material::Volatile || rock.material == Material::Ice ? 0.25F : 0;
        see(Kind::Rock, at, moving, body, iron ? -0.15F : worth, tough).rock = rock;
      });
  for (const auto [at, moving, body, health, veil, armour, resistance] :
       world.query<const Pose&, const Velocity&, const Body&, const Health&, const Veil*, const Armoured*,
                   const DamageResistance&, With<Enemy>>())
    if (!veil || veil->visibility > 0.2F)
      see(armour || resistance.sealed ? Kind::Armour : Kind::Enemy, at, moving, body, 0.7F, health.max > 1)
          .softness = resistance.lasers;
  for (const auto [at, moving, body] :
       world.query<const Pose&, const Velocity&, const Body&, With<EnemyShot>>())
    see(Kind::Shot, at, moving, body);
  for (const auto [at, moving, body] : world.query<const Pose&, const Velocity&, const Body&, With<Squall>>())
    see(Kind::Squall, at, moving, body);
  if (game.config().mode == Mode::Duel) {
    for (const auto [at, moving, body, other] :
         world.query<const Pose&, const Velocity&, const Body&, const Ship&>())
      if (other.player != player) see(Kind::Rival, at, moving, body);
    for (const auto [at, moving, body, shard] :
         world.query<const Pose&, const Velocity&, const Body&, const Projectile&, With<Shard>>())
      if (shard.credit.player != player) see(Kind::Shot, at, moving, body);
  }
  for (const auto [at, moving, body, pod, gate, pickup] :
       world.query<const Pose&, const Velocity&, const Body&, const Pod*, const Gate*, const Pickup*,
                   With<Touchable>>()) {
    if (!viewport.shows(at.position, field)) continue;
    if (pod) {
      see(Kind::Pod, at, moving, body, worth_of(*pod, game, hull, shopping));
    } else if (gate) {
      see(Kind::Gate, at, moving, body, worth_of(*gate, game, hull));
    } else {
      see(Kind::Loot, at, moving, body, pickup ? 2.2F : 1.3F);
    }
  }
  return true;
}

}  // namespace shardwake::bot
