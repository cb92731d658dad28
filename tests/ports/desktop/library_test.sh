#!/usr/bin/env bash
# The library in the real window, over three launches: with the keyboard alone, the mouse alone and
# a gamepad alone.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/ports/desktop/window.sh
source "$source_folder/tests/ports/desktop/window.sh"

mkdir Downloads moon
cp "$build/firmware/selftest.hex" moon/moon.hex
printf 'title Moon Hop\nhelp Fire jumps.\n' >moon/about.txt
zip -qr Downloads/moon.zip moon

# act KEYS BUTTONS X Y: with the device that is being tried. X and Y are for 640x360.
act() {
    # shellcheck disable=SC2086 # several keys
    case $device in
    keyboard) press $1 ;;
    gamepad) echo "$2" >&4 ;;
    mouse) xdotool mousemove --window "$window" "$3" "$4" click 1 ;;
    esac
}
keeps() { grep -qsx -- "$1" "$user/library.txt"; }
forgot() { ! keeps "$1"; }
finish() { kill "$pid" && ends_well; }

launches() {
    device=$1
    rm -rf "$user"
    start -ns
    act n yuuuua 420 345 # Add files
    act Return a 100 90  # Downloads
    act Return a 200 146 # moon.zip
    await keeps 'title Moon Hop'
    act v x 310 345 # Star
    await keeps favourite
    act Tab n 130 52 # Favourites
    await remembers 'shelf favourites'
    act t ydddddrb 60 316 # Sort
    await remembers 'sort kind'
    finish

    start -ns
    act Return a 30 345
    await title_is 'Moon Hop - TinyJoypad'
    await keeps 'played 1'
    finish

    start -ns
    act o y 190 345                           # Options
    act 'Down Down Down Down Return' dddda 200 198 # Remove from the library
    act 'Down Return' da 300 226              # Remove
    await forgot 'title Moon Hop'
    finish
    [ -s Downloads/moon.zip ] || fail "$device: the file itself was removed"
}

launches keyboard
launches mouse
mkfifo buttons
exec 4<>buttons
input=buttons preload=$build/tests/libpad_preload.so launches gamepad
