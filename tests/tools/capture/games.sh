#!/usr/bin/env bash
# `capture` on a game: the native build and the firmware end on the same frame and the same save.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

game=$("$tinyjoypad" list | awk 'NR == 1 { print $1 }')
printf '20 fire\n25 -\n60 left\n90 up\n120 right fire\n150 down\n' >keys.txt

for ticks in 1 21 22 200; do
    run=("$tinyjoypad" capture "${game^^}" --input keys.txt --ticks "$ticks")
    "${run[@]}" --png native.png --eeprom "native$ticks.bin"
    "${run[@]}" --expect native.png --eeprom "emulated$ticks.bin" --emulated
    cmp "native$ticks.bin" "emulated$ticks.bin"
done

# As a file it is the same game: a best that it has yet to write is kept.
demo=$source_folder/gameworld/games/$game/demo.txt
for ((ticks = 60; ; ticks += 30)); do
    ((ticks < 3000)) || fail "$game saved nothing"
    "$tinyjoypad" capture "$build/firmware/$game.hex" --input "$demo" --ticks "$ticks" --eeprom file.bin
    [ -z "$(tr -d '\377' <file.bin | od -An)" ] || break
done
"$tinyjoypad" capture "$game" --input "$demo" --ticks $((ticks - 40)) --eeprom early.bin
[ -z "$(tr -d '\377' <early.bin | od -An)" ] || fail "the file saved later than the game did"

expect 0 '^scl_period=' "$tinyjoypad" capture "$game" --ticks 9 --stats --clock 8
expect 2 "$game" "$tinyjoypad" capture "${game}x" --ticks 1
[ ! -e "$XDG_DATA_HOME" ] || fail "a capture touched the user's saves"
