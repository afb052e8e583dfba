#include "scene.hpp"

#include "game/mechanics/cascades.hpp"
#include "game/mechanics/lance.hpp"

namespace shardwake::game::today {

void Scene::own(const std::vector<Id>& upgrades) {
  for (const Id id : upgrades) campaign.add_to_loadout(resource<Loadout>(), id);
  run(1);
  for (const Id id : upgrades) REQUIRE_MESSAGE(tuning().has(id), id);
}

void Scene::enter(int wave, const Gate& gate) {
  shop_after(wave - 1, crystals());
  resource<Wave>().gate = gate;
  resource<State<Phase>>().set(Phase::Fighting);
  run(2);
}

void Scene::clear_wave() {
  resource<State<Phase>>().set(Phase::Cleared);
  run(12);
}

void Scene::shop_after(int wave, int purse) {
  resource<Run>().wave = wave;
  crystals() = purse;
  resource<State<Phase>>().set(Phase::Shopping);
  run(2);
  for (const Entity thing : all<Touchable>()) world().remove<Arriving>(thing);
}

void Scene::touch(Entity thing) {
  world().remove<Arriving>(thing);
  place(ship()) = place(thing);
  run(1);
  place(ship()) = {};
  run(2);
}

void Scene::laser() {
  gun().charge = 0;
  tap(fire);
}

void Scene::strike(Entity target, Id by, int damage, Credit credit) {
  world().spawn(projectile({Side::Players, {damage}, credit, by}, {place(target)}, 1, 0.1F, 2));
  run(1);
}

Credit Scene::cascade(uint32_t links) {
  Credit credit = hot_credit(tuning(), 0);
  credit.cascade = world().spawn(Cascade{.length = links, .player = 0, .hot = true});
  return credit;
}

void Scene::link(uint32_t nth, bool bursts) {
  Credit credit = cascade(nth - 1);
  if (!bursts) credit.heat = 0;
  strike(rock({-60, -35}), "shard", 1000, credit);
}

void Scene::shard(Entity target) {
  spawn_shard(world().commands(), tuning().cascades, {place(target)}, 1, cascade(1).cooled());
  world().commands().apply();
  run(1);
}

Entity Scene::dummy(Vec2 position) {
  const Entity target = enemy("saucer", position);
  world().remove<Zigzag, Attack>(target);
  get<Health>(target) = {10000};
  return target;
}

Entity Scene::enemy_shot(Vec2 position, Vec2 velocity) {
  return world().spawn(projectile({Side::Enemies, {10}, {}, "saucer"}, {position, angle_of(velocity)},
                                  length(velocity), 0.5F, seconds(60)),
                       EnemyShot{});
}

void Scene::row(int rocks, Vec2 first) {
  const float spacing = 4 * tuning().rock(RockSize::Small).radius - 0.5F;
  for (int each = 0; each < rocks; ++each) rock(first + Vec2{spacing * static_cast<float>(each), 0});
}

int Scene::kills(Id by) {
  int found = 0;
  for (const Destroyed& dead : log().destroyed) found += by.empty() || dead.by == by;
  return found;
}

int Scene::shots(Id by) { return static_cast<int>(std::ranges::count(log().fired, by, &Fired::by)); }

int Scene::blasts(Id by) { return static_cast<int>(std::ranges::count(log().blasts, by, &Blast::by)); }

std::vector<Entity> Scene::of_kind(Id kind) {
  std::vector<Entity> found = all<Kind>();
  std::erase_if(found, [&](Entity each) { return get<Kind>(each).id != kind; });
  return found;
}

float Scene::shard_reach() {
  return voyage.cascades.shard_speed * static_cast<float>(voyage.cascades.shard_lifetime) * tick_seconds;
}

int Scene::rocks_sent(Material material) {
  enable("send_formations");
  int found = 0;
  for (int cluster = 0; cluster < 12; ++cluster) {
    resource<Wave>().quiet = seconds(60);
    run(1);
    for (const Entity each : all<Rock>()) found += get<Rock>(each).material == material;
    clear_rocks();
  }
  return found;
}

int Scene::shards_from(Material material) {
  lance(rock({30, 0}, {}, RockSize::Small, material));
  return count<Shard>();
}

void check_family(const Family& family, std::span<const Effect> effects, const std::array<Id, 5>& fillers) {
  const auto compare = [&](Id id, const std::vector<Id>& without, Id added) {
    CAPTURE(id);
    CHECK(std::ranges::count(effects, id, &Effect::id) > 0);
    for (const Effect& effect : effects) {
      if (effect.id != id) continue;
      Scene lacking;
      Scene having;
      lacking.own(without);
      campaign.add_to_loadout(having.resource<Loadout>(), added);
      having.own(without);
      CHECK((having.tuning().has(id) && !lacking.tuning().has(id)));
      CHECK(effect.measure(having) > effect.measure(lacking));
    }
  };
  for (const Upgrade& upgrade : family.upgrades)
    compare(upgrade.id, {fillers[upgrade.id == fillers[0] ? 1 : 0]}, upgrade.id);
  compare(family.bonus_of_three.id, {fillers.begin(), fillers.begin() + 2}, fillers[2]);
  compare(family.bonus_of_five.id, {fillers.begin(), fillers.begin() + 4}, fillers[4]);
}

}  // namespace shardwake::game::today
