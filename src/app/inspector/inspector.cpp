#include "app/inspector/inspector.hpp"

#include <algorithm>

#include "engine/inspector/values.hpp"
#include "game/model/space.hpp"

namespace shardwake::app {
namespace {

constexpr float pick_margin = 3;  // World units, so that a laser can be caught.

}  // namespace

Inspector::Inspector(Session& session, ecs::SystemSchedule::Clock clock) : session_(session), clock_(clock) {
  session_.events().add(*this);
  hear(Event::NewGame);
}

Inspector::~Inspector() {
  session_.events().remove(*this);
  session_.hold(false);
  profiler_.release();
}

void Inspector::hear(Event event) {
  game::Game& game = session_.game();
  if (event == Event::NewGame || event == Event::Start) {
    profiler_.watch(game.app(), clock_);
    const bool whole = !session_.watched() && !session_.driver().standing().replay_full;
    history_.restart(game, whole ? session_.replay() : std::nullopt);
    rewound_.reset();
  } else if (event == Event::Tick) {
    if (!session_.watched()) history_.record(game);  // A replay has its own way back.
    profiler_.take_times();
    rewound_.reset();
  }
}

uint32_t Inspector::reach() const {
  return session_.watched() ? session_.watched()->playback().tick() : history_.reach();
}

std::string Inspector::list(const inspector::Request& request) {
  const inspector::Status status{session_.game().status().tick, reach(), session_.pace() > 0, rewound_};
  return inspector::list(request, status, world(), profiler_);
}

void Inspector::set_running(bool running) {
  running ? session_.resume() : session_.pause();
  // The title and the end of a run have no pause of their own.
  session_.hold(!running && (session_.phase() == Phase::Menu || session_.phase() == Phase::Over));
}

void Inspector::step(const InputSource& devices) {
  set_running(false);
  if (const std::optional<game::Inputs> inputs = history_.ahead()) {
    session_.driver().repeat(*inputs);
    session_.events().announce(Event::Tick);
  } else {
    session_.step(devices);
  }
  set_running(false);  // That tick may have ended the run.
}

void Inspector::step_back() {
  set_running(false);
  if (reach() == 0) return;
  if (session_.watched()) return session_.watched()->seek(reach() - 1);
  rewound_ = 0;
  catch_up();
}

bool Inspector::catch_up() {
  if (!rewound_) return false;
  rewound_ = history_.prepare();
  if (*rewound_ < 1) return true;
  rewound_.reset();
  history_.step_back(session_.game());
  session_.mark_edited();
  set_running(false);
  return true;
}

void Inspector::mark_edited() {
  session_.mark_edited();
  history_.checkpoint(session_.game());
}

void Inspector::place_followers() {
  for (ecs::ScheduledSystem* entry : profiler_.systems())
    if (entry->enabled && std::ranges::count(placers, entry->system.info().name) > 0) entry->system.run();
}

void Inspector::switch_system(size_t index, bool enabled) {
  if (profiler_.switch_system(index, enabled)) mark_edited();
}

const char* Inspector::edit(ecs::Entity entity, std::string_view path, double number) {
  if (const char* refusal = inspector::edit_field(session_.game().app().world(), entity, path, number))
    return refusal;
  place_followers();
  mark_edited();
  return nullptr;
}

ecs::Entity Inspector::pick(Vec2 point) {
  const auto& field = world().resource<game::Field>();
  ecs::Entity nearest;
  float nearest_gap = pick_margin;
  for (const auto [entity, pose, body] : world().query<ecs::Entity, const game::Pose&, const game::Body&>()) {
    // Of those under the point the smallest wins, so that a part can be picked where it lies on its parent.
    const float distance = field.distance(point, pose.position);
    const float gap = distance < body.radius ? -1 / (1 + body.radius) : distance - body.radius;
    if (gap < nearest_gap) nearest = entity, nearest_gap = gap;
  }
  return nearest;
}

}  // namespace shardwake::app
