// The bot looks, makes a plan, and keeps to it until its reaction time has passed.
#pragma once

#include "bot/bot.hpp"
#include "bot/senses.hpp"
#include "engine/core/random.hpp"

namespace shardwake::bot {

/// All that sets one level of skill apart from another.
struct Talent {
  int reaction;     // Ticks between looks.
  int lag;          // Ticks from a look to acting on it. Less than `reaction`.
  float aim_error;  // Radians.
  float lead;       // How much of a target's motion it allows for, 0 to 1.
  float foresight;  // How many seconds ahead it sees a collision.
  float attention;  // The chance that it minds such a collision at all.
  float nerve;      // The chance that it shoots when it could, and does not fidget with the throttle instead.
  bool cunning;     // Lines up cascades, uses abilities and shops with care.
  bool picks_shots = true;  // Or else a lance goes at whatever a laser would.
};

struct Plan {
  float heading = 0;
  bool thrust = false;  // Once the ship points roughly that way.
  bool fire = false;    // Once it points there closely.
  bool ability = false;
  bool lance = false;  // Holds its fire until that is charged and dead on.
};

struct Line {
  float heading;
  float worth;  // In rocks, more or less.
};

/// The best lance that there is to be had from here.
std::optional<Line> line_up(const Senses& senses, const Talent& talent);

/// The heading on which a lance meets a thing, once the ship has turned to it.
float lance_heading(const Senses& senses, const Sighting& thing, const Talent& talent);

/// For the modes with a gun.
Plan plan_dogfight(const Senses& senses, const Talent& talent, Random& random);

/// For Dodge.
Plan plan_slalom(const Senses& senses, const Talent& talent, Random& random);

}  // namespace shardwake::bot
