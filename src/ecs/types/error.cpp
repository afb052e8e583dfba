#include "ecs/types/error.hpp"

#include <cstdio>
#include <cstdlib>
#include <string>
#include <utility>

#include "ecs/types/type_name.hpp"

namespace shardwake::ecs {
namespace {

void print_error(Error /*error*/, std::string_view message) {
  std::fwrite(message.data(), 1, message.size(), stderr);
  std::fputc('\n', stderr);
}

ErrorHandler error_handler = print_error;

}  // namespace

std::string_view name_of(Error error) {
  std::string_view names = enumerator_names<Error>;
  for (int i = 0; i < static_cast<int>(error); ++i) names.remove_prefix(names.find(',') + 1);
  return names.substr(0, names.find(','));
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
