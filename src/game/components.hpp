// Everything that a view of the game reads, in one include.
//
// Whatever is drawn has a Pose, a PreviousPose and a Body, and one of: Rock, Model, Laser, Shard, EnemyShot,
// Flame or GravityWell. The resources are Field, Viewport, Hud and Config.
#pragma once

#include "game/appearance.hpp"
#include "game/combat/combat.hpp"
#include "game/events.hpp"
#include "game/hud/hud.hpp"
#include "game/loot/loot.hpp"
#include "game/model/config.hpp"
#include "game/rocks/rock.hpp"
#include "game/ships/ship.hpp"
#include "game/space/space.hpp"
