#!/bin/sh
# Tells the service worker which files make up this build, and gives the build a name.
set -eu
cd "$TRUNK_STAGING_DIR"
files=$(find . -type f ! -path ./worker.js | LC_ALL=C sort)
release=$(echo "$files" | xargs cat worker.js | cksum | cut -d ' ' -f 1)
list=$(echo "$files" | sed "s/.*/'&',/" | tr -d '\n')
sed "s|^const RELEASE = .*|const RELEASE = '$release';|; s|^const FILES = .*|const FILES = [$list];|" worker.js > worker.stamped
mv worker.stamped worker.js
