#include "player/native/native.h"

#include <string.h>

_Static_assert(BUTTON_LEFT == BOARD_SWITCH_LEFT && BUTTON_RIGHT == BOARD_SWITCH_RIGHT &&
                   BUTTON_UP == BOARD_SWITCH_UP && BUTTON_DOWN == BOARD_SWITCH_DOWN &&
                   BUTTON_FIRE == BOARD_SWITCH_FIRE && BUTTON_PAUSE == BOARD_GESTURE_PAUSE,
               "both platforms pass the board's switches to the runtime as buttons");

static Native *resident;

const Game *md_game(void)
{
    return resident->game;
}

void md_tone(uint8_t shift, uint8_t top)
{
    resident->state.tone_half_period = shift ? (top + 1U) << shift : 0;
}

uint8_t md_eeprom_read(uint8_t half, uint8_t index)
{
    return resident->state.eeprom[half << 8 | index];
}

void md_eeprom_write(uint8_t half, uint8_t index, uint8_t value)
{
    resident->state.eeprom[half << 8 | index] = value;
}

void md_debug(uint8_t byte)
{
    if (resident->printer)
        printer_put(resident->printer, byte);
}

static void swap_out(void)
{
    if (!resident)
        return;
    resident->state.runtime = runtime;
    memcpy(resident->state.game, resident->game->state, resident->game->state_size);
    resident = NULL;
}

static void swap_in(Native *native)
{
    if (resident == native)
        return;
    swap_out();
    runtime = native->state.runtime;
    memcpy(native->game->state, native->state.game, native->game->state_size);
    resident = native;
}

bool native_start(Native *native, const Game *game, const uint8_t *eeprom)
{
    swap_out();
    memset(native, 0, sizeof *native);
    native->game = game;
    if (eeprom)
        memcpy(native->state.eeprom, eeprom, BOARD_EEPROM_BYTES);
    else
        memset(native->state.eeprom, 0xff, BOARD_EEPROM_BYTES);
    swap_in(native);
    return runtime_start();
}

void native_stop(Native *native)
{
    if (resident == native)
        swap_out();
}

uint8_t native_tick(Native *native, uint8_t buttons)
{
    swap_in(native);
    return runtime_update(buttons);
}

void native_frame(Native *native, Frame *frame)
{
    swap_in(native);
    for (uint8_t page = 0; page < SCREEN_PAGES; page++) {
        /* Before the first tick there is no card, and the chip's panel is dark too. */
        if (runtime.card != CARD_NONE)
            runtime_draw(page);
        memcpy(frame->pages[page], page_columns, SCREEN_WIDTH);
        memset(page_columns, 0, SCREEN_WIDTH);
    }
}

void native_finish_save(Native *native)
{
    swap_in(native);
    runtime_finish_save();
}

void native_snapshot(Native *native, NativeState *snapshot)
{
    swap_out();
    *snapshot = native->state;
    swap_in(native);
}

void native_restore(Native *native, const NativeState *snapshot)
{
    swap_out();
    native->state = *snapshot;
    swap_in(native);
}
