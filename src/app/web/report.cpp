// Tells the page how things stand, as JSON of the shape that web/src/engine/report.ts declares.
#include <algorithm>
#include <cinttypes>
#include <cstdarg>
#include <cstdio>

#include "app/web/engine.hpp"

namespace shardwake::app {
namespace {

class ReportText {
 public:
  [[gnu::format(printf, 2, 3)]] void add(const char* format, ...) {
    va_list values;
    va_start(values, format);
    size_ += std::vsnprintf(text_.data() + size_, text_.size() - size_, format, values);
    size_ = std::min(size_, text_.size() - 1);
    va_end(values);
  }
  void flag(const char* name, bool value) { add(R"("%s":%s,)", name, value ? "true" : "false"); }
  void number(const char* name, double value) { add(R"("%s":%.17g,)", name, value); }
  void count(const char* name, uint64_t value) { add(R"("%s":%)" PRIu64 ",", name, value); }
  /// Ends an object or a list, in place of its last comma.
  void close(const char* bracket) {
    if (text_[size_ - 1] == ',') --size_;
    add("%s", bracket);
  }
  void clear() { size_ = 0; }
  [[nodiscard]] const char* text() const { return text_.data(); }

 private:
  std::array<char, 2048> text_{};
  size_t size_ = 0;
};

ReportText report;

void report_state(const Session& session, const game::Status& status) {
  static constexpr std::array phases{"menu", "playing", "paused", "replay", "over"};
  const std::string_view mode = game::mode_name(session.game().config().mode);
  report.add(R"("state":{"phase":"%s","mode":"%.*s",)", phases[static_cast<size_t>(session.phase())],
             static_cast<int>(mode.size()), mode.data());
  report.count("seed", session.game().config().seed);
  report.count("tick", status.tick);
  report.count("score", status.score);
  report.number("lives", status.lives);
  report.number("wave", status.wave);
  report.count("entities", status.entities);
  report.add(R"("ships":[)");
  for (const game::ShipStatus& ship : std::span(status.ships).first(status.ship_count))
    report.add(R"({"x":%.7g,"y":%.7g,"heading":%.7g},)", ship.x, ship.y, ship.heading);
  report.close("]},");
}

void report_run(const Session& session, const game::Status& status) {
  const game::Options& options = session.game().config().options;
  report.add(R"("run":{)");
  report.count("players", options.players);
  report.count("bestCascade", status.best_cascade);
  report.count("shotsFired", status.shots_fired);
  report.count("shotsHit", status.shots_hit);
  report.count("rocksDestroyed", status.rocks_destroyed);
  report.flag("won", status.won);
  report.flag("endless", options.endless);
  report.flag("assisted", options.assisted());
  report.flag("practice", session.practice());
  report.flag("ranked", session.ranked());
  report.flag("recorded", session.recorded());
  report.flag("replayFull", session.replay_full());
  if (session.ghost() && session.ghost()->outcome())
    report.count("ghostScore", session.ghost()->outcome()->score);
  report.close("},");
}

void report_playback(const Session& session, const replay::Playback& playback) {
  report.add(R"("playback":{)");
  report.count("tick", playback.tick());
  report.count("length", playback.replay().ticks());
  report.count("finalScore", playback.outcome() ? playback.outcome()->score : 0);
  report.number("speed", session.speed());
  report.flag("playing", session.watching());
  report.flag("seeking", session.seeking());
  report.close("},");
}

void report_gamepads(const platform::Gamepads& gamepads) {
  report.add(R"("pads":[)");
  for (const platform::Gamepad& pad : gamepads.all())
    report.add(R"({"buttons":%d,"x":%.2f,"y":%.2f},)", pad.buttons, pad.stick.x, pad.stick.y);
  report.close("],");
}

}  // namespace

SHARDWAKE_EXPORT const char* sw_report() {
  const Session& session = application().session;
  const game::Status status = session.status();
  report.clear();
  report.add("{");
  report.count("runId", session.run_id());
  report_state(session, status);
  report_run(session, status);
  if (session.playback()) report_playback(session, *session.playback());
  report_gamepads(application().controls.gamepads());
  report.close("}");
  return report.text();
}

/// Apart from the report, as it reads every body in the world.
SHARDWAKE_EXPORT const char* sw_hash() {
  report.clear();
  report.add("%016" PRIx64, application().session.hash());
  return report.text();
}

}  // namespace shardwake::app
