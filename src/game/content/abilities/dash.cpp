// Dodge's reward for daring. Near misses score and fill the Energy, and a full charge buys a second behind
// the shield at great speed.
#include <algorithm>

#include "game/content/content.hpp"

namespace shardwake::game {
namespace {

void fit_dashes(Query<Entity, Added<Ship>> ships, Commands& commands) {
  for (const auto [ship] : ships) commands.insert(ship, Dash{}, Energy{.charge = 0});
}

void run_dashes(Query<Dash&, Energy&, Ship&, Shield&, const Controls&, const Pose&> ships, Res<Tuning> tuning,
                EventWriter<Notice> notices) {
  for (auto [dash, energy, ship, shield, controls, pose] : ships) {
    if (controls.ability_pressed && energy.charge >= 1) {
      dash.ticks = tuning->dodge.dash_ticks;
      energy.charge = 0;
      notices.send({Notice::Kind::Dash, pose.position});
    }
    if (dash.ticks == 0) continue;
    shield.up = true;
    // The belt takes a moment to slow down again.
    if (--dash.ticks == 0) ship.safe_ticks = std::max(ship.safe_ticks, tuning->fleet.safe_after_hit);
  }
}

/// A rock is judged once, in the tick when it draws level with the ship.
void reward_near_misses(
    Query<const Ship&, const Shield&, Energy&, const Pose&, const PreviousPose&, const Body&> ships,
    Query<const Pose&, const PreviousPose&, const Body&, With<Rock>> rocks, Res<Field> field,
    Res<Tuning> tuning, EventWriter<Earned> earnings, EventWriter<Notice> notices) {
  const DodgeTuning& dodge = tuning->dodge;
  for (auto [ship, shield, energy, pose, previous, body] : ships) {
    if (ship.safe_ticks > 0 || shield.up) continue;
    for (const auto [rock, rock_before, rock_body] : rocks) {
      if (rock_before.position.y <= previous.position.y || rock.position.y > pose.position.y) continue;
      if (field->distance(pose.position, rock.position) > rock_body.radius + body.radius + dodge.near_miss)
        continue;

      earnings.send({dodge.near_miss_score, rock.position, true});
      notices.send({Notice::Kind::NearMiss, pose.position});
      if (energy.charge >= 1) continue;
      energy.charge = std::min(energy.charge + dodge.near_miss_charge, 1.0F);
      if (energy.charge >= 1) notices.send({Notice::Kind::DashReady, pose.position});
    }
  }
}

}  // namespace

void dash_plugin(App& app) {
  app.add_systems<fit_dashes>(Stage::Outfit);
  app.add_systems<run_dashes>(Stage::Weapons);
  app.add_systems<reward_near_misses>(Stage::Consequences);
}

}  // namespace shardwake::game
