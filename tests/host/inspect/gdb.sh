#!/usr/bin/env bash
# The real avr-gdb against the stub, in `capture` and in the window.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/host/inspect/planted.sh
source "$source_folder/tests/host/inspect/planted.sh"

# serve ARGUMENT...: sets `port` and `pid`.
serve() {
    : >served
    "$tinyjoypad" "$@" --gdb 0 2>>served &
    pid=$!
    await listens
}

listens() {
    port=$(grep -oP '127\.0\.0\.1:\K[0-9]+' served) && return
    kill -0 "$pid" || fail "it did not listen: $(cat served)"
    false
}

# debug ELF COMMAND...: leaves the transcript in `said`.
debug() {
    local elf=$1 command options=()
    shift
    for command in "target remote 127.0.0.1:$port" "$@"; do
        options+=(-ex "$command")
    done
    avr-gdb -batch -nx "$elf" "${options[@]}" >said 2>&1 || fail "$(cat said)"
}

said() {
    grep -Eq -- "$1" said || fail "avr-gdb did not say '$1': $(cat said)"
}

# The kernel's list of this process's listening sockets holds 127.0.0.1 and nothing else.
only_on_loopback() {
    local sockets listening
    sockets=$(find "/proc/$pid/fd" -lname 'socket:*' -printf '%l')
    listening=$(cat /proc/net/tcp* |
        awk -v own="$sockets" '$4 == "0A" && index(own, "[" $10 "]") { print $2 }')
    [ "$listening" = "$(printf '0100007F:%04X' "$port")" ] || fail "it listens on '$listening'"
}

serve capture "$planted" --ticks 60
only_on_loopback
expect 2 "cannot listen on 127.0.0.1:$port" "$tinyjoypad" capture "$planted" --ticks 1 --gdb "$port"
debug "$planted" 'break descend if levels == 7' continue backtrace delete \
    'watch rounds' continue delete 'set var rounds = 39' 'break slow_once' continue finish \
    'print rounds' 'rwatch overflows' continue delete 'tbreak play_round' continue next step continue
said '#3 .* descend \(levels=.*10'
said 'New value = 1$'
said '^.1 = 40$'
said '__vector_5'
said '^descend \(levels='
said 'exited normally'
wait "$pid" || fail "capture failed: $(cat served)"

serve capture "$planted" --ticks 60
debug "$planted" 'monitor cycles' stepi 'monitor cycles' 'break *hot_function' continue 'monitor cycles' \
    finish 'monitor cycles' 'monitor help' delete
said '^0 cycles, at 0.000000 s'
said '^2 cycles, .*; 2 since you last asked'
said '; 2000[0-9] since you last asked'
said '^monitor cycles: '
wait "$pid" || fail "capture failed: $(cat served)"

serve capture "$planted" --ticks 60 --strict --eeprom write.eeprom
debug "$planted" continue backtrace
said 'past the end of RAM'
said 'SIGSEGV'
said '#0 .*misbehave'
wait "$pid" && fail "the fault did not come again after gdb left"

# Stopping and stepping do not change what a script plays.
game=$("$tinyjoypad" list | awk 'NR == 1 { print $1 }')
printf '20 fire\n25 -\n30 left\n' >start.txt
play=(capture "$game" --ticks 60 --input start.txt)
"$tinyjoypad" "${play[@]}" --vcd plain.vcd
serve "${play[@]}" --vcd held.vcd
debug "$build/firmware/$game.elf" 'watch runtime.card' continue continue continue 'shell sleep 0.1' \
    'stepi 200' 'print state' delete
said 'New value = CARD_PLAY'
said '^.1 = \{'
wait "$pid" || fail "capture failed: $(cat served)"
cmp plain.vcd held.vcd || fail "the run under gdb was different"

# In a full image the compactor moves values between registers. Arguments are right on entry, and
# hidden afterwards.
serve "${play[@]}"
debug "$build/firmware/$game.elf" 'break draw_text if y == 58' continue backtrace delete \
    'break draw_sprite' continue backtrace delete
said '^#0 .*draw_text \(x=(x@entry=)?1 .*y=(y@entry=)?58 '
said '^#[1-9] .* main '
said '^#[1-9] .*draw_text \(x=.*<optimized out>'
wait "$pid" || fail "capture failed: $(cat served)"

SDL_VIDEODRIVER=dummy serve "$game" -ns -s
only_on_loopback
debug "$build/firmware/$game.elf" 'watch runtime.ticks if runtime.ticks == 5' continue 'print runtime.card'
said '^.1 = CARD_TITLE'
debug "$build/firmware/$game.elf" 'print runtime.ticks >= 5'
said '^.1 = 1'

expect 2 'port from 0 to 65535' "$tinyjoypad" "$game" --gdb 0.0.0.0:1234
expect 2 'needs a game or a file' "$tinyjoypad" --gdb 0
