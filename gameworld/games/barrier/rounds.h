/* The designed rounds. Lanes count from the top, and a speed of 16 is 30 pixels a second. */
#ifndef BARRIER_ROUNDS_H
#define BARRIER_ROUNDS_H

#include "gameworld/runtime/kit.h"

/* Up to SUN they are creatures. SLASH and BACKSLASH are mirrors. */
enum { NOBODY, BAT, SQUID, MITE, CRAB, WISP, TURTLE, SUN, GIRDER, SLASH, BACKSLASH };
enum { DESIGNED_ROUNDS = 24, ROUND_MARK = 0x80 };

#define ROUND(snowballs) (ROUND_MARK + (snowballs))
#define PUT(kind, lane, x, speed) (kind) * 4 + (lane), (x), (speed) + 64

// clang-format off
static ROM const uint8_t ROUNDS[] = {
    ROUND(4), PUT(BAT, 1, 24, 10),
    ROUND(4), PUT(BAT, 0, 100, -12), PUT(SQUID, 2, 20, 12),
    ROUND(4), PUT(SQUID, 0, 30, 14), PUT(SQUID, 1, 90, -10), PUT(BAT, 3, 50, 8),
    ROUND(2), PUT(BAT, 0, 20, 10), PUT(BAT, 1, 108, -10), PUT(BAT, 3, 64, 6),
    ROUND(4), PUT(SQUID, 0, 20, 16), PUT(MITE, 1, 100, -14), PUT(GIRDER, 3, 64, 0),
    ROUND(5), PUT(SUN, 0, 30, 12), PUT(GIRDER, 3, 100, -12),
    ROUND(3), PUT(SLASH, 1, 12, 0), PUT(TURTLE, 1, 80, 10), PUT(BAT, 3, 30, -10),
    ROUND(4), PUT(BACKSLASH, 0, 116, 0), PUT(TURTLE, 0, 30, 12), PUT(SQUID, 1, 90, 16),
              PUT(MITE, 2, 50, -16), PUT(GIRDER, 3, 20, 14),
    ROUND(4), PUT(CRAB, 1, 30, 14), PUT(BAT, 3, 90, -14),
    ROUND(4), PUT(CRAB, 0, 100, -16), PUT(CRAB, 2, 30, 18), PUT(MITE, 1, 64, 20),
    ROUND(2), PUT(SLASH, 0, 10, 0), PUT(SQUID, 0, 40, 14), PUT(TURTLE, 0, 70, -10),
              PUT(MITE, 0, 110, 18), PUT(GIRDER, 2, 60, -18), PUT(GIRDER, 3, 30, 12),
    ROUND(5), PUT(SUN, 0, 20, 18), PUT(MITE, 2, 100, -22),
              PUT(GIRDER, 3, 34, 0), PUT(GIRDER, 3, 94, 0),
    ROUND(4), PUT(WISP, 1, 30, 12), PUT(SQUID, 3, 100, -20),
    ROUND(4), PUT(WISP, 0, 100, -16), PUT(CRAB, 1, 20, 20), PUT(WISP, 2, 50, 14),
    ROUND(3), PUT(BACKSLASH, 0, 116, 0), PUT(TURTLE, 0, 40, 14), PUT(SLASH, 2, 116, 0),
              PUT(SLASH, 2, 12, 0), PUT(MITE, 1, 30, 20), PUT(GIRDER, 3, 114, 0),
    ROUND(3), PUT(SQUID, 0, 16, 16), PUT(SQUID, 1, 112, -16), PUT(SQUID, 2, 40, 12),
              PUT(SQUID, 3, 88, -12),
    ROUND(4), PUT(TURTLE, 1, 24, 16), PUT(BACKSLASH, 1, 64, 0), PUT(CRAB, 1, 100, 14),
              PUT(MITE, 0, 100, 24), PUT(GIRDER, 3, 40, 20),
    ROUND(5), PUT(SUN, 0, 100, -22), PUT(WISP, 2, 20, 20), PUT(GIRDER, 3, 80, -16),
    ROUND(3), PUT(SLASH, 0, 12, 0), PUT(BACKSLASH, 0, 64, 0), PUT(TURTLE, 2, 90, 14),
              PUT(CRAB, 1, 100, -22), PUT(GIRDER, 3, 64, 0),
    ROUND(4), PUT(WISP, 0, 20, 22), PUT(CRAB, 1, 100, 24), PUT(MITE, 2, 64, -26),
              PUT(GIRDER, 3, 20, 18), PUT(GIRDER, 3, 100, -12),
    ROUND(4), PUT(SLASH, 0, 10, 0), PUT(TURTLE, 0, 60, 18), PUT(BACKSLASH, 1, 118, 0),
              PUT(TURTLE, 1, 40, -18), PUT(WISP, 2, 90, 22), PUT(CRAB, 3, 20, 24),
    ROUND(4), PUT(MITE, 0, 20, 24), PUT(MITE, 0, 100, -20), PUT(CRAB, 2, 30, -22),
              PUT(CRAB, 2, 90, 18),
    ROUND(3), PUT(BACKSLASH, 0, 118, 0), PUT(WISP, 0, 70, 20), PUT(TURTLE, 0, 20, 16),
              PUT(MITE, 1, 40, 30), PUT(GIRDER, 2, 90, 22), PUT(GIRDER, 3, 30, -16),
    ROUND(6), PUT(SUN, 0, 64, 26), PUT(SLASH, 2, 10, 0), PUT(TURTLE, 2, 90, 20),
              PUT(CRAB, 3, 30, 24), PUT(GIRDER, 3, 90, -20),
    ROUND(0),
};

/* What the status line says in each round, if it brings something new. */
static ROM const char HINTS[] =
    "AIM AHEAD\0\0TOP ONE FIRST\0TWO IN A LINE\0\0HIT IT THRICE\0USE THE MIRROR\0\0"
    "CRABS TURN\0\0SWEEP THE ROW\0\0WISPS FADE\0\0\0\0\0\0HIT FROM ABOVE\0\0\0\0\0";
// clang-format on

#endif
