// The game's nouns in one include: all that a system, a bot or a view reads.
//
// Whatever has a place has a Pose, a PreviousPose and a Body, and one of: Rock, Kind, Laser, Shard, EnemyShot
// or Flame.
#pragma once

#include "game/model/campaign.hpp"
#include "game/model/combat.hpp"
#include "game/model/config.hpp"
#include "game/model/enemy.hpp"
#include "game/model/events.hpp"
#include "game/model/loot.hpp"
#include "game/model/rock.hpp"
#include "game/model/run.hpp"
#include "game/model/ship.hpp"
#include "game/model/space.hpp"
#include "game/model/stages.hpp"
#include "game/model/tuning.hpp"
