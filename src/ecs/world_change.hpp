// The two scopes in which the world runs code that is not its own. Only the library includes this.
#pragma once

#include "ecs/mishaps.hpp"
#include "ecs/world.hpp"

namespace shardwake::ecs {

/// While one lives, objects may be half moved: the structure is locked, and they cannot be read.
class World::Busy {
 public:
  explicit Busy(World& world) : world_(&world) { ++world.busy_; }
  Busy(const Busy&) = delete;
  Busy& operator=(const Busy&) = delete;
  ~Busy() { --world_->busy_; }

 private:
  World* world_;
};

/// One structural change that may run hooks, constructors or destructors.
class World::Change : public detail::Mishaps {
 public:
  explicit Change(World& world) : world_(&world), queued_(world.commands_.queue_.size()) {}

  /// Applies what they queued, and throws what they threw.
  void finish(bool hooked = false) const {
    if (hooked || world_->commands_.queue_.size() != queued_) world_->commands_.apply();
    rethrow();
  }

 private:
  World* world_;
  uint32_t queued_;
};

}  // namespace shardwake::ecs
