#include "app/inspector/inspector.hpp"

#include <doctest/doctest.h>

#include <cmath>
#include <set>
#include <string>

#include "engine/inspector/listings.hpp"
#include "engine/inspector/values.hpp"
#include "game/model/space.hpp"

namespace shardwake::app {
namespace {

using inspector::Json;
using inspector::Topic;

enum class Mood : uint8_t { Calm, Cross };

/// Unknown to the game and to the inspector.
struct Novelty {
  Mood mood = Mood::Calm;
  int8_t level = -3;
  bool lit = true;
  Vec2 aim{0.5F, 2};
  uint64_t large = UINT64_MAX;
  ecs::Entity owner{7, 2};
  std::string motto = "<b>\"\\\n";
};
ECS_REFLECT(Novelty, mood, level, lit, aim, large, owner, motto);

double counting_clock() {
  static double now = 0;
  return now += 1e-6;
}

struct Inspected {
  explicit Inspected(game::Mode mode = game::Mode::Classic) {
    session.start({.mode = mode, .seed = 4});
    run(5);
    inspector.emplace(session, counting_clock);
  }

  void run(int ticks) {
    for (int i = 0; i < ticks; ++i) session.step(inputs);
  }

  void step_back() {
    inspector->step_back();
    while (inspector->catch_up()) continue;
  }

  std::string listed(ecs::Entity entity) {
    return inspector->list({.topic = Topic::Selected, .selected = entity});
  }

  size_t index_of(std::string_view name, ecs::Schedule schedule = ecs::Schedule::Tick) {
    const auto systems = session.game().app().systems(schedule);
    for (size_t i = 0; i < systems.size(); ++i)
      if (name == systems[i]->system.info().name) return i;
    FAIL("no such system");
    return 0;
  }

  ecs::World& world() const { return session.game().app().world(); }

  Session session{1};
  std::optional<Inspector> inspector;
  int polls = 0;
  InputSource inputs = [this] {
    ++polls;
    return game::Inputs{{{.turn = 1, .thrust = polls % 7 < 3, .fire = polls % 5 == 0}}};
  };
};

TEST_CASE_FIXTURE(Inspected, "a new component is listed from its reflection alone") {
  const ecs::Entity entity = world().spawn(Novelty{});
  CHECK(listed(entity) ==
        R"({"id":")" + to_string(entity) +
            R"(","parts":[{"name":"Novelty","locked":false,"value":{"mood":{"$enum":0,"names":"Calm,Cross"},)"
            R"("level":-3,"lit":true,"aim":[5e-1,2],"large":{"$number":"18446744073709551615"},)"
            R"("owner":{"$entity":"7v2"},"motto":"<b>\"\\\u000a"}}]})");
  world().despawn(entity);
  CHECK(listed(entity) == "null");
}

TEST_CASE_FIXTURE(Inspected, "an edit sets one field, and the run is no longer ranked") {
  const ecs::Entity entity = world().spawn(Novelty{});
  CHECK(!inspector->edit(entity, "Novelty.aim.1", -4.25));
  CHECK(!inspector->edit(entity, "Novelty.mood", 1));
  CHECK(!inspector->edit(entity, "Novelty.level", -128));
  const Novelty& edited = *world().get<Novelty>(entity);
  CHECK(edited.aim == Vec2{0.5F, -4.25F});
  CHECK(edited.mood == Mood::Cross);
  CHECK(edited.level == -128);
  CHECK(edited.lit);
  CHECK(!inspector->edit({}, "Score.points", 1234));
  CHECK(session.status().score == 1234);
  CHECK(!session.driver().standing().ranked);
  CHECK(!session.replay());
}

TEST_CASE_FIXTURE(Inspected, "a bad edit is refused and changes nothing") {
  const ecs::Entity entity = world().spawn(Novelty{}, ecs::Parent{world().spawn()});
  const uint64_t before = world().hash();
  const std::pair<const char*, double> edits[] = {
      {"Novelty.level", 128},  {"Novelty.level", 0.5},  {"Novelty.large", -1},
      {"Novelty.mood", 2},     {"Novelty.lit", 2},      {"Novelty.aim.0", NAN},
      {"Novelty.aim.0", 1e39}, {"Novelty.aim.2", 0},    {"Novelty.aim", 0},
      {"Novelty.owner", 0},    {"Novelty.motto.0", 65}, {"Novelty.nothing", 0},
      {"Parent.entity", 0},    {"Score.points", 0},     {"", 0}};
  for (const auto& edit : edits) {
    CAPTURE(edit.first);
    CHECK(inspector->edit(entity, edit.first, edit.second));
  }
  CHECK(inspector->edit({entity.index, entity.generation + 1}, "Novelty.level", 1));
  CHECK(world().hash() == before);
  CHECK(session.driver().standing().ranked);
}

