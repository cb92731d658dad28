#!/usr/bin/env bash
# What `cmake --install` and each package hold, and that it works where it lands.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../support/check.sh"
# shellcheck source=tests/support/programmer.sh
source "$source_folder/tests/support/programmer.sh"

game=$("$tinyjoypad" list | awk 'NR == 1 { print $1 }')
has_firmware=$(grep -x 'set(CPACK_GENERATOR ".*ZIP.*")' "$build/CPackConfig.cmake" || true)

# Installing rewrites the list with which a user would uninstall.
manifest=$build/install_manifest.txt
[ ! -e "$manifest" ] || cp "$manifest" manifest
restore_manifest() {
    rm -f "$manifest"
    [ ! -e manifest ] || cp manifest "$manifest"
}

pack() {
    expect 0 'generated' cpack --config "$build/CPackConfig.cmake" -G "$1" -B "$scratch/packages"
    restore_manifest
}

has_every_image() {
    local id
    for id in $("$tinyjoypad" list | cut -d ' ' -f 1) selftest; do
        cmp "$1/$id.hex" "$build/firmware/$id.hex"
    done
}

check_prefix() {
    local file
    for file in man/man1/tinyjoypad.1 bash-completion/completions/tinyjoypad \
        fish/vendor_completions.d/tinyjoypad.fish applications/tinyjoypad.desktop \
        icons/hicolor/scalable/apps/tinyjoypad.svg doc/tinyjoypad/copyright; do
        [ -s "$1/share/$file" ] || [ -s "$1/share/$file.gz" ] || fail "$1 lacks $file"
    done
    "$source_folder/tests/layout/links.sh" "$tinyjoypad" "$PWD/$1/share/doc/tinyjoypad"
    expect 0 '^ticks=60$' "$1/bin/tinyjoypad" capture "$game" --ticks 60 --stats
    [ "$has_firmware" ] || return 0
    has_every_image "$1/share/tinyjoypad/firmware"
    "$1/bin/tinyjoypad" capture "$1/share/tinyjoypad/firmware/$game.hex" --ticks 60 --expect title.png
}

[ ! "$has_firmware" ] || "$tinyjoypad" capture "$build/firmware/$game.hex" --ticks 60 --png title.png

cmake --install "$build" --prefix "$scratch/mes jeux é" >/dev/null
restore_manifest
check_prefix "mes jeux é"
cmp "mes jeux é/share/doc/tinyjoypad/LICENSE" "$source_folder/LICENSE"

pack TGZ
mkdir tarball
tar -xf packages/*.tar.gz -C tarball --strip-components 1
diff <(cd tarball && find . | sort) <(cd "mes jeux é" && find . | sort)
check_prefix tarball

# A library from outside Debian has no package to depend on.
if grep -q 'CPACK_GENERATOR .*DEB' "$build/CPackConfig.cmake" &&
    ! readelf -d tarball/bin/tinyjoypad | grep -qE 'R(UN)?PATH'; then
    (umask 077 && pack DEB)
    ! dpkg-deb --contents packages/*.deb | grep -vE '^.rw.r-.r-. root/root' || fail "bad modes"
    expect 0 'libsimavr' dpkg-deb --field packages/*.deb Depends
    expect 0 'libsdl' dpkg-deb --field packages/*.deb Depends
    dpkg-deb --extract packages/*.deb deb
    check_prefix deb/usr
fi

[ "$has_firmware" ] || exit 0
pack ZIP
cmake -E tar xf packages/*-hex.zip
zip=$(echo tinyjoypad-*-hex)
has_every_image "$zip"
others=$(cd "$zip" && find . -mindepth 1 ! -name '*.hex' | sort | xargs)
[ "$others" = "./LICENSE ./README.txt ./sh1106" ] || fail "the zip also holds: $others"
[ "$(cd "$zip" && echo *.hex)" = "$(cd "$zip/sh1106" && echo *.hex)" ] || fail "sh1106/ lacks a game"
"$tinyjoypad" capture "$zip/sh1106/$game.hex" --panel sh1106 --ticks 60 --expect title.png

# The note's commands, as it gives them for an Arduino, prepare a factory-fresh chip.
start_programmer chip
while read -ra command <&3; do
    (cd "$zip" && expect 0 'verified' "${command[@]}")
done 3< <(sed -n "/^ *avrdude /s|-c usbasp -B 8|-c stk500v1 -b 19200 -P $port|p" "$zip/README.txt")
wanted=$("$tinyjoypad" flash "$game" --dry-run | grep -oE '[lhe]fuse:w:0x..' | sed 's/:w:/ /')
[ "$(grep -ciF "$wanted" chip/fuses.txt)" = 3 ] || fail "the fuses are not $wanted"
"$tinyjoypad" capture "$zip/selftest.hex" --ticks 60 --png selftest.png
"$tinyjoypad" capture chip/flash.hex --ticks 60 --expect selftest.png
