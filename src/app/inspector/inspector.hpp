// The inspector's hold on a session: it times the systems, keeps a history to step back into, and makes
// edits. It exists only while it is open, and puts every switch back when it closes. Looking changes nothing;
// any edit, switched rule or step back marks the run as edited.
#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "app/inspector/history.hpp"
#include "app/inspector/json.hpp"
#include "app/session.hpp"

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

  void list_status(Json& json);
  /// The tick's systems, in the order that they run.
  void list_systems(Json& json);
  /// The time of the ticks since the last call, and of the rest of the frame. Call it once a frame.
  void list_frame_times(Json& json, double frame_seconds);

  void set_running(bool running);
  /// Over ticks that were stepped back, it plays the inputs that they had.
  void step(const InputSource& devices);
  /// A step to before the inspector was opened plays the run again, and `catch_up` finishes it.
  void step_back();
  /// Does a slice of that. False if there was none to do.
  bool catch_up();

  /// `index` is a place in `list_systems`.
  void switch_system(size_t index, bool enabled);

  /// Sets a field such as "Pose.position.0", of a resource if there is no entity. Returns why not, or null.
  const char* edit(ecs::Entity entity, std::string_view path, double number);

  /// The body nearest to a point in the world, if any is near.
  ecs::Entity pick(Vec2 point);

 private:
  struct Times {
    std::vector<double> means;  // By system.
    uint32_t runs = 0;
    double unreported = 0;
  };

  [[nodiscard]] std::span<ecs::ScheduledSystem* const> systems() const;
  void take_times();
  void hear(Event event) override;
  void mark_edited();
  void place_followers();
  [[nodiscard]] uint32_t reach() const;

  Session& session_;
  ecs::SystemSchedule::Clock clock_;
  History history_;
  std::optional<float> rewound_;  // How far a step back has got, while one is under way.
  Times times_;
};

}  // namespace shardwake::app
