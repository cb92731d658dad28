# shellcheck shell=bash disable=SC2154 # wine.sh comes first
# Paths as Windows has them, and files that are replaced whole or not at all.

odd="игры 日本語 & 100% 'é' 🎮"
long=$(printf '字%.0s' {1..80})
mkdir -p "$odd/inner" pack
cp "$firmware/skyfall.hex" "$odd/Ω one.hex"
cp "$firmware/skyfall.elf" "$odd/two.ELF"
cp "$firmware/selftest.hex" "$odd/inner/$long.hex"
cp "$firmware/skyfall.hex" pack/moon.hex
cp "$firmware/selftest.hex" pack/other.hex
printf 'title Moon: a "hop"?\r\nhelp Fire jumps.\r\n' >pack/about.txt
zip -qr "$odd/all.zip" pack
"$tinyjoypad" capture pack/moon.hex --ticks 90 --png title.png

for path in "$odd\\Ω one.hex" "C:\\files\\$odd\\two.ELF" "c:/FILES/$odd/../$odd/ω ONE.HEX" \
    "C:\\files\\$odd\\all.zip\\pack\\moon.hex" "\\\\?\\C:\\files\\$odd\\all.zip\\moon"; do
    windows capture "$path" --ticks 90 --expect title.png --png "$odd\\кадр 1.png"
    same title.png "$odd/кадр 1.png" || fail "$path gave another picture"
    rm "$odd/кадр 1.png"
done

# Folders, wildcards and a whole drive join the menu; hidden files do not.
games=$("$tinyjoypad" list | wc -l)
listed() { echo $(($(windows -list "$@" | wc -l) - games)); }
[ "$(listed "$odd\\")" = "$(($("$tinyjoypad" -list "$odd" | wc -l) - games))" ] || fail "the folder's images differ"
cp "$firmware/selftest.hex" hidden.hex
expect 0 'hidden' windows -list '*.hex'
wine attrib +h hidden.hex
ln -s "$PWD" "$WINEPREFIX/dosdevices/q:"
windows -list "Q:\\" >drive.txt
expect 0 Moon cat drive.txt
! grep -i hidden drive.txt || fail "a hidden file was listed"

rm pack/other.hex
cp "$firmware/selftest.hex" pack/moon.hex
(mkdir shots && cd shots && windows -ms '..\pack')
[ -s 'shots/Moon- a -hop--.bmp' ] || fail "the title did not become a name: $(ls shots)"
expect 2 'name may not have a \?' windows capture skyfall --ticks 1 --png 'what?.png'
expect 2 'name may not have a :' windows capture skyfall --ticks 1 --png 'at 12:30.png'
expect 2 'named twice' windows capture skyfall --ticks 1 --png Ω.out --gif ω.OUT
expect 2 'named twice' windows capture "$odd/Ω one.hex" --ticks 1 --png "C:\\files\\$odd\\ω one.hex"

for format in hex html; do
    "$tinyjoypad" export skyfall "here.$format"
    echo old >"$odd/out.$format"
    windows export skyfall "$odd\\out.$format"
    cmp "here.$format" "$odd/out.$format"
done

# Programs that change the settings at once keep each other's changes.
for round in 1 2 3; do
    rm -f "$user/settings.txt"
    writers=()
    for option in --panel=sh1106 --upside-down --panel=sh1106 --upside-down; do
        windows export skyfall "shared-$round.hex" "$option" >/dev/null 2>>complaints &
        writers+=($!)
    done
    for writer in "${writers[@]}"; do wait "$writer"; done
    remembers 'my-panel sh1106' || fail "the panel was lost"
    remembers 'my-panel-mounted upside-down' || fail "the mounting was lost"
done
! grep cannot complaints || fail "they got in each other's way"
rm "$user/settings.txt"

# A file that another program has open is waited for, or else left whole.
hold() {
    echo old >held.hex
    : >holding
    wine "$helpers/meddle.exe" hold held.hex "$1" >holding &
    await grep -q held holding
}
hold 1500
windows export skyfall held.hex
cmp here.hex held.hex
hold 600000
expect 2 'held.hex: cannot write' windows export skyfall held.hex
kill $!
[ "$(cat held.hex)" = old ] || fail "a file in use was changed"
[ -z "$(find . -name '*.part')" ] || fail "a part was left behind"
