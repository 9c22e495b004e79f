#!/bin/sh
# Moves the code that the first minute never runs out of the page's module, into one that www/boot.js fetches later.
set -eu
planner=$PWD/scripts/plan-split.mjs
cd "$TRUNK_STAGING_DIR"
first=$(ls volund-page*_bg.wasm)
glue=$(ls volund-page*.js)
features="--enable-bulk-memory --enable-nontrapping-float-to-int"

# shellcheck disable=SC2086
wasm-opt $features --func-metrics --print-call-graph "$first" -o /dev/null | node "$planner" > later.txt

# shellcheck disable=SC2086
wasm-split $features "$first" --split-funcs @later.txt --export-prefix=% -o1 "$first" -o2 "$1"
rm later.txt

# The glue has no way to take more imports, or to hold back the start until the rest is in.
sed -e 's/const imports = __wbg_get_imports();/const imports = { ...__wbg_get_imports(), placeholder: volundPlaceholders };/' \
  -e '/wasm.__wbindgen_start();/d' "$glue" > "$glue.split"
mv "$glue.split" "$glue"
