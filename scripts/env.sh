# shellcheck shell=bash
# Puts what build.sh has installed on PATH. Source it to run cmake, ninja or em++ by hand.
# The toolchain lives in the user's cache folder, so that every clone shares it.

SHARDWAKE_CACHE=${SHARDWAKE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/shardwake}
export SHARDWAKE_CACHE

# Each finished install leaves a file of the variables that it needs.
for shardwake_settings in "$SHARDWAKE_CACHE"/installed/*.sh; do
  # shellcheck source=/dev/null
  if [[ -f $shardwake_settings ]]; then source "$shardwake_settings"; fi
done
unset shardwake_settings

# Relative paths in the compiler cache let clones share it too.
CCACHE_BASEDIR=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
export CCACHE_BASEDIR CCACHE_NOHASHDIR=true CCACHE_DIR=$SHARDWAKE_CACHE/ccache
