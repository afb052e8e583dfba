#include "game/mechanics/cascades.hpp"
#include "game/mechanics/hits.hpp"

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
  const auto shard = projectile({Side::Players, tuning.shard_damage, credit, "shard"}, pose, speed,
                                tuning.shard_radius, tuning.shard_lifetime);
  if (credit.seeking > 0) {
    commands.spawn(shard, Shard{}, Homing{credit.seeking});
  } else {
    commands.spawn(shard, Shard{});
  }
}

namespace {

/// The blast spares ships, as shards do: a cascade soon runs beyond what its player could foresee.
void ignite_volatile_rocks(EventReader<Destroyed> deaths, Res<Tuning> tuning, Commands& commands) {
  for (const Destroyed& dead : deaths) {
    const float radius = dead.radius * tuning->material(dead.rock.material).blast;
    if (dead.side != Side::Rocks || radius == 0) continue;
    const Blast blast{dead.position,        radius,   Side::Players, tuning->cascades.blast_damage,
                      dead.credit.cooled(), dead.kind};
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

}  // namespace

void cascades_plugin(App& app) {
  app.add_systems<ignite_volatile_rocks>(Stage::Consequences);
  app.add_systems<end_quiet_cascades>(Stage::Progress);
}

}  // namespace shardwake::game
