#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

enum class Step { Early, Middle, Late };
enum class Phase { Menu, Playing };

TEST_CASE("startup runs once, shutdown last, and a plugin is added once") {
  LoggingApp app;
  const auto plugin = [](App& into) {
    into.add_systems<say<'S'>>(Schedule::Startup);
    into.add_systems<say<'t'>>(Schedule::Tick);
    into.add_systems<say<'f'>>(Schedule::Frame);
    into.add_systems<say<'X'>>(Schedule::Shutdown);
  };
  app.add_plugin(plugin).add_plugin(plugin);
  app.frame();
  app.tick();
  app.tick();
  app.shutdown();
  app.shutdown();
  CHECK(app.said() == "SfttX");
}

TEST_CASE("sets run in their declared order, even past an empty one, and their systems as added") {
  LoggingApp app;
  app.add_sets<Step::Early, Step::Middle, Step::Late>(Schedule::Tick);
  app.add_systems<say<'c'>, say<'d'>>(Step::Late);
  app.add_systems<say<'a'>>(Step::Early);
  app.add_systems<say<'e'>>(Step::Late);
  app.add_systems<say<'b'>>(Step::Early);
  CHECK(app.said_in_tick() == "abcde");
  app.add_systems<say<'-'>>(Step::Middle);
  CHECK(app.said_in_tick() == "ab-cde");
}

TEST_CASE("before and after order systems and sets") {
  LoggingApp app;
  app.add_sets<Step::Middle>(Schedule::Tick, Order::Free);
  app.add_systems<say<'d'>>(Schedule::Tick).after(Step::Middle);
  app.add_systems<say<'c'>>(Step::Middle).after<say<'b'>>();
  app.add_systems<say<'b'>>(Step::Middle);
  app.add_systems<say<'a'>>(Schedule::Tick).before<say<'b'>>();
  CHECK(app.said_in_tick() == "abcd");
}

void hurt(Query<Health&> /*everyone*/) {}
void heal(Query<Health&, With<Enemy>> /*enemies*/) {}
void heal_friends(Query<Health&, Without<Enemy>> /*friends*/) {}
void watch(Query<Entity, Changed<Health>> /*changed*/) {}
void count(ResMut<Score> score) { ++score->value; }
bool is_even(Res<Score> score) { return score->value % 2 == 0; }

TEST_CASE("a cycle is an error that names its systems") {
  App app;
  app.add_systems<hurt, heal>(Schedule::Tick);
  app.add_systems<count>(Schedule::Tick).after<heal>().before<hurt>();
  CHECK(error_of([&] { app.tick(); }) == "ScheduleCycle: hurt after count after heal after hurt");
}

template <auto First, auto Second>
std::string error_if_unordered() {
  App app;
  app.add_systems<First>(Schedule::Frame);
  app.add_systems<Second>(Schedule::Frame);
  return error_of([&] { app.startup(); });
}

TEST_CASE("conflicting systems without an order are an error that names them") {
  CHECK(error_if_unordered<hurt, heal>() ==
        "AmbiguousOrder: hurt and heal both use Health, and one writes it: order them");
  CHECK(error_if_unordered<watch, hurt>().starts_with("AmbiguousOrder: watch and hurt"));
  CHECK(error_if_unordered<heal, heal_friends>().empty());
  CHECK(error_if_unordered<hurt, count>().empty());

  App app;
  app.add_systems<hurt>(Schedule::Tick).run_if<is_even>();
  app.add_systems<count>(Schedule::Tick);
  CHECK(error_of([&] { app.tick(); }).starts_with("AmbiguousOrder: hurt and count both use Score"));
}

TEST_CASE("unknown labels and missing resources are named") {
  App app;
  CHECK(error_of([&] { app.add_systems<hurt>(Step::Late); }).starts_with("UnknownLabel: this Step"));
  CHECK(error_of([&] { app.set_enabled<hurt>(false); }) == "UnknownLabel: hurt was not added to this app");
  app.add_systems<count>(Schedule::Tick);
  CHECK(error_of([&] { app.tick(); }) == "MissingResource: count needs Score, which was not inserted");
  app.add_systems<hurt>(Schedule::Tick).after<heal>();
  CHECK(error_of([&] { app.tick(); }).starts_with("UnknownLabel: an order names heal"));
}

TEST_CASE("a set's condition is asked once, before its first system") {
  LoggingApp app;
  app.insert_resource(Score{});
  app.add_sets<Step::Early, Step::Late>(Schedule::Tick);
  app.configure_set(Step::Early).run_if<is_even>();
  app.add_systems<count, say<'a'>>(Step::Early);
  app.add_systems<say<'b'>>(Step::Early).run_if<is_even>();
  app.add_systems<say<'c'>>(Step::Late).run_if<resource_exists<Score>>();
  app.add_systems<say<'d'>>(Step::Late).run_if<resource_exists<Health>>();
  CHECK(app.said_in_tick() == "ac");
  CHECK(app.said_in_tick() == "c");
}

void spawn_enemy(Commands& commands) { commands.spawn(Enemy{}); }
void log_enemies(Query<With<Enemy>> enemies, Local<int> turns, ResMut<Log> log) {
  log->text += std::to_string(enemies.size()) + ':' + std::to_string(++*turns) + ' ';
}

TEST_CASE("commands land before the next system, and each system has its own locals") {
  LoggingApp app;
  app.add_systems<log_enemies, spawn_enemy, log_enemies>(Schedule::Tick);
  app.tick();
  CHECK(app.said_in_tick() == "0:1 1:1 1:2 2:2 ");
}

