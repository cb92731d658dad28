# shellcheck shell=bash disable=SC2154 # check.sh comes first
# A virtual X server, and what it takes to work the real window on it.
user=$XDG_DATA_HOME/tinyjoypad

find_window() { window=$(xdotool search --onlyvisible --name 'TinyJoypad$'); }
title_is() { [ "$(xdotool getwindowname "$window")" = "$1" ]; }
# SDL takes a key that goes up and down within 2 ms for auto-repeat.
press() { xdotool key --delay 20 "$@"; }
remembers() { grep -qsx "$1" "$user/settings.txt"; }
grab() { import -silent -window "$window" "ppm:$1"; }
same() { [ "$(compare -metric AE "$1" "$2" null: 2>&1)" = 0 ]; }
differs_from() { grab now.ppm && ! cmp -s "$1" now.ppm; }

# colours TEST COUNT: of the middle of the window, which no notice covers.
colours() {
    grab now.ppm
    test "$(convert now.ppm -gravity center -crop 100%x70%+0+0 -format %k info:)" "$1" "$2"
}

start() {
    LD_PRELOAD=${preload:-} "$tinyjoypad" -s -w 640 -h 360 "$@" <"${input:-/dev/null}" >printed 2>errors &
    pid=$!
    await find_window
    xdotool windowfocus --sync "$window"
    await colours -gt 1
}

gone() { ! kill -0 "$pid" 2>/dev/null; }
ends_well() {
    await gone
    wait "$pid" || fail "the window ended with status $?: $(cat errors)"
}

Xvfb -displayfd 3 -noreset -nolisten tcp -screen 0 800x600x24 3>display 2>/dev/null &
await test -s display
DISPLAY=:$(cat display)
export DISPLAY SDL_VIDEODRIVER=x11 SDL_AUDIODRIVER=dummy
