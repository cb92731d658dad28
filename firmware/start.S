; The vector table and the way into main(). The table ends at the last interrupt that is used, and
; the slots of those that are never enabled hold the stamp that hw/board.h describes.
#include <avr/io.h>

#include "hw/board.h"

    .section .vectors, "ax", @progbits
    .global __vectors
__vectors:
    rjmp __init
    reti
    rjmp PCINT0_vect
    .org BOARD_STAMP_ADDRESS
    .ascii BOARD_STAMP_TEXT
    .org BOARD_STAMP_TAG_ADDRESS
    .weak image_tag
    .word image_tag
    .org BOARD_STAMP_MHZ_ADDRESS
    .byte CLOCK_MHZ
    .org 2 * TIMER0_COMPA_vect_num
    rjmp TIMER0_COMPA_vect

; The compiler's own code to set up RAM comes between these two sections.
    .section .init0, "ax", @progbits
    .global __init
__init:
    clr r1
    out _SFR_IO_ADDR(SREG), r1
    ldi r28, lo8(RAMEND)
    ldi r29, hi8(RAMEND)
    out _SFR_IO_ADDR(SPH), r29
    out _SFR_IO_ADDR(SPL), r28

    .section .init9, "ax", @progbits
    rjmp main
