#include "game/sight.hpp"

#include "game/storm_crop.hpp"

namespace shardwake::game {
namespace {

constexpr size_t most_marks = 400;
constexpr size_t stage_bytes = size_t{256} << 10U;  // So that no look needs the heap.

/// A Storm with no more rocks than the widest crop holds is rehearsed whole.
bool is_cropped(const Config& config) { return config.mode == Mode::Storm && config.options.rocks > 1100; }

Config rehearsal_of(Config config) {
  if (is_cropped(config)) config.options.rocks = 1;
  return config;
}

}  // namespace

Sight::Sight(const Config& config) : twin_(rehearsal_of(config)) {
  marks_.reserve(most_marks);
  if (config.level) path_.reserve(most_marks);
  if (is_cropped(config)) {
    crop_ = std::make_unique<StormCrop>(twin_);
    return;
  }
  stage_ = ecs::Snapshot::with_room(stage_bytes);
  twin_.snapshot(stage_);
  twin_.restore(stage_);
}

Sight::~Sight() = default;

std::optional<Sight::Shot> Sight::look(const Game& game, int player) {
  const Lance* lance = game.world().get<Lance>(game.world().resource<Fleet>().seats[player].ship);
  if (!lance || !lance->ready() || game.over()) return std::nullopt;
  if (!crop_) {
    game.snapshot(stage_);
    twin_.restore(stage_);
    return rehearse(player);
  }
  for (const float radius : StormCrop::radii) {
    crop_->cut(game, radius);
    if (const std::optional<Shot> shot = rehearse(player)) return shot;
  }
  return std::nullopt;
}

std::optional<Sight::Shot> Sight::rehearse(int player) {
  World& world = twin_.app().world();
  auto& seats = world.resource<Fleet>().seats;
  seats[player].last.fire = false;  // A lance takes a fresh press.
  Inputs held{};
  for (int seat = 0; seat < max_players; ++seat) {
    held[seat] = seats[seat].last;
    held[seat].turn = 0;
  }

  Journal::Cursor cursor = twin_.journal().end();
  Inputs firing = held;
  firing[player].fire = true;
  twin_.tick(firing);
  Entity cascade;
  for (const auto [entity, started] : world.query<Entity, const Cascade&>())
    if (started.aimed && started.player == player && started.age <= 1) cascade = entity;

  Shot shot;
  marks_.clear();
  path_.clear();
  for (int tick = 1; world.alive(cascade); ++tick) {
    twin_.journal().read(cursor, [&](const Journal::Entry& entry) { note(entry.event, cascade, shot); });
    for (const auto [lance, pose] : world.query<const Projectile&, const Pose&, With<LanceShot>>())
      if (path_.size() < path_.capacity() && lance.credit.depth <= 1) path_.push_back(pose.position);
    if (tick == horizon || !is_spreading(cascade)) break;
    if (crop_ && !crop_->finish_tick(cascade)) return std::nullopt;
    twin_.tick(held);
  }
  shot.marks = marks_;
  shot.path = path_;
  const Cascade* end = world.get<Cascade>(cascade);
  shot.recharges = (end && end->swept) || shot.count >= world.resource<Tuning>().lance.recharge_at;
  shot.perfect = end && end->perfect;
  return shot;
}

void Sight::note(const Event& event, Entity cascade, Shot& shot) {
  const auto real_place = [this](Vec2 place) { return crop_ ? crop_->real_place(place) : place; };
  const auto note_blow = [&](const auto* blow) {
    if (!blow || blow->credit.cascade != cascade) return false;
    if (blow->by == "lance" && !shot.strike) shot.strike = real_place(blow->position);
    if (blow->side == Side::Enemies) shot.damage += blow->points;
    return true;
  };
  note_blow(std::get_if<Damaged>(&event));
  const auto* dead = std::get_if<Destroyed>(&event);
  if (!note_blow(dead) || !is_seen(dead->credit)) return;
  ++shot.count;
  if (marks_.size() == most_marks) return;
  marks_.push_back({crop_ ? crop_->real_entity(dead->entity) : dead->entity, real_place(dead->position),
                    dead->direction, dead->credit.depth});
}

bool Sight::is_seen(const Credit& credit) const {
  const uint8_t links = twin_.world().resource<Tuning>().lance.sight_links;
  return links == 0 || credit.depth < links;
}

bool Sight::is_spreading(Entity cascade) const {
  const World& world = twin_.world();
  for (const auto [shot] : world.query<const Projectile&>())
    if (shot.credit.cascade == cascade && is_seen(shot.credit)) return true;
  for (const auto [charge] : world.query<const Charge&>())
    if (charge.blast.credit.cascade == cascade && is_seen(charge.blast.credit)) return true;
  for (const auto [fire] : world.query<const Burning&>())
    if (fire.credit.cascade == cascade) return true;
  for (const auto [placed] : world.query<const Placed&>())
    if (placed.slide > 0) return true;
  return false;
}

}  // namespace shardwake::game
