# shellcheck shell=bash
# Sourced by each command test. Leaves the test in a scratch folder that is also its home.
set -euo pipefail

# shellcheck disable=SC2034 # for the tests that source this file
tinyjoypad=$(realpath "$1") build=$(dirname "$tinyjoypad")
# shellcheck disable=SC2034
source_folder=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
scratch=$(mktemp -d)
export HOME=$scratch XDG_DATA_HOME=$scratch/data
trap 'jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$scratch"' EXIT
cd "$scratch"

fail() {
    echo "FAIL: $*" >&2
    exit 1
}

# await COMMAND...: repeats it until it succeeds, for at most 90 s.
await() {
    local deadline=$((SECONDS + 90))
    until "$@"; do
        ((SECONDS < deadline)) || fail "gave up waiting for: $*"
        sleep 0.05
    done
}

# expect STATUS PATTERN COMMAND...: the command exits so, and its output matches.
expect() {
    local wanted=$1 pattern=$2 status=0 output
    shift 2
    output=$("$@" 2>&1) || status=$?
    [ "$status" = "$wanted" ] || fail "$* exited with $status, not $wanted: $output"
    grep -Eq -- "$pattern" <<<"$output" || fail "$* did not print '$pattern': $output"
}
