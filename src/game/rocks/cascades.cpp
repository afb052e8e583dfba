#include "game/rocks/cascades.hpp"

#include "game/combat/hits.hpp"
#include "game/plugins.hpp"
#include "game/run/run.hpp"
#include "game/tuning/tuning.hpp"

namespace shardwake::game {

void join_cascade(Destroyed& dead, Query<Cascade&> cascades, Commands& commands) {
  if (const auto row = cascades.get(dead.credit.cascade)) {
    auto [cascade] = *row;
    cascade = {cascade.length + 1, dead.position};
    dead.chain = cascade.length;
  } else if (dead.credit.heat > 0) {
    dead.credit.cascade = commands.spawn(Cascade{1, dead.position});
    dead.chain = 1;
  }
}

void spawn_shard(Commands& commands, const CascadeTuning& tuning, Pose pose, float speed, Credit credit) {
  const auto shard = projectile({Side::Players, tuning.shard_damage, credit}, pose, speed,
                                tuning.shard_radius, tuning.shard_lifetime);
  if (credit.seeking > 0) {
    commands.spawn(shard, Shard{}, Homing{credit.seeking});
  } else {
    commands.spawn(shard, Shard{});
  }
}

namespace {

Credit cooled(Credit credit) {
  if (credit.heat > 0) --credit.heat;
  return credit;
}

/// Shards are spaced evenly over their fan, with a little play, so that a good line is seldom wasted.
/// An enemy bursts as a medium stone does.
void burst_into_shards(EventReader<Destroyed> deaths, Res<Tuning> tuning, Res<ModeTuning> mode,
                       Res<Field> field, ResMut<Dice> dice, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const Rock rock = dead.side == Side::Rocks ? dead.rock : Rock{Material::Stone, RockSize::Medium};
    const MaterialTuning& material = tuning->material(rock.material);
    if (dead.credit.heat == 0 || material.shards == 0) continue;

    const float usual = static_cast<float>(mode->rock(rock.size).shards) * material.shards;
    const int count = static_cast<int>(std::round(usual)) + dead.credit.extra_shards;
    for (int shard = 0; shard < count; ++shard) {
      const float place = (static_cast<float>(shard) + dice->range(0.2F, 0.8F)) / static_cast<float>(count);
      const float heading = wrap_angle(angle_of(dead.direction) + (place - 0.5F) * material.shard_arc);
      const Vec2 start = field->wrap(dead.position + direction(heading) * (dead.radius / 2));
      const float speed = tuning->cascades.shard_speed * material.shard_speed * dice->range(0.85F, 1.15F);
      spawn_shard(commands, tuning->cascades, {start, heading}, speed, cooled(dead.credit));
    }
  }
}

/// The blast spares ships, as shards do: a cascade soon runs beyond what its player could foresee.
void ignite_volatile_rocks(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const float radius = dead.radius * tuning->material(dead.rock.material).blast;
    if (dead.side != Side::Rocks || radius == 0) continue;
    const Blast blast{dead.position, radius, Side::Players, tuning->cascades.blast_damage,
                      cooled(dead.credit)};
    commands.spawn(charge(blast, tuning->cascades.fuse));
  }
}

void end_quiet_cascades(Query<Entity, Cascade&> cascades, Res<Tuning> tuning, EventWriter<Notice> notices,
                        Commands& commands) {
  for (auto [entity, cascade] : cascades) {
    if (++cascade.quiet < tuning->cascades.quiet) continue;
    commands.despawn(entity);
    if (cascade.length > 1)
      notices.send({Notice::Kind::CascadeEnded, cascade.position, static_cast<int>(cascade.length)});
  }
}

void show_longest_cascade(Query<const Cascade&> cascades, ResMut<Hud> hud) {
  hud->cascade = 0;
  for (const auto [cascade] : cascades) hud->cascade = std::max(hud->cascade, cascade.length);
}

}  // namespace

void cascades_plugin(App& app) {
  app.add_systems<burst_into_shards, ignite_volatile_rocks>(Stage::Consequences);
  app.add_systems<end_quiet_cascades>(Stage::Progress);
  app.add_systems<show_longest_cascade>(Stage::Report);
}

}  // namespace shardwake::game
