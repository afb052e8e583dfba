#include "app/inspector/inspector.hpp"

#include <algorithm>

#include "app/inspector/listings.hpp"
#include "app/inspector/values.hpp"
#include "game/model/space.hpp"

namespace shardwake::app {
namespace {

constexpr uint32_t averaged_runs = 120;  // A browser's clock is coarser than most systems' turns.
constexpr float pick_margin = 3;         // World units, so that a laser can be caught.

uint64_t nanoseconds(double seconds) { return static_cast<uint64_t>(seconds * 1e9); }

}  // namespace

Inspector::Inspector(Session& session, ecs::SystemSchedule::Clock clock) : session_(session), clock_(clock) {
  session_.events().add(*this);
  hear(Event::NewGame);
}

Inspector::~Inspector() {
  session_.events().remove(*this);
  session_.hold(false);
  session_.game().app().set_clock(nullptr);
  for (ecs::ScheduledSystem* system : systems()) system->enabled = true;
}

void Inspector::hear(Event event) {
  game::Game& game = session_.game();
  if (event == Event::NewGame || event == Event::Start) {
    game.app().set_clock(clock_);
    const bool whole = !session_.watched() && !session_.driver().standing().replay_full;
    history_.restart(game, whole ? session_.replay() : std::nullopt);
    rewound_.reset();
    times_ = {.means = std::vector<double>(systems().size())};
  } else if (event == Event::Tick) {
    if (!session_.watched()) history_.record(game);  // A replay has its own way back.
    take_times();
    rewound_.reset();
  }
}

std::span<ecs::ScheduledSystem* const> Inspector::systems() const {
  return session_.game().app().systems(ecs::Schedule::Tick);
}

void Inspector::take_times() {
  times_.runs = std::min(times_.runs + 1, averaged_runs);
  for (size_t i = 0; i < times_.means.size(); ++i) {
    const double seconds = std::exchange(systems()[i]->seconds, 0);
    times_.means[i] += (seconds - times_.means[i]) / times_.runs;
    times_.unreported += seconds;
  }
}

uint32_t Inspector::reach() const {
  return session_.watched() ? session_.watched()->playback().tick() : history_.reach();
}

void Inspector::list_status(Json& json) {
  json.open('{').key("reach").integer(reach()).key("running").flag(session_.pace() > 0);
  if (rewound_) json.key("rewound").integer(static_cast<uint64_t>(*rewound_ * 100));
  json.key("tick").integer(session_.game().status().tick).close();
}

void Inspector::list_systems(Json& json) {
  json.open('[');
  for (size_t i = 0; i < times_.means.size(); ++i) {
    const ecs::ScheduledSystem& entry = *systems()[i];
    json.open('{').key("name").text(entry.system.info().name).key("enabled").flag(entry.enabled);
    json.key("set").text(entry.set->parent ? entry.set->parent->name : "");
    json.key("nanoseconds").integer(nanoseconds(times_.means[i]));
    list_access(json, entry.system.info());
    json.close();
  }
  json.close();
}

void Inspector::list_frame_times(Json& json, double frame_seconds) {
  const double ticks = std::exchange(times_.unreported, 0);
  json.open('[')
      .integer(nanoseconds(ticks))
      .integer(nanoseconds(std::max(frame_seconds - ticks, 0.0)))
      .close();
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
  for (ecs::ScheduledSystem* entry : systems())
    if (entry->enabled && std::ranges::count(placers, entry->system.info().name) > 0) entry->system.run();
}

void Inspector::switch_system(size_t index, bool enabled) {
  if (index < systems().size() && std::exchange(systems()[index]->enabled, enabled) != enabled) mark_edited();
}

const char* Inspector::edit(ecs::Entity entity, std::string_view path, double number) {
  ecs::World& world = session_.game().app().world();
  if (entity && !world.alive(entity)) return "That entity no longer exists.";
  const size_t dot = std::min(path.find('.'), path.size());
  const std::string_view name = path.substr(0, dot);
  path.remove_prefix(std::min(dot + 1, path.size()));

  const ecs::TypeInfo* type = nullptr;
  const void* value = nullptr;
  for (const ecs::TypeInfo* component : world.components(entity))
    if (name == component->name) type = component, value = std::as_const(world).get(entity, *component);
  for (const ecs::Resource* resource : world.resources())
    if (!entity && name == resource->value.type().name)
      type = &resource->value.type(), value = resource->value.data();

  const Leaf leaf = type ? find_leaf({type->shape, const_cast<void*>(value)}, path) : Leaf{};
  if (!leaf.shape) return "There is no such field.";
  if (type->immutable) return "The world keeps this component itself.";
  if (const char* refusal = refusal_of(*leaf.shape, number)) return refusal;

  world.get(entity, *type);  // Counts as a change, for the systems that watch for one.
  store_number(leaf, number);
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
