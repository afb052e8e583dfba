// What a session announces as it happens, to the application, the inspector and the page.
#pragma once

#include <cstdint>
#include <vector>

namespace shardwake::app {

enum class Event : uint8_t {
  NewGame,  // Session::game() is another object.
  Jump,     // The game has changed other than by its next tick: a seek, a step back or an edit.
  Tick,
  Phase,  // Also when a run or a replay gives way to another.
  Start,  // Of a run that is flown, from its first tick or from a later one.
  Pause,
  Resume,
  Score,
  Wave,
  Gameover,
};

class Listener {
 public:
  /// Called in the middle of the session's work, so it may look at the session but not command it.
  virtual void hear(Event event) = 0;

 protected:
  ~Listener() = default;
};

class Announcer {
 public:
  void add(Listener& listener) { listeners_.push_back(&listener); }
  void remove(Listener& listener) { std::erase(listeners_, &listener); }

  template <class... Events>
  void announce(Events... events) const {
    for (const Event event : {events...})
      for (Listener* listener : listeners_) listener->hear(event);
  }

 private:
  std::vector<Listener*> listeners_;
};

}  // namespace shardwake::app
