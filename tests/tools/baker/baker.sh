#!/usr/bin/env bash
# The baker's bytes, and its messages.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

bake() {
    printf '%b' "$1" >'my art é.txt'
    "$build/baker" assets out.h demo 'my art é.txt' && tr -d ' \n' <out.h
}
refuses() {
    echo kept >out.h
    expect 2 "my art é.txt:$1" bake "$2"
    [ "$(cat out.h)" = kept ] || fail "a failed bake replaced its output"
}

clean='sprite A\n#. .#\n.. ##\n'
expect 0 'A_WIDTH=2,A_HEIGHT=2,A_FRAMES=2.*\{8,2,2,1,0,2,3,\}' bake "$clean"
expect 0 '\{8,2,2,1,0,2,3,\}' bake '\xef\xbb\xbf// note\r\n\r\nSPRITE\tA \r\n  #.\t.# // top\r\n..  ##'
expect 0 '\{8,2,2,1,0,2,3,\}' bake 'sprite A\n#.\n..\n\n.#\n##\n'
expect 0 '\{8,2,2,1,0,2,3,\}' bake 'sprite\xc2\xa0A\n\xc2\xa0#.\xc2\xa0.#\n..\xc2\xa0 ##\xc2\xa0'
expect 0 '\{9,2,4,1,1,1,0,\}' bake 'sprite A\n#o\n'
expect 0 '\{9,3,6,3,3,0,1,0,0,\}' bake 'sprite A outlined\n#..\n...\n...\n'
expect 0 '\{10,10,5,4,1,1,251,0,\}' bake 'sprite A packed\n.###......\n'
expect 0 '\{11,8,5,2,254,1,1,255,6,2,254,1,2,254,1,\}' bake 'sprite A packed\noooooooo ########\n'
expect 0 '\{8,2,2,1,0,2,3,\}' bake 'sprite A packed\n#. .#\n.. ##\n'
expect 0 'M_LEVELS=2.*\{2,2,3,36,1,2,0,\}' bake 'map M .#*\n.#*.# *....\n'
expect 0 'M_HEIGHT=3,M_LEVELS=2.*\{1,1,1,3,1,7,0,3,4,\}' \
    bake 'map M ./\n// note\n//. ...\n//\n/.. //. // note\n//longer\n/// ../\nmap N .\n.\n'
expect 0 'M_HEIGHT=2,M_LEVELS=2.*\{1,1,1,3,0,1,3,\}' bake 'map M ./\n// /.\n// note\n.. //\n'
expect 0 'M_HEIGHT=1,' bake 'map M .#\n//##\n.##.\n'
expect 0 '\{136,25,27,131,0,47,127,7,\}' bake 'tune T loop\nC4 d4 | -:3 Bb5\n'
expect 0 '\{130,26,128,\}' bake 'tune T\nC#4:2\n'

convert -size 4x2 xc:black -fill white -draw 'point 0,0 point 3,0 point 2,1 point 3,1' 'a b.png'
expect 0 '\{8,2,2,1,0,2,3,\}' bake 'sprite A frames 2 from a b.png\n'
convert -size 3x1 xc:none -fill white -draw 'point 0,0' -fill black -draw 'point 1,0' masked.png
expect 0 '\{9,3,6,1,1,0,1,0,0,\}' bake 'sprite A from masked.png\n'

lesson() {
    printf '%b' "$1" >about.txt
    "$build/baker" assets out.h demo about.txt && tr -d '\n' <out.h
}
expect 0 '"<>:RUN".*"FIRE:JUMP".*_1, 9, HERO, 2, ' \
    lesson '\xef\xbb\xbftitle A\r\nControls: <>:run \r\ncontrols FIRE:JUMP // note\r\nplayer HERO 2'
expect 2 'about.txt:3: a third controls line' lesson 'controls A\ncontrols B\ncontrols C\n'
expect 2 'about.txt:1: the font has only' lesson 'controls RUN & JUMP\n'
expect 2 'about.txt:1: a controls line has 1 to 31' lesson "controls $(printf '%032d' 0)"
expect 2 "about.txt:2: give the player's sprite" lesson 'controls A\nplayer my hero\n'
expect 2 'needs a controls line' lesson 'player HERO\n'

refuses '3: a row of A is 1 wide' 'sprite A\n##\n#\n'
refuses "2: 'x' is not one of" 'sprite A\n#x\n'
refuses '3: 1 frames side by side' 'sprite A\n# #\n#\n'
refuses '3: 3 frames side by side' 'sprite A\n# #\n# # #\n'
refuses '4: these frames of A are 2 high' 'sprite A\n#\n\n#\n#\n'
refuses '1: A has no rows' 'sprite A\nsprite B\n#\n'
refuses '1: a sprite needs a name' 'sprite 9\n#\n'
refuses '1: expected sprite, map or tune' '###\n'
refuses '1: .*gone.png' 'sprite A from gone.png\n'
refuses '1: .*3 equal frames' 'sprite A frames 3 from a b.png\n'
refuses "1: a sprite is at most" "sprite A\n$(printf '#%.0s' {1..129})\n"
refuses "2: 'H4' is not a note" 'tune T\nC4 H4\n'
refuses "2: 'C9' is not a note" 'tune T\nC9\n'
refuses '2: .*a length is 1 to 127' 'tune T\nC4:0\n'
refuses "3: 'x' is not one of" 'map M ./\n....\n//x.\n'
refuses '3: a row of M is 3 wide' 'map M ./\n....\n//.\n'
refuses '1: a legend has' 'map M ..\n.\n'
refuses ' UTF-16 text' 's\0p\0'

mkdir game
echo '0 -' >game/demo.txt
printf 'Title: 100%% "Fun"\r\nhelp Go.\r\n' >game/about.txt
"$build/baker" catalogue out.c game
grep -qF '"100% \042Fun\042"' out.c || fail "the title was not kept as text"
printf 'title:Two\tWords // a comment\nhelp = Go.\n' >game/about.txt
"$build/baker" catalogue out.c game
[ "$(grep -cxE '"(Two Words|Go\.)",' out.c)" = 2 ] || fail "a field was misread"
printf 'title A\nKind: Puzzle\nhelp Go.\n' >game/about.txt
"$build/baker" catalogue out.c game
grep -qF '"puzzle"' out.c || fail "the kind is not in the catalogue"
printf 'title A\ncolour red\n' >game/about.txt
expect 2 "about.txt:2: 'colour' is not" "$build/baker" catalogue out.c game
