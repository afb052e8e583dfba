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

double time_ns(const Work& work, int calls) {
  const auto start = std::chrono::steady_clock::now();
  for (int call = 0; call < calls; ++call) work();
  return std::chrono::duration<double, std::nano>(std::chrono::steady_clock::now() - start).count();
}

double median(std::vector<double> values) {
  std::sort(values.begin(), values.end());
  return values[values.size() / 2];
}

}  // namespace

void compare(const Comparison& comparison, const Work& ours, const Work& baseline, const Work& between) {
  int calls = 1;
  for (double spent = 0; spent < warm_up_ns;) {
    if (between) between();
    const double pair = time_ns(ours, calls) + time_ns(baseline, calls);
    if (pair < 2 * sample_ns) calls *= 2;
    spent += pair;
  }

  std::vector<double> ratios;
  std::vector<double> baselines;
  for (int pair = 0; pair < comparison.pairs; ++pair) {
    if (between) between();
    const bool ours_first = pair % 2 == 0;
    const double first = time_ns(ours_first ? ours : baseline, calls);
    const double second = time_ns(ours_first ? baseline : ours, calls);
    ratios.push_back(ours_first ? first / second : second / first);
    baselines.push_back(ours_first ? second : first);
  }
  const double baseline_ns = median(baselines) / calls / comparison.items;
  std::printf(R"({"target":"%s","workload":"%s","baseline":"%s","ours_ns":%.4f,"baseline_ns":%.4f})"
              "\n",
              target, comparison.workload, comparison.baseline, baseline_ns * median(ratios), baseline_ns);
  std::fflush(stdout);
}

void require_same(const char* workload, double ours, double baseline) {
  if (ours == baseline) return;
  std::fprintf(stderr, "%s: the contenders disagree (%.17g and %.17g)\n", workload, ours, baseline);
  std::exit(1);
}

}  // namespace shardwake::bench
