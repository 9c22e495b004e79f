#!/bin/sh
# Trunk's last step: adds the engine to the site, and then lists the whole for the service worker.
set -eu
sh scripts/build-engine.sh
# Named by its content, so that no cache can pair a page with another build's engine.
folder=engine-$(cat target/engine/site/* | cksum | cut -d ' ' -f 1)
cp -R target/engine/site "$TRUNK_STAGING_DIR/$folder"
page=$TRUNK_STAGING_DIR/index.html
sed "s|ENGINE_FOLDER|$folder|g" "$page" > "$page.named"
mv "$page.named" "$page"
sh scripts/stamp-worker.sh
