#include "app/web/bridge/kinds.hpp"

#include <algorithm>

namespace shardwake::app::web {

std::string page_name(std::string_view name) {
  constexpr char lower_case = 'a' - 'A';
  std::string camel;
  for (size_t i = 0; i < name.size(); ++i) {
    if (i == 0) camel += static_cast<char>(name[i] | lower_case);
    if (i > 0 && name[i] != '_')
      camel += name[i - 1] == '_' ? static_cast<char>(name[i] & ~lower_case) : name[i];
  }
  return camel;
}

std::vector<std::string> page_names(std::string_view names) {
  std::vector<std::string> all;
  while (!names.empty()) {
    all.push_back(page_name(names.substr(0, names.find(','))));
    names.remove_prefix(std::min(names.find(','), names.size() - 1) + 1);
  }
  return all;
}

}  // namespace shardwake::app::web
