#!/usr/bin/env bash
# The command line reaches the chip's clock, and the benchmark reports on a folder.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

# SBI DDRB,4, and then for ever SBI PINB,4 and RJMP: an edge every four cycles.
printf ':06000000BC9AB49AFECF89\n:00000001FF\n' >toggle.hex

edges() {
    "$tinyjoypad" capture toggle.hex --ticks 1 --clock "$1" --vcd pins.vcd
    grep -c '^#' pins.vcd
}

for tenths in 10 80 160 165; do
    mhz=$((tenths / 10)).$((tenths % 10))
    off=$(($(edges "${mhz%.0}") - 266240 * tenths / 160 / 4))
    ((off >= -3 && off <= 3)) || fail "--clock $mhz is off by $off edges"
done

export TINYJOYPAD=$tinyjoypad
expect 0 'toggle.hex .*x' "$source_folder/tools/benchmark-emulator" . true 1 1
expect 2 'holds no .hex file' "$source_folder/tools/benchmark-emulator" missing true
