#!/bin/sh
# Trunk's last step: adds the engine to the site, splits the page's module, shrinks its styles and larger scripts, adds the
# examples and the manual, and then lists the whole for the service worker.
set -eu
sh scripts/build-engine.sh
# Named by its content, so that no cache can pair a page with another build's engine.
folder=engine-$(cat target/engine/site/* | cksum | cut -d ' ' -f 1)
cp -R target/engine/site "$TRUNK_STAGING_DIR/$folder"
rest=rest-$(cat "$TRUNK_STAGING_DIR"/volund-page*.wasm scripts/split-page.sh scripts/plan-split.mjs | cksum | cut -d ' ' -f 1).wasm
sh scripts/split-page.sh "$rest"
page=$TRUNK_STAGING_DIR/index.html
sed "s|ENGINE_FOLDER|$folder|g; s|REST_OF_PAGE|$rest|" "$page" > "$page.named"
mv "$page.named" "$page"
node_modules/.bin/esbuild --minify --target=es2020 --log-level=warning --allow-overwrite --outdir="$TRUNK_STAGING_DIR" \
  "$TRUNK_STAGING_DIR"/volund-page*.js "$TRUNK_STAGING_DIR/boot.js" "$TRUNK_STAGING_DIR"/*.css
node scripts/make-examples.mjs "$TRUNK_STAGING_DIR"
node scripts/make-manual.mjs "$TRUNK_STAGING_DIR"
sh scripts/stamp-worker.sh
