#include "view/scene/sights.hpp"

#include <utility>

#include "view/scene/scene.hpp"

namespace shardwake::view {
namespace {

size_t seat_index(int player) { return static_cast<size_t>(player) % game::max_players; }

// How far a shot flies to a point. That may be across an edge, and further than the shortest way there.
float reach_along(const game::Field& field, const game::Pose& from, vec2 point) {
  const vec2 aim = direction(from.heading);
  float reach = 0, least_miss = INFINITY;
  for (int leg = 0; leg < 4; ++leg) {
    const float flown = 30.0F * static_cast<float>(leg);
    const vec2 rest = field.offset(field.wrap(from.position + aim * flown), point);
    const float miss = std::abs(cross(aim, rest)) + 0.1F * std::abs(dot(aim, rest));
    if (miss >= least_miss) continue;
    least_miss = miss;
    reach = flown + dot(aim, rest);
  }
  return std::max(reach, 0.1F);
}

}  // namespace

void Sights::prepare(const game::Game& game) {
  sight_.reset();
  if (game.world().resource<game::Tuning>().lance.charge_ticks == 0) return;
  sight_ = std::make_unique<game::Sight>(game.config());
  // A game's first snapshot lists its systems. Storm's sight takes none.
  if (game.config().mode != game::Mode::Storm) static_cast<void>(game.snapshot());
}

void Sights::forget() {
  for (Reading& reading : readings_) reading.valid = false;
  promises_ = {};
  looked_at_ = UINT64_MAX / 2;
}

void Sights::update(const game::Game& game, const Scene& scene) {
  const Standing& now = scene.standing;
  const uint64_t thrift = scene.settings.quality == Quality::Low ? 2 : 1;
  const bool wanted = sight_ && scene.frame.hud && now.phase == game::Phase::Fighting;
  int stalest = -1;
  uint64_t longest_wait = 0;
  for (int player = 0; player < now.player_count; ++player) {
    Reading& reading = readings_[player];
    const auto* pose = game.world().get<game::Pose>(game.world().resource<game::Fleet>().seats[player].ship);
    if (!wanted || pose == nullptr || now.player(player).charge < 1 || !scene.frame.is_local(player)) {
      reading.valid = false;
      continue;
    }
    // After a rollback the difference wraps round, which makes a look due.
    const uint64_t waited = reading.valid ? now.tick - reading.tick : UINT64_MAX;
    if (waited <= longest_wait ||
        (pose->heading == reading.heading && !now.has.level && waited < resting_gap * thrift))
      continue;
    stalest = player;
    longest_wait = waited;
  }
  if (stalest < 0 || now.tick - looked_at_ < least_gap * thrift) return;
  looked_at_ = now.tick;
  look(game, stalest);
}

void Sights::look(const game::Game& game, int player) {
  const World& world = game.world();
  const game::Pose& pose = *world.get<game::Pose>(world.resource<game::Fleet>().seats[player].ship);
  const auto shot = sight_->look(game, player);
  Reading& reading = readings_[player];
  reading.valid = shot.has_value();
  if (!shot) return;
  reading.tick = looked_at_;
  reading.heading = pose.heading;
  reading.count = shot->count;
  reading.recharges = shot->recharges;
  reading.perfect = shot->perfect;
  reading.damage = shot->damage;
  reading.reach = shot->strike ? reach_along(world.resource<game::Field>(), pose, *shot->strike) : 0;
  reading.path.clear();
  for (const vec2 place : shot->path) reading.path.add(place);
  reading.marks.clear();
  for (game::Sight::Mark mark : shot->marks) {
    // It is a fragment of the rehearsal's, whose name a real entity may soon be given.
    if (!world.has<game::Health>(mark.entity)) mark.entity = {};
    reading.marks.add(mark);
  }
}

const Sights::Reading* Sights::reading(int player) const {
  const Reading& reading = readings_[seat_index(player)];
  return reading.valid ? &reading : nullptr;
}

void Sights::fire(int player) {
  promises_[seat_index(player)] = std::exchange(readings_[seat_index(player)].count, 0);
}

uint32_t Sights::take_promise(int player) { return std::exchange(promises_[seat_index(player)], 0); }

}  // namespace shardwake::view
