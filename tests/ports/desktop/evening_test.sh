#!/usr/bin/env bash
# Two evenings in the real window: with the keyboard alone, a gamepad alone and the mouse alone.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/ports/desktop/window.sh
source "$source_folder/tests/ports/desktop/window.sh"
device=keyboard
place=$user/states/skyfall-place.state

# Where the window's things are at 640x360.
click() { xdotool mousemove --window "$window" "$1" "$2" click 1; }
row_y() { echo $((56 + 22 * $1)); }

# send LETTERS: as the gamepad's buttons, or as the keys that do the same.
send() {
    local -A keys=([a]=Return [b]=Escape [s]=p [u]=Up [d]=Down [r]=Right)
    if [ "$device" = gamepad ]; then
        echo "$1" >&4
    else
        for ((i = 0; i < ${#1}; i++)); do press "${keys[${1:i:1}]}"; done
    fi
}

# act LETTERS X Y: with the device that is being tried.
act() { if [ "$device" = mouse ]; then click "$2" "$3"; else send "$1"; fi; }
play() { act a 30 345; }
pause() { act s 320 180 && await title_is 'Skyfall (paused) - TinyJoypad'; }
back() { act b 160 345; }
# choose LETTERS ROW: the letters move the cursor to the row.
choose() { act "$1a" 60 "$(row_y "$2")"; }

evenings() {
    rm -rf "$user" && mkdir -p "$user"
    echo 'game skyfall' >"$user/settings.txt"
    start -ns
    play
    await title_is 'Skyfall - TinyJoypad'
    pause
    choose uu 10 # Restart
    await title_is 'Skyfall - TinyJoypad'
    pause
    choose dd 2 # Save state
    act ra 450 120
    await test -s "$user/states/skyfall-2.state"
    back
    choose dd 4 # Picture
    choose d 1
    await remembers 'colour blue'
    back
    choose dd 6 # Keys
    [ "$device" != gamepad ] || send r
    choose dd 2
    await remembers 'key.up up W'
    back
    choose d 7 # This game
    choose '' 0
    await remembers 'rotation.skyfall 90'
    kill "$pid"
    ends_well

    local first
    first=$(stat -c %i "$place")
    start -ns
    play
    await title_is 'Skyfall (paused) - TinyJoypad'
    act a 190 130 # Continue
    await title_is 'Skyfall - TinyJoypad'
    pause
    choose u 11 # Leave
    await title_is TinyJoypad
    [ "$(stat -c %i "$place")" != "$first" ] || fail "$device: the game did not continue"
    [ ! -e "$user/states/skyfall-undo.state" ] || fail "$device: the place was passed over"
    kill "$pid"
    ends_well
}

device=keyboard evenings
device=mouse evenings
mkfifo buttons
exec 4<>buttons
device=gamepad input=buttons preload=$build/tests/libpad_preload.so evenings
