// Every misuse of the ECS has a name, and is reported through one replaceable handler, so the library needs
// no exceptions. A call is checked before it changes anything: a handler may throw and carry on.
#pragma once

#include <initializer_list>
#include <string_view>

namespace shardwake::ecs {

enum class Error {
  DeadEntity,
  DuplicateComponent,
  DuplicateName,
  HierarchyCycle,
  ChangeDuringIteration,
  AliasedAccess,
  MissingResource,
  NoMatch,
  SeveralMatches,
  UnknownLabel,
  ScheduleCycle,
  AmbiguousOrder,
  NotCopyable,
  NotReflected,
  ForeignSnapshot,
  Reentry,
  KeptByWorld,
  TooManyEntities,
  ForeignLibrary,
  DamagedSave,
  IncompatibleSave,
};

std::string_view name_of(Error error);

/// Receives a message such as "MissingResource: add_score needs Score". If it returns, the program aborts.
using ErrorHandler = void (*)(Error error, std::string_view message);

/// Replaces the handler of the whole process and returns the old one. The default prints to standard error.
ErrorHandler set_error_handler(ErrorHandler handler);

/// Reports `error`, with `details` joined into its message.
[[noreturn]] void fail(Error error, std::initializer_list<std::string_view> details);

}  // namespace shardwake::ecs
