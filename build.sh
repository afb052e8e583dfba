#!/usr/bin/env bash
# The one entry point. Each command installs what it needs, then runs.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"

source scripts/env.sh
source scripts/toolchain/install.sh
source scripts/toolchain/tools.sh
source scripts/toolchain/emscripten.sh
source scripts/toolchain/needs.sh
source scripts/lint.sh
source scripts/test.sh
source scripts/fuzz.sh
source scripts/online.sh

usage() {
  cat <<'END'
Usage: ./build.sh COMMAND

  play [FLAG...]   build the site, serve it on this machine with rooms and boards, and open it; the flags are the server's
  web              build the site in dist/, and build/web/shardwake-sim.js
  site             build only the site
  native           build build/native/shardwake and build/native/shardwake-sim
  engine           install the engine, for games of your own, in build/engine/
  server           build build/server/shardwake-server.js, which serves the site, online rooms and boards
  test [PART...]   run the tests; the parts are lint, native, wasm, browser, online and package
  bench            run the benchmarks, print a table and write build/bench.json
  package          make the npm tarball, the zip and the single HTML file in build/package/
  format [PATH...] format the sources
  lint [PATH...]   run the linters and the type checker
  soak [SEEDS [MINUTES]]
                   audit 1000 seeds natively and as wasm, play as many online matches, then use Chromium at random for 30 minutes
  balance [SEEDS [PART...]]
                   let the bots play 100 seeds of each kind of run, and check the targets of docs/balance.md
  levels [DAYS]    prove the sixty levels, and ten years of Daily shots
  medals [SEEDS]   set the medals' scores from what the bots make on 25 seeds
  golden           verify every golden replay natively
  coverage         measure how much of src/game the golden replays run
  fuzz [SECONDS]   fuzz each parser
  pictures         take the README's pictures anew
END
}

cores() { getconf _NPROCESSORS_ONLN; }

# configure PRESET. Once is enough: Ninja runs CMake again when it must.
configure() {
  need_build_tools
  if [[ $1 == web* ]]; then
    need_emscripten
  else
    need_compiler
    need_sdl
  fi
  # A build folder made with a toolchain that has since moved would fail in obscure ways.
  local stamp=build/$1/toolchain.txt toolchain
  toolchain=$(echo "$PWD" "$SHARDWAKE_HEADERS" && command -v cmake ninja node && if [[ $1 == web* ]]; then command -v em++; fi)
  [[ -f $stamp && $(<"$stamp") == "$toolchain" ]] && return
  with_progress "Configuring the $1 build" cmake --preset "$1" --fresh
  echo "$toolchain" >"$stamp"
}

# compile PRESET TARGET...
compile() {
  configure "$1"
  say "Compiling for $1: ${*:2}"
  cmake --build "build/$1" --parallel "$(cores)" --target "${@:2}"
}

command_site() {
  compile web shardwake-engine-parts
  node scripts/site.ts
}

command_web() {
  compile web shardwake-sim
  command_site
}

command_native() { compile native shardwake shardwake-sim; }

command_engine() {
  local preset
  for preset in native web; do compile "$preset" shardwake_shell; done
  node scripts/bundle-shell.ts
  for preset in native web; do cmake --install "build/$preset" --prefix "$PWD/build/engine/$preset" >/dev/null; done
  say "The engine is in build/engine/. docs/tutorial.md makes a game with it."
}

command_play() {
  command_site
  compile web shardwake-verifier
  exec node scripts/play.ts "$@"
}

command_pictures() {
  compile native shardwake-pictures
  node scripts/pictures.ts
}

command_medals() {
  compile native shardwake-sim
  node scripts/medals.ts "$@"
  command_format assets/medals.json
}

command_package() {
  command_site
  command_server
  node scripts/package.ts
}

command_bench() {
  compile native shardwake-bench
  compile web shardwake-bench shardwake-long-match
  compile web-scalar shardwake-bench
  need_chromium
  command_site
  node scripts/bench.ts
  node tests/bench/start-up.ts
  node tests/bench/frames.ts
  node tests/bench/levels.ts
  node tests/bench/online.ts
  command_server
  node tests/bench/server-load.ts
  need_nginx
  node tests/bench/nginx-load.ts
  need_postgres
  node tests/bench/boards.ts
}

command_format() {
  need_linters
  format_sources "$@"
}

command_lint() {
  need_linters
  say "Linting"
  lint_quickly "$@"
  compile native shardwake_cooked shardwake_levels shardwake_words shardwake_render # for the headers that they generate
  say "Running clang-tidy"
  node scripts/tidy.ts "$@"
}

case ${1:-} in
  -h | --help | help) usage ;;
  *)
    if declare -F "command_${1:-}" >/dev/null; then
      # shellcheck disable=SC2046 # One word for each need.
      check_needs $(needs_of "$@")
      "command_$1" "${@:2}"
    else
      echo "build.sh: ${1:+unknown command: }${1:-a command is needed}" >&2
      usage >&2
      exit 2
    fi
    ;;
esac
