// A shared machine changes speed from one second to the next. So two contenders take turns in samples of a
// few milliseconds, and the result is the median of the ratios within each pair.
#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace shardwake::bench {

using Work = std::function<void()>;

struct Comparison {
  const char* workload;
  const char* baseline;
  double items;  // What one call handles. Times are given for each item.
  int pairs = 201;
  int baseline_repeats = 1;  // Calls for each one of ours, where the baseline is much the shorter.
};

double time_ns(const Work& work, int calls);
double median(std::vector<double> values);

/// Prints one line of JSON.
void report(const Comparison& comparison, double ours_ns, double baseline_ns);

/// Measures and reports. `between` runs, untimed, before each call of ours, and `between_baselines` likewise.
void compare(const Comparison& comparison, const Work& ours, const Work& baseline, const Work& between = {},
             const Work& between_baselines = {});

/// Makes the compiler write what these point to.
void keep(std::initializer_list<const void*> results);

/// Ends the program unless both contenders came to the same result.
void require_same(const char* workload, double ours, double baseline);

struct Workload {
  std::string_view name;
  void (*run)();
};

std::span<const Workload> array_workloads();
std::span<const Workload> bulk_workloads();
std::span<const Workload> entt_workloads();
std::span<const Workload> storm_workloads();
std::span<const Workload> online_workloads();

}  // namespace shardwake::bench
