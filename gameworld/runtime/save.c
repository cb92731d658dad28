/* Two copies of one record in EEPROM. The older is rewritten from its last byte to its first, so
 * that the sequence number, the check and the tag vouch only for a complete copy. */
#include <stddef.h>

#include "gameworld/runtime/game.h"

enum { SAVE_IDLE_TICKS = 3 * TICKS_PER_SECOND, SAVE_CHECKED_FROM = offsetof(SaveHeader, sequence) };

static inline uint8_t save_size(void)
{
    return (uint8_t)(sizeof(SaveHeader) + md_game()->progress_size);
}

/* Even sequence numbers live at address 0 and odd ones at 256. */
static inline uint16_t save_address(uint8_t sequence, uint8_t index)
{
    return (uint16_t)((sequence & 1) << 8 | index);
}

static uint8_t *save_byte(uint8_t index)
{
    if (md_game()->progress_size && index >= sizeof(SaveHeader))
        return (uint8_t *)md_game()->progress + (index - sizeof(SaveHeader));
    return (uint8_t *)&runtime.save + index;
}

/* With a mask of 0 it clears the record instead. */
static bool save_read(uint8_t copy, uint8_t mask)
{
    uint16_t check = md_game()->tag;
    for (uint8_t index = save_size(); index--;) {
        const uint8_t value = md_eeprom_read(save_address(copy, index)) & mask;
        *save_byte(index) = value;
        if (index >= SAVE_CHECKED_FROM)
            check = scramble(check ^ value);
    }
    return runtime.save.check == check && runtime.save.tag == md_game()->tag &&
           runtime.save.version == md_game()->save_version;
}

void save_load(void)
{
    const uint8_t lead = (uint8_t)(md_eeprom_read(save_address(1, SAVE_CHECKED_FROM)) -
                                   md_eeprom_read(save_address(0, SAVE_CHECKED_FROM)));
    const uint8_t newer = lead == 1;
    if (save_read(newer, 0xff) || save_read(newer ^ 1, 0xff))
        runtime.save.sequence++;
    else
        save_read(0, 0);
}

void save_changed(void)
{
    runtime.save_wait = SAVE_IDLE_TICKS;
    /* A copy must not mix old and new values, so one under way starts again. */
    runtime.save_left = 0;
}

void save_step(void)
{
    if (timer_expires(&runtime.save_wait)) {
        runtime.save.tag = runtime.save.check = md_game()->tag;
        runtime.save.version = md_game()->save_version;
        runtime.save_left = save_size();
    }
    if (!runtime.save_left)
        return;
    const uint8_t index = --runtime.save_left;
    const uint8_t value = *save_byte(index);
    md_eeprom_write(save_address(runtime.save.sequence, index), value);
    if (index >= SAVE_CHECKED_FROM)
        runtime.save.check = scramble(runtime.save.check ^ value);
    if (!index)
        runtime.save.sequence++;
}

void runtime_finish_save(void)
{
    while (runtime.save_wait | runtime.save_left)
        save_step();
}
