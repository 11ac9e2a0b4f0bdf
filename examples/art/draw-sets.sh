#!/usr/bin/env bash
# Draws the texture sets into examples/assets. It needs a built sepia, and ImageMagick to make them small.
set -euo pipefail
cd "$(dirname "${BASH_SOURCE[0]}")"
drawn=$(mktemp --suffix=.png)
trap 'rm "$drawn"' EXIT
draw() { ../../build/desktop/bin/sepia render "./$1" --set "p_Map=$2" --size "$3" -o "$drawn"; }

for set in paving plate; do
  draw $set 0 1024x1024 && convert "$drawn" -resize 512x512 -strip -quality 88 ../assets/$set.jpg
  draw $set 1 512x512 && convert "$drawn" -strip -alpha off PNG24:../assets/$set-normal.png
  draw $set 2 512x512 && convert "$drawn" -resize 256x256 -strip -colorspace Gray -quality 90 ../assets/$set-gloss.jpg
done
