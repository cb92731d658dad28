/* The panel as an eye sees it: light averaged over time, so that a sprite drawn on every other
 * frame is a steady grey, while what merely moves stays sharp.
 * It never affects the machine, so a save state can leave it out. */
#ifndef EMULATOR_BOARD_GLASS_H
#define EMULATOR_BOARD_GLASS_H

#include "emulator/board/panel.h"

enum { GLASS_GLANCES = 64 };

/* All zeros is a glass that is switched off. */
typedef struct Glass {
    bool watching;
    uint32_t unread; /* glances since the last glass_light */
    uint64_t next_glance;
    uint64_t history[FRAME_HEIGHT][FRAME_WIDTH]; /* a bit a glance, the newest lowest */
} Glass;

/* Starts watching, with no memory of earlier light. Call it again whenever time jumps. */
void glass_start(Glass *glass, Panel *panel, uint64_t time);
void glass_catch_up(Glass *glass, Panel *panel, uint64_t time);

/* Call this before each panel_write. */
static inline void glass_watch(Glass *glass, Panel *panel, uint64_t time)
{
    if (glass->watching && time >= glass->next_glance)
        glass_catch_up(glass, panel, time);
}

/* The mean light since the last call, or over its whole cycle for a pixel that flickers. */
void glass_light(Glass *glass, Panel *panel, uint64_t time, Light *light);

#endif
