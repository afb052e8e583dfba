// An app with every kind of state that a save holds, for the tests and the fuzzer of saves.
#pragma once

#include "ecs/ecs.hpp"
#include "ecs/save/bytes.hpp"

namespace shardwake::ecs::test::town {

enum class Season : uint8_t { Summer, Winter };

struct Villager {
  int16_t age = 0;
  bool awake = false;
  double wealth = 0;
  std::array<float, 2> place{};
  std::optional<Entity> rival{};
  std::vector<std::string> sayings{};
};
ECS_REFLECT(Villager, age, awake, wealth, place, rival, sayings);

struct Fever {
  static constexpr Storage storage = Storage::Sparse;
  uint8_t days = 0;
};
ECS_REFLECT(Fever, days);

template <int>
struct Guild {};

struct Funeral {
  Entity of;
};
ECS_REFLECT(Funeral, of);

struct Bell {};

struct Ledger {
  uint64_t sum = 0;
};
ECS_REFLECT(Ledger, sum);

inline void found(World& world) {
  const Entity hall = world.spawn(Name{"hall"}, Transform{.x = 2}, GlobalTransform{});
  for (int16_t age = 0; age < 6; ++age) {
    const Entity villager = world.spawn(Villager{age, true, -0.5, {1, 2}, hall, {"ho", ""}}, Parent{hall});
    world.join(villager, age % 2 == 0 ? "even" : "odd");
  }
}

inline void mourn(EventReader<Funeral> funerals, EventReader<Bell> bells, Removed<Fever> cured,
                  Local<uint32_t> dice, ResMut<Ledger> ledger, Commands& commands) {
  for (const Funeral& funeral : funerals) {
    *dice = *dice * 1664525 + funeral.of.index + funeral.of.generation;
    const Entity born = commands.spawn(Villager{.age = static_cast<int16_t>(*dice % 4)});
    if (*dice % 3 == 0) commands.insert(born, Fever{2}, Guild<1>{});
    if (*dice % 5 == 0) commands.insert(born, Guild<2>{});
  }
  ledger->sum = ledger->sum * 3 + bells.size() + cured.size();
}

inline void count_births(Query<Entity, Added<Villager>> born, ResMut<Ledger> ledger) {
  for (auto [entity] : born) ledger->sum = ledger->sum * 31 + entity.index;
}

inline void grow_old(Query<Entity, Villager&> villagers, EventWriter<Funeral> funerals,
                     EventWriter<Bell> bells, Commands& commands) {
  bells.send({});
  for (auto [entity, villager] : villagers) {
    if (villager.age++ < 7) continue;
    commands.despawn(entity);
    funerals.send({entity});
  }
}

inline void build(App& app) {
  app.insert_resource(Ledger{});
  app.add_state(Season::Winter);
  app.add_systems<found>(Schedule::Startup);
  app.add_systems<count_births, mourn, grow_old, propagate_transforms>(Schedule::Tick);
}

inline const SaveFormat& format() {
  static const auto format =
      SaveFormat::of<Villager, Fever, Guild<1>, Guild<2>, Funeral, Bell, Ledger, State<Season>, uint32_t>();
  return format;
}

inline std::vector<std::byte> save_after(int ticks) {
  App app;
  build(app);
  for (int tick = 0; tick < ticks; ++tick) app.tick();
  return format().save(app);
}

inline std::span<const std::byte> body_of(std::span<const std::byte> file) {
  return file.subspan(16, file.size() - 24);
}

/// Whether any bytes are refused by name without a change, or give a world that saves, loads and can be
/// emptied.
inline bool survives(std::span<const std::byte> file) {
  App app;
  build(app);
  World& world = app.world();
  const uint64_t before = world.hash();
  if (const auto error = format().load(app, file))
    return error->message.starts_with(name_of(error->error)) && world.hash() == before;

  World copy;
  if (format().load(copy, format().save(app)) || copy.hash() != world.hash()) return false;
  if (world.find_resource<Ledger>() && world.find_resource<State<Season>>()) {
    world.despawn(world.find("hall"));  // In case the app starts up again.
    app.tick();
  }
  world.spawn_many(3, Villager{});
  world.despawn_all(world.query<Entity>());
  return world.size() == 0 && world.group("odd").empty() && !world.find("hall");
}

}  // namespace shardwake::ecs::test::town
