# The bash completion, which is installed beside this one, knows the words.
set -l shared (status dirname)/../../bash-completion/completions/tinyjoypad

function __tinyjoypad_words --inherit-variable shared
    set -l current (commandline -ct)
    bash -c 'source "$0" && _tinyjoypad_words "$@"' $shared (commandline -opc) "$current"
    and __fish_complete_path "$current"
end

complete -c tinyjoypad -f -a '(__tinyjoypad_words)'
