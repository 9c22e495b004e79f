#!/bin/sh
# Moves the code that the first minute never runs out of the page's module, into one that www/boot.js fetches later.
# Any function may be in either. A wrong guess here costs only time, and tests/browser/engine.test.mjs finds it.
set -eu
cd "$TRUNK_STAGING_DIR"
first=$(ls volund-page*_bg.wasm)
glue=$(ls volund-page*.js)
features="--enable-bulk-memory --enable-nontrapping-float-to-int"

# Modules, and types in them, that a function's name may mention.
later='dungeon level game explorer brush preview measures shaping grading puzzles islands
  shape font ttf_parser miniz_oxide base64 strsim serde_json_core paths art overview
  aldous_broder backtracker binary_tree braid eller growing_tree kruskal prim recursive_division reveal sidewinder weave wilson
  dead_end_filling wall_follower distances difficulty circle hex triangle'
# What the first minute runs of those.
sooner='forms library story sized_for_shape'
mentions() {
  printf '[^0-9](%s)' "$(for name in $1; do printf '%s|' "${#name}$name"; done | sed 's/|$//')"
}
# A small function may be shared with the first minute, and is not worth its place in the table.
# shellcheck disable=SC2086
wasm-opt $features --func-metrics "$first" -o /dev/null | awk -v later="$(mentions "$later")" -v sooner="$(mentions "$sooner")" '
  /^func: / { name = $2 }
  /\[binary-bytes\]/ && $3 >= 200 && name ~ later && name !~ sooner { print name }' > later.txt

# shellcheck disable=SC2086
wasm-split $features "$first" --split-funcs @later.txt --export-prefix=% -o1 "$first" -o2 "$1"
rm later.txt

# The glue has no way to take more imports, or to hold back the start until the rest is in.
sed -e 's/const imports = __wbg_get_imports();/const imports = { ...__wbg_get_imports(), placeholder: volundPlaceholders };/' \
  -e '/wasm.__wbindgen_start();/d' "$glue" > "$glue.split"
mv "$glue.split" "$glue"
