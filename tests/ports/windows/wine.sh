#!/usr/bin/env bash
# Makes a Wine prefix with the zip unpacked in it, and runs the named parts there.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"
# shellcheck source=tests/ports/desktop/window.sh
source "$source_folder/tests/ports/desktop/window.sh"
unset SDL_VIDEODRIVER

export WINEPREFIX=$scratch/wine WINEDEBUG=-all LC_ALL=C.UTF-8 USER='Даша 李'
export WINEDLLOVERRIDES='mscoree,mshtml,winemenubuilder.exe,winedbg.exe='
trap 'wineserver -k || true; jobs -p | xargs -r kill 2>/dev/null || true; rm -rf "$scratch"' EXIT
mkdir "$WINEPREFIX"
wineserver -p
wineboot --init 2>boot.log || fail "Wine did not start: $(cat boot.log)"
# There is no window manager to pass the focus on.
wine reg add 'HKCU\Software\Wine\X11 Driver' /v UseTakeFocus /d N >/dev/null

drive=$WINEPREFIX/drive_c
profile=$drive/users/$USER
user=$profile/AppData/Roaming/tinyjoypad
program="$drive/Мои игры/tinyjoypad"
# shellcheck disable=SC2034 # for the parts
helpers=$build/cross/windows/port/tests firmware=$build/firmware
unzip -q "$build/packages/tinyjoypad-$("$tinyjoypad" --version | cut -d ' ' -f 2)-windows.zip" \
    -d "${program%/*}"

windows() { wine "$program.com" "$@"; }
# batch LINE...: in Command Prompt, with the program on the PATH.
batch() {
    printf '%s\r\n' '@echo off' "$@" >lines.bat
    WINEPATH='C:\Мои игры' wine cmd /c lines.bat
}

for part in "${@:2}"; do
    mkdir "$drive/$part"
    cd "$drive/$part"
    rm -rf "$user"
    # shellcheck source=/dev/null
    source "$source_folder/tests/ports/windows/$part.sh"
    echo "windows: $part passed"
done
