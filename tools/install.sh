# What ./dev needs, and how it gets it. Sourced from the project's root.

desktop_packages=(g++ cmake ninja-build ccache libsdl2-dev libglm-dev libstb-dev doctest-dev python3-glad libfmt-dev
  nlohmann-json3-dev libtomlplusplus-dev libtinygltf-dev libcli11-dev libimgui-dev libegl-dev libopengl-dev libgles2 libgl1-mesa-dri
  fonts-dejavu-core)
test_packages=(chromium firefox-esr glslang-tools xvfb xauth xdotool imagemagick locales git file dpkg-dev)
lint_packages=(clang-format clang-tidy-19)

toolchains=${SEPIA_TOOLCHAINS:-${XDG_CACHE_HOME:-$HOME/.cache}/sepia}
imgui_backends=/usr/share/doc/libimgui-dev

say() { printf '==> %s\n' "$*" >&2; }
fail() { say "$*" && exit 1; }
have() { command -v "$1" >/dev/null; }
pinned() { sed -n "s/^$1=//p" emsdk.cfg | tr -d '\r'; }
as_root() { if [[ $EUID -eq 0 ]]; then "$@"; else sudo "$@"; fi; }

# Without a package database, this looks for what each Debian package would have brought.
is_installed() {
  if [[ $1 == libimgui-dev ]]; then
    [[ -f $imgui_backends/examples/backends/imgui_impl_sdl.cpp ]]
    return
  fi
  if have dpkg-query; then
    [[ $(dpkg-query -W -f '${db:Status-Status}\n' "$1" 2>/dev/null) == installed* ]]
    return
  fi
  local header= program=$1
  case $1 in
    libsdl2-dev) header=SDL2/SDL.h ;;
    libglm-dev) header=glm/glm.hpp ;;
    libstb-dev) header=stb/stb_image.h ;;
    doctest-dev) header=doctest/doctest.h ;;
    libfmt-dev) header=fmt/format.h ;;
    nlohmann-json3-dev) header=nlohmann/json.hpp ;;
    libtomlplusplus-dev) header=toml++/toml.h ;;
    libtinygltf-dev) header=tiny_gltf.h ;;
    libcli11-dev) header=CLI/CLI.hpp ;;
    libegl-dev | libopengl-dev) header=EGL/egl.h ;;
    ninja-build) program=ninja ;;
    python3-glad) program=glad ;;
    glslang-tools) program=glslangValidator ;;
    xvfb) program=Xvfb ;;
    xz-utils) program=xz ;;
    locales) program=localedef ;;
    dpkg-dev) program=dpkg-shlibdeps ;;
    imagemagick) program=import ;;
    ccache | libgles2 | libgl1-mesa-dri | fonts-dejavu-core) return 0 ;;
  esac
  if [[ $header ]]; then [[ -f /usr/include/$header || -f /usr/local/include/$header ]]; else have "$program"; fi
}

need_packages() {
  local package missing=()
  for package; do is_installed "$package" || missing+=("$package"); done
  ((${#missing[@]})) || return 0
  have apt-get || fail "There is no apt here. Install your system's versions of these Debian packages, then try again: ${missing[*]}"
  say "Installing with apt: ${missing[*]}"
  as_root apt-get update
  # Slim images leave out /usr/share/doc, which is where Debian keeps Dear ImGui's back ends.
  as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --reinstall --no-install-recommends \
    -o "Dpkg::Options::=--path-include=$imgui_backends/*" "${missing[@]}"
}

# conda_prefix NAME VERSION WHAT: a marker is written last, so that an interrupted install is done again.
conda_prefix() {
  local prefix=$toolchains/$1-$2 tool=conda
  [[ -f $prefix/.complete ]] && return
  have micromamba && tool=micromamba
  say "Installing $1 $2 from conda-forge with $tool, into $prefix ($3)"
  rm -rf "$prefix"
  "$tool" create --yes --prefix "$prefix" --override-channels --channel conda-forge "$1=$2"
  touch "$prefix/.complete"
}

# Exports EMSCRIPTEN, the folder that holds emcc.py. Its bin/ stays off PATH: its linker breaks native builds.
need_emscripten() {
  local version folder
  version=$(pinned EMSCRIPTEN_VERSION)
  for folder in "${EMSCRIPTEN:-}" "${EMSDK:+$EMSDK/upstream/emscripten}" "$(have em-config && em-config EMSCRIPTEN_ROOT)"; do
    [[ -n $folder && -f $folder/emcc.py ]] || continue
    # Before 3.1.58 its C++ library lacks much of C++20.
    if printf '3.1.58\n%s\n' "$(tr -d '"' <"$folder/emscripten-version.txt")" | sort --version-sort --check=silent; then
      export EMSCRIPTEN=$folder
      return
    fi
    say "The Emscripten in $folder is too old, so it is not used"
  done

  if have micromamba || have conda || [[ -f $toolchains/emscripten-$version/.complete ]]; then
    local binaryen
    binaryen=$(pinned BINARYEN_VERSION)
    conda_prefix emscripten "$version" "about 470 MB to download, 2 GB on disk"
    conda_prefix binaryen "$binaryen" "about 60 MB"
    export EMSCRIPTEN=$toolchains/emscripten-$version/lib/emscripten-$version
    # In its own settings, so that plain cmake works afterwards too.
    local setting="BINARYEN_ROOT = '$toolchains/binaryen-$binaryen'"
    grep -qxF "$setting" "$EMSCRIPTEN/.emscripten" || printf '\n%s\n' "$setting" >>"$EMSCRIPTEN/.emscripten"
    return
  fi

  # Untested: this route needs the open internet, which the project's tests do not have.
  local emsdk=$toolchains/emsdk-$version
  if [[ ! -f $emsdk/.emscripten ]]; then
    say "Installing Emscripten $version with the official emsdk, into $emsdk (about 1.5 GB; this route is untested)"
    need_packages git python3 xz-utils
    [[ -d $emsdk ]] || git clone --depth 1 https://github.com/emscripten-core/emsdk.git "$emsdk"
    "$emsdk/emsdk" install "$version"
    "$emsdk/emsdk" activate "$version"
  fi
  export EMSCRIPTEN=$emsdk/upstream/emscripten
}

# Exports ACTIONLINT. Debian has no package of it.
need_actionlint() {
  local version=1.7.7
  ACTIONLINT=$(command -v actionlint) && export ACTIONLINT && return
  have micromamba || have conda || fail "Install actionlint, or micromamba, which can fetch it. Then try again."
  conda_prefix actionlint $version "about 20 MB"
  export ACTIONLINT=$toolchains/actionlint-$version/bin/actionlint
}

# Vite needs a newer Node than some systems have. Emscripten brings one, and only its node and npm are put on PATH.
need_node() {
  local recent='const [major, minor] = process.versions.node.split(".").map(Number); process.exit(+(major * 100 + minor < 2019))'
  have node && have npm && node -e "$recent" && return
  local folder
  for folder in "$EMSCRIPTEN/../../bin" "$EMSCRIPTEN"/../../node/*/bin; do
    if [[ -x $folder/node && -e $folder/npm ]] && "$folder/node" -e "$recent"; then
      mkdir -p "$toolchains/node"
      ln -sf "$folder/node" "$folder/npm" "$toolchains/node/"
      export PATH=$toolchains/node:$PATH
      return
    fi
  done
  fail "The site needs Node.js 20.19 or later, with npm. Install it, then try again."
}
