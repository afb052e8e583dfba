// What a watcher is told, however the game is rolled back.
#include "arena.hpp"
#include "bot/crew.hpp"
#include "unit/configs.hpp"

namespace shardwake::game {
namespace {

struct Told {
  uint64_t tick;
  size_t type;
  Vec2 position;
  bool operator==(const Told&) const = default;
};

struct Watcher {
  void watch(const Game& game) {
    game.journal().read(cursor, [this](const Journal::Entry& entry) {
      told.push_back({entry.tick, entry.event.index(),
                      std::visit([](const auto& event) { return event.position; }, entry.event)});
    });
  }
  template <class E>
  long count() const {
    return std::ranges::count(told, Event{E{}}.index(), &Told::type);
  }

  Journal::Cursor cursor = 0;
  std::vector<Told> told;
};

}  // namespace

TEST_CASE("rolling back four ticks in every frame gives the hashes and the events of a straight run") {
  constexpr size_t depth = 4;
  for (const Config& config : every_config(3, {.players = 4, .rocks = 300})) {
    CAPTURE(name_of(config));
    Game straight(config);
    Game rolling(config);
    bot::Crew crew(bot::Skill::Expert, config);
    Watcher plain;
    Watcher patient;
    std::vector<Inputs> inputs;
    std::array<ecs::Snapshot, depth> before;
    for (size_t tick = 0; tick < 420; ++tick) {
      Inputs& now = inputs.emplace_back(crew.decide(straight));
      if (config.rules_version > 1 && tick / 100 == 2) now[1] = {.absent = true};
      straight.tick(now);
      const size_t first = tick < depth ? tick : tick - depth;
      if (first < tick) rolling.roll_back(before[first % depth]);
      for (size_t again = first; again <= tick; ++again) {
        before[again % depth] = rolling.snapshot();
        rolling.tick(inputs[again]);
      }
      plain.watch(straight);
      patient.watch(rolling);
      REQUIRE(rolling.hash() == straight.hash());
    }
    CHECK(rolling.world().hash() == straight.world().hash());
    CHECK(plain.told.size() > 2);
    CHECK((patient.told == plain.told));
  }
}

TEST_CASE("a correction that moves a shot by a few ticks tells it once, and one that adds a shot tells it") {
  for (const bool predicted : {true, false}) {
    Game game({.mode = Mode::Classic});
    Watcher watcher;
    const ecs::Snapshot start = game.snapshot();
    for (int tick = 0; tick < 6; ++tick) game.tick({Input{.fire = predicted && tick == 1}});
    watcher.watch(game);
    CHECK(watcher.count<Fired>() == (predicted ? 1 : 0));
    game.roll_back(start);
    for (int tick = 0; tick < 7; ++tick) game.tick({Input{.fire = tick == 4}});
    watcher.watch(game);
    CHECK(watcher.count<Fired>() == 1);
  }
}

TEST_CASE("after a jump back, as in a seek, the same events are news again") {
  Game game({.mode = Mode::Classic});
  Watcher watcher;
  const ecs::Snapshot start = game.snapshot();
  for (int pass = 1; pass <= 2; ++pass) {
    game.restore(start);
    game.tick({fire});
    watcher.watch(game);
    CHECK(watcher.count<Fired>() == pass);
  }
}

TEST_CASE("a reader that falls far behind gets the newest entries") {
  Journal journal;
  for (uint64_t tick = 0; tick < 3 * Journal::capacity; ++tick) journal.write(tick, Scored{});
  Journal::Cursor cursor = 0;
  uint64_t next = 2 * Journal::capacity;
  journal.read(cursor, [&next](const Journal::Entry& entry) { REQUIRE(entry.tick == next++); });
  CHECK(next == 3 * Journal::capacity);
}

}  // namespace shardwake::game
