// Saves a world or an app to bytes, and loads it on any platform. Types are found by name and so are their
// fields, so a save outlives changes to both. docs/ecs-saves.md has the format. A program that does not
// include this pays nothing for it.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ecs/ecs.hpp"

namespace shardwake::ecs {

/// Why a save was refused. Bad input is no misuse, so this is returned, and not given to the error handler.
struct LoadError {
  Error error;  // `DamagedSave` or `IncompatibleSave`.
  std::string message;
};

namespace detail {

struct SaveShape : Shape {
  /// Of a list or a text. False if it cannot hold that many.
  bool (*resize)(void* list, size_t count) = nullptr;
};

struct SaveShapes {
  template <class T>
  static constexpr const Shape* of();
};

template <class T>
bool resize_list(void* at, size_t count) {
  T& list = *static_cast<T*>(at);
  if constexpr (Optional<T>) {
    count == 0 ? list.reset() : void(list.emplace());
    return count <= 1;
  } else {
    static_assert(requires { list.resize(list.max_size()); }, "a saved list needs resize and max_size");
    if (count <= list.max_size()) list.resize(count);
    return list.size() == count;
  }
}

template <class T>
constexpr SaveShape describe_for_saves() {
  constexpr Shape shape = describe<T, SaveShapes>();
  if constexpr (shape.kind == Shape::Kind::List || shape.kind == Shape::Kind::Text) {
    return {shape, resize_list<T>};
  } else {
    return {shape};
  }
}

template <class T>
inline constexpr SaveShape save_shape_of = describe_for_saves<T>();

template <class T>
constexpr const Shape* SaveShapes::of() {
  return &save_shape_of<T>;
}

}  // namespace detail

class SaveFormat {
 public:
  static constexpr uint32_t version = 1;

  /// Lists the types that a save may hold: components and resources, and for an app its events and locals
  /// too. The library's own are always there. A field that a save lacks keeps its value in `T{}`.
  template <class... Ts>
  static SaveFormat of() {
    SaveFormat format;
    format.add<Parent, Children, Name, Groups, Transform, GlobalTransform, std::vector<Entity>, Ts...>();
    return format;
  }

  /// What a snapshot of it would hold. Reports `NotReflected` for a type that is not listed.
  std::vector<std::byte> save(const World& world) const;
  std::vector<std::byte> save(const App& app) const;

  /// As restoring that snapshot. A save that is refused changes nothing.
  [[nodiscard]] std::optional<LoadError> load(World& world, std::span<const std::byte> bytes) const;
  [[nodiscard]] std::optional<LoadError> load(App& app, std::span<const std::byte> bytes) const;

 private:
  class Saver;
  class Loader;

  struct Entry {
    const TypeInfo* type;
    const TypeInfo* as_event;
    const Shape* shape;
    void (*construct)(void* at);

    /// With the key, this stands for the type in a save.
    std::string_view name() const;
  };

  template <class T>
  void add_one() {
    static_assert(std::is_default_constructible_v<T> && std::is_copy_constructible_v<T>,
                  "a saved type needs a default constructor and a copy constructor");
    add({&type_info<T>, &detail::event_info<T>, &detail::save_shape_of<T>, [](void* at) { new (at) T{}; }});
  }

  template <class... Ts>
  void add() {
    (add_one<Ts>(), ...);
    (add_one<detail::Loss<Ts>>(), ...);
  }

  void add(const Entry& entry);
  const Entry& entry_of(const TypeInfo& type) const;
  static std::string_view stem_of(std::string_view name) { return name.substr(0, name.find('<')); }

  std::vector<Entry> entries_;  // Sorted by name and key, which unlike ids are the same in every run.
};

}  // namespace shardwake::ecs
