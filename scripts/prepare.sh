#!/usr/bin/env bash
# npm runs this after it installs a clone's own dependencies, as it does to install the package from a git URL.
# It has to build only then: in a checkout that someone works in, build.sh does the building.
set -euo pipefail
cd "$(dirname "$0")/.."
[[ -d build || -f dist/shardwake.js ]] && exit
cp package-lock.json node_modules/.installed-lock
./build.sh server
exec ./build.sh site
