// Times the systems of an app's tick, and switches them off and on.
#pragma once

#include <vector>

#include "ecs/ecs.hpp"
#include "engine/inspector/json.hpp"

namespace shardwake::inspector {

class Profiler {
 public:
  /// Forgets the app that it watched before, which may be gone.
  void watch(ecs::App& app, ecs::SystemSchedule::Clock clock);
  /// Stops the timing, and switches every system back on.
  void release();

  /// Call it after each tick.
  void take_times();
  /// In the order that they run.
  [[nodiscard]] std::span<ecs::ScheduledSystem* const> systems() const {
    return app_->systems(ecs::Schedule::Tick);
  }
  /// Returns whether that changed anything.
  bool switch_system(size_t index, bool enabled);

  void list_systems(Json& json) const;
  /// The time of the ticks since the last call, and of the rest of the frame. Call it once a frame.
  void list_frame_times(Json& json, double frame_seconds);

 private:
  ecs::App* app_ = nullptr;
  std::vector<double> means_;  // Seconds, by system.
  uint32_t runs_ = 0;
  double unreported_ = 0;
};

}  // namespace shardwake::inspector
