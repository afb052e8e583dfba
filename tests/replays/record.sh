#!/usr/bin/env bash
# Records the golden runs of the latest rules version with build/native/shardwake-sim. Once a version has
# shipped, its runs are never recorded again: they are the proof that its replays still play.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
sim=../../build/native/shardwake-sim
version=$(sed -n 's/.*latest_rules_version = \([0-9]*\).*/\1/p' ../../src/game/config.hpp)

record() {
  local name=v$version-$1
  shift
  "$sim" run --pilot expert "$@" --record "$name.swrp" | tee "$name.json"
}

record classic --mode classic --seed 1 --ticks 7200
record co-op --mode voyage --seed 2 --players 4 --ticks 3600
record voyage --mode voyage --seed 1
record dodge --mode dodge --seed 1 --ticks 3600
record storm --mode storm --seed 1 --rocks 2000 --ticks 900
