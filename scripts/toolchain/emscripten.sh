# shellcheck shell=bash
# Emscripten with its SDL2 port: the user's own if it is version 4 or later, else conda-forge's, else emsdk's.

emscripten_version=4.0.9

install_conda_emscripten() {
  conda_create "$1/emscripten" "emscripten=$emscripten_version"
  # That package pins Binaryen 117, which rejects the flags that em++ passes when it optimises.
  conda_create "$1/binaryen" binaryen=121
  # Not the prefix's bin, whose linker, Python and Node would hide the system's.
  remember_path "$1/emscripten/lib/emscripten-$emscripten_version"
  remember_variable EMSDK_PYTHON "$1/emscripten/bin/python3"
  remember_variable EM_BINARYEN_ROOT "$1/binaryen"
  remember_variable EMCC_CFLAGS -Wno-version-check
}

install_emsdk() {
  unpack_github "$1" emscripten-core/emsdk refs/tags/4.0.23.tar.gz \
    a91a4c1f42dbb0345faac093161e27d43e9b6964840d8c8d80976ab8d3eaf2d3
  "$1/emsdk" install "$emscripten_version"
  "$1/emsdk" activate "$emscripten_version"
  remember_path "$1/upstream/emscripten"
}

debian_mirror() { apt-get indextargets --no-release-info --format "\$(REPO_URI)" 2>/dev/null | grep '/debian/$' | sed -n 1p; }

# The port downloads SDL from GitHub. Debian 13 ships the same series, so a Debian machine fetches it
# from its own mirror, through private package lists that leave the system as it is.
install_sdl_source_from_debian() {
  local apt=$1 port=$2 tarball=libsdl2_2.32.4+dfsg.orig.tar.gz
  local private=(-qq "-oDir::Etc::SourceList=$apt/sources.list" -oDir::Etc::SourceParts=/dev/null
    "-oDir::State::Lists=$apt/lists" "-oDir::Cache=$apt/cache")
  mkdir -p "$apt/lists/partial" "$apt/cache/archives/partial" "$port/SDL-release-2.32.0"
  cd "$apt" || return
  echo "deb-src [signed-by=/usr/share/keyrings/debian-archive-keyring.gpg] $(debian_mirror) trixie main" >sources.list
  if apt-get "${private[@]}" update && apt-get "${private[@]}" source --download-only libsdl2 &&
    sha256sum -c <<<"d364cded8bf41f3f503014d3fb6473f1a7077ff468da1638dae4a6bec6ef2277  $tarball"; then
    # Unpacked where the port expects its download. EMCC_LOCAL_PORTS would warn at every compile.
    tar xzf "$tarball" -C "$port/SDL-release-2.32.0" --strip-components=1 SDL2-2.32.4/{src,include,LICENSE.txt}
    echo https://github.com/libsdl-org/SDL/archive/release-2.32.0.zip >"$port/.emscripten_url"
  fi # Otherwise the port falls back on its own download.
  rm -rf "$apt"
}

# Emscripten builds SDL and its system libraries at the first link. Doing that here gives it a progress line.
build_system_libraries() {
  mkdir -p "$1"
  echo 'int main() { delete new int; }' >"$1/empty.cpp"
  em++ -O2 --use-port=sdl2 -sMAX_WEBGL_VERSION=2 -sMIN_WEBGL_VERSION=2 "$1/empty.cpp" -o "$1/empty.js"
}

need_emscripten_compiler() {
  at_least 4.0 em++ --version && return
  local installer=install_emsdk machine
  machine=$(uname -sm)
  # conda-forge has no Emscripten for Arm Linux.
  if have_conda && [[ $machine == "Linux x86_64" || $machine == Darwin* ]]; then
    installer=install_conda_emscripten
  elif [[ $machine =~ ^(Linux|Darwin)\ (x86_64|aarch64|arm64)$ ]]; then
    need_curl
    have python3 || need_from_system "Python 3" python3
    have xz || [[ $machine == Darwin* ]] || need_from_system xz xz-utils
  else
    fail "Emscripten 4 or later is needed on PATH: it has no ready-made build for $machine."
  fi
  install_part "emscripten-$emscripten_version" "Installing Emscripten $emscripten_version" "$installer"
}

need_emscripten() {
  need_emscripten_compiler
  local version
  version=$(em++ -dumpversion | cut -d- -f1)
  if ! installed "emscripten-$emscripten_version"; then
    export EM_CACHE=$SHARDWAKE_CACHE/emscripten-cache-$version # The user's own install stays untouched.
  fi
  if [[ $version == "$emscripten_version" ]] && ! installed sdl-source-2.32 && [[ -n $(debian_mirror) ]]; then
    install_part sdl-source-2.32 "Fetching SDL2's source" install_sdl_source_from_debian "$(em-config CACHE)/ports/sdl2"
  fi
  install_part "system-libraries-$version" "Building SDL2 and the C++ library for wasm (once, a few minutes)" build_system_libraries
}
