# shellcheck shell=bash
# The parts of `./build.sh test`. Each builds what it needs, so each also runs alone.

test_parts=(lint native wasm browser online package)

run_ctest() { ctest --test-dir "build/$1" --output-on-failure --no-tests=error --parallel "$(cores)"; }

# A hook that fails skips the later ones, and what they would have closed must not keep the run waiting.
node_test=(node --test --test-reporter=spec --test-force-exit)
# Otherwise the display restarts whenever its last client leaves, and turns away the next.
on_display=(xvfb-run --auto-servernum "--server-args=-screen 0 1280x1024x24 -noreset")
run_node_tests() { "${node_test[@]}" --test-concurrency="$(cores)" "$@"; }

test_lint() {
  configure web # so that clang-tidy sees the files that only the web build has
  command_lint .
}

test_native() {
  compile sanitized unit_tests
  say "Running the native tests under ASan and UBSan"
  run_ctest sanitized
}

test_wasm() {
  compile web unit_tests shardwake-sim
  command_golden
  command_balance 2
  say "Running the tests as wasm, and comparing its hashes with the native ones"
  run_ctest web
  run_node_tests 'tests/parity/*.test.ts' 'tests/web/*.test.ts'
}

test_browser() {
  need_chromium
  need_firefox
  need_webkit
  need_ffmpeg
  compile native shardwake shardwake-sim shardwake-pictures
  compile web shardwake-sim
  command_package
  say "Playing in Chromium, Firefox, WebKit and the native window"
  run_node_tests 'tests/browser/*.test.ts' 'tests/pictures/*.test.ts'
  # One at a time, since windows on one display take the keyboard from each other.
  "${on_display[@]}" "${node_test[@]}" --test-concurrency=1 'tests/display/*.test.ts'
}

test_package() {
  need_chromium
  need_virtual_display
  command_package
  command_engine
  say "Using the packages from outside the checkout"
  bash tests/package/ecs.sh
  run_node_tests 'tests/package/*.test.ts'
}

command_test() {
  local part parts=("$@") began
  ((${#parts[@]})) || parts=("${test_parts[@]}")
  for part in "${parts[@]}"; do
    [[ " ${test_parts[*]} " == *" $part "* ]] || fail "there is no test part called $part. They are: ${test_parts[*]}."
  done
  for part in "${parts[@]}"; do
    began=$SECONDS
    "test_$part"
    say "The $part tests passed in $((SECONDS - began)) s"
  done
}

command_golden() {
  compile native shardwake-sim
  say "Verifying the golden replays"
  node --test-reporter=spec tests/replays/golden.test.ts
}

command_balance() {
  compile native shardwake-balance
  say "Letting the bots play"
  build/native/shardwake-balance "$@"
}

command_levels() {
  local folder=build/levels file
  compile native shardwake-levels shardwake-sim
  compile web shardwake-sim
  rm -rf "$folder"
  mkdir "$folder"
  say "Solving every level, and the Daily shots"
  build/native/shardwake-levels "$folder" "$@"
  say "Verifying each solution natively and as wasm"
  for file in "$folder"/*.swrp; do
    build/native/shardwake-sim verify "$file" >"$folder/native.json"
    node build/web/shardwake-sim.js verify "$file" | diff "$folder/native.json" -
  done
}

command_coverage() {
  if ! have g++ || ! have gcov; then need_from_system "GCC and gcov" g++; fi
  compile coverage shardwake-sim
  find build/coverage -name '*.gcda' -delete
  say "Playing the golden replays"
  node --test-reporter=dot tests/replays/golden.test.ts build/coverage/shardwake-sim "$@"
  node scripts/coverage.ts
}

command_soak() {
  local seeds=${1:-1000} minutes=${2:-30}
  [[ $seeds =~ ^[1-9][0-9]*$ && $minutes =~ ^[0-9]+$ ]] || fail "soak takes a number of seeds and a number of minutes."
  need_chromium
  compile sanitized shardwake-soak
  compile web shardwake-soak
  command_site
  say "Auditing $seeds seeds under ASan and UBSan, then as wasm"
  build/sanitized/shardwake-soak 1 "$seeds" >build/soak.txt || fail "a run broke: see build/soak.txt."
  node build/web/shardwake-soak.js 1 "$seeds" | diff build/soak.txt -
  soak_online "$seeds"
  say "Using the game at random for $minutes minutes"
  SOAK_MINUTES=$minutes run_node_tests tests/browser/monkey.test.ts
}
