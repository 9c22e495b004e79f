# shellcheck shell=bash
# Finds the tools that ./dev needs, and installs those that are missing. Sourced by ./dev.

RUST_VERSION=1.96.0
# Outside the checkout, so that clones share it.
CACHE=${VOLUND_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/volund}

say() { echo "dev: $*" >&2; }
give_up() { say "$*"; exit 1; }
has() { command -v "$1" >/dev/null 2>&1; }

# conda_install FOLDER PACKAGE...
conda_install() {
  local folder=$CACHE/$1
  shift
  has micromamba || return 1
  say "installing $* from conda-forge"
  micromamba create --yes --quiet --prefix "$folder" --override-channels -c conda-forge "$@" >&2 || return 1
  PATH=$folder/bin:$PATH
}

# apt_install PACKAGE...
apt_install() {
  local as_root=()
  has apt-get || return 1
  if [ "$(id -u)" != 0 ]; then
    has sudo || return 1
    as_root=(sudo)
  fi
  say "installing $* with apt-get"
  ${as_root[@]+"${as_root[@]}"} apt-get update -qq >&2 &&
    ${as_root[@]+"${as_root[@]}"} env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@" >&2
}

has_rust() {
  has cargo && [ -d "$(rustc --print target-libdir --target wasm32-unknown-unknown 2>/dev/null)" ] &&
    cargo clippy --version >/dev/null 2>&1 && cargo fmt --version >/dev/null 2>&1 &&
    [ "$(rustc --version | cut -d . -f 2)" -ge 88 ]
}

need_rust() {
  local folder
  for folder in "$CACHE"/*/bin; do
    [ ! -d "$folder" ] || PATH=$folder:$PATH
  done
  has_rust && return
  has rustup && { rustup target add wasm32-unknown-unknown && rustup component add clippy rustfmt; } >/dev/null 2>&1 && has_rust && return
  conda_install conda "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" ||
    give_up "needs Rust 1.88 or later with the wasm32-unknown-unknown target. Install rustup (https://rustup.rs) or micromamba, or run 'rustup update'."
}

need_node() {
  { has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } || conda_install node nodejs=22 ||
    give_up "needs Node.js 20 or later (https://nodejs.org)."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
}

need_page_tools() {
  need_rust
  need_node
}

# Installs those that are missing, if it can. The tests skip what still is, and name it, except under CI.
# want_programs 'COMMAND[|OTHER NAME]=DEBIAN PACKAGE'...
want_programs() {
  local wanted name package missing=()
  for wanted in "$@"; do
    for name in $(tr '|' ' ' <<<"${wanted%=*}"); do
      ! has "$name" || continue 2
    done
    missing+=("${wanted#*=}")
  done
  if [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}"; then return; fi
  # One name that this system lacks makes apt refuse them all.
  for package in "${missing[@]}"; do
    apt_install "$package" || say "could not install $package (Debian's name)"
  done
}

# if_present COMMAND ARGUMENT...
if_present() {
  if has "$1" || [ -n "${CI:-}" ]; then "$@"; else say "skipped: $1 is not installed"; fi
}

CHROMIUM_PROGRAM='chromium-headless-shell|chromium|chromium-browser|google-chrome=chromium-headless-shell'

want_test_tools() {
  # The driver's package brings WebKit and its MiniBrowser.
  local programs=(
    WebKitWebDriver=webkit2gtk-driver Xvfb=xvfb shellcheck=shellcheck tmxrasterizer=tiled rsvg-convert=librsvg2-bin
    pdftoppm=poppler-utils qpdf=qpdf unzip=unzip admesh=admesh cmark=cmark f2py3=python3-numpy
  )
  [ -n "${CHROMIUM:-}" ] || programs+=("$CHROMIUM_PROGRAM")
  [ -n "${FIREFOX:-}" ] || programs+=('firefox-esr|firefox=firefox-esr')
  want_programs "${programs[@]}"
  has actionlint || conda_install actionlint actionlint || true
}
