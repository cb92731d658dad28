/* Two copies of one record in EEPROM. The older is rewritten from its last byte to its first, so
 * that the sequence number, the check and the tag vouch only for a complete copy. */
#include <stddef.h>

#include "gameworld/runtime/game.h"

enum { SAVE_IDLE_TICKS = 3 * TICKS_PER_SECOND, SAVE_CHECKED_FROM = offsetof(SaveHeader, sequence) };

/* A pass is the number of a copy, plus one of these. Without either it only compares. */
enum { SAVE_COPY = 1, SAVE_LOAD = 4, SAVE_WRITE = 8 };

/* Where a byte of the record's header is in RAM. */
static IN_LINE uint8_t *save_header_byte(uint8_t index)
{
#if HIGH_BYTE_FIRST
    static const uint8_t SWAPPED[sizeof(SaveHeader)] = {1, 0, 2, 4, 3, 5, 6, 8, 7};
    index = SWAPPED[index % sizeof SWAPPED];
#endif
    return (uint8_t *)&runtime.save + index;
}

static OUT_OF_LINE void save_begin_pass(void)
{
    Runtime *self = IN_REGISTER(&runtime);
    self->save.tag = self->save.check = md_game()->tag;
    self->save.version = md_game()->save_version;
    self->save_left = (uint8_t)(sizeof(SaveHeader) + md_game()->progress_size);
}

/* Takes the pass one byte on. False, and the pass is over, if that byte shows the copy to be bad.
 */
static OUT_OF_LINE bool save_next_byte(uint8_t pass)
{
    Runtime *self = IN_REGISTER(&runtime);
    const uint8_t index = --self->save_left;
    if (!index && pass >= SAVE_LOAD)
        self->save.sequence++;
    uint8_t value = md_eeprom_read(pass & SAVE_COPY, index);
    uint8_t *byte = save_header_byte(index);
    if (md_game()->progress_size && index >= sizeof(SaveHeader))
        byte = (uint8_t *)md_game()->progress + (index - sizeof(SaveHeader));
    if (pass & SAVE_LOAD)
        *byte = value;
    if (value != *byte) {
        if (pass & SAVE_WRITE) {
            md_eeprom_write(pass & SAVE_COPY, index, value = *byte);
        } else if (index < SAVE_CHECKED_FROM) {
            runtime.save_left = 0;
            return false;
        }
    }
    if (index >= SAVE_CHECKED_FROM)
        scramble_in(&runtime.save.check, value);
    return true;
}

static OUT_OF_LINE bool save_whole_pass(uint8_t pass)
{
    save_begin_pass();
    bool good;
    do
        good = save_next_byte(pass);
    while (runtime.save_left);
    return good;
}

/* Odd sequence numbers live in copy 1. The newer copy is tried first. */
bool save_load(void)
{
    const uint8_t follows_first = md_eeprom_read(0, SAVE_CHECKED_FROM) + 1;
    uint8_t copy = md_eeprom_read(1, SAVE_CHECKED_FROM) == follows_first;
    if (!save_whole_pass(copy) && !save_whole_pass(++copy))
        return false;
    save_whole_pass(copy | SAVE_LOAD);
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
    if (runtime.save_left)
        save_next_byte((runtime.save.sequence & SAVE_COPY) | SAVE_WRITE);
}

void runtime_finish_save(void)
{
    while (runtime.save_wait | runtime.save_left)
        save_step();
}
