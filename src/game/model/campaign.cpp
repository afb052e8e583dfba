#include "game/model/campaign.hpp"

#include "engine/core/random.hpp"

namespace shardwake::game {

Campaign::Slot Campaign::slot_at(size_t index) const {
  for (const Family* family : families) {
    if (index < family->upgrades.size()) return {family, &family->upgrades[index]};
    index -= family->upgrades.size();
  }
  return {};
}

UpgradeName Campaign::name_of_slot(size_t index) const {
  const Slot slot = slot_at(index);
  return slot.upgrade ? UpgradeName{slot.upgrade->id, slot.family->id} : UpgradeName{};
}

int Campaign::owned_of(const Family& family, const Loadout& loadout) const {
  int owned = 0;
  for (size_t slot = 0; slot < Loadout::slots; ++slot)
    owned += loadout.stacks[slot] > 0 && slot_at(slot).family == &family ? 1 : 0;
  return owned;
}

void Campaign::add_to_loadout(Loadout& loadout, Id id) const {
  for (size_t slot = 0; const Upgrade* upgrade = slot_at(slot).upgrade; ++slot)
    if (upgrade->id == id) loadout.stacks[slot] = 1;
}

void Campaign::apply_upgrades(Tuning& tuning, const Loadout& loadout) const {
  for (size_t slot = 0; const Upgrade* upgrade = slot_at(slot).upgrade; ++slot)
    if (loadout.stacks[slot] > 0) Trait{upgrade->id, upgrade->tune}.apply(tuning);
  for (const Family* family : families)
    if (owned_of(*family, loadout) > 0) tuning.traits.add(family->id);
}

const Trait& Campaign::twist_of(uint32_t date) const {
  return twists[Random(date, 0x7157).below(twists.size())];
}

Catalogue Campaign::catalogue(std::vector<Id> achievements) const {
  Catalogue all{.ships = {ship_ids.begin(), ship_ids.end()},
                .achievements = std::move(achievements),
                .ship_keys = {ship_keys.begin(), ship_keys.end()}};
  for (const Family* family : families) {
    all.families.push_back(family->id);
    all.bonuses.insert(all.bonuses.end(), {family->bonus_of_three.id, family->bonus_of_five.id});
  }
  for (const auto& pair : bosses) all.bosses.insert(all.bosses.end(), pair.begin(), pair.end());
  for (const Modifier* modifier : modifiers) all.modifiers.push_back(modifier->trait.id);
  for (const Trait& hardship : hardships) all.hardships.push_back(hardship.id);
  for (int level = 0; level <= top_difficulty; ++level)
    all.difficulty_keys.push_back(level < 2 ? -1 : level - 1);
  return all;
}

}  // namespace shardwake::game
