/* machineDependent on this computer. Games keep their state in statics, so only one instance is
 * resident at a time; every call swaps its instance in first. Use it from one thread. */
#ifndef PLAYER_NATIVE_NATIVE_H
#define PLAYER_NATIVE_NATIVE_H

#include <stddef.h>

#include "base/printer.h"
#include "gameworld/runtime/game_type.h"
#include "hw/board.h"
#include "hw/frame.h"

/* All that a game remembers. Copying it out and back in is a snapshot. */
typedef struct NativeState {
    Runtime runtime;
    uint8_t game[GAME_MAX_STATE_BYTES];
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    uint32_t tone_half_period; /* in periods of BOARD_CLOCK_HZ; 0 in silence */
} NativeState;

typedef struct Native {
    const Game *game;
    NativeState state;
    Printer *printer; /* may be NULL */
} Native;

/* `eeprom` may be NULL for a blank one. Returns whether it holds a save of this
 * game. An instance must be stopped before it goes away. */
bool native_start(Native *native, const Game *game, const uint8_t *eeprom);
void native_stop(Native *native);
/* Returns the pages that the game says have changed. */
uint8_t native_tick(Native *native, uint8_t buttons);
/* Always draws every page. */
void native_frame(Native *native, Frame *frame);
void native_finish_save(Native *native);
void native_snapshot(Native *native, NativeState *snapshot);
void native_restore(Native *native, const NativeState *snapshot);

#endif
