# shellcheck shell=bash disable=SC2154 # wine.sh comes first
# `flash`, against a mock avrdude.exe.
# shellcheck source=tests/ports/windows/chip.sh
source "$source_folder/tests/ports/windows/chip.sh"

# writes IMAGE CONFIGURATION [OPTION...]
writes() {
    rm -f "$chip/log"
    expect 0 '100% ' windows flash "$1" "${@:3}"
    chip_holds "$1" || fail "the chip does not hold $1"
    logged "conf $2"
}

# Neither the current folder nor a batch file will do.
install_avrdude . . here
mkdir "$drive/a tool"
echo 'echo ran >C:\chip\log' >"$drive/a tool/avrdude.bat"
WINEPATH='C:\a tool' expect 1 'install the Arduino IDE' windows flash skyfall
[ ! -e "$chip/log" ] || fail "something was run: $(cat "$chip/log")"

ide=$drive/'Program Files (x86)/Arduino/hardware/tools/avr'
install_avrdude "$ide/bin" "$ide/etc" 'IDE 1.8'
"$tinyjoypad" capture skyfall --input "$source_folder/gameworld/games/skyfall/demo.txt" --ticks 6000 --eeprom save.bin
writes skyfall 'IDE 1.8' --programmer usbasp --eeprom save.bin
cmp save.bin "$chip/eeprom"
[ "$(od -An -tx1 "$chip/lfuse")" != ' 62' ] || fail "the fuses were not written"

for version in 6.3.0-arduino17 8.0.0-arduino1 7.2.0-arduino.1; do
    ide=$profile/AppData/Local/Arduino15/packages/arduino/tools/avrdude/$version
    install_avrdude "$ide/bin" "$ide/etc" $version
done
plug_in COM12
writes selftest 8.0.0 --port COM12
logged '<-P> <COM12>'
logged '<-C> <+bytewise.conf>'

# The save comes back with its game.
install_avrdude "$drive/a tool" "$drive/a tool" 'on the PATH'
head -c 512 /dev/zero >"$chip/eeprom"
WINEPATH='C:\a tool' writes skyfall 'on the PATH' --port '\\.\COM12'
logged '<-P> <\\.\COM12>'
cmp save.bin "$chip/eeprom"

# shellcheck disable=SC1003 # it ends in a backslash
port='\\.\a "b\" & %PATH% ^ c\\'
SAYS="avrdude: ser_open(): can't open device" expect 1 'such as COM3' windows flash skyfall --port "$port"
logged "<-P> <$port> <-b>"

# One flash at a time; and one whose port is pulled out ends, and lets the next start.
rm "$chip/log"
HANGS=1 windows flash selftest --port COM12 >first 2>&1 &
await test -s "$chip/log"
expect 2 'another flash is running' windows flash selftest
unplug COM12
! wait $! || fail "the flash that hung succeeded"
expect 0 'cannot open COM12' cat first
writes selftest 8.0.0 --programmer usbasp
