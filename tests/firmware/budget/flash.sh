#!/bin/bash
# The runtime with its whole API fits its share of the flash, and an image too large for the chip
# fails the build.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

runtime_budget=3328 flash=8192
here=$source_folder/tests/firmware/budget

flash_bytes() {
    avr-size "images/$1.elf" | awk 'NR == 2 { print $1 + $2 }'
}

cmake -S "$source_folder/firmware" -B firmware --log-level=WARNING \
    --toolchain "$source_folder/firmware/avr-toolchain.cmake" -DCMAKE_C_FLAGS= \
    -DCMAKE_EXE_LINKER_FLAGS= -DGAME_FOLDERS="$here/whole-api;$here/oversized" \
    -DASSET_FOLDER="$build/assets" -DIMAGE_FOLDER="$PWD/images"
cmake --build firmware --target hex_whole-api

# The compiler lists every function of the headers. state.h holds only the runtime's own steps.
printf '#include "%s"\n' "$source_folder"/gameworld/runtime/*.h >headers.c
avr-gcc -mmcu=attiny85 -std=gnu11 -I"$source_folder" -fsyntax-only -aux-info declared headers.c
sed -En '/\/(state|rom)\.h:/d; s|^/\* [^*]*gameworld/runtime/[^*]*\*/ [^(]*[ *](\w+) \(.*|\1|p' \
    declared | sort >offered
grep -qx draw_sprite offered || fail "no functions were found in the headers"
sed -En 's/^ +KEEP\((\w+)\);/\1/p' "$here/whole-api/game.c" | sort >kept
diff offered kept || fail "whole-api/game.c must KEEP exactly the functions of the headers"
missing=$(avr-nm images/whole-api.elf | sed -E 's/.* //; s/\..*//' | sort | comm -13 - kept)
[ -z "$missing" ] || fail "these were not linked: $missing"

bytes=$(flash_bytes whole-api)
echo "The runtime takes $bytes bytes."
((bytes <= runtime_budget)) || fail "the runtime is $((bytes - runtime_budget)) bytes over its budget"

if cmake --build firmware --target hex_oversized >log 2>&1; then
    fail "an oversized image was built"
fi
excess=$(($(flash_bytes oversized) - flash))
tr -s ' \t\n' ' ' <log >message
grep -Eq "oversized is $excess bytes too large.* symbols: 6000 LARGE_TABLE\S* 3000 SMALLER_TABLE" \
    message || fail "the message does not name $excess bytes and the two tables: $(cat log)"
[ ! -e images/oversized.hex ] || fail "an oversized image left a .hex file"
