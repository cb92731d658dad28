#!/usr/bin/env bash
# A logic analyser's own decoder reads the firmware's bytes back from the VCD.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

decode() {
    "$tinyjoypad" capture "$build/fixtures/launches.elf" --ticks 1 --vcd bus.vcd "$@" 2>/dev/null
    sigrok-cli -i bus.vcd -P i2c:scl=SCL:sda=SDA -A i2c=addr-data | awk '{ print $NF }' | xargs
}

transaction() {
    echo Start Write "$(printf '%s ACK ' 3C "$@")Stop"
}

sent="$(transaction 00 8D 14 A1 C8 AF) $(transaction 80 00 80 10 40 01 00)"
[ "$(decode)" = "$sent" ] || fail "decoded: $(decode)"
[ "$(decode --address 0x3d)" = "${sent//ACK/NACK}" ] || fail "an absent panel acknowledged"
