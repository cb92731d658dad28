; The vector table and the way into main(). The table ends at the last interrupt that is used, and
; the slots of those that are never enabled hold the stamp that hw/board.h describes.
#include <avr/io.h>

#include "hw/board.h"

    .section .vectors, "ax", @progbits
    .global __vectors
__vectors:
    rjmp __init
    reti
    reti                    ; a pin change only ends power-down
    .org BOARD_STAMP_ADDRESS
    .ascii BOARD_STAMP_TEXT
    .org BOARD_STAMP_TAG_ADDRESS
    .weak image_tag
    .word image_tag
    .org BOARD_STAMP_MHZ_ADDRESS
    .byte CLOCK_MHZ
    .org 2 * TIMER0_COMPA_vect_num
    .type count_period, @function
count_period:
    push r24
    in r24, _SFR_IO_ADDR(SREG)
    push r24
    lds r24, clock_periods_due
    inc r24
    sts clock_periods_due, r24
    pop r24
    out _SFR_IO_ADDR(SREG), r24
    pop r24
    reti
    .size count_period, . - count_period

; Reset sets the stack pointer and SREG. The compiler's own code to copy initial values
; comes between these two sections.
    .section .init0, "ax", @progbits
    .global __init
__init:
    clr r1
; Smaller than the compiler's own, since it counts down to the start of RAM.
    .global __do_clear_bss
__do_clear_bss:
    ldi r30, lo8(__bss_end)
    ldi r31, hi8(__bss_end)
1:  st -Z, r1
    cpi r30, RAMSTART
    cpc r31, r1
    brne 1b

    .section .init9, "ax", @progbits
    rjmp main
