#compdef tinyjoypad
# The bash completion, which is installed beside this one, knows the words.
local shared=${functions_source[_tinyjoypad]:A:h:h:h}/bash-completion/completions/tinyjoypad
local found result=1

if found=$(bash -c 'source "$0" && _tinyjoypad_words "$@"' $shared "${(@Q)words[1,CURRENT]}"); then
    _files && result=0
fi
compadd -- ${(f)found} && result=0
return result
