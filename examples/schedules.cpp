// Sets, states, conditions, change detection, transforms and threads.
#include <cassert>
#include <cstdio>

#include "ecs/ecs.hpp"

using namespace shardwake::ecs;

enum class Step { Move, Place, Judge };
enum class Phase { Racing, Finished };
struct Racer {};

void line_up(World& world) {
  world.spawn_many(10'000, Racer{}, Transform{}, GlobalTransform{});
  const Entity leader = world.spawn(Racer{}, Transform{}, GlobalTransform{});
  world.spawn(Name{"nose"}, Parent{leader}, Transform{.x = 2}, GlobalTransform{});
}

void race(Query<Transform&, With<Racer>> racers) {
  racers.par_each([](Transform& transform) { transform.x += 1; });
}

void judge(Query<const GlobalTransform&, Changed<GlobalTransform>> moved, ResMut<State<Phase>> phase) {
  for (auto [place] : moved)
    if (place.x >= 10) phase->set(Phase::Finished);
}

void count_ticks(Local<int> ticks) { std::printf("%d ", ++*ticks); }
void begin_line() { std::printf("Ticks: "); }
void end_line() { std::printf("\n"); }
void cheer() { std::printf("finished! "); }

int main() {
  App app(/*threads=*/2);
  app.add_state(Phase::Racing);
  app.add_sets<Step::Move, Step::Place, Step::Judge>(Schedule::Tick);
  app.configure_set(Step::Move).run_if<in_state<Phase::Racing>>();

  app.add_systems<line_up>(on_enter(Phase::Racing));
  app.add_systems<race>(Step::Move);
  app.add_systems<propagate_transforms>(Step::Place);
  app.add_systems<judge>(Step::Judge).run_if<in_state<Phase::Racing>>();
  app.add_systems<count_ticks>(Schedule::Tick).before<judge>().set_up<begin_line>().tear_down<end_line>();
  app.add_systems<cheer>(on_enter(Phase::Finished));

  for (int tick = 0; tick < 12; ++tick) app.tick();
  app.set_enabled<count_ticks>(false);
  app.tick();

  const World& world = app.world();
  assert(world.get<GlobalTransform>(world.find("nose"))->x == 10);
}
