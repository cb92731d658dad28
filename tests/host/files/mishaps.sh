#!/usr/bin/env bash
# Commands that write, with a kill or a full disk at each step.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/flash/mock.sh
source "$source_folder/tests/host/flash/mock.sh"
strace -o /dev/null true || exit 77
user=$scratch/data/tinyjoypad

# at_each_step PREPARE CHECK ARGUMENT...: CHECK is given "cut" after each mishap, and "whole" after
# the run that follows it.
at_each_step() {
    local prepare=$1 check=$2 call step steps mishap status
    shift 2
    $prepare
    strace -o calls -e trace='/^(fsync|rename|mkdir|write)' "$tinyjoypad" "$@" >/dev/null 2>&1
    for call in mkdir write fsync rename; do
        # A write to the terminal is no step, nor is making a folder that is there.
        steps=$(grep "^$call" calls | grep -nEv '^write\([12],|EEXIST' | cut -d: -f1 || true)
        for step in $steps; do
            for mishap in signal=KILL error=ENOSPC; do
                $prepare
                status=0
                (strace -o /dev/null -e "inject=/^$call:$mishap:when=$step" "$tinyjoypad" "$@"
                    exit) >said 2>&1 || status=$?
                if [ $mishap = error=ENOSPC ] && ! grep -q 'No space left' said; then
                    fail "$* did not report the full disk at $call $step: $(cat said)"
                fi
                $check cut || fail "$* with $mishap at $call $step lost something"
                [ $status = 0 ] || "$tinyjoypad" "$@" >said 2>&1 || fail "$* again: $(cat said)"
                $check whole || fail "$* did not recover from $mishap at $call $step"
            done
        done
    done
}

"$tinyjoypad" export a.hex wanted.hex
old_export() { cp b.hex out.hex; }
exported() { cmp -s out.hex wanted.hex || { [ "$1" = cut ] && cmp out.hex b.hex; }; }
at_each_step old_export exported export a.hex out.hex

"$tinyjoypad" new moon wanted >/dev/null
no_game() { rm -rf games && mkdir games; }
made() { [[ $1 = cut && ! -e games/moon ]] || diff -r wanted games; }
at_each_step no_game made new moon games

fresh_chip
flash b.hex
cp a.save chip/eeprom
"$tinyjoypad" flash --fetch-save >/dev/null
cp -r "$user" played
cp b.save chip/eeprom
old_save() { rm -r "$user" && cp -r played "$user"; }
holds() { for save in "$user/$1"/*.eeprom; do ! cmp -s "$save" "$2" || return 0; done && false; }
fetched() {
    { [ "$1" = cut ] && holds saves a.save; } || { holds saves b.save && holds history a.save; }
}
at_each_step old_save fetched flash --fetch-save
