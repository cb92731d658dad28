#!/bin/bash
# What every game must link fits its share of the flash, and an image too large for the chip
# fails the build.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

runtime_budget=3072 flash=8192
here=$source_folder/tests/firmware/budget

flash_bytes() {
    avr-size "images/$1.elf" | awk 'NR == 2 { print $1 + $2 }'
}

cmake -S "$source_folder/firmware" -B firmware --log-level=WARNING \
    --toolchain "$source_folder/firmware/avr-toolchain.cmake" -DCMAKE_C_FLAGS= \
    -DCMAKE_EXE_LINKER_FLAGS= -DGAME_FOLDERS="$here/least;$here/oversized" \
    -DASSET_FOLDER="$build/assets" -DIMAGE_FOLDER="$PWD/images"
cmake --build firmware --target hex_least

linked=$(avr-nm images/least.elf)
grep -q draw_sprite <<<"$linked" || fail "the image has no symbols"
if grep -Ew 'draw_line|draw_tiled|QUARTER_WAVE|map_cell|times_sine|pick|save_read_layout' <<<"$linked"; then
    fail "a game pays for calls that it does not make"
fi

bytes=$(flash_bytes least)
echo "The runtime that every game links takes $bytes bytes."
((bytes <= runtime_budget)) || fail "the runtime is $((bytes - runtime_budget)) bytes over its budget"

if cmake --build firmware --target hex_oversized >log 2>&1; then
    fail "an oversized image was built"
fi
excess=$(($(flash_bytes oversized) - flash))
tr -s ' \t\n' ' ' <log >message
grep -Eq "oversized is $excess bytes too large.* symbols: 6000 LARGE_TABLE\S* 3000 SMALLER_TABLE" \
    message || fail "the message does not name $excess bytes and the two tables: $(cat log)"
[ ! -e images/oversized.hex ] || fail "an oversized image left a .hex file"
