#!/usr/bin/env bash
# Uses the ECS as an outside project would. Builds and runs examples/ against an installed copy, then against
# one fetched from a git URL, and checks that its guide quotes those examples. ecs/ has the further checks.
set -euo pipefail
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# build SOURCE FOLDER [OPTION...]
build() {
  cmake -S "$1" -B "$scratch/$2" -G Ninja --no-warn-unused-cli \
    -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 "${@:3}"
  cmake --build "$scratch/$2"
}

# Nothing may be found but threads, so any need of SDL or of another package fails the build.
try_examples() {
  build "$scratch/examples" "$@" -DCMAKE_DISABLE_FIND_PACKAGE_PkgConfig=ON -DCMAKE_DISABLE_FIND_PACKAGE_SDL2=ON
  ctest --test-dir "$scratch/$1" --output-on-failure --no-tests=error
}

# The files as they are now, committed or not, in a repository of their own.
make_repository() {
  mkdir "$1"
  cp -R "$root/CMakeLists.txt" "$root/cmake" "$root/src" "$1"
  git -C "$1" init --quiet --initial-branch main
  git -C "$1" add --all
  git -C "$1" -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit --quiet --message "The working tree"
}

check_guide() {
  node - "$root" <<'END'
const { readFileSync, readdirSync } = require("node:fs");
const read = (path) => readFileSync(`${process.argv[2]}/${path}`, "utf8");
const unindented = (text) => text.replace(/^ +/gm, "");
const examples = readdirSync(`${process.argv[2]}/examples`).filter((name) => name.endsWith(".cpp")).map((name) => unindented(read(`examples/${name}`)));
const quotes = [...(read("docs/ecs.md") + read("docs/ecs-saves.md")).matchAll(/^```cpp\n(.*?)^```/gms)].map((match) => match[1]);
if (quotes.length === 0) throw new Error("docs/ecs.md has no examples");
for (const quote of quotes)
  if (!examples.some((example) => example.includes(unindented(quote))))
    throw new Error(`The guide has code that is not in examples/:\n${quote}`);
END
}

check_guide
cp -R "$root/examples" "$scratch/examples"

build "$root" library -DSHARDWAKE_GAME=OFF
cmake --install "$scratch/library" --prefix "$scratch/prefix" >/dev/null
try_examples installed -DCMAKE_PREFIX_PATH="$scratch/prefix"
build "$root/tests/package/ecs" checks -DCMAKE_PREFIX_PATH="$scratch/prefix"
ctest --test-dir "$scratch/checks" --output-on-failure --no-tests=error --parallel 2

make_repository "$scratch/repository"
try_examples fetched -DECS_REPOSITORY="file://$scratch/repository"
