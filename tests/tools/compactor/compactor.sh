#!/usr/bin/env bash
# Compacted programs do what they did before, and what must not be touched is not.
# shellcheck source=tests/support/check.sh
source "$(dirname "$0")/../../support/check.sh"

options=(-mmcu=attiny85 -std=gnu11 -w -gdwarf-2 -ffunction-sections -ffixed-r2 -ffixed-r3)
styles=("-Os" "-Os -fno-optimize-sibling-calls -mstrict-X" "-Os -mcall-prologues" "-O1")
# Makes a program seem to fill the flash, so that the passes across calls are run.
crowding='.size ballast, 8000'

# Prints the checksum that NAME.s leaves, and then its size.
run() {
    avr-gcc -mmcu=attiny85 -Wl,--defsym=pen=0x800002 "$1.s" -o "$1.elf"
    rm -f save
    "$tinyjoypad" capture "$1.elf" --seconds 2 --eeprom save >/dev/null
    echo "$(od -An -tx1 -N5 save | tr -d ' ') $(avr-size "$1.elf" | awk 'NR == 2 { print $1 }')"
}

for seed in $(seq "${SEEDS:-24}"); do
    awk -v seed="$seed" -f "$source_folder/tests/tools/compactor/program.awk" >program.c
    read -ra style <<<"${styles[seed % ${#styles[@]}]}"
    avr-gcc "${options[@]}" "${style[@]}" -S program.c -o plain.s
    read -r expected before < <(run plain)
    [[ $expected == 2a* ]] || fail "seed $seed: the program did not finish"
    cat plain.s - <<<"$crowding" >crowded.s
    for input in plain crowded; do
        "$build/compactor" $input.s compact.s
        read -r actual after < <(run compact)
        [ "$actual" = "$expected" ] || fail "seed $seed, $input: $expected became $actual"
        ((after < before)) || fail "seed $seed, $input: $before bytes became $after"
    done
done
"$build/compactor" crowded.s again.s
cmp compact.s again.s || fail "a second run gave another result"

# compact BODY: four functions with this body, as one line.
compact() {
    for name in a b c d; do
        printf '.type %s, @function\n%s:\n%b\n.size %s, .-%s\n' $name $name "$1" $name $name
    done >in.s
    "$build/compactor" in.s out.s && tr -s '\n\t' '  ' <out.s
}
kept_four_times() {
    [ "$(compact "$1" | grep -o "$2" | wc -l)" = 4 ] || fail "this was changed: $(cat out.s)"
}

work='lds r20,x\nswap r20\nadd r20,r21\nsts y,r20'
expect 0 'a: rcall .Lshared1 .* shared_code: .*swap r20 ' compact "$work\nout 1,r20\nret"
kept_four_times "1:\n$work\ndec r22\nbrne 1b\nout 1,r20\nret" 'swap r20'
kept_four_times '/* #APP */\nldi r30,9\n1: dec r30\nbrne 1b\nswap r30\n/* #NOAPP */\nret' \
    'ldi r30,9 1: .Lat[0-9]*: dec r30 brne .Lat[0-9]* swap r30'
kept_four_times "$work\nrjmp .\nret" 'sts y,r20 rjmp . ret'
kept_four_times "$work\nreti" 'lds r20,x swap r20'
kept_four_times "$work\nbrne .Lelsewhere\nret" 'lds r20,x swap r20'
table='.section .progmem.gcc_sw_table.text_width\nrjmp .L1\nrjmp .L1\n.section .text.text_width'
kept_four_times "ijmp\n$table\n.L1:\nswap r24\nout 1,r24\nret" 'rjmp .L1 rjmp .L1 .section'

printf '.type cut, @function\ncut:\nldi r24,1\nsbrc r24,' >cut.s
"$build/compactor" cut.s out.s
[ "$(cat out.s)" = "$(cat cut.s)" ] || fail "a function without an end was changed"
expect 2 'gone.s' "$build/compactor" gone.s out.s
expect 2 'usage' "$build/compactor"
