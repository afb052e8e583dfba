#include "game/mechanics/cascades.hpp"
#include "game/mechanics/hits.hpp"

namespace shardwake::game {

void join_cascade(Destroyed& dead, Query<Cascade&> cascades, Commands& commands) {
  if (const auto row = cascades.get(dead.credit.cascade)) {
    auto [cascade] = *row;
    cascade.position = dead.position;
    cascade.quiet = 0;
    cascade.enemies += dead.side == Side::Enemies ? 1 : 0;
    dead.chain = ++cascade.length;
  } else if (dead.credit.heat > 0) {
    dead.credit.cascade = commands.spawn(
        Cascade{.position = dead.position, .player = dead.credit.player, .hot = dead.credit.hot});
    dead.chain = 1;
  }
}

void spawn_shard(Commands& commands, const CascadeTuning& tuning, Pose pose, float speed, Credit credit) {
  Projectile what{Side::Players, tuning.shard_damage, credit, "shard"};
  if (credit.hot) {
    what.damage = {tuning.hot_damage + tuning.depth_damage * credit.depth};
    what.pierce = tuning.pierce + tuning.ricochets;
  }
  const auto parts = projectile(what, pose, speed, tuning.shard_radius, tuning.shard_lifetime);
  const Entity shard = credit.seeking > 0 ? commands.spawn(parts, Shard{}, Homing{credit.seeking})
                                          : commands.spawn(parts, Shard{});
  if (credit.hot && tuning.ricochets > 0) commands.insert(shard, Ricochet{tuning.ricochets});
}

void fan_shards(Commands& commands, const Tuning& tuning, const Field& field, const Destroyed& dead,
                float heading, float arc, int count, float speed) {
  for (int shard = 0; shard < count; ++shard) {
    const float way = wrap_angle(heading + arc * (share(2 * shard + 1, 2 * count) - 0.5F));
    const Pose start{field.wrap(dead.position + direction(way) * (dead.radius / 2)), way};
    spawn_shard(commands, tuning.cascades, start, tuning.cascades.shard_speed * speed, dead.credit.cooled());
  }
}

namespace {

/// The blast spares ships, as shards do: a cascade soon runs beyond what its player could foresee.
void ignite_volatile_rocks(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const float radius =
        dead.radius * tuning->material(dead.rock.material).blast * tuning->cascades.blast_scale;
    if (dead.side != Side::Rocks || radius == 0) continue;
    const Blast blast{dead.position,        radius,   Side::Players, tuning->cascades.blast_damage,
                      dead.credit.cooled(), dead.kind};
    commands.spawn(charge(blast, tuning->cascades.fuse));
  }
}

void end_quiet_cascades(Query<Entity, Cascade&> cascades, Res<Tuning> tuning, EventWriter<Notice> notices,
                        Commands& commands) {
  for (auto [entity, cascade] : cascades) {
    ++cascade.age;
    if (++cascade.quiet < tuning->cascades.quiet) continue;
    commands.despawn(entity);
    if (cascade.length > 1)
      notices.send({Notice::Kind::CascadeEnded,
                    cascade.position,
                    static_cast<int>(cascade.length),
                    {},
                    cascade.player});
  }
}

}  // namespace

void cascades_plugin(App& app) {
  app.add_systems<ignite_volatile_rocks>(Stage::Consequences);
  app.add_systems<end_quiet_cascades>(Stage::Progress);
}

}  // namespace shardwake::game
