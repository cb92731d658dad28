#!/bin/bash
# Kills `tinyjoypad flash` during each thing that avrdude does, then finds both games' saves.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/flash/mock.sh
source "$source_folder/tests/host/flash/mock.sh"

# The lock goes when the mock does, a moment after its caller.
interrupt() {
    ! CUT=$1 "$tinyjoypad" flash "$2" >/dev/null || fail "operation $1 was never reached"
    flock data/tinyjoypad/chip true
} 2>/dev/null

# sweep A B OPTION...: B's save is on the computer. A's is only on the chip, whose fuses lack EESAVE.
sweep() {
    rm -rf data start
    fresh_chip
    flash "${@:2}"
    cp b.save chip/eeprom
    flash "$1"
    cp a.save chip/eeprom
    printf '\xdf' >chip/hfuse
    echo 0 >chip/count
    mkdir start
    cp -r chip data start
    flash "$2"
    local operations cut
    operations=$(<chip/count)
    # The first four only read fuses.
    for cut in $(seq 4 "$operations"); do
        rm -r chip data
        cp -r start/chip start/data .
        interrupt "$cut" "$2"
        if cmp -s chip/flash start/chip/flash; then
            cmp chip/eeprom a.save || fail "cut $cut left the old game without its save"
        elif ! cmp -s chip/flash blank-flash; then
            cmp chip/eeprom b.save || fail "cut $cut left the new game with another's save"
        fi
        flash "$2"
        cmp chip/eeprom b.save || fail "cut $cut lost the save of $2"
        flash "$1"
        cmp chip/eeprom a.save || fail "cut $cut lost the save of $1"
    done
}

sweep a.hex b.hex
sweep a.hex b.hex --port uno
