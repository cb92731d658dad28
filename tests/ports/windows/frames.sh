# shellcheck shell=bash disable=SC2154 # wine.sh comes first
# Each demo gives the frames, sound and save that it gives here, and its firmware agrees.

for id in $("$tinyjoypad" list | cut -d ' ' -f 1); do
    options=(capture "$id" --input "$source_folder/gameworld/games/$id/demo.txt" --ticks 1200)
    "$tinyjoypad" "${options[@]}" --png here.png --gif here.gif --wav here.wav --eeprom "$id.here"
    windows "${options[@]}" --expect here.png --gif there.gif --wav there.wav --eeprom "$id.there"
    cmp here.gif there.gif
    cmp here.wav there.wav
    cmp "$id.here" "$id.there"
done
# A long has 32 bits here, which five minutes of cycles overflow.
"$tinyjoypad" capture skyfall --seconds 300 --wav here.wav
windows capture skyfall --seconds 300 --wav there.wav
cmp here.wav there.wav
"$tinyjoypad" verify >verified.here &
windows verify >verified.there
wait $!
cmp verified.here verified.there

# An ELF file keeps its names, lines and inlined functions.
cp "$firmware/skyfall.elf" "$source_folder/gameworld/games/skyfall/demo.txt" .
cmp <("$tinyjoypad" profile skyfall.elf --input demo.txt) <(windows profile skyfall.elf --input demo.txt)

windows capture skyfall.elf --ticks 5 --gdb 0 2>waiting &
await grep -q '127.0.0.1:[0-9]' waiting
expect 0 'Breakpoint 1, ' avr-gdb -batch -nx skyfall.elf -ex "$(grep -o 'target remote.*' waiting)" \
    -ex 'break main' -ex continue -ex delete -ex detach
wait $!
