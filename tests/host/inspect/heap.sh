#!/usr/bin/env bash
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

program=$build/fixtures/heap.elf
avr-objcopy -O ihex -j .text -j .data "$program" heap.hex
printf '\3%511s' '' >shallow.eeprom
printf '\5%511s' '' >deep.eeprom

# The shallow stack uses what the heap has given back.
for file in "$program" heap.hex; do
    expect 0 '^0$' "$tinyjoypad" capture "$file" --ticks 3 --strict --eeprom shallow.eeprom
    expect 1 'reached the heap, which takes 302 beside 14 of variables' \
        "$tinyjoypad" capture "$file" --ticks 3 --strict --eeprom deep.eeprom
done
expect 0 '^Largest heap: 421 bytes\. At worst the stack is [0-9]+ bytes short of the heap' \
    "$tinyjoypad" profile "$program" --ticks 3 --eeprom shallow.eeprom
damaged=$("$tinyjoypad" capture "$program" --ticks 3 --eeprom deep.eeprom 2>&1 | grep -x '[0-9]*')
"$tinyjoypad" profile "$program" --ticks 3 --eeprom deep.eeprom >report
expect 0 "the stack is $damaged bytes OVER THE HEAP" cat report
expect 0 'main > descend x6' sed -n '/^Largest heap/,/^Flash/p' report
expect 0 '^Deepest stack: [0-9]+ bytes$' cat report
