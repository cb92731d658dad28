#!/usr/bin/env bash
# --watch on a game's folder, in the real window.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

find_window() { window=$(xdotool search --onlyvisible --name 'TinyJoypad$'); }
has_printed() { grep -qs -- "$1" errors; }
pixels_of() {
    import -silent -window "$window" ppm:- |
        convert - -fuzz 25% -fill black +opaque "$1" -fill white +opaque black \
            -format '%[fx:round(mean*w*h)]' info:
}
# Nothing but the heading of a failure is red.
red_pixels() { pixels_of '#f05555'; }
# The pause menu has about 1,100 such pixels, and 4,000 with the game's help.
shows_help() { (($(pixels_of '#52d3ff') > 2500)); }
shows_failure() { (($(red_pixels) > 200)); }
plays() { (($(red_pixels) == 0)); }

Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 800x600x24 3>display 2>/dev/null &
await test -s display
DISPLAY=:$(cat display)
export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy

"$tinyjoypad" new moon-base "my games" >/dev/null
game="my games/moon-base"
sed -i 's/^    redraw_none();/& if (long_ticks() == 1) debug_number("gem", GEM_WIDTH)/' "$game/game.c"
expect 1 'game.c:[0-9]+:[0-9]+: error' "$tinyjoypad" build "$game" --print on
expect 2 'nothing to play' "$tinyjoypad" "$game"

"$tinyjoypad" "$game" --watch -s -w 640 -h 360 2>errors &
pid=$!
await find_window
await shows_failure
sed -i 's/GEM_WIDTH)$/&;/' "$game/game.c"
await has_printed '^gem 8$'
await plays

echo 'sprite GEM' >"$game/more.txt"
await has_printed 'more.txt:1:'
await shows_failure
printf '%s\n' 'sprite GEM' '###' >"$game/more.txt"
sed -i 's/^sprite GEM/sprite OLD_GEM/' "$game/art.txt"
await has_printed '^gem 3$'
await plays
xdotool windowfocus --sync "$window" key p
await shows_help
kill "$pid"
wait "$pid" || fail "the window ended with status $?: $(cat errors)"