TEST_CASE_FIXTURE(Inspected, "looking and stepping forwards keep the run ranked and unchanged") {
  Inspected unwatched;
  unwatched.inspector.reset();
  for (int i = 0; i < 50; ++i) {
    for (const Topic topic : {Topic::Systems, Topic::FrameTimes, Topic::Resources, Topic::Families})
      CHECK_FALSE(inspector->list({.topic = topic, .frame_seconds = 0.01}).empty());
    inspector->step(inputs);
  }
  unwatched.run(50);
  CHECK(session.phase() == Phase::Paused);
  CHECK(world().hash() == unwatched.world().hash());
  CHECK(session.driver().standing().ranked);
}

TEST_CASE_FIXTURE(Inspected, "stepping back revisits every earlier state, through edits and switches") {
  std::vector<uint64_t> hashes;
  for (int tick = 0; tick < 70; ++tick) {
    if (tick == 25) REQUIRE(!inspector->edit({}, "Score.points", 500));
    if (tick == 33 || tick == 47) inspector->switch_system(index_of("move_bodies"), tick == 47);
    hashes.push_back(world().hash());
    run(1);
  }
  for (; !hashes.empty(); hashes.pop_back()) {
    inspector->step_back();
    REQUIRE(world().hash() == hashes.back());
  }
  CHECK(session.status().tick == 5);
}

TEST_CASE_FIXTURE(Inspected,
                  "it steps back to before it was opened, as far as the start, and forwards again") {
  inspector.reset();
  session.start({.seed = 4});
  std::vector<uint64_t> hashes;
  for (int tick = 0; tick < 130; ++tick) {
    hashes.push_back(world().hash());
    run(1);
  }
  const uint64_t last = world().hash();
  inspector.emplace(session, counting_clock);
  for (; !hashes.empty(); hashes.pop_back()) {
    step_back();
    REQUIRE(world().hash() == hashes.back());
  }
  step_back();
  CHECK(session.status().tick == 0);
  for (int tick = 0; tick < 130; ++tick) inspector->step([] { return game::Inputs{}; });
  CHECK(world().hash() == last);
}

TEST_CASE_FIXTURE(Inspected, "a step back that is under way gives way to a tick, and the run stays ranked") {
  inspector.reset();
  run(300);
  inspector.emplace(session, counting_clock);
  inspector->step_back();
  REQUIRE(session.status().tick == 305);
  inspector->step(inputs);
  CHECK(!inspector->catch_up());
  CHECK(session.driver().standing().ranked);
  step_back();
  step_back();
  CHECK(session.status().tick == 304);
}

TEST_CASE_FIXTURE(Inspected, "a run that was edited before it was opened has no past to step into") {
  REQUIRE(!inspector->edit({}, "Score.points", 500));
  inspector.emplace(session, counting_clock);
  step_back();
  CHECK(session.status().tick == 5);
  CHECK(session.status().score == 500);
}

TEST_CASE_FIXTURE(Inspected, "what is placed by another thing follows an edit at once") {
  const ecs::Entity boss = world().spawn(game::Pose{{10, 0}}, game::LocalPose{});
  const ecs::Entity part = world().spawn(game::Pose{{13, 0}}, game::LocalPose{{3, 0}}, ecs::Parent{boss});
  REQUIRE(!inspector->edit(boss, "Pose.position.1", 20));
  CHECK(world().get<game::Pose>(part)->position == Vec2{13, 20});

  // A name that the game no longer has would be passed over in silence.
  std::set<std::string_view> names;
  for (const uint16_t rules : {1, 2}) {
    session.start({.rules_version = rules, .mode = game::Mode::Voyage});
    for (const auto* entry : session.game().app().systems(ecs::Schedule::Tick))
      names.insert(entry->system.info().name);
  }
  for (const std::string_view name : Inspector::placers) CHECK_MESSAGE(names.contains(name), name);
}

TEST_CASE_FIXTURE(Inspected, "stepping back from the end of a run resumes it, unranked") {
  while (session.phase() != Phase::Over) run(1);
  CHECK(session.driver().standing().ranked);
  const uint64_t ended_at = session.status().tick;
  run(100);
  SUBCASE("that it has seen") {}
  SUBCASE("that was over before it opened") { inspector.emplace(session, counting_clock); }
  step_back();
  CHECK(session.phase() == Phase::Paused);
  CHECK(session.status().tick == ended_at - 1);
  CHECK(!session.driver().standing().ranked);
  inspector->step([] { return game::Inputs{}; });
  CHECK(session.phase() == Phase::Over);
}

