# shellcheck shell=bash
# How a part of the toolchain gets into the cache folder. A part counts as installed only once its
# settings file exists, so an interrupted install picks up at the part that it was on.

say() { printf '==> %s\n' "$*" >&2; }

fail() {
  printf 'build.sh: %s\n' "$*" >&2
  exit 1
}

have() { command -v "$1" >/dev/null; }

# at_least VERSION COMMAND...: whether the first version number that COMMAND prints is that new.
at_least() {
  local wanted=$1 found
  shift
  have "$1" || return 1
  found=$("$@" 2>/dev/null | grep -Eo '[0-9]+\.[0-9]+(\.[0-9]+)?' | sed -n 1p) || return 1
  [[ $(printf '%s\n' "$wanted" "$found" | sort -V | sed -n 1p) == "$wanted" ]]
}

# with_progress TITLE COMMAND...: runs a long step with a dot every few seconds; its output shows if it fails.
with_progress() {
  local title=$1 log dots status=0
  shift
  log=$(mktemp)
  printf '==> %s ' "$title" >&2
  (while sleep 3 && kill -0 $$; do printf . >&2; done) >/dev/null &
  dots=$!
  # Not in a condition, where bash would ignore the step's own failures.
  set +e
  (
    set -e
    "$@"
  ) >"$log" 2>&1
  status=$?
  set -e
  kill "$dots"
  wait "$dots" 2>/dev/null || true
  echo >&2
  ((status == 0)) || tail -n 30 "$log" >&2
  rm -f "$log"
  ((status == 0)) || fail "this step failed: $title. Run the same command again to retry it."
}

installed() { [[ -f $SHARDWAKE_CACHE/installed/$1.sh ]]; }

# install_part NAME TITLE FUNCTION ARGUMENTS...: calls FUNCTION with an empty folder, unless NAME is installed.
# NAME carries the version, so that a new pin installs anew.
install_part() {
  local name=$1 title=$2 installer=$3
  shift 3
  installed "$name" && return
  local folder=$SHARDWAKE_CACHE/$name settings=$SHARDWAKE_CACHE/installed/$name.partial
  mkdir -p "$SHARDWAKE_CACHE/installed"
  {
    if have flock; then flock 9; fi # Another build may be installing the same part.
    if ! installed "$name"; then
      rm -rf "$folder"
      : >"$settings"
      with_progress "$title" "$installer" "$folder" "$@" 9>&-
      mv "$settings" "${settings%.partial}.sh"
    fi
  } 9>"$SHARDWAKE_CACHE/installed/lock"
  # shellcheck source=/dev/null
  source "${settings%.partial}.sh"
}

# For installers: what env.sh should set once this part is in place.
remember_variable() { printf 'export %s=%q\n' "$1" "$2" >>"$settings"; }
remember_path() { printf 'export PATH=%q:%s\n' "$1" "\$PATH" >>"$settings"; }

conda_client() { command -v micromamba || command -v mamba || command -v conda; }

have_conda() { conda_client >/dev/null; }

conda_create() {
  local prefix=$1
  shift
  "$(conda_client)" create --yes --quiet --prefix "$prefix" --override-channels --channel conda-forge "$@"
}

# conda_programs FOLDER "PACKAGE..." PROGRAM...: only the named programs reach PATH, not their dependencies'.
conda_programs() {
  local folder=$1 packages program
  read -ra packages <<<"$2"
  shift 2
  conda_create "$folder/env" "${packages[@]}"
  mkdir "$folder/bin"
  for program; do ln -s "$folder/env/bin/$program" "$folder/bin/$program"; done
  remember_path "$folder/bin"
}

# need_from_conda WHAT "PACKAGE=VERSION..." PROGRAM...: WHAT names the least that would do.
need_from_conda() {
  local what=$1 package=${2%% *}
  shift
  have_conda || fail "$what is needed. Install it, or install micromamba and build.sh will fetch it."
  install_part "${package/=/-}" "Installing ${package/=/ }" conda_programs "$@"
}

# need_from_system WHAT DEBIAN_PACKAGE...: the only step that may need root.
need_from_system() {
  local what=$1 as_root=(env DEBIAN_FRONTEND=noninteractive)
  shift
  if ! have apt-get; then
    fail "$what is missing. Install it with your package manager (Debian calls it: $*)."
  elif ((EUID != 0)); then
    sudo -n true 2>/dev/null || say "Installing $what needs root"
    if ! have sudo || ! sudo -v; then fail "$what is missing. As root, run: apt-get install $*"; fi
    as_root=(sudo "${as_root[@]}")
  fi
  with_progress "Reading the package lists" "${as_root[@]}" apt-get update -qq
  with_progress "Installing $what" "${as_root[@]}" apt-get install -y -qq --no-install-recommends "$@"
}

need_curl() { have curl || need_from_system curl curl ca-certificates; }

# unpack_github FOLDER OWNER/REPOSITORY ARCHIVE SHA256: FOLDER becomes the archive's one top folder.
unpack_github() {
  local address=https://github.com/$2/archive/$3 work=$1.download found
  mkdir -p "$work/unpacked"
  curl -fsSL -o "$work/archive" "$address"
  found=$(cmake -E sha256sum "$work/archive")
  [[ ${found%% *} == "$4" ]] || fail "$address fails its checksum: it is ${found%% *}, and should be $4."
  cmake -E chdir "$work/unpacked" cmake -E tar xf ../archive
  mv "$work/unpacked"/* "$1"
  rm -r "$work"
}

# check_needs NEED...: goes through each need_NEED with every install left out, and names at once all that
# build.sh could not supply. Nobody should learn that after a long download.
check_needs() {
  local missing
  missing=$(
    # shellcheck disable=SC2317,SC2329 # The need_ functions call these.
    {
      install_part() { :; }
      with_progress() { :; }
      fail() { echo "  - $*"; }
    }
    for need; do "need_$need" || true; done | awk '!seen[$0]++'
  )
  [[ -z $missing ]] || fail "nothing was downloaded, as this must be put right first:"$'\n'"$missing"
}
