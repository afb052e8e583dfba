// A state is a resource that holds one value of an enum. A change is asked for at any time and made between
// ticks, where the old value's exit systems and the new one's enter systems run.
#pragma once

#include "ecs/schedule/schedule.hpp"

namespace shardwake::ecs {

template <class Enum>
struct State {
  Enum current;
  std::optional<Enum> next{};

  /// Asking for the current value exits and enters it again.
  void set(Enum value) { next = value; }

  friend ECS_REFLECT(State, current, next);
};

/// The schedule that runs when a state takes this value, which includes its first.
constexpr Label on_enter(Label value) {
  value.transition = Label::Transition::Enter;
  return value;
}

constexpr Label on_exit(Label value) {
  value.transition = Label::Transition::Exit;
  return value;
}

// Conditions, for `run_if`. Any system that only reads and returns a bool is one.

template <auto Value>
bool in_state(Res<State<decltype(Value)>> state) {
  return state->current == Value;
}

template <class T>
bool resource_exists(const World& world) {
  return world.find_resource<T>() != nullptr;
}

}  // namespace shardwake::ecs
