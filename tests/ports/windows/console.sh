# shellcheck shell=bash disable=SC2154 # wine.sh comes first
# Clicked, it opens no console. From one, it has output and a status.

header() { x86_64-w64-mingw32-objdump -p "$1"; }
expect 0 'Subsystem.*Windows GUI' header "$program.exe"
expect 0 'Subsystem.*Windows CUI' header "$program.com"
! header "$program.exe" | grep 'DLL Name' |
    grep -viE ' (advapi32|gdi32|imm32|kernel32|msvcrt|ole32|oleaut32|setupapi|shell32|user32|version|winmm|ws2_32)\.dll' ||
    fail "it needs a DLL that Windows may lack"
for name in elfutils giflib libiberty libpng1.6 libsdl2 minizip simavr libz-mingw-w64-dev; do
    [ -s "${program%/*}/licences/$name.txt" ] || fail "no licence for $name"
done

for name in tinyjoypad tinyjoypad.exe; do
    expect 2 '^status 2' batch "$name list >list.txt" "$name list >>list.txt" \
        "$name capture nothing.hex --ticks 1 2>errors.txt" 'echo status %errorlevel%'
    cmp list.txt <("$tinyjoypad" list && "$tinyjoypad" list)
    expect 0 'nothing.hex: cannot read: No such file' cat errors.txt
done
# A terminal gives Wine a console.
for suffix in com exe; do
    expect 0 'Даша.hex' script -qec "wine '$program.$suffix' capture Даша.hex --ticks 1; true" /dev/null
done

# Ctrl+C leaves no half of a file.
begun() { compgen -G 'long.gif*' >/dev/null; }
ended() { ! begun; }
{ await begun && printf '\3' && await ended; } |
    script -qc "wine '$program.com' capture skyfall --emulated --seconds 3600 --gif long.gif" /dev/null >/dev/null

# No byte is translated.
sound=(capture skyfall --input "$source_folder/gameworld/games/skyfall/demo.txt" --wav /dev/stdout --ticks 300)
cmp <("$tinyjoypad" "${sound[@]}") <(windows "${sound[@]}")
windows capture skyfall --ticks 1 --png NUL

for command in new build test programmer; do
    expect 2 "\`$command\` is not in the Windows program" windows $command
done
cp -r "$source_folder/gameworld/games/skyfall" mine
expect 2 "cannot build a game's folder" windows '.\mine'
expect 2 "cannot build a game's folder" windows verify '.\mine'

# With nowhere to print, an error gets a box.
cp "$program.exe" .
wine "$helpers/meddle.exe" click "tinyjoypad.exe nothing.hex" &
await find_window
[ -z "${WINDOW_TEST_PICTURES:-}" ] || { sleep 1 && import -window root "$WINDOW_TEST_PICTURES/error.png"; }
xdotool windowfocus --sync "$window" key Return
status=0
wait $! || status=$?
[ $status = 2 ] || fail "the box ended with $status"
