# shellcheck shell=bash
# Completion for tinyjoypad. It reads the commands, options and games from the program itself, so
# it suits any build. The zsh and fish completions call _tinyjoypad_words too.

# Prints a line for each option in the help text: its name, then its value's name if it has one.
_tinyjoypad_options() {
    awk '/^  -/ { sub(/^ +/, ""); sub(/  .*/, ""); gsub(/, /, "\n"); print }' <<<"$1"
    grep -oE -- '--[a-z-]+( [A-Z]+)?' <<<"${1%%$'\n'*}" || true
}

_tinyjoypad_games() {
    "$1" list 2>/dev/null | cut -d ' ' -f 1
}

# _tinyjoypad_words PROGRAM WORD...: prints what the last word could be, one a line.
# Succeeds if it could also be a file.
_tinyjoypad_words() {
    local program=${1/#\~/$HOME} current=${*: -1} previous=${*: -2:1} command='' help commands
    help=$("$program" --help 2>/dev/null)
    commands=$(awk 'listing && /^  [a-z]/ { print $1 } /^Commands:/ { listing = 1 }' <<<"$help")
    if [ $# -gt 2 ] && grep -qxF -- "$2" <<<"$commands"; then
        command=$2
        help=$("$program" "$command" --help 2>/dev/null)
    fi

    local option value
    while read -r option value; do
        # The window's help names these two without their values.
        [[ $option != --programmer && $option != --port ]] || value=NAME
        [[ $value && ($previous == "$option" || -$previous == "$option") ]] || continue
        case $option:$value in
        --programmer:*) printf '%s\n' usbasp usbtiny arduino ;;
        --board:*)
            "$program" boards | cut -d ' ' -f 1
            echo auto
            return 0
            ;;
        *:TITLE) _tinyjoypad_games "$program" ;;
        *'|'*) tr '|' '\n' <<<"$value" ;;
        *:FILE* | *:SCRIPT | --port:*) return 0 ;;
        esac
        return 1
    done < <(_tinyjoypad_options "$help")

    if [[ $current == -* ]]; then
        _tinyjoypad_options "$help" | cut -d ' ' -f 1
        [[ ! $command || ! $help ]] || echo --help
        return 1
    fi
    local usage=${help%%$'\n'*}
    usage=${usage%%--*}
    [ $# -gt 2 ] || echo "$commands"
    [[ $usage != *GAME* ]] || _tinyjoypad_games "$program"
    [[ $usage != *selftest* ]] || echo selftest
    [[ $usage == *FILE* || $usage == *FOLDER* ]]
}

_tinyjoypad() {
    local current=${COMP_WORDS[COMP_CWORD]-} words word files='' typed=()
    # Bash makes three words of --option=value.
    [ "$current" != = ] || current=
    for word in "${COMP_WORDS[@]:0:COMP_CWORD}"; do
        [ "$word" = = ] || typed+=("$word")
    done
    COMPREPLY=()
    words=$(_tinyjoypad_words "${typed[@]}" "$current") && files=yes
    while read -r word; do
        [[ ! $word || $word != "$current"* ]] || COMPREPLY+=("$word")
    done <<<"$words"
    # With nothing typed, the files would bury the games.
    if [[ $files && ($current || ! $words) ]]; then
        compopt -o default -o filenames 2>/dev/null
        # By default bash adds the files itself, but only when nothing else fits.
        [ ${#COMPREPLY[@]} = 0 ] || while IFS= read -r word; do
            COMPREPLY+=("$word")
        done < <(compgen -f -- "$current")
    fi
}

complete -F _tinyjoypad tinyjoypad
