/* A font of 5 by 8, with lower case and the rest of printable ASCII. A line holds 21 characters. */
#ifndef GAMEWORLD_RUNTIME_LARGE_TEXT_H
#define GAMEWORLD_RUNTIME_LARGE_TEXT_H

#include "gameworld/runtime/draw.h"

/* The last row is for the tails of letters such as g. */
enum { LARGE_TEXT_ADVANCE = 6, LARGE_TEXT_HEIGHT = 8 };
/* As TEXT. The build tells by the variable's name which font must have the characters. */
#define LARGE_TEXT(literal)                                                                        \
    (__extension__({                                                                               \
        static ROM const char large_text_[] = literal;                                             \
        &large_text_[0];                                                                           \
    }))
void draw_large_text(Arg8 x, Arg8 y, ROM const char *text);
#define draw_large_label(x, y, literal) draw_large_text(x, y, LARGE_TEXT(literal))
#define draw_large_centred(y, literal)                                                             \
    draw_large_label((Arg8)(67 - sizeof(literal) * 3), y, literal)
void draw_large_character(Arg8 x, Arg8 y, Arg8 character);
/* At least `digits` digits from x, with leading zeros; more digits grow leftwards. */
void draw_large_number(Arg8 x, Arg8 y, uint16_t value, Arg8 digits);

#endif
