#include "support.hpp"

namespace shardwake::ecs::test {
namespace {

struct Hit {
  char letter;
};

void send_letters(EventWriter<Hit> hits, Local<char> sent) {
  hits.send({static_cast<char>('a' + (*sent)++ % 26)});
}

template <char Reader>
void log_hits(EventReader<Hit> hits, ResMut<Log> log) {
  for (const Hit& hit : hits) log->text += {Reader, hit.letter};
}

TEST_CASE("each reader gets each event once, before or after the writer, by tick or by frame") {
  LoggingApp app;
  app.add_systems<log_hits<'1'>, send_letters, log_hits<'2'>>(Schedule::Tick);
  app.add_systems<log_hits<'F'>>(Schedule::Frame);
  CHECK(app.said_in_tick() == "2a");
  CHECK(app.said_in_tick() == "1a2b");
  for (int i = 0; i < 3; ++i) app.frame();
  CHECK(app.said() == "FaFb");
  CHECK(app.said_in_tick() == "1b2c");
}

TEST_CASE("a pause of any length loses no event that a tick sent") {
  LoggingApp app;
  app.add_systems<log_hits<'1'>, send_letters>(Schedule::Tick);
  app.tick();
  for (uint32_t i = 0; i < 5 * EventQueue::retention; ++i) app.frame();
  CHECK(app.said_in_tick() == "1a");
}

void send_counted(EventWriter<CountedInTable> events) { events.send(CountedInTable(1)); }

template <int>
void add_up(EventReader<CountedInTable> events, ResMut<Score> score) {
  score->value += static_cast<int>(events.size());
}

TEST_CASE("events do not pile up for a schedule that is not being run") {
  for (const Schedule running : {Schedule::Tick, Schedule::Frame}) {
    App app;
    const Score& seen = app.insert_resource(Score{});
    app.add_systems<add_up<0>, send_counted>(running);
    app.add_systems<add_up<1>>(running == Schedule::Tick ? Schedule::Frame : Schedule::Tick);
    for (int i = 0; i < 3000; ++i) {
      running == Schedule::Tick ? app.tick() : app.frame();
      REQUIRE(CountedInTable::living <= 2 * EventQueue::retention);
    }
    CHECK(seen.value == 2999);
  }
  CHECK(CountedInTable::living == 0);
}

TEST_CASE("a reader that is switched off misses what is sent meanwhile") {
  LoggingApp app;
  app.add_systems<send_letters, log_hits<'1'>>(Schedule::Tick);
  app.set_enabled<log_hits<'1'>>(false);
  app.tick();
  app.set_enabled<log_hits<'1'>>(true);
  CHECK(app.said_in_tick() == "1b");
}

void log_alarms(EventReader<Enemy> alarms, ResMut<Log> log) {
  for ([[maybe_unused]] const Enemy& alarm : alarms) log->text += '!';
}

TEST_CASE("an event needs no data, and can be sent from outside") {
  LoggingApp app;
  app.add_systems<log_alarms>(Schedule::Tick);
  app.world().send(Enemy{});
  app.world().send(Enemy{});
  CHECK(app.said_in_tick() == "!!");
}

TEST_CASE("after a restore, tick readers resume and frame readers get nothing old") {
  LoggingApp app;
  app.add_systems<log_hits<'1'>, send_letters>(Schedule::Tick);
  app.add_systems<log_hits<'F'>>(Schedule::Frame);
  app.tick();
  const Snapshot snapshot = app.snapshot();
  app.tick();
  app.tick();
  app.restore(snapshot);
  app.said();
  app.frame();
  app.tick();
  app.frame();
  CHECK(app.said() == "1aFb");
}

}  // namespace
}  // namespace shardwake::ecs::test
