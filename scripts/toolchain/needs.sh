# shellcheck shell=bash
# needs_of COMMAND [ARGUMENT...]: what check_needs looks at before a command starts.

needs_of() {
  local web="build_programs emscripten_compiler" native="build_programs compiler sdl" part
  case $1 in
    site | web | play | package | server) echo "$web" ;;
    engine | levels) echo "$web $native" ;;
    format) echo lint_programs ;;
    lint) echo "lint_programs $native" ;;
    bench | soak) echo "$web $native chromium" ;;
    fuzz) echo "build_programs sdl fuzzer" ;;
    test)
      shift
      # shellcheck disable=SC2154 # From scripts/test.sh.
      (($#)) || set -- "${test_parts[@]}"
      for part; do
        case $part in
          lint) echo "lint_programs $web $native" ;;
          native) echo "$native" ;;
          wasm) echo "$web $native" ;;
          browser) echo "$web $native chromium firefox webkit ffmpeg" ;;
          package) echo "$web $native chromium" ;;
        esac
      done
      ;;
    *) echo "$native" ;;
  esac | tr ' ' '\n' | awk '!seen[$0]++'
}