TEST_CASE_FIXTURE(Inspected, "stepping forwards again plays the same inputs, until the run is flown on") {
  SUBCASE("of a player") {}
  SUBCASE("of the bot") { session.start({.seed = 4}, bot::Skill::Expert); }
  const InputSource idle = [] { return game::Inputs{}; };
  run(90);
  const uint64_t hash = world().hash();
  for (int i = 0; i < 45; ++i) inspector->step_back();
  for (int i = 0; i < 45; ++i) inspector->step(idle);
  CHECK(world().hash() == hash);

  for (int i = 0; i < 5; ++i) inspector->step_back();
  session.driver().repeat({{{.turn = -1, .aim = 9}}});
  session.events().announce(Event::Tick);
  bool asked = false;
  inspector->step([&asked] { return asked = true, game::Inputs{}; });
  CHECK(asked == (polls > 5));
}

TEST_CASE_FIXTURE(Inspected, "a paused world is shown as it is, and not between two ticks") {
  session.advance(1.25 / game::ticks_per_second, inputs);
  CHECK(session.alpha() == doctest::Approx(0.25));
  inspector->set_running(false);
  CHECK(session.alpha() == 1);
}

TEST_CASE("a real number is spelt to its type's precision") {
  const auto spelt = [](auto number) {
    Json json;
    write_value(json, ecs::shape_of<decltype(number)>, &number);
    return json.take();
  };
  for (const float number : {0.0F, 0.1F, -12.5F, 1200.0F, 3.402823e38F, 1e-30F})
    CHECK(std::stof(spelt(number)) == number);
  CHECK(spelt(0.1F) == "1e-1");
  CHECK(spelt(1.0 / 3) == "333333333333333e-15");
  CHECK(spelt(-INFINITY) == R"({"$number":"-inf"})");
}

TEST_CASE_FIXTURE(Inspected, "a replay steps back by seeking, and stays a replay") {
  run(30);
  auto playback = std::make_unique<replay::Playback>(*session.replay());
  playback->verify();
  while (playback->seeking()) playback->work();
  session.watch(std::move(playback));
  while (session.driver().catch_up()) continue;
  run(10);
  inspector->step_back();
  while (session.driver().catch_up()) continue;
  CHECK(session.phase() == Phase::Replay);
  CHECK(session.status().tick == 9);
}

TEST_CASE_FIXTURE(Inspected, "closing puts back the switches, and stops the timing") {
  const size_t index = index_of("move_bodies");
  inspector->switch_system(index, false);
  CHECK(!session.driver().standing().ranked);
  inspector.reset();
  run(1);
  const ecs::ScheduledSystem& system = *session.game().app().systems(ecs::Schedule::Tick)[index];
  CHECK(system.enabled);
  CHECK(system.seconds == 0);
}

TEST_CASE_FIXTURE(Inspected, "a click picks the smallest body under it, across the field's edge") {
  const ecs::Entity large = world().spawn(game::Pose{{79, 44}}, game::Body{.radius = 0.9F});
  const ecs::Entity small = world().spawn(game::Pose{{79.5F, 44}}, game::Body{.radius = 0.2F});
  CHECK(inspector->pick({79.4F, 44}) == small);
  CHECK(inspector->pick({78.5F, 44}) == large);
  CHECK(inspector->pick({-79.9F, 44}) == large);
}

TEST_CASE("in Storm a page of rows and the history stay small") {
  game::Game storm({.mode = game::Mode::Storm, .seed = 1});
  const ecs::Table* rocks = storm.world().occupied_tables().front();
  for (const ecs::Table* table : storm.world().occupied_tables())
    if (table->size() > rocks->size()) rocks = table;
  inspector::Profiler unused;
  const std::string rows =
      inspector::list({Topic::Rows, rocks->index(), rocks->size() - 3, 25}, {}, storm.world(), unused);
  CHECK(rows.find(to_string(rocks->entities().back())) != std::string::npos);
  CHECK(rows.size() < 4000);

  History history;
  history.restart(storm);
  for (int i = 0; i < 400; ++i) history.record(storm);
  CHECK(history.reach() >= 60);
  CHECK(history.reach() <= History::ticks_per_snapshot * History::most_bytes / storm.snapshot().bytes());
}

}  // namespace
}  // namespace shardwake::app
