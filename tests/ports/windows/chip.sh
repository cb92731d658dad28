# shellcheck shell=bash disable=SC2154 # wine.sh comes first
# A blank chip for the mock avrdude.exe, and the places where that may be installed.

export CHIP='C:\chip'
chip=$drive/chip
rm -rf "$chip" "$drive/Program Files (x86)/Arduino" "$profile/AppData/Local/Arduino15"
mkdir "$chip"
printf '\x62' >"$chip/lfuse"
printf '\xdf' >"$chip/hfuse"
printf '\xff' | tee "$chip/efuse" >"$chip/lock"
head -c 512 /dev/zero | tr '\0' '\377' >"$chip/eeprom"
: >"$chip/flash"

# install_avrdude PROGRAM_FOLDER CONFIGURATION_FOLDER TEXT
install_avrdude() {
    mkdir -p "$1" "$2"
    cp "$helpers/avrdude.exe" "$1"
    printf %s "$3" >"$2/avrdude.conf"
}
chip_holds() { objcopy -I ihex -O binary "$firmware/$1.hex" wanted.bin && cmp -s wanted.bin "$chip/flash"; }
logged() { grep -qF -- "$1" "$chip/log" || fail "avrdude was not given $1: $(cat "$chip/log")"; }
plug_in() { wine reg add 'HKLM\HARDWARE\DEVICEMAP\SERIALCOMM' /f /v "\\Device\\Mock$1" /d "$1" >/dev/null; }
unplug() { wine reg delete 'HKLM\HARDWARE\DEVICEMAP\SERIALCOMM' /f /v "\\Device\\Mock$1" >/dev/null; }
