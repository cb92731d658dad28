#!/usr/bin/env bash
# The man page and the completion name exactly the commands and options that --help does.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
# shellcheck source=packaging/completion.bash
source "$source_folder/packaging/completion.bash"
page=$build/packaging/tinyjoypad.1

options_in() {
    { grep -oE '(^|[ ([])--?[a-z][a-z-]*' || true; } | tr -d ' ([' | { grep -vx -- --help || true; } | sort -u
}

# page_options HEADING: the options that have an entry in the section whose heading matches.
page_options() {
    awk -v heading="$1" '/^\.S[HS] / { inside = $0 ~ heading } inside && tag; { tag = /^\.TP/ }' "$page" |
        sed 's/\\-/-/g; s/\\f[BIR]/ /g; s/"/ /g' | options_in
}

# completions WORD...: what Tab offers for the last word.
completions() {
    COMP_WORDS=("$tinyjoypad" "$@") COMP_CWORD=$#
    _tinyjoypad || true
    printf '%s\n' "${COMPREPLY[@]}" | sort -u
}

offers() {
    local wanted=$1 found
    shift
    found=$(completions "$@" | xargs)
    [ "$found" = "$wanted" ] || fail "'$*' completes to '$found', not '$wanted'"
}

commands=$("$tinyjoypad" --help | sed '1,/^Commands:/d' | awk '/^  [a-z]/ { print $1 }' | sort)
grep -qx capture <<<"$commands" || fail "--help lists no commands"
diff <(echo "$commands") <(awk '/^\.SS / { print $2 }' "$page" | sort) || fail "the page's commands"

for command in '' $commands; do
    options=$({ "$tinyjoypad" ${command:+"$command"} --help 2>/dev/null || true; } | options_in)
    heading="^.SS $command( |\$)"
    [ "$command" ] || heading='THE WINDOW'
    [ "$options" = "$(page_options "$heading")" ] ||
        fail "the page's options for '$command':" "$(diff <(echo "$options") <(page_options "$heading"))"
    [ "$options" = "$(completions ${command:+"$command"} - | options_in)" ] ||
        fail "the completion's options for '$command'"
    [ ! "$command" ] || grep -qx "$command" <<<"$(completions '')" || fail "$command is not offered"
done

games=$("$tinyjoypad" list | cut -d ' ' -f 1 | sort | xargs)
touch zz.hex selftest.hex
offers "$games" capture ''
offers "$games" verify ''
offers "$games" -g ''
offers 'selftest selftest.hex' flash selft
offers 'sh1106 ssd1306 ssd1306-128x32' capture zz.hex --panel ''
offers 'sh1106' capture zz.hex --panel = sh
offers '1 16 16.5' -clock 1
offers 'pong pong-swapped' capture --board po
offers 'usbasp usbtiny' flash --programmer usb
offers 'arduino' --programmer a
offers '' capture --gdb ''
offers '' capture --ticks ''
offers '--dry-run' flash --d
_tinyjoypad_words "$tinyjoypad" capture --png '' || fail "--png takes a file"
! _tinyjoypad_words "$tinyjoypad" capture --ticks '' || fail "--ticks takes no file"
for name in $(completions flash --programmer ''); do
    expect 0 "avrdude .* -c ${name/arduino/stk500v1}" "$tinyjoypad" flash <(echo $':02000000FFCF30\n:00000001FF') \
        --dry-run --programmer "$name" --port "$scratch/port"
done
