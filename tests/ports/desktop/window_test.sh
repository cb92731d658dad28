#!/usr/bin/env bash
# The real window on a virtual X server, worked by real key events.
# With WINDOW_TEST_PICTURES naming a folder, it leaves a picture of each screen there.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/ports/desktop/window.sh
source "$source_folder/tests/ports/desktop/window.sh"
firmware=$build/firmware/skyfall.hex

lines_printed() { [ "$(wc -l <printed)" -ge "$1" ]; }
printed_file() { await lines_printed "$1" && sed -n "$1p" printed; }

# Three changes of picture: more than a notice coming and going could make.
runs_on() {
    for _ in 1 2 3; do
        grab before.ppm
        await differs_from before.ppm
    done
}

# Waits for the title, and for the first frame drawn with it.
reach() {
    await title_is "$1"
    await colours -gt 1
    [ -z "${WINDOW_TEST_PICTURES:-}" ] || import -window "$window" "$WINDOW_TEST_PICTURES/$2.png"
}

# The menu has a live preview; a search finds a game, which starts and takes keys.
start
reach TinyJoypad menu
runs_on
press f s k y f a l l Return
reach 'Skyfall - TinyJoypad' title
await colours -le 2
press F8 x x Left
runs_on
xdotool keydown BackSpace sleep 0.05 keyup BackSpace key --delay 20 x x keydown Tab
runs_on
xdotool keyup Tab
press Right Right p F12 F8
reach 'Skyfall (paused) - TinyJoypad' paused

# The recording replays to the very frame of the screenshot.
screenshot=$(printed_file 1) script=$(printed_file 2)
grep -q fire "$script" || fail "the recording has no press"
ticks=$(awk 'END { print $1 }' "$script")
"$tinyjoypad" capture skyfall --input "$script" --ticks "$ticks" --expect "$screenshot"

# Effects change the game's picture.
press p
await colours -le 2
press g
await colours -gt 20
reach 'Skyfall - TinyJoypad' effect
press F9 F9
[ "$(identify -format '%m' "$(printed_file 3)[0]")" = GIF ] || fail "no GIF"

# The pause menu starts on Resume and ends with Leave; losing the focus pauses.
press Escape
reach 'Skyfall (paused) - TinyJoypad' leave
press Return
await title_is 'Skyfall - TinyJoypad'
xdotool windowfocus "$(xdotool search --maxdepth 0 --name '')"
await title_is 'Skyfall (paused) - TinyJoypad'
xdotool windowfocus --sync "$window"
await title_is 'Skyfall - TinyJoypad'
press Escape Up Return
await title_is TinyJoypad
press e h
reach 'Skyfall firmware - TinyJoypad' hardware
press s Prior Escape Up Return Escape Right Return
ends_well
remembers 'mute on' || fail "muting is not remembered"
remembers 'volume 8' || fail "the volume is not remembered"

# A named file starts with the remembered effect, needs no audio device, and quits at once.
SDL_AUDIODRIVER=none start "$firmware"
reach 'skyfall.hex - TinyJoypad' file
await colours -gt 20
press Escape
ends_well

# Closing its terminal ends the window in good order, with the GIF complete.
start skyfall
press F9
await compgen -G "$user/captures/*.part" >/dev/null
kill -HUP "$pid"
ends_well
expect 0 'GIF 512x256' identify "$(printed_file 1)"

# A record outlives kill -9: the title card, which shows it, is no longer a new player's.
has_record() {
    press x
    cp "$user/saves/skyfall.eeprom" copy.eeprom 2>/dev/null &&
        "$tinyjoypad" capture skyfall --ticks 5 --eeprom copy.eeprom --png title.png &&
        ! same title.png new.png
}
rm -f "$user/saves/skyfall.eeprom"
"$tinyjoypad" capture skyfall --ticks 5 --png new.png
start Skyfall.joy
xdotool keydown Tab
await has_record
kill -9 "$pid"
wait "$pid" 2>/dev/null || true
xdotool keyup Tab
has_record || fail "the record did not survive"

# The menu writes the selected game to an emulated chip.
"$tinyjoypad" programmer chip >port &
await test -s port
start --programmer arduino --port "$(head -n 1 port)"
press w Return
"$tinyjoypad" capture "$firmware" --ticks 30 --png expected.png
chip_plays() { "$tinyjoypad" capture chip/flash.hex --ticks 30 --expect expected.png &>/dev/null; }
await chip_plays
reach TinyJoypad flash
