/* Each call prints a line on the terminal, in a build with TINYJOYPAD_DEBUG_PRINT. In any other
 * build it is nothing at all, and its value is not evaluated. */
#ifndef GAMEWORLD_RUNTIME_DEBUG_H
#define GAMEWORLD_RUNTIME_DEBUG_H

#include "gameworld/runtime/draw.h"

#ifdef DEBUG_PRINT

/* Byte 1 announces a number. The computer turns it into digits, which spares the chip's flash. */
#define debug_text(literal) debug_send(TEXT(literal "\n"), 0)
#define debug_number(literal, value) debug_send(TEXT(literal " \1\n"), (uint32_t)(value))

static OUT_OF_LINE __attribute__((unused)) void debug_send(ROM const char *text, uint32_t number)
{
    for (; *text; text++) {
        md_debug((uint8_t)*text);
        for (uint8_t left = *text == 1 ? sizeof number : 0; left; left--, number >>= 8)
            md_debug((uint8_t)number);
    }
}

#else

#define debug_text(literal) ((void)sizeof(literal ""))
#define debug_number(literal, value) ((void)sizeof(literal ""), (void)(0 ? (value) : 0))

#endif
#endif
