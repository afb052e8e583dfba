// shardwake-soak FIRST LAST [SECONDS] plays each seed from FIRST to LAST, and audits every tick. The seed
// also picks the mode, the pilot and the options. It prints a line with the hashes of each run, so two builds
// agree if their output does. A run stops when it is over, or after SECONDS of play.
#include <cinttypes>
#include <cstdio>
#include <cstdlib>
#include <string>

#include "bot/crew.hpp"
#include "core/random.hpp"
#include "game/audit.hpp"

using namespace shardwake;
using namespace shardwake::bot;
using namespace shardwake::game;

namespace {

Config config_for(uint32_t seed, Random& random) {
  Config config{.mode = static_cast<Mode>(seed % 4), .seed = seed};
  if (random.chance(0.3F))
    config.options.players = static_cast<uint8_t>(random.between(1, most_players(config.mode)));
  // Mostly small storms, since a full one costs as much as thirty other runs.
  if (seed % 200 != 199) config.options.rocks = static_cast<uint32_t>(random.between(1, 800));
  config.options.auto_fire = random.chance(0.2F);
  config.options.auto_shield = random.chance(0.2F);
  config.options.endless = random.chance(0.3F);
  return config;
}

/// Holds a random input for each player, and changes it now and then.
void fidget(Inputs& inputs, Random& random) {
  for (Input& input : inputs)
    if (random.chance(0.1F))
      input = {static_cast<int8_t>(random.between(-1, 1)),
               random.chance(0.3F),
               static_cast<uint8_t>(random.next()),
               random.chance(0.4F),
               random.chance(0.6F),
               random.chance(0.2F)};
}

bool soak(uint32_t seed, long ticks) {
  constexpr const char* pilots[] = {"expert", "novice", "random"};
  Random random(seed, 0x50a4);
  const Config config = config_for(seed, random);
  const char* pilot = pilots[seed % 3];
  const auto skill = parse_skill(pilot);
  Game game(config);
  Crew crew(skill.value_or(Skill::Idle), config);
  Audit audit;
  Inputs inputs{};
  std::string_view fault;
  int encore = seconds(2);  // The game goes on ticking behind the results screen.
  for (long tick = 0; tick < ticks && encore > 0 && fault.empty(); ++tick) {
    if (skill) {
      inputs = crew.decide(game);
    } else {
      fidget(inputs, random);
    }
    game.tick(inputs);
    fault = audit.check(game);
    if (game.over()) --encore;
  }

  const Status status = game.status();
  std::printf("seed %" PRIu32 " %s %s tick %" PRIu64 " wave %d hash %016" PRIx64 " world %016" PRIx64
              " %s%s\n",
              seed, std::string(mode_name(config.mode)).c_str(), pilot, status.tick, status.wave, game.hash(),
              game.world().hash(), fault.empty() ? "ok" : "BROKEN: ", std::string(fault).c_str());
  return fault.empty();
}

}  // namespace

int main(int count, char** words) {
  const auto number = [&](int index, long otherwise) {
    char* end = nullptr;
    const long value = index < count ? std::strtol(words[index], &end, 10) : otherwise;
    return end != nullptr && *end != '\0' ? 0 : value;
  };
  const long first = number(1, 0);
  const long last = number(2, 0);
  const long duration = number(3, 1200);
  if (count > 4 || first < 1 || last < first || last > 1'000'000'000 || duration < 1 ||
      duration > 1'000'000) {
    std::fputs("usage: shardwake-soak FIRST LAST [SECONDS]\n", stderr);
    return 2;
  }
  bool sound = true;
  for (long seed = first; seed <= last; ++seed)
    sound = soak(static_cast<uint32_t>(seed), duration * ticks_per_second) && sound;
  return sound ? 0 : 1;
}
