#!/usr/bin/env bash
# Records the golden runs of the latest rules version with build/native/shardwake-sim. Once a version has
# shipped, its runs are never recorded again: they are the proof that its replays still play.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
sim=../../build/native/shardwake-sim
shipped=3
version=$(sed -n 's/.*latest_rules_version = \([0-9]*\).*/\1/p' ../../src/game/model/config.hpp)
if ((version <= shipped)); then
  echo "record.sh: rules version $version has shipped, so its runs stay as they are." >&2
  exit 1
fi

record() {
  local name=v$version-$1.swrp result
  shift
  [[ $1 == solve ]] || set -- run --pilot expert "$@"
  result=$("$sim" "$@" --record "$name" | sed 's/,"margin":[0-9.]*//') || exit
  echo "  \"$name\": $result"
}

rows=$(
  sed -n -e "/^  \"v$version-/d" -e 's/^\(  ".*}\),\{0,1\}$/\1/p' results.json
  record classic --mode classic --seed 1 --ticks 7200
  record co-op --mode voyage --seed 2 --players 4
  record voyage --mode voyage --seed 1
  record voyage-heron --mode voyage --seed 3 --ship heron --shop iron
  record voyage-wraith --mode voyage --seed 4 --ship wraith --shop frost --difficulty 0
  record voyage-swift --mode voyage --seed 5 --ship swift --shop ember --difficulty 0
  record voyage-swarm --mode voyage --seed 6 --shop swarm --difficulty 0
  record voyage-hardest --mode voyage --seed 7 --shop shatter --difficulty 6
  record voyage-keys --mode voyage --seed 8 --hands keys
  record endless --mode voyage --seed 9 --hands keys --difficulty 2 --endless --ticks 54000
  record duel --mode duel --seed 1 --players 4
  record dodge --mode dodge --seed 1
  record storm --mode storm --seed 1 --rocks 2000
  record timed --mode voyage --seed 10 --seconds 45
  record timed-duel --mode duel --seed 2 --players 2 --seconds 40
  for level in four-doors right-of-way daisy-chain cradle hall-of-mirrors ouroboros windmill level-crossing \
    prism backlash needle bloodhound both-barrels warhead hoarfrost cannonball slag phoenix; do
    record "trick-$level" solve "$level"
  done
  # Nine days in a row have each figure. A Daily shot's result names its date only while the date still makes it.
  for day in 1 2 3 4 5 6 7 8 9; do record "daily-shot-$day" solve "2027010$day"; done
)
printf '{\n%s\n}\n' "${rows//$'\n'/$',\n'}" | tee results.json
