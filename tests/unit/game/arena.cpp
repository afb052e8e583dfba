#include "arena.hpp"

#include <algorithm>

#include "game/combat/hits.hpp"
#include "game/enemies/enemies.hpp"
#include "game/rocks/rocks.hpp"

namespace shardwake::game {
namespace {

template <auto List, class Event>
void keep(EventReader<Event> events, ResMut<Log> log) {
  for (const Event& event : events) ((*log).*List).push_back(event);
}

}  // namespace

int Log::count(Notice::Kind kind) const {
  return static_cast<int>(std::ranges::count(notices, kind, &Notice::kind));
}

Arena::Arena(Mode mode, Options options, uint32_t seed)
    : game({.mode = mode, .seed = seed, .options = options}) {
  game.app().insert_transient(Log{});
  game.app()
      .add_systems<keep<&Log::fired, Fired>, keep<&Log::warned, Warned>, keep<&Log::damaged, Damaged>,
                   keep<&Log::destroyed, Destroyed>, keep<&Log::blasts, Blast>, keep<&Log::notices, Notice>>(
          Stage::Report);
  for (const char* system : {"send_saucers", "turn_classic_waves", "send_clusters", "send_enemies",
                             "finish_wave", "drop_pickups", "lay_belt", "replace_rocks"})
    enable(system, false);
  clear_rocks();
  run(1);
  for (const Entity each : all<Ship>()) get<Ship>(each).safe_ticks = 0;
  if (mode != Mode::Dodge) get<Pose>(ship()) = {};
}

void Arena::enable(std::string_view system, bool on) {
  for (ecs::ScheduledSystem* entry : game.app().systems(Schedule::Tick))
    if (entry->system.info().name == system) entry->enabled = on;
}

void Arena::run(int ticks, Input input) { run(ticks, Inputs{input}); }

void Arena::run(int ticks, const Inputs& inputs) {
  for (int tick = 0; tick < ticks; ++tick) game.tick(inputs);
}

void Arena::tap(Input input) {
  run(1, input);
  run(1);
}

int Arena::until(const std::function<bool()>& done, Input input, int limit) {
  int ticks = 0;
  for (; ticks < limit && !done(); ++ticks) run(1, input);
  REQUIRE(done());
  return ticks;
}

Entity Arena::rock(Vec2 position, Vec2 velocity, RockSize size, Material material) {
  return world().spawn(
      make_rock({material, size}, position, velocity, tuning(), resource<ModeTuning>(), resource<Dice>()));
}

Entity Arena::enemy(Spawner spawn, Vec2 position) {
  Launch launch{world().commands(), tuning(), resource<Field>(), resource<Dice>(), position};
  spawn(launch);
  world().commands().apply();
  Entity root;
  for (const Entity part : all<Arriving>()) {
    world().remove<Arriving>(part);
    if (!world().parent(part)) root = part;
  }
  return root;
}

void Arena::shoot(Entity target, int damage, Side side) {
  const Projectile shot{side, {damage}, {side == Side::Players ? int8_t{0} : no_player}};
  world().spawn(projectile(shot, get<Pose>(target), 1, 0.1F, 2));
  run(1);
}

void Arena::fit(const Upgrade& upgrade) {
  const auto offer = std::ranges::find(tuning().offers, &upgrade, &Offer::upgrade);
  REQUIRE((offer != tuning().offers.end()));
  add_to_loadout(resource<Loadout>(), static_cast<size_t>(offer - tuning().offers.begin()), tuning());
  run(1);
}

void Arena::clear_rocks() {
  for (const Entity each : all<Rock>()) world().despawn(each);
}

std::vector<Entity> Arena::having(const ecs::TypeInfo& type) {
  std::vector<Entity> found;
  for (const ecs::Table* table : world().occupied_tables())
    if (table->has(type.id())) found.insert(found.end(), table->entities().begin(), table->entities().end());
  return found;
}

}  // namespace shardwake::game
