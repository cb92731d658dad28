#!/usr/bin/env bash
# The window's flags that need no display, and its refusals.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_VIDEO_DRIVER
export XDG_RUNTIME_DIR=$scratch

expect 0 '^[0-9]+\. Skyfall$' "$tinyjoypad" -list
expect 0 'capture +run' "$tinyjoypad" -help
expect 0 '-ns +no sound' "$tinyjoypad" --help
expect 0 '^tinyjoypad [0-9]+\.' "$tinyjoypad" --version
expect 2 "unknown option '-frob'" "$tinyjoypad" -frob
expect 2 '-w is a number' "$tinyjoypad" -w wide
expect 2 '-h needs a value' "$tinyjoypad" skyfall -h
expect 0 '^Usage: tinyjoypad' "$tinyjoypad" -h
expect 0 '^Usage: tinyjoypad' "$tinyjoypad" help
for command in capture flash list profile programmer verify; do
    expect 0 "^usage: tinyjoypad $command" "$tinyjoypad" help "$command"
    expect 0 "^usage: tinyjoypad $command" "$tinyjoypad" "${command^}" -help
done
expect 2 'is one of .*capture' "$tinyjoypad" captur
expect 2 'is one of .*capture' "$tinyjoypad" --emulated capture skyfall
expect 2 'is one of .*capture' "$tinyjoypad" skyfall --ticks 5
expect 2 'which folder' "$tinyjoypad" programmer ''
expect 2 'capture --expect' "$tinyjoypad" verify game.hex
expect 2 'lasts no ticks' "$tinyjoypad" verify skyfall --input /dev/null
expect 2 'skyfall' "$tinyjoypad" -g skyfal
expect 2 'gone.hex: cannot read' "$tinyjoypad" gone.hex
expect 2 '--watch needs a game.s folder or a file' "$tinyjoypad" skyfall --watch
mkdir empty
expect 2 'no readable .hex or .elf' "$tinyjoypad" empty
expect 2 'capture skyfall --seconds' env SDL_VIDEODRIVER=x11 "$tinyjoypad" "some folder/SKYFALL.joy"

games=$("$tinyjoypad" -list | wc -l)
"$tinyjoypad" -joy -ms
launchers=(*.joy) pictures=(*.bmp)
[ "${#launchers[@]}" = "$games" ] || fail "not a launcher for each game"
[ "${#pictures[@]}" = $((games + 1)) ] || fail "not a picture for each game and the menu"
expect 0 '^640x360 2$' identify -format '%wx%h %k' Skyfall.bmp
expect 0 '^640x360 [0-9]{2}' identify -format '%wx%h %k' menu.bmp

# A folder or a file joins the games, as it does in the menu.
mkdir -p mine/deep shots
cp "$build/firmware/skyfall.hex" mine/deep/zzz.hex
cp "$build/firmware/skyfall.hex" mine/skyfall.hex
expect 0 "^$((games + 2))\\. zzz$" "$tinyjoypad" mine -list
expect 0 "^$((games + 1))\\. zzz$" "$tinyjoypad" mine/deep/zzz.hex -list
expect 2 'no readable .hex or .elf' "$tinyjoypad" empty -list
expect 2 'only the built-in games' "$tinyjoypad" mine -joy
(cd shots && "$tinyjoypad" ../mine -ms -w 320)
pictures=(shots/*.bmp)
[ "${#pictures[@]}" = $((games + 3)) ] || fail "not a picture for each image too"

before=$(cksum ./*.*)
within_a_kilobyte() (ulimit -f 1 && "$tinyjoypad" "$@")
expect 2 'bmp: cannot write: File too large' within_a_kilobyte -ms -w 320
[ "$before" = "$(cksum ./*.*)" ] || fail "a failed write changed files"
