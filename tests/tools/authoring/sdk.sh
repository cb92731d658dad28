#!/usr/bin/env bash
# `new` and `build`, and a game's folder in the place of a GAME.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
games="my games/(é) & it's 100%" game="$games/moon-base"

expect 0 "moon-base' --watch" "$tinyjoypad" new moon-base "$games"
grep -qx 'title Moon Base' "$game/about.txt" || fail "the title"
expect 2 'already exists' "$tinyjoypad" new moon-base "$games"
expect 2 'already a game' "$tinyjoypad" new "$("$tinyjoypad" list | awk 'NR == 1 { print $1 }')"
expect 2 'not an ID' "$tinyjoypad" new ../up
expect 2 'means something else' "$tinyjoypad" new build
expect 2 'cannot build in a path' "$tinyjoypad" new moon-base 'a;b'
expect 2 'has no game.c' "$tinyjoypad" build "$games"

# An editor's lock is no asset, and nor is a note for people.
echo 'Hello' >"$game/README.txt"
ln -s nowhere "$game/.#art.txt"
expect 0 'moon-base.hex: [0-9]+ bytes, [0-9]+ free$' "$tinyjoypad" build "$game/"
expect 0 'moon-base .* identical' "$tinyjoypad" verify "$game"
expect 0 'fly_bat +game.c' "$tinyjoypad" profile "$game" --all
expect 0 'flash:w:.*/build/moon-base.hex' "$tinyjoypad" flash "$game" --dry-run
"$tinyjoypad" export "$game" out.hex
"$tinyjoypad" capture "$game" --ticks 68 --expect "$game/tests/golden/title.png"
"$tinyjoypad" capture "$game/build/moon-base.elf" --ticks 99 --png title.png
"$tinyjoypad" capture out.hex --ticks 99 --expect title.png

# A disk with no room for CMake's larger files is named, and spoils no later build.
"$tinyjoypad" new cramped >/dev/null
cramped() (trap '' XFSZ && ulimit -f "$1" && "$tinyjoypad" build cramped)
expect 1 'is the disk full' cramped 4
"$tinyjoypad" build cramped >/dev/null
truncate -s 3000 cramped/build/tinyjoypad-work/{build.ninja,CMakeCache.txt}
expect 1 'is the disk full' cramped 4
expect 0 'cramped.hex: [0-9]+ bytes' "$tinyjoypad" build cramped

# A copy has a build of its own, and a source that is put back counts as a change, however old.
cp -a "$games" copy
cd copy/moon-base
cp -p game.c ../old.c
sed -i 's/MY GAME/OURS/' game.c
expect 0 'with printing on' "$tinyjoypad" build --print on
expect 0 '^gems 3$' "$tinyjoypad" capture . --input demo.txt --ticks 400
expect 1 'differs' "$tinyjoypad" capture . --ticks 68 --expect tests/golden/title.png
mv ../old.c game.c
"$tinyjoypad" capture . --ticks 68 --expect tests/golden/title.png
sed -i 's|^    move_hero();|*(volatile uint8_t *)(uintptr_t)state.gems = 0;|' game.c
expect 1 'crashed natively' "$tinyjoypad" capture . --input demo.txt --ticks 400
cd "$scratch"

# The manual's CMake project, with the checkout's build as the package, gives the same image.
mkdir own
awk '/^```/ { inside = /cmake/; next } inside' "$source_folder/docs/sdk.md" |
    sed 's/starfall/moon-base/' >own/CMakeLists.txt
"$tinyjoypad" new moon-base own >/dev/null
cmake -S own -B own/build -G Ninja -DTinyJoypad_DIR="$build" >log || fail "$(cat log)"
cmake --build own/build >log || fail "$(cat log)"
cmp own/build/moon-base.hex "$game/build/moon-base.hex"

cp "$tinyjoypad" alone
expect 2 'no SDK beside it' ./alone new elsewhere

# Under a built-in game's ID, another game would write that game's save.
"$tinyjoypad" new usurper "$scratch/taken" >/dev/null
mv "$scratch/taken/usurper" "$scratch/taken/skyfall"
expect 2 'Usurper would share the save of the built-in game Skyfall' \
    "$tinyjoypad" build "$scratch/taken/skyfall"
sed -i 's/^title .*/title Skyfall/' "$scratch/taken/skyfall/about.txt"
"$tinyjoypad" build "$scratch/taken/skyfall" >/dev/null
