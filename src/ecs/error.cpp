#include "ecs/error.hpp"

#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

namespace shardwake::ecs {
namespace {

void print_error(Error /*error*/, std::string_view message) {
  std::fwrite(message.data(), 1, message.size(), stderr);
  std::fputc('\n', stderr);
}

ErrorHandler error_handler = print_error;

}  // namespace

std::string_view name_of(Error error) {
  switch (error) {
    case Error::DeadEntity: return "DeadEntity";
    case Error::DuplicateComponent: return "DuplicateComponent";
    case Error::DuplicateName: return "DuplicateName";
    case Error::HierarchyCycle: return "HierarchyCycle";
    case Error::ChangeDuringIteration: return "ChangeDuringIteration";
    case Error::AliasedAccess: return "AliasedAccess";
    case Error::MissingResource: return "MissingResource";
    case Error::NoMatch: return "NoMatch";
    case Error::SeveralMatches: return "SeveralMatches";
    case Error::UnknownLabel: return "UnknownLabel";
    case Error::ScheduleCycle: return "ScheduleCycle";
    case Error::AmbiguousOrder: return "AmbiguousOrder";
    case Error::NotCopyable: return "NotCopyable";
    case Error::NotReflected: return "NotReflected";
    case Error::ForeignSnapshot: return "ForeignSnapshot";
    case Error::Reentry: return "Reentry";
    case Error::KeptByWorld: return "KeptByWorld";
    case Error::TooManyEntities: return "TooManyEntities";
    case Error::ForeignLibrary: return "ForeignLibrary";
    case Error::DamagedSave: return "DamagedSave";
    case Error::IncompatibleSave: return "IncompatibleSave";
  }
  return {};
}

ErrorHandler set_error_handler(ErrorHandler handler) { return std::exchange(error_handler, handler); }

void fail(Error error, std::initializer_list<std::string_view> details) {
  std::string message(name_of(error));
  message += ": ";
  for (const std::string_view detail : details) message += detail;
  error_handler(error, message);
  std::abort();
}

}  // namespace shardwake::ecs
