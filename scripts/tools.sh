# shellcheck shell=bash
# Finds the tools that ./dev needs, and installs those that are missing. Sourced by ./dev.

RUST_VERSION=1.96.0
TRUNK_VERSION=0.21.14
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
  conda_install conda "rust=$RUST_VERSION" "rust-std-wasm32-unknown-unknown=$RUST_VERSION" "trunk=$TRUNK_VERSION" binaryen=121 ||
    give_up "needs Rust 1.88 or later with the wasm32-unknown-unknown target. Install rustup (https://rustup.rs) or micromamba, or run 'rustup update'."
}

# cargo_install CRATE VERSION BINARY [FLAG...]
cargo_install() {
  local crate=$1 version=$2 binary=$3
  shift 3
  say "building $crate $version, which takes a few minutes, once"
  CARGO_PROFILE_DEV_DEBUG=false cargo install --quiet --debug "$crate" --version "$version" --bin "$binary" --root "$CACHE/$binary-$version" "$@" ||
    give_up "could not build $binary. Install version $version of it, and a C compiler if there is none."
  PATH=$CACHE/$binary-$version/bin:$PATH
}

need_trunk() {
  need_rust
  has trunk || conda_install trunk "trunk=$TRUNK_VERSION" binaryen=121 || cargo_install trunk "$TRUNK_VERSION" trunk --locked
  has wasm-split || conda_install binaryen binaryen=121 || apt_install binaryen ||
    give_up "needs wasm-opt and wasm-split, from Binaryen (https://github.com/WebAssembly/binaryen)."
  need_node
}

need_wasm_bindgen() {
  # Its version must be exactly that of the library.
  local version
  version=$(sed -n '/^name = "wasm-bindgen"$/{n;s/[^0-9.]//gp;}' Cargo.lock)
  PATH=$CACHE/wasm-bindgen-$version/bin:$PATH
  [ "$(wasm-bindgen --version 2>/dev/null)" = "wasm-bindgen $version" ] || cargo_install wasm-bindgen-cli "$version" wasm-bindgen
}

need_page_tools() {
  need_trunk
  need_wasm_bindgen
}

# need_programs 'COMMAND[|OTHER NAME]=DEBIAN PACKAGE'...
need_programs() {
  local wanted name missing=()
  for wanted in "$@"; do
    for name in $(tr '|' ' ' <<<"${wanted%=*}"); do
      ! has "$name" || continue 2
    done
    missing+=("${wanted#*=}")
  done
  [ ${#missing[@]} = 0 ] || apt_install "${missing[@]}" ||
    give_up "needs these programs on the PATH (Debian's names): ${missing[*]}"
}

need_node() {
  { has node && [ "$(node -p 'parseInt(process.versions.node)')" -ge 20 ]; } || conda_install node nodejs=22 ||
    give_up "needs Node.js 20 or later (https://nodejs.org)."
  [ node_modules/.package-lock.json -nt package-lock.json ] || npm ci --no-audit --no-fund --loglevel=error
}

CHROMIUM_PROGRAM='chromium-headless-shell|chromium|chromium-browser|google-chrome=chromium-headless-shell'

need_browser_tools() {
  need_node
  [ -n "${CHROMIUM:-}" ] || need_programs "$CHROMIUM_PROGRAM"
}

need_test_tools() {
  need_node
  # The driver's package brings WebKit and its MiniBrowser.
  local programs=(
    WebKitWebDriver=webkit2gtk-driver Xvfb=xvfb shellcheck=shellcheck tmxrasterizer=tiled rsvg-convert=librsvg2-bin
    pdftoppm=poppler-utils qpdf=qpdf unzip=unzip admesh=admesh cmark=cmark
  )
  [ -n "${CHROMIUM:-}" ] || programs+=("$CHROMIUM_PROGRAM")
  [ -n "${FIREFOX:-}" ] || programs+=('firefox-esr|firefox=firefox-esr')
  need_programs "${programs[@]}"
  has actionlint || conda_install actionlint actionlint || give_up "needs actionlint, or micromamba to install it."
}
