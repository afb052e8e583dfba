// The inspector's hold on a session: it times the systems, keeps a history to step back into, and makes
// edits. It exists only while it is open, and puts every switch back when it closes. Looking changes nothing;
// any edit, switched rule or step back marks the run as edited.
#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "app/inspector/history.hpp"
#include "app/session.hpp"
#include "engine/inspector/listings.hpp"

namespace shardwake::app {

class Inspector final : Listener {
 public:
  /// These systems only work out where one thing is from where another is, so they run again after an edit.
  static constexpr std::array<std::string_view, 6> placers{"anchor_roots", "carry_children", "swivel_guns",
                                                           "circle_ships", "orbit_ships",    "ride_nests"};

  Inspector(Session& session, ecs::SystemSchedule::Clock clock);
  Inspector(const Inspector&) = delete;
  Inspector& operator=(const Inspector&) = delete;
  ~Inspector();

  [[nodiscard]] const ecs::World& world() const { return session_.game().world(); }
  [[nodiscard]] inspector::Profiler& profiler() { return profiler_; }
  [[nodiscard]] std::string list(const inspector::Request& request);

  void set_running(bool running);
  /// Over ticks that were stepped back, it plays the inputs that they had.
  void step(const InputSource& devices);
  /// A step to before the inspector was opened plays the run again, and `catch_up` finishes it.
  void step_back();
  /// Does a slice of that. False if there was none to do.
  bool catch_up();

  /// `index` is a place among the profiler's systems.
  void switch_system(size_t index, bool enabled);

  /// As `inspector::edit_field`.
  const char* edit(ecs::Entity entity, std::string_view path, double number);

  /// The body nearest to a point in the world, if any is near.
  ecs::Entity pick(Vec2 point);

 private:
  void hear(Event event) override;
  void mark_edited();
  void place_followers();
  [[nodiscard]] uint32_t reach() const;

  Session& session_;
  ecs::SystemSchedule::Clock clock_;
  History history_;
  std::optional<float> rewound_;  // How far a step back has got, while one is under way.
  inspector::Profiler profiler_;
};

}  // namespace shardwake::app
