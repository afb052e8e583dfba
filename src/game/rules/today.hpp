// Today's version of the rules, and the systems that only it uses.
#pragma once

#include "game/content/content.hpp"
#include "game/model/rules.hpp"

namespace shardwake::game::today {

extern const Rules rules;

// numbers.cpp
extern const Tuning classic, voyage, dodge, storm, duel;
extern const std::array<WaveTuning, 12> waves;
extern const std::array<std::span<const Id>, 3> rosters;  // By sector. A common enemy is listed more often.
extern const Trait gentle;                                // Difficulty 0.
extern const std::array<Trait, top_difficulty - 1> hardships;
extern const std::array<Trait, 7> twists;

inline constexpr std::array families{&shatter, &frost, &ember, &iron, &swarm};
inline constexpr std::array modifiers{&ice_field, &crosswind, &darkness, &maelstrom, &convoy,     &elite,
                                      &powder,    &iron_belt, &meteors,  &minefield, &squall_line};
inline constexpr std::array<std::array<Id, 2>, 3> bosses{
    {{"warden", "kraken"}, {"foundry", "leviathan"}, {"maw", "orrery"}}};

/// One of the Loadout's slots, which go through the families in order. Both are null past the last.
struct Slot {
  const Family* family = nullptr;
  const Upgrade* upgrade = nullptr;
};
Slot slot_at(size_t index);
int owned_of(const Family& family, const Loadout& loadout);
/// The id must be an upgrade's.
void add_to_loadout(Loadout& loadout, Id id);

const Trait& twist_of(uint32_t date);
std::vector<Id> achievement_ids();

void build_plugin(App& app);
void families_plugin(App& app);
void shop_plugin(App& app);
void route_plugin(App& app);
void waves_plugin(App& app);
void stages_plugin(App& app);
void achievements_plugin(App& app);

}  // namespace shardwake::game::today
