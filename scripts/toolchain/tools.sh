# shellcheck shell=bash
# What each kind of work needs besides Emscripten. A good enough program on PATH is used as it is.

need_node() {
  local programs=(nodejs=24.10.0 node npm npx)
  if ! at_least 22.18 node --version; then
    need_from_conda "Node 22.18 or later, with npm," "${programs[@]}"
  elif ! have npm; then
    need_from_conda "npm, which this Node came without," "${programs[@]}"
  fi
}

need_npm_packages() {
  need_node
  cmp -s package-lock.json node_modules/.installed-lock && return
  # Scripts are off because this package's own `prepare` calls build.sh.
  with_progress "Installing npm packages" npm ci --ignore-scripts --include=dev --no-audit --no-fund
  cp package-lock.json node_modules/.installed-lock
}

# The headers get a prefix of their own, so that no header of the host reaches the wasm compiler.
install_headers() {
  if have_conda; then
    conda_create "$1" glm=1.0.3 doctest=2.5.2 entt=3.16.0 nlohmann_json=3.12.0
  else
    unpack_github "$1/glm" g-truc/glm refs/tags/1.0.3.tar.gz \
      6775e47231a446fd086d660ecc18bcd076531cfedd912fbd66e576b118607001
    unpack_github "$1/doctest" doctest/doctest v2.5.2.zip \
      988fd276cd1c2786790776cd8d9715766d21b45718256bff123a30379a6352a7
    unpack_github "$1/entt" skypjack/entt v3.16.0.tar.gz \
      7d7b4037b737992342049ffab14f22fa10243e01664f8c3a0657aa247ac52f71
    unpack_github "$1/json" nlohmann/json v3.12.0.tar.gz \
      4b92eb0c06d10683f7447ce9406cb97cd4b453be18d7279320f7b2f025c10187
    mkdir "$1/include"
    ln -s ../glm/glm ../doctest/doctest ../entt/src/entt ../json/include/nlohmann "$1/include"
  fi
  remember_variable SHARDWAKE_HEADERS "$1/include"
}

need_build_programs() {
  at_least 3.25 cmake --version || need_from_conda "CMake 3.25 or later" cmake=4.4.4 cmake ctest
  have ninja || need_from_conda Ninja ninja=1.13.2 ninja
  if ! have ccache && have_conda; then need_from_conda ccache ccache=4.14 ccache; fi
  installed headers-2 || have_conda || need_curl
  install_part headers-2 "Installing glm, doctest, EnTT and nlohmann/json" install_headers
  need_node
}

need_build_tools() {
  need_build_programs
  need_npm_packages # the asset cooker runs on Node
}

need_compiler() {
  local compiler=${CXX:-c++} clang gcc
  if [[ -z ${CXX:-} ]] && ! have c++; then need_from_system "GCC 12 or Clang 16, or a later one," g++; fi
  if [[ -z ${CXX:-} ]] && ! have c++; then return; fi # Only checking, so far.
  read -r clang gcc < <($compiler -E -P -x c++ - <<<'__clang_major__ __GNUC__' 2>/dev/null | grep .) || true
  [[ $clang =~ ^[0-9]+$ ]] || clang=0
  [[ $gcc =~ ^[0-9]+$ ]] || gcc=0
  ((clang >= 16 || (clang == 0 && gcc >= 12))) ||
    fail "GCC 12 or Clang 16, or a later one, is needed, and $compiler is not. CXX names another compiler."
}

need_sdl() {
  pkg-config --exists sdl2 glesv2 egl 2>/dev/null ||
    need_from_system "SDL2 with OpenGL ES" pkg-config libsdl2-dev libgles-dev libegl-dev libgl1-mesa-dri
}

need_lint_programs() {
  have git || need_from_system Git git
  # Formatting differs between major versions, so a newer one will not do.
  [[ $(clang-format --version 2>/dev/null) == *"version 21."* && $(clang-tidy --version 2>/dev/null) == *"version 21."* ]] ||
    need_from_conda "Version 21 of clang-format and clang-tidy" "clang-tools=21.1 clang-21=21.1" \
      clang-format clang-tidy # clang-21 has the built-in headers
  at_least 0.9 shellcheck --version || need_from_conda "ShellCheck 0.9 or later" shellcheck=0.11.0 shellcheck
  have actionlint || need_from_conda actionlint actionlint=1.7.12 actionlint
  need_node
}

need_linters() {
  need_lint_programs
  need_npm_packages
}

# The headless shell is Chromium without its own windows, which are slow to draw in software.
need_chromium() {
  CHROMIUM=${CHROMIUM:-$(command -v chromium-headless-shell || command -v google-chrome || true)}
  if [[ -z $CHROMIUM ]]; then
    need_from_system Chromium chromium-headless-shell
    CHROMIUM=$(command -v chromium-headless-shell)
  fi
  export CHROMIUM
}

# Debian's package is unpacked and not installed, as installing it would start a web server.
install_nginx() {
  local apt=(apt-get -qq -o "Dir::State::Lists=$1/lists" -o "Dir::Cache=$1/lists")
  mkdir -p "$1/lists/partial"
  (cd "$1" && "${apt[@]}" update && "${apt[@]}" download nginx && dpkg --extract nginx_*.deb . && rm -r lists)
  remember_path "$1/usr/sbin"
}

need_nginx() {
  have openssl || need_from_system OpenSSL openssl
  have nginx && return
  have apt-get || fail "nginx is missing. Install it with your package manager."
  install_part nginx "Unpacking nginx" install_nginx
}

# The tests start a database of their own. Debian keeps its programs off PATH.
need_postgres() {
  local folder
  if ! have initdb && ! compgen -G '/usr/lib/postgresql/*/bin/initdb' >/dev/null; then
    # PostgreSQL will not run as root, and no other user can read root's cache.
    if have_conda && ((EUID != 0)); then
      need_from_conda PostgreSQL postgresql=17 initdb postgres
    else
      need_from_system PostgreSQL postgresql
    fi
  fi
  for folder in /usr/lib/postgresql/*/bin; do have initdb || PATH=$PATH:$folder; done
}

need_ffmpeg() { have ffprobe || need_from_system "ffmpeg, to check clips" ffmpeg; }

need_virtual_display() {
  if ! have xvfb-run || ! have xdotool; then need_from_system "a virtual display" xvfb xauth xdotool libgl1-mesa-dri; fi
}

need_firefox() {
  FIREFOX=${FIREFOX:-$(command -v firefox-esr || command -v firefox || true)}
  if [[ -z $FIREFOX ]]; then
    need_from_system Firefox firefox-esr libgl1 libegl1 libpci3
    FIREFOX=$(command -v firefox-esr)
  fi
  export FIREFOX
  need_virtual_display # Firefox has no WebGL without one
}

need_webkit() {
  have WebKitWebDriver || need_from_system WebKit webkit2gtk-driver
  need_virtual_display
}
