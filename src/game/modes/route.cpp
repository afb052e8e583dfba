// The shop's gates, each of which shows the wave behind it, its danger and its reward.
#include "game/mechanics/motion.hpp"
#include "game/modes/modes.hpp"

namespace shardwake::game {
namespace {

constexpr float gate_row = -24, gate_spacing = 52, gate_radius = 5;

/// A modifier that the route has not had lately, and that no other gate has.
const Modifier& draw_modifier(const Campaign& campaign, const Route& route, int wave, const Ids<3>& shown,
                              Random& random) {
  constexpr int lately = 7;
  const int last = std::min(wave, static_cast<int>(route.waves.size()));
  const auto recent = std::span(route.waves).first(last).last(std::min(last, lately));
  for (;;) {
    const Modifier& modifier = *campaign.modifiers[random.below(campaign.modifiers.size())];
    if (!shown.has(modifier.trait.id) && std::ranges::count(recent, modifier.trait.id) == 0) return modifier;
  }
}

/// Before a boss there are two, which both lead to the one that the seed has picked.
void open_gates(Res<Run> run, Res<Route> route, Res<Config> config, Res<Tuning> tuning, Commands& commands) {
  const int next = run->wave + 1;
  const bool boss = next % Wave::per_sector == 0;
  Random random(config->seed, 0x6a7e0000U + static_cast<uint32_t>(next));
  const Id boss_id = entry(tuning->campaign->bosses, Wave::sector_of(next) - 1)[random.below(2)];
  const int count = boss ? 2 : random.between(2, 3);
  Ids<3> shown;
  for (int index = 0; index < count; ++index) {
    Gate gate{.wave = boss_id, .boss = boss, .danger = 2 + index};
    if (!boss) {
      const Modifier& modifier = draw_modifier(*tuning->campaign, *route, run->wave, shown, random);
      gate = {.wave = modifier.trait.id, .danger = modifier.danger + (index == count - 1 ? 1 : 0)};
      shown.add(gate.wave);
    }
    gate.repairs = index == 0 && (boss || random.chance(0.4F));
    if (!gate.repairs) gate.crystals = entry(tuning->shop.danger_crystals, gate.danger - 1);
    const Vec2 place{gate_spacing * (static_cast<float>(index) - static_cast<float>(count - 1) / 2),
                     gate_row};
    commands.spawn(moving({place}, {{}, 0.5F}, {gate_radius}), gate, Kind{"gate"}, Touchable{},
                   Arriving{tuning->voyage.shop_arrival});
  }
}

/// If the shop's time runs out, the first gate is taken.
void take_gate(EventReader<Touched> touches, Query<Entity, const Gate&, const Pose&> gates, Res<Run> run,
               Res<Config> config, Res<Tuning> tuning, ResMut<Wave> wave, ResMut<State<Phase>> phase,
               EventWriter<Notice> notices) {
  const bool closes =
      tuning->shop.has_clock(config->options) && run->phase_ticks >= tuning->voyage.shop_ticks;
  for (const auto [entity, gate, pose] : gates) {
    const auto at_gate = [taken = entity](const Touched& touch) { return touch.thing == taken; };
    if (std::none_of(touches.begin(), touches.end(), at_gate) && !closes) continue;
    wave->gate = gate;
    notices.send({Notice::Kind::GateEntered, pose.position, gate.danger, gate.wave});
    phase->set(Phase::Fighting);
    return;
  }
}

void pay_reward(Query<Health&, With<Ship>> hulls, Res<Wave> wave, ResMut<Purse> purse) {
  purse->add_crystals(wave->gate.crystals);
  for (auto [hull] : hulls) hull.heal(wave->gate.repairs ? hull.max : 0);
}

}  // namespace

void route_plugin(App& app) {
  app.add_systems<open_gates>(Upon::Shopping);
  app.add_systems<take_gate>(Stage::Progress).run_if<in_state<Phase::Shopping>>();
  app.add_systems<pay_reward>(Upon::Cleared);
}

}  // namespace shardwake::game
