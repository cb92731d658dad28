# Writes a random C program for the seed. It leaves a checksum of all that it did in the EEPROM.
function below(limit) {
    seed = (seed * 75 + 74) % 65537
    return seed % limit
}

function place(kind) {
    kind = below(9)
    if (kind < 3)
        return "state.bytes[" (below(4) ? below(6) : below(90)) "]"
    if (kind == 3)
        return "state.words[" below(3) "]"
    if (kind == 4)
        return below(2) ? "pen.bottom" : "(*resident).ink"
    if (kind == 5)
        return below(2) ? "state.bytes[a & 7]" : "scratch[b & 3]"
    return substr("aabcd", 1 + below(5), 1)
}

function value(depth, kind, left) {
    kind = below(depth ? 9 : 2)
    if (kind < 2)
        return kind ? place() : below(3) ? below(4) : below(256)
    left = value(depth - 1)
    if (kind == 2)
        return "(" left " ? " below(4) " : " value(0) ")"
    if (kind == 3)
        return "(" left (below(2) ? " % 7u" : below(2) ? " >> 2" : " == " below(3)) ")"
    return "(1u * " left " " substr("+-&^*|<", 1 + below(7), 1) " " value(depth - 1) ")"
}

function statement(depth, callable, kind, i) {
    kind = below(depth ? 14 : 8)
    if (kind < 5) {
        printf "%s = ", place()
        print value(below(3)) ";"
    } else if (kind == 5 && callable) {
        printf "a ^= f%d(", below(callable)
        print value(0) ", " below(2) ");"
    } else if (kind < 7) {
        print "note(" value(1) ");"
    } else if (kind == 7) {
        print below(2) ? "c += many(a, b, c, d, state.sum, " below(3) ");" : below(2) ? "note_all(2, a, b);" : "indirect(a);"
    } else if (kind < 12) {
        print "if (" (below(2) ? place() " & " 2 ^ below(3) : value(1)) ") {"
        block(depth - 1, callable)
        print below(2) ? "} else {" : below(2) ? "return b; } {" : "} {"
        block(depth - 1, callable)
        print "}"
    } else if (kind == 12) {
        print "for (uint8_t i = a & 3; i; i--) {"
        block(depth - 1, 0)
        print "}"
    } else {
        print "switch (a & 7) {"
        for (i = 0; i < 8; i++) {
            print "case " i ":"
            statement(0, 0)
            print below(3) ? "break;" : ""
        }
        print "}"
    }
}

function block(depth, callable, count) {
    for (count = 1 + below(2); count; count--)
        statement(depth, callable)
}

BEGIN {
    seed *= 997
    print "#include <avr/eeprom.h>\n#include <stdarg.h>\n#include <stdint.h>"
    print "extern struct Pen { uint8_t bottom, ink; } pen;"
    print "struct Pen *volatile resident = &pen;"
    print "struct { uint8_t bytes[90]; uint16_t words[3]; uint32_t sum; } state;"
    print "void note(uint16_t seen) { state.sum = state.sum * 33 + seen; }"
    print "void (*volatile indirect)(uint16_t) = note;"
    print "void note_all(int count, ...) { va_list list; va_start(list, count);"
    print "    while (count--) note(va_arg(list, int)); va_end(list); }"
    # Its last arguments come in registers that it must also keep, and it calls itself.
    print "static __attribute__((noinline, noclone))"
    print "uint8_t many(uint8_t a, uint16_t b, uint8_t c, int8_t d, uint32_t e, uint8_t depth) {"
    print below(2) ? "if (depth) c ^= many(c, b + 1, a, d, e >> 1, depth - 1);" : "note(depth);"
    print "return a * c + (d < 0 ? b >> 8 : e >> 16); }"
    for (f = 0; f < 7; f++) {
        print (below(5) ? "static " : "") "__attribute__((noinline)) uint8_t f" f "(uint8_t a, uint16_t b) {"
        print below(5) ? "uint8_t *scratch = state.bytes + (a & 4);" : "volatile uint8_t scratch[4] = {0};"
        print "uint8_t c = state.bytes[" below(6) "]; int8_t d = b >> " below(9) ";"
        for (s = 1 + below(5); s; s--)
            statement(2, f)
        print "return a + b + (c ^ d); }"
    }
    print "int main(void) { pen.bottom = pen.ink = 0;"
    # More values than there are registers, at times.
    kept = below(14)
    for (k = 0; k < kept; k++)
        print "uint16_t k" k " = state.bytes[" k "];"
    print "for (uint8_t i = 0; i < 40; i++) {"
    for (k = 0; k < kept; k++)
        print "note(k" k " += state.sum >> " below(9) ");"
    for (f = 0; f < 7; f++)
        print "note(f" f "(state.sum >> 8, state.sum >> 16));"
    print "} eeprom_write_dword((uint32_t *)1, state.sum); eeprom_write_byte(0, 42); for (;;); }"
}
