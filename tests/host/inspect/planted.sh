# shellcheck shell=bash disable=SC2154,SC2034
# For command tests of the program `planted`. Source it after check.sh.
planted=$build/fixtures/planted.elf

# Writes overflow.eeprom and so on, in the order of planted.h.
number=0
for fault in overflow write flash multiply jump; do
    printf "%b%511s" "\\0$((++number))" '' >"$fault.eeprom"
done
