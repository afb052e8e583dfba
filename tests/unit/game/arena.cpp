#include "arena.hpp"

#include <algorithm>

#include "game/mechanics/rocks.hpp"
#include "game/past/v1/upgrades.hpp"

namespace shardwake::game {

int Log::count(Notice::Kind kind) const {
  return static_cast<int>(std::ranges::count(notices, kind, &Notice::kind));
}

Arena::Arena(Mode mode, Options options, uint32_t seed, uint16_t rules_version)
    : game({.rules_version = rules_version, .mode = mode, .seed = seed, .options = options}) {
  for (const char* system : {"send_saucers", "turn_classic_waves", "send_clusters", "send_formations",
                             "send_enemies", "finish_wave", "drop_pickups", "lay_belt", "replace_rocks"})
    enable(system, false);
  clear_rocks();
  for (const Entity each : all<Formation>()) world().despawn(each);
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
  for (int tick = 0; tick < ticks; ++tick) {
    game.tick(inputs);
    game.journal().read(cursor_, [this](const Journal::Entry& entry) {
      const auto keep = [&]<class E>(std::vector<E>& list) {
        if (const E* event = std::get_if<E>(&entry.event)) list.push_back(*event);
      };
      keep(log_.fired), keep(log_.warned), keep(log_.damaged), keep(log_.destroyed), keep(log_.blasts),
          keep(log_.notices);
    });
  }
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
  return world().spawn(make_rock({material, size}, position, velocity, tuning(), resource<Dice>()));
}

Entity Arena::enemy(Id spawn, Vec2 position) {
  Launch launch{world().commands(), tuning(), resource<Field>(), resource<Dice>(), position};
  launch.spawn(spawn);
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

void Arena::fit(Id upgrade) {
  v1::add_to_loadout(resource<Loadout>(), upgrade);
  run(1);
}

bool Arena::ready() {
  const Energy& energy = get<Energy>(ship());
  return world().has<Dash>(ship()) ? energy.charge >= 1 : !energy.spent;
}

float Arena::boss_health() {
  int health = 0;
  for (const Entity part : all<BossPart>()) health += get<Health>(part).points;
  return static_cast<float>(health) / static_cast<float>(get<Boss>(all<Boss>().at(0)).full_health);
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
