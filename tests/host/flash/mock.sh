# shellcheck shell=bash disable=SC2154
# Puts the mock avrdude on the PATH, and makes two community-style images, a.hex and b.hex.
# shellcheck source=tests/support/programmer.sh
source "$source_folder/tests/support/programmer.sh"
export PATH=$source_folder/tests/host/flash/mock:$PATH CHIP=chip

program 3000 1 >a.bin
program 8192 5000 >b.bin
pattern 512 100 >a.save
pattern 512 900 >b.save
head -c 8192 /dev/zero | tr '\0' '\377' >blank-flash
head -c 512 blank-flash >blank.save
objcopy -I binary -O ihex a.bin a.hex
objcopy -I binary -O ihex b.bin b.hex

fresh_chip() {
    rm -rf "$CHIP"
    mkdir "$CHIP"
    cp "$scratch/blank-flash" "$CHIP/blank-flash"
    cp "$scratch/blank-flash" "$CHIP/flash"
    cp "$scratch/blank.save" "$CHIP/eeprom"
    printf '\x62' >"$CHIP/lfuse"
    printf '\xdf' >"$CHIP/hfuse"
    printf '\xff' | tee "$CHIP/efuse" >"$CHIP/lock"
    echo 0 >"$CHIP/count"
}

flash() {
    expect 0 'Written and verified' "$tinyjoypad" flash "$@"
}
