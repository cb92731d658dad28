@ Starts newlib on qemu's MPS2 board, with the floating-point unit on.
    .syntax unified
    .section .vectors, "ax"
    .word 0x20010000, reset
    .global reset
    .thumb_func
reset:
    ldr r0, =0xe000ed88
    mov r1, #0xf00000
    str r1, [r0]
    isb
    ldr pc, =_start
