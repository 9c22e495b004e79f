#!/bin/sh
# Builds the engine, and from it the JavaScript package in pkg/ and the page's worker in target/engine/site/.
set -eu
cd "$(dirname "$0")/.."
made=target/engine
built=${CARGO_TARGET_DIR:-target}/wasm32-unknown-unknown/engine/volund-engine.wasm

cargo build --locked --profile engine --target wasm32-unknown-unknown --no-default-features --features engine --bin volund-engine
if ! cmp -s "$built" $made/built.wasm; then
  wasm-bindgen --target web --omit-default-module-path --out-dir $made --out-name engine "$built"
  # Those types are of the module's exports, and here it is imported as bytes.
  rm $made/engine_bg.wasm.d.ts
  wasm-opt -O3 --enable-bulk-memory --enable-nontrapping-float-to-int $made/engine_bg.wasm -o $made/engine_bg.wasm
  cp "$built" $made/built.wasm
fi

# The package holds the module and the font, so that it needs no help from a bundler or a server to find them.
bundle() {
  node_modules/.bin/esbuild --bundle --target=es2020 --log-level=warning --loader:.wasm=binary --loader:.ttf=binary "$@"
}
rm -rf pkg $made/site
bundle js/index.js --format=esm --outfile=pkg/volund.js
bundle js/index.js --format=iife --global-name=Volund --outfile=pkg/volund.global.js
cp js/package.json js/volund.d.ts LICENSE-MIT LICENSE-APACHE www/font/OFL.txt pkg/
cp js/README.md pkg/

bundle js/client.js --format=esm --minify --outfile=$made/site/client.js
bundle js/worker.js --format=iife --minify --outfile=$made/site/worker.js
cp $made/engine_bg.wasm $made/site/engine.wasm
