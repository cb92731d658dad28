#!/usr/bin/env bash
# Pictures with a scale, a colour, an effect and a rotation.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
capture() { "$tinyjoypad" capture "$build/firmware/selftest.hex" --ticks 40 "$@"; }
differences() { compare -metric AE "$@" null: 2>&1 || true; }

capture --png plain.png --gif plain.gif
expect 0 '^128x64 2$' identify -format '%wx%h %k\n' plain.png 'plain.gif[0]'
capture --png turned.png --rotate 90 --scale 3 --expect plain.png
convert plain.png -rotate 90 -scale 300% wanted.png
[ "$(differences wanted.png turned.png)" = 0 ] || fail "not the plain picture, turned and enlarged"

capture --png seen.png --gif seen.gif --colour yellow-and-blue --effect 'Pixel grid with glow'
expect 0 '^512x256 [0-9]{3}$' identify -format '%wx%h %k' seen.png
convert seen.gif -coalesce -delete 0--2 last.png
[ "$(differences -fuzz 1% seen.png last.png)" = 0 ] || fail "the GIF does not end as the PNG"

expect 2 '--scale is from 1 to 16' capture --scale 17
expect 2 '--rotate is 0, 90' capture --rotate 45
expect 2 "--effect is one of 'none'" capture --effect blur
