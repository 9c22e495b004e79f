#!/bin/sh
# Cuts www/font/packs/NAME.ttf, the drawings that a pack's file names, from Noto Color Emoji. Run it after a change to
# www/data/packs. It needs pyftsubset from fontTools, and the font from npm's @expo-google-fonts/noto-color-emoji.
set -eu
font=${1:?the path of NotoColorEmoji_400Regular.ttf}
cd "$(dirname "$0")/.."
for pack in www/data/packs/*.txt; do
  # The font has digits and a few signs too, which the headings must not bring in.
  pyftsubset "$font" --text="$(tr -d '[:alnum:][:punct:]' <"$pack")" --layout-features='*' --drop-tables+=SVG,vhea,vmtx \
    --output-file="www/font/packs/$(basename "$pack" .txt).ttf"
done
