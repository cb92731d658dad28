# shellcheck shell=bash disable=SC2154,SC2034
# For command tests that talk to a chip. Source it after check.sh.

# start_programmer FOLDER [OPTION]: sets `port` and `programmer_pid`.
start_programmer() {
    mkfifo "$1.port"
    "$tinyjoypad" programmer "$@" >"$1.port" &
    programmer_pid=$!
    read -r port <"$1.port"
    rm "$1.port"
}

# pattern SIZE SEED: bytes that never repeat at a short distance, so that a wrong address shows.
pattern() {
    head -c "$1" <<<"$(seq -s "" "$2" $(($2 + $1)))"
}

# program SIZE SEED: the same, after instructions that put the chip to sleep, so that trying it on
# the emulator takes no time.
program() {
    printf '\x00\xe2\x05\xbf\x88\x95'
    pattern $(($1 - 6)) "$2"
}

# side_by_side FUNCTION...: runs each in a folder and a home of its own, since avrdude mostly waits.
side_by_side() {
    local name pid pids=()
    for name in "$@"; do
        (
            trap 'jobs -p | xargs -r kill 2>/dev/null || true' EXIT
            mkdir "$name"
            cd "$name" || exit
            export HOME=$PWD XDG_DATA_HOME=$PWD/data
            "$name"
        ) &
        pids+=($!)
    done
    for pid in "${pids[@]}"; do
        wait "$pid" || fail "one of these failed: $*"
    done
}
