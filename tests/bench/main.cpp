// shardwake-bench [WORKLOAD...] runs the named workloads, or all of them, and prints a line of JSON for each.
#include <algorithm>
#include <cstdio>
#include <vector>

#include "measure.hpp"

int main(int argc, char** argv) {
  using namespace shardwake::bench;
  std::vector<Workload> all;
  for (const auto group :
       {array_workloads(), bulk_workloads(), entt_workloads(), storm_workloads(), online_workloads()})
    all.insert(all.end(), group.begin(), group.end());

  std::vector<Workload> chosen;
  for (const char* name : std::span(argv + 1, argv + argc)) {
    const auto found = std::ranges::find(all, name, &Workload::name);
    if (found == all.end()) {
      std::fprintf(stderr, "There is no workload called %s.\n", name);
      return 2;
    }
    chosen.push_back(*found);
  }
  for (const Workload& workload : chosen.empty() ? all : chosen) workload.run();
}
