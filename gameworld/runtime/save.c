/* Two copies of one record in EEPROM. The older is rewritten from its last byte to its first, so
 * that the sequence number, the check and the tag vouch only for a complete copy. */
#include <stddef.h>

#include "gameworld/runtime/game.h"

enum { SAVE_IDLE_TICKS = 3 * TICKS_PER_SECOND, SAVE_CHECKED_FROM = offsetof(SaveHeader, sequence) };

typedef enum __attribute__((packed)) SavePass { SAVE_COMPARE, SAVE_LOAD, SAVE_WRITE } SavePass;

static OUT_OF_LINE void save_begin_pass(void)
{
    Runtime *self = IN_REGISTER(&runtime);
    self->save.tag = self->save.check = md_game()->tag;
    self->save.version = md_game()->save_version;
    self->save_left = (uint8_t)(sizeof(SaveHeader) + md_game()->progress_size);
}

/* Takes the pass one byte on. False if that byte shows the copy to be bad. */
static OUT_OF_LINE bool save_next_byte(uint8_t copy, SavePass pass)
{
    const uint8_t index = --runtime.save_left;
    uint8_t *byte = (uint8_t *)&runtime.save + index;
    if (md_game()->progress_size && index >= sizeof(SaveHeader))
        byte = (uint8_t *)md_game()->progress + (index - sizeof(SaveHeader));
    copy &= 1;
    uint8_t value = md_eeprom_read(copy, index);
    if (value != *byte) {
        if (pass & SAVE_WRITE)
            md_eeprom_write(copy, index, value = *byte);
        else if (index < SAVE_CHECKED_FROM)
            return false;
        else if (pass & SAVE_LOAD)
            *byte = value;
    }
    if (index >= SAVE_CHECKED_FROM)
        runtime.save.check = scramble(runtime.save.check ^ value);
    return true;
}

static OUT_OF_LINE bool save_whole_pass(uint8_t copy, SavePass pass)
{
    save_begin_pass();
    while (runtime.save_left) {
        if (!save_next_byte(copy, pass)) {
            runtime.save_left = 0;
            return false;
        }
    }
    return true;
}

/* Odd sequence numbers live in copy 1. The newer copy is tried first. */
bool save_load(void)
{
    const uint8_t follows_first = md_eeprom_read(0, SAVE_CHECKED_FROM) + 1;
    uint8_t copy = md_eeprom_read(1, SAVE_CHECKED_FROM) == follows_first;
    if (!save_whole_pass(copy, SAVE_COMPARE) && !save_whole_pass(++copy, SAVE_COMPARE))
        return false;
    save_whole_pass(copy, SAVE_LOAD);
    runtime.save.sequence++;
    return true;
}

void save_changed(void)
{
    runtime.save_wait = SAVE_IDLE_TICKS;
    /* A copy must not mix old and new values, so one under way starts again. */
    runtime.save_left = 0;
}

void save_step(void)
{
    if (timer_expires(&runtime.save_wait))
        save_begin_pass();
    if (!runtime.save_left)
        return;
    save_next_byte(runtime.save.sequence, SAVE_WRITE);
    if (!runtime.save_left)
        runtime.save.sequence++;
}

void runtime_finish_save(void)
{
    while (runtime.save_wait | runtime.save_left)
        save_step();
}
