#include "measure.hpp"

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <vector>

namespace shardwake::bench {
namespace {

#ifdef __EMSCRIPTEN__
constexpr const char* target = "wasm";
#else
constexpr const char* target = "native";
#endif

constexpr double sample_ns = 1e6;
constexpr double warm_up_ns = 3e8;  // Long enough for a wasm engine to bring in its optimising compiler.

}  // namespace

double time_ns(const Work& work, int calls) {
  const auto start = std::chrono::steady_clock::now();
  for (int call = 0; call < calls; ++call) work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

void report(const Comparison& comparison, double ours_ns, double baseline_ns) {
  std::printf(R"({"target":"%s","workload":"%s","baseline":"%s","ours_ns":%.4f,"baseline_ns":%.4f})", target,
              comparison.workload, comparison.baseline, ours_ns / comparison.items,
              baseline_ns / comparison.items);
  std::puts("");
  std::fflush(stdout);
}

void compare(const Comparison& comparison, const Work& ours, const Work& baseline, const Work& between,
             const Work& between_baselines) {
  int calls = 1;
  const auto time_ours = [&] {
    if (between) between();
    return time_ns(ours, calls) / calls;
  };
  const auto time_baseline = [&] {
    if (between_baselines) between_baselines();
    return time_ns(baseline, calls * comparison.baseline_repeats) / (calls * comparison.baseline_repeats);
  };

  for (double spent = 0; spent < warm_up_ns;) {
    const double pair = calls * (time_ours() + time_baseline());
    if (pair < 2 * sample_ns && !between) calls *= 2;
    spent += pair;
  }

  std::vector<double> ratios;
  std::vector<double> baselines;
  for (int pair = 0; pair < comparison.pairs; ++pair) {
    const bool ours_first = pair % 2 == 0;
    const double first = ours_first ? time_ours() : time_baseline();
    const double second = ours_first ? time_baseline() : time_ours();
    ratios.push_back(ours_first ? first / second : second / first);
    baselines.push_back(ours_first ? second : first);
  }
  report(comparison, median(baselines) * median(ratios), median(baselines));
}

void keep(std::initializer_list<const void*> /*results*/) {}

void require_same(const char* workload, double ours, double baseline) {
  if (ours == baseline) return;
  std::fprintf(stderr, "%s: the contenders disagree (%.17g and %.17g)\n", workload, ours, baseline);
  std::exit(1);
}

}  // namespace shardwake::bench
