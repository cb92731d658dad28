#!/usr/bin/env bash
# Zips, as each command takes them.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
unset DISPLAY WAYLAND_DISPLAY SDL_VIDEODRIVER SDL_VIDEO_DRIVER

"$tinyjoypad" capture "$build/firmware/selftest.hex" --ticks 30 --png wanted.png
plays() {
    rm -f got.png
    "$tinyjoypad" capture "$1" --ticks 30 --png got.png
    cmp wanted.png got.png || fail "$1 is not the self-test"
}
refused() { expect 2 "$2" "$tinyjoypad" capture "$1" --ticks 1 --png no.png; }

# One image, among the things that a Mac adds; by any name, packed or stored.
mkdir -p Game __MACOSX/Game Other
cp "$build/firmware/selftest.hex" Game/Game.ino.HEX
echo fork >__MACOSX/Game/._Game.ino.HEX
echo licence >Game/COPYING.txt
zip -qr 'one (GPL).zip' Game __MACOSX
zip -qr0 stored.zip Game
zip -qr - Game | cat >streamed.zip
zip -qr -fz wide.zip Game
cp stored.zip download
for name in 'one (GPL).zip' stored.zip streamed.zip wide.zip download stored.zip/Game/Game.ino.HEX; do
    plays "$name"
done
"$tinyjoypad" export stored.zip out.hex
plays out.hex
expect 2 'named twice' "$tinyjoypad" capture stored.zip/game --ticks 1 --png stored.zip

# Several are listed, and a folder or a name picks one. An ELF keeps its symbols.
cp "$build/firmware/selftest.elf" Other/second.elf
zip -qr two.zip Game Other
refused two.zip "holds 2 images; name one, as in 'two.zip/Game/Game.ino.HEX'.*, Other/second.elf$"
refused two.zip/third "no image called 'third'. It has: Game/"
for name in game Game.ino other second second.elf Other/second.elf; do
    plays "two.zip/$name"
done
expect 0 ' main' "$tinyjoypad" profile two.zip/second --ticks 5

zip -q none.zip Game/COPYING.txt
refused none.zip 'no .hex or .elf file in this zip$'
cp none.zip empty.zip && zip -qd empty.zip Game/COPYING.txt >/dev/null
refused empty.zip 'no .hex or .elf file in this zip$'
zip -q nested.zip two.zip
refused nested.zip 'but other zips; unpack it first'
head -c 2000 stored.zip >short.zip
refused short.zip 'damaged or cut short'
cp stored.zip flipped.zip
printf x | dd of=flipped.zip bs=1 seek=1000 conv=notrunc status=none
refused flipped.zip 'damaged or cut short'
zip -qrP secret locked.zip Game
refused locked.zip 'locked with a password'
zip -qrZ bzip2 method.zip Game
refused method.zip 'other than Deflate'
refused <(cat stored.zip) 'unpack an archive first'
echo :00000001FE >bad.hex && zip -q bad.zip bad.hex
refused bad.zip 'bad.zip/bad.hex:1'

truncate -s 17M huge.hex && zip -q1 bomb.zip huge.hex
refused bomb.zip 'larger than the limit'
cp stored.zip large.zip && truncate -s 1025M large.zip
refused large.zip 'may be 1024 MiB'
mkdir many && (cd many && seq 20001 | xargs touch) && zip -qr0 many.zip many
refused many.zip 'may hold 20000 files'

# The menu lists each image, in a folder's zips too, by what an about.txt beside it says.
printf 'Title: Moon/Hop\r\n' >Game/About.txt
mkdir shelf && zip -qr shelf/titled.zip Game Other && cp short.zip none.zip shelf
games=$("$tinyjoypad" -list | wc -l)
for names in shelf shelf/titled.zip 'none.zip Game Other/second.elf'; do
    # shellcheck disable=SC2086 # several names
    "$tinyjoypad" $names -list >listed 2>errors
    if [ "$(wc -l <listed)" != $((games + 2)) ] || ! grep -q '\. Moon/Hop$' listed; then
        fail "$names: $(cat listed errors)"
    fi
done
grep -q 'none.zip: no .hex' errors || fail "the bad one of several was not reported"
expect 2 'none of those' "$tinyjoypad" none.zip short.zip -list
expect 2 'both .* were named' "$tinyjoypad" skyfall two.zip

# A build's .hex and .elf are one game, unless they differ.
listed() { [ "$("$tinyjoypad" "$1" -list | wc -l)" = $((games + $2)) ] || fail "$1 is not $2 games"; }
mkdir built && cp "$build"/firmware/selftest.{hex,elf} built && zip -qr built.zip built
listed built 1
listed built.zip 1
printf ':02000000FFCF30\n:00000001FF\n' >built/selftest.hex && zip -qr built.zip built
listed built 2
listed built.zip 2
