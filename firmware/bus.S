; See bus.h. The comments count cycles: SCL is low for 7 and high for 6.
#include <avr/io.h>

#include "firmware/bus.h"
#include "hw/board.h"

#define PORT _SFR_IO_ADDR(PORTB)
#define SDA BOARD_PIN_SDA
#define SCL BOARD_PIN_SCL
#define byte r24
#define pins r25
#define bits r23
#define count r22

; Stretches one half of the clock for a 400 kHz bus, by 3 * turns cycles.
.macro stretch turns
#ifdef BUS_400_KHZ
    ldi r21, \turns
9:  subi r21, 1
    brne 9b
#endif
.endm

; Sends `byte`, high bit first. Starts and ends with SCL low and `bits` at 8, then 0.
.macro send_bits
1:  bst byte, 7             ; 1
    bld pins, SDA           ; 1
    out PORT, pins          ; 1
    stretch 5
    sbi PORT, SCL           ; 2
    stretch 4
    lsl byte                ; 1
    rjmp .                  ; 2
    dec bits                ; 1
    cbi PORT, SCL           ; 2
    brne 1b                 ; 2, or 1 at the end
    stretch 1               ; SDA holds for 300 ns after the last bit too
.endm

    .section .bss.bus, "aw", @nobits
    .global bus_address_byte
    .type bus_address_byte, @object
bus_address_byte:
    .zero 1
    .size bus_address_byte, 1

    .section .text.bus, "ax", @progbits

    .global bus_start
    .type bus_start, @function
bus_start:
    lds byte, bus_address_byte
    cbi PORT, SDA
    rcall settle
    cbi PORT, SCL
    .size bus_start, . - bus_start

    .global bus_send
    .type bus_send, @function
bus_send:
    in pins, PORT
    ldi bits, 8
    send_bits
    sbi PORT, SDA
    cbi _SFR_IO_ADDR(DDRB), SDA
    rcall return            ; 7: the panel may take 300 ns to pull SDA low
    stretch 3
    sbi PORT, SCL
    stretch 4
    rjmp .
    in byte, _SFR_IO_ADDR(PINB)
    andi byte, 1 << SDA
    cbi PORT, SCL
    stretch 1
    cbi PORT, SDA
    sbi _SFR_IO_ADDR(DDRB), SDA
    ret
    .size bus_send, . - bus_send

    .global bus_send_page
    .type bus_send_page, @function
bus_send_page:
    movw r30, r24
    ld byte, Z
    in pins, PORT
    ldi bits, 8
    send_bits
    ; SDA is driven low through the ACK bit, so it never fights the panel.
    cbi PORT, SDA           ; 2
    ldd byte, Z + 1         ; 2
    stretch 4
    sbi PORT, SCL           ; 2
    stretch 4
    st Z+, r1               ; 2
    ldi bits, 8             ; 1
    dec count               ; 1
    cbi PORT, SCL           ; 2
    brne 1b                 ; 2
    .size bus_send_page, . - bus_send_page

    .global bus_stop
    .type bus_stop, @function
bus_stop:
    rcall settle
    sbi PORT, SCL
    rcall settle
    sbi PORT, SDA
    rcall settle
; With the instruction after it, at least the 0.6 us that START and STOP need.
settle:
    stretch 4
    nop
return:
    ret
    .size bus_stop, . - bus_stop

    .global bus_send_list
    .type bus_send_list, @function
bus_send_list:
    movw r30, r24
    rcall bus_start
1:  lpm byte, Z+
    cpi byte, BUS_LIST_PAUSE
    breq return
    brsh bus_stop
    rcall bus_send
    rjmp 1b
    .size bus_send_list, . - bus_send_list
