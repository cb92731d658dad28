/* A game playing by itself, silently and on a blank EEPROM that is thrown away. */
#ifndef PLAYER_UI_MENU_PREVIEW_H
#define PLAYER_UI_MENU_PREVIEW_H

#include "player/console/script.h"
#include "player/console/target.h"

/* All zeros shows nothing. */
typedef struct Preview {
    Target target;
    bool emulated;
    MachineConfig machine;
    Console *console; /* NULL with nothing to show, or after a failure */
    Error failure;    /* empty unless there was one, or the firmware is drawing nothing */
    Script demo;
    uint32_t ticks;
    uint8_t buttons;
    uint8_t turns; /* for whoever draws it */
} Preview;

void preview_start(Preview *preview, const Target *target, bool emulated,
                   const MachineConfig *machine);
void preview_tick(Preview *preview);
/* Runs on to a moment of the demo that is likely to be in the thick of play. */
void preview_skip_to_play(Preview *preview);
void preview_light(Preview *preview, Light *light);
void preview_stop(Preview *preview);

#endif
