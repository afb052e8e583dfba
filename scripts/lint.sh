# shellcheck shell=bash
# The formatters, the linters and the type checker. Warnings are errors.

# sources PATTERN [PATH...]: the project's files that match, each ended by a NUL.
sources() {
  local pattern=$1
  shift
  git ls-files -z --cached --others --exclude-standard -- "$@" | { grep -zE "$pattern" || true; }
}

format_sources() {
  sources '\.[ch]pp$' "$@" | xargs -0r clang-format -i
  npx biome check --write --error-on-warnings --no-errors-on-unmatched "${@:-.}"
}

# Everything but clang-tidy, which is slow enough to deserve a step of its own.
lint_quickly() {
  sources '\.[ch]pp$' "$@" | xargs -0r clang-format --dry-run -Werror
  sources '\.sh$|^\.ci/run$' "$@" | xargs -0r shellcheck --external-sources
  sources '^\.github/workflows/' "$@" | xargs -0r actionlint
  npx biome ci --error-on-warnings --no-errors-on-unmatched --colors=off "${@:-.}"
  npx tsc
  node scripts/check-layers.ts
}
