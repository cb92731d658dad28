# shellcheck shell=bash disable=SC2154 # wine.sh comes first
# The window, worked by real key events.
# shellcheck source=tests/ports/windows/chip.sh
source "$source_folder/tests/ports/windows/chip.sh"

picture() { [ -z "${WINDOW_TEST_PICTURES:-}" ] || { sleep 1 && import -window "$window" "$WINDOW_TEST_PICTURES/$1.png"; }; }
find_title() { window=$(xdotool search --onlyvisible --name "^$1\$" 2>/dev/null); }
focus() { xdotool windowraise "$window" windowfocus --sync "$window"; }
# open TITLE [ARGUMENT...]
open() {
    wine "$program.exe" -w 640 -h 360 "${@:2}" >printed 2>>errors &
    pid=$!
    await find_title "$1"
    focus
    await colours -gt 1
}
# As the close button does.
close() {
    wine taskkill /im tinyjoypad.exe >/dev/null
    ends_well
}

# From the menu to a game, whose recording replays here to the very frame of the screenshot.
open TinyJoypad
picture menu
press f s k y f a l l Return
await title_is 'Skyfall - TinyJoypad'
await colours -le 2
picture title
press F8 x x Left Right p F12 F8
await grep -q 'txt$' printed
screenshot=$(echo "$user"/captures/*.png) script=$(echo "$user"/captures/*.txt)
grep -q fire "$script" || fail "the recording has no press"
"$tinyjoypad" capture skyfall --input "$script" --ticks "$(awk 'END { print $1 }' "$script")" --expect "$screenshot"
close

# Down on the title switches the sound, which is saved. Only a save that was read switches it back.
rm -r "$user"
save=$user/saves/skyfall.eeprom
# The seventh byte of the newer record.
muted() { od -An -tu1 -v -w256 "$save" | sort -k6n | awk '$6 != 255 { last = $7 } END { print last }'; }
is_muted() { [ -e "$save" ] && [ "$(muted)" = "$1" ]; }
switch_sound() { press Down && await is_muted "$1"; }
open 'Skyfall - TinyJoypad' skyfall
switch_sound 1
close
echo 'continue never' >>"$user/settings.txt"
open 'Skyfall - TinyJoypad' skyfall
switch_sound 0

# A second window: both keep their settings, and a save that is displaced goes into the history.
first=$window first_pid=$pid
cp "$firmware/skyfall.hex" 'игра №1.hex'
open '.*игра.* - TinyJoypad' '.\игра №1.hex'
switch_sound 1
switch_sound 0
cp "$save" second.eeprom
press F2
await remembers 'colour blue'
window=$first
focus
await title_is 'Skyfall - TinyJoypad'
press g
await grep -q '^effect pixel' "$user/settings.txt"
switch_sound 1
await cmp -s second.eeprom "$user/history/skyfall.eeprom"
remembers 'colour blue' || fail "one window undid the other's setting"
close
pid=$first_pid
ends_well

# Add files starts at the user's own folders.
rm -r "$user"
rm -rf "$profile/Downloads" && mkdir "$profile/Downloads" # Wine makes it a link
cp "$firmware/selftest.hex" "$profile/Downloads/проба.hex"
open TinyJoypad
press n
picture places
press Return Return
await grep -qsF "C:/users/$USER/Downloads/проба.hex" "$user/library.txt"
close

# W offers the newest COM port.
rm -r "${user:?}"/*
printf 'version 1\r\ngame skyfall\r\n' >"$user/settings.txt"
ide=$drive/'Program Files (x86)/Arduino/hardware/tools/avr'
install_avrdude "$ide/bin" "$ide/etc" 'IDE 1.8'
plug_in COM7
plug_in COM114
open TinyJoypad --programmer arduino
press w
picture flash
press Return
await chip_holds skyfall
logged '<-P> <COM114>'
sleep 1 # for it to see that avrdude has ended
picture flashed
close
[ ! -s errors ] || fail "the window said: $(cat errors)"
