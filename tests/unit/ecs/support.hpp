// Components and helpers that the ECS tests share.
#pragma once

#include <doctest/doctest.h>

#include <functional>
#include <ostream>
#include <string>
#include <vector>

#include "ecs/ecs.hpp"

namespace shardwake::ecs {

inline std::ostream& operator<<(std::ostream& out, Entity entity) { return out << to_string(entity); }

namespace test {

struct Position {
  float x = 0;
  float y = 0;
};
ECS_REFLECT(Position, x, y);

struct Health {
  int points = 0;
};
ECS_REFLECT(Health, points);

struct Burning {
  static constexpr Storage storage = Storage::Sparse;
  int ticks = 0;
};
ECS_REFLECT(Burning, ticks);

struct Enemy {};

struct Stunned {
  static constexpr Storage storage = Storage::Sparse;
};

struct Score {
  int value = 0;
};
ECS_REFLECT(Score, value);

/// Systems write here, so that a test can read what ran and in which order.
struct Log {
  std::string text;
};

/// Counts its living instances, and knows its own address, so that being moved as bytes would show.
template <Storage Home>
class Counted {
 public:
  static constexpr Storage storage = Home;
  static inline int living = 0;

  explicit Counted(int initial) : value(initial) { ++living; }
  Counted(const Counted& other) : value(other.value) { living += other.intact() ? 1 : 1000; }
  Counted& operator=(const Counted&) = delete;
  ~Counted() {
    living -= intact() ? 1 : 1000;
    self = nullptr;
  }

  bool intact() const { return self == this; }

  int value;
  const Counted* self = this;
  friend ECS_REFLECT(Counted, value);
};

using CountedInTable = Counted<Storage::Table>;
using CountedSparsely = Counted<Storage::Sparse>;

/// The message of the error that `action` reports, or "" if it reports none.
inline std::string error_of(const std::function<void()>& action) {
  const ErrorHandler previous =
      set_error_handler([](Error, std::string_view message) { throw std::string(message); });
  std::string message;
  try {
    action();
  } catch (const std::string& thrown) {
    message = thrown;
  }
  set_error_handler(previous);
  return message;
}

using Ids = std::vector<Entity>;

template <class... Filters>
Ids ids_in(Query<Entity, Filters...> query) {
  Ids ids;
  for (auto row : query) ids.push_back(std::get<0>(row));
  return ids;
}

template <char Letter>
void say(ResMut<Log> log) {
  log->text += Letter;
}

/// An app whose systems can `say` things.
struct LoggingApp : App {
  explicit LoggingApp(int threads = 1) : App(threads) { insert_transient(Log{}); }

  std::string said() { return std::exchange(world().resource<Log>().text, {}); }

  std::string said_in_tick() {
    tick();
    return said();
  }
};

}  // namespace test
}  // namespace shardwake::ecs
