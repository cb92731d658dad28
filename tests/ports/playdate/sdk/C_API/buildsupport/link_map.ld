/* A stand-in for the SDK's script. Like it, this starts at 0 and gives newlib no heap. */
GROUP(libgcc.a libc.a libm.a)
SECTIONS
{
    .text : { *(.text .text.* .rodata .rodata.*) }
    .data : { *(.data .data.*) KEEP(*(.init_array)) }
    .bss : { *(.bss .bss.* COMMON) }
    /DISCARD/ : { *(.ARM.exidx .ARM.exidx.*) }
}