void start_playing(ResMut<State<Phase>> phase) { phase->set(Phase::Playing); }

TEST_CASE("a state changes between ticks, through its exit and enter systems") {
  LoggingApp app;
  app.add_state(Phase::Menu);
  app.add_systems<say<'M'>>(on_enter(Phase::Menu));
  app.add_systems<say<'x'>>(on_exit(Phase::Menu));
  app.add_systems<say<'P'>>(on_enter(Phase::Playing));
  app.add_sets<Step::Early>(Schedule::Tick);
  app.add_systems<start_playing, say<'m'>>(Step::Early).run_if<in_state<Phase::Menu>>();
  app.add_systems<say<'p'>>(Step::Early).run_if<in_state<Phase::Playing>>();
  CHECK(app.said_in_tick() == "MmxP");
  CHECK(app.said_in_tick() == "p");
  app.world().resource<State<Phase>>().set(Phase::Menu);
  app.frame();
  CHECK(app.said().empty());
  CHECK(app.said_in_tick() == "MmxP");
}

TEST_CASE("set-up and tear-down follow a system being switched on and off") {
  LoggingApp app;
  app.add_systems<say<'-'>>(Schedule::Tick).set_up<say<'('>>().tear_down<say<')'>>();
  app.tick();
  app.tick();
  app.set_enabled<say<'-'>>(false);
  app.tick();
  app.tick();
  app.set_enabled<say<'-'>>(true);
  app.tick();
  app.shutdown();
  CHECK(app.said() == "(--)(-)");
}

TEST_CASE("lambdas with captures are systems, conditions, set-ups and tear-downs") {
  std::string said;
  bool open = true;
  {
    App app(2);
    app.insert_resource(Score{4});
    const auto tell = [&said](char letter) { return [&said, letter] { said += letter; }; };
    app.add_systems(
           Schedule::Tick, tell('a'), count,
           [&said, turns = std::make_unique<int>()](Res<Score> score, Local<int> local) mutable noexcept {
             said += std::to_string(score->value * 100 + ++*turns * 10 + ++*local);
           })
        .run_if([&open] { return open; })
        .set_up(tell('('))
        .tear_down(tell(')'));
    const Snapshot start = app.snapshot();
    app.tick();
    open = false;
    app.tick();
    open = true;
    app.restore(start);
    app.tick();
    CHECK(!app.systems(Schedule::Tick)[1]->joins_previous);
  }
  CHECK(said == "(a511(a521)");
}

TEST_CASE("a system cannot change the structure under its own loop, by a capture or by applying commands") {
  App app;
  World& world = app.world();
  world.spawn(Health{});
  SUBCASE("by a capture") {
    app.add_systems(Schedule::Tick, [&world](Query<Health&> query) {
      world.spawn(Health{});
      for (auto [health] : query) world.spawn(health);
    });
  }
  SUBCASE("by applying") {
    app.add_systems(Schedule::Tick, [](Query<Health&> query, Commands& commands) {
      commands.spawn(Health{});
      commands.apply();
      query.each([&commands](Health& health) {
        commands.spawn(health);
        commands.apply();
      });
    });
  }
  CHECK(error_of([&] { app.tick(); }).starts_with("ChangeDuringIteration"));
  CHECK(world.size() == 2);
}

TEST_CASE("a system may add to its app, but not run its own schedule") {
  LoggingApp app;
  std::string error;
  const auto add_many = [&app] {
    for (int i = 0; i < 20; ++i) app.add_systems(Schedule::Tick, [] {});
  };
  const auto meddle = [&](ResMut<Log> /*log*/) {
    if (!error.empty()) return;
    add_many();
    app.add_systems<say<'b'>>(Schedule::Tick).after<say<'a'>>();
    app.set_enabled<say<'a'>>(true);
    error = error_of([&] { app.tick(); });
  };
  app.add_systems(Schedule::Tick, meddle).before<say<'a'>>().set_up(add_many);
  app.add_systems<say<'a'>>(Schedule::Tick);
  CHECK(app.said_in_tick() == "a");
  CHECK(error == "Reentry: a system cannot run its own schedule");
  CHECK(app.said_in_tick() == "ab");
}

TEST_CASE("errors name a lambda if it has a name") {
  App app;
  app.add_systems(Schedule::Tick, NamedSystem{"double_score", [](ResMut<Score>) {}});
  app.add_systems(Schedule::Tick, [](Res<Score>) {});
  CHECK(
      error_of([&] { app.tick(); }).starts_with("AmbiguousOrder: double_score and a lambda both use Score"));
}

TEST_CASE("a local need not be movable") {
  LoggingApp app;
  app.add_systems(Schedule::Tick, [](Local<std::atomic<int>> turns, ResMut<Log> log) {
    log->text += std::to_string(++*turns);
  });
  app.tick();
  CHECK(app.said_in_tick() == "12");
  CHECK(error_of([&] { app.snapshot(); }).starts_with("NotCopyable"));
}

TEST_CASE("a clock times each system") {
  App app;
  app.add_systems<hurt, heal>(Schedule::Tick);
  app.set_enabled<heal>(false);
  app.set_clock([] {
    static double now = 0;
    return ++now;
  });
  app.tick();
  CHECK(app.systems(Schedule::Tick)[0]->seconds > 0);
  CHECK(app.systems(Schedule::Tick)[1]->seconds == 0);
}

}  // namespace
}  // namespace shardwake::ecs::test
