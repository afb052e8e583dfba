# shellcheck shell=bash
# ./build.sh fuzz [SECONDS]: runs each libFuzzer target in tests/fuzz for that long, ten minutes by default.
# Each corpus starts from the golden replays, a saved world, the levels and two command lines. It is kept in build/fuzz,
# as is any input that fails.

need_fuzzer() {
  if ! at_least 16 clang++ --version; then
    have_conda || fail "fuzzing needs Clang 16 or later, with libFuzzer. Install it, or install micromamba."
    install_part fuzzer-21.1 "Installing Clang with libFuzzer" install_fuzzer
  fi
}

install_fuzzer() {
  conda_create "$1" clangxx=21.1 compiler-rt=21.1
  remember_variable SHARDWAKE_FUZZ_CXX "$1/bin/clang++"
}

command_fuzz() {
  local seconds=${1:-600} source target
  [[ $seconds =~ ^[1-9][0-9]*$ ]] || fail "fuzz takes a number of seconds, not '$seconds'."
  need_build_tools
  need_sdl
  need_fuzzer
  with_progress "Configuring the fuzz build" cmake --preset sanitized -B build/fuzz -DSHARDWAKE_FUZZ=ON \
    -DCMAKE_CXX_COMPILER="${SHARDWAKE_FUZZ_CXX:-clang++}" -DCMAKE_CXX_FLAGS=-fsanitize=fuzzer-no-link
  cmake --build build/fuzz --parallel "$(getconf _NPROCESSORS_ONLN)" --target fuzzers

  for source in build/fuzz/fuzz_*; do
    target=${source##*/}
    say "Running $target for $seconds s"
    mkdir -p "build/fuzz/corpus/$target"
    cp tests/replays/*.swrp tests/unit/ecs/*.save assets/levels/*1-*.json "build/fuzz/corpus/$target"
    printf %s '--mode storm --seed=1 --ticks 2 --pilot idle --players 1 --rocks 3 --threads 4 --record a' \
      >"build/fuzz/corpus/$target/sim"
    printf %s '--size 640x360 --quality low --mouse --muted --replay a' >"build/fuzz/corpus/$target/window"
    "$source" "build/fuzz/corpus/$target" -max_total_time="$seconds" -max_len=4096 -timeout=25 -verbosity=0 \
      -print_final_stats=1 -artifact_prefix="build/fuzz/finding-$target-" || fail "$target has a finding."
  done
}
