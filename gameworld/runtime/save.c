/* Two copies of one record in EEPROM. The older is rewritten from its last byte to its first, so
 * that the sequence number, the check and the tag vouch only for a complete copy. */
#include <stddef.h>

#include "gameworld/runtime/game.h"

enum { SAVE_IDLE_TICKS = 3 * TICKS_PER_SECOND, SAVE_CHECKED_FROM = offsetof(SaveHeader, sequence) };
enum { SAVE_TAG_BYTES = offsetof(SaveHeader, version) };

/* A pass is the number of a copy, modulo 2, plus one of these. Without either it only compares. */
enum { SAVE_COPY = 1, SAVE_LOAD = 8, SAVE_WRITE = 16 };

/* Where a byte of the record's header is in RAM. */
static IN_LINE uint8_t *save_header_byte(uint8_t index)
{
#if HIGH_BYTE_FIRST
    static const uint8_t SWAPPED[sizeof(SaveHeader)] = {1, 0, 2, 4, 3, 5, 6, 8, 7};
    index = SWAPPED[index % sizeof SWAPPED];
#endif
    return (uint8_t *)&runtime.save + index;
}

static IN_LINE uint8_t save_length(void)
{
    return (uint8_t)(sizeof(SaveHeader) + md_game()->progress_size);
}

static OUT_OF_LINE void save_begin_pass(uint8_t length)
{
    Runtime *self = IN_REGISTER(&runtime);
    self->save.tag = self->save.check = md_game()->tag;
    self->save.version = md_game()->save_version;
    self->save_left = length;
}

/* Takes the pass one byte on. False, and the pass is over, if that byte shows the copy to be bad.
 */
static OUT_OF_LINE bool save_next_byte(uint8_t pass)
{
    Runtime *self = IN_REGISTER(&runtime);
    const uint8_t index = --self->save_left;
    if (!index && pass >= SAVE_LOAD) {
        self->save.sequence++;
        self->save_wait = self->save_again;
        self->save_again = 0;
    }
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

static OUT_OF_LINE bool save_whole_pass(uint8_t pass, uint8_t length)
{
    save_begin_pass(length);
    bool good;
    do
        good = save_next_byte(pass);
    while (runtime.save_left);
    return good;
}

/* Odd sequence numbers live in copy 1. */
static IN_LINE uint8_t save_newer_copy(void)
{
    const uint8_t follows_first = md_eeprom_read(0, SAVE_CHECKED_FROM) + 1;
    return md_eeprom_read(1, SAVE_CHECKED_FROM) == follows_first;
}

static IN_LINE bool save_copy_has_layout(uint8_t copy, uint8_t version, uint8_t size)
{
    save_begin_pass(SAVE_CHECKED_FROM);
    runtime.save.version = version;
    for (uint8_t index = (uint8_t)(sizeof(SaveHeader) + size); --index >= SAVE_CHECKED_FROM;)
        scramble_in(&runtime.save.check, md_eeprom_read(copy, index));
    while (runtime.save_left) {
        if (!save_next_byte(copy))
            return false;
    }
    return true;
}

bool save_read_layout(uint8_t version, void *progress, uint8_t size)
{
    uint8_t copy = save_newer_copy();
    if (!save_copy_has_layout(copy, version, size) &&
        !save_copy_has_layout(copy ^= SAVE_COPY, version, size))
        return false;
    while (size--)
        ((uint8_t *)progress)[size] = md_eeprom_read(copy, (uint8_t)(sizeof(SaveHeader) + size));
    /* The check does not cover the version. If the copy that is written next kept its tag, a power
     * cut could leave the new progress there under the old version. */
    const uint8_t tag = (uint8_t)md_game()->tag;
    if (md_eeprom_read(copy ^ SAVE_COPY, 0) == tag)
        md_eeprom_write(copy ^ SAVE_COPY, 0, (uint8_t)~tag);
    return true;
}

/* Looks for a whole record, the newer copy first. Failing that, the tag alone vouches for a header,
 * which has the same place in every layout and is complete before its copy looks newer. */
bool save_load(void)
{
    uint8_t copy = save_newer_copy(), length = save_length();
    if (save_whole_pass(copy, length) || save_whole_pass(++copy, length))
        return save_whole_pass(copy | SAVE_LOAD, length);
    if (md_game()->migrate)
        md_game()->migrate();
    if (!save_whole_pass(++copy, SAVE_TAG_BYTES) && !save_whole_pass(++copy, SAVE_TAG_BYTES))
        return false;
    save_whole_pass(copy | SAVE_LOAD, sizeof(SaveHeader));
    /* The next save fills both copies, or a return to the old layout would find a stale one. */
    runtime.save_again = 1;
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
        save_begin_pass(save_length());
    if (runtime.save_left)
        save_next_byte((runtime.save.sequence & SAVE_COPY) | SAVE_WRITE);
}

void runtime_finish_save(void)
{
    while (runtime.save_wait | runtime.save_left)
        save_step();
}
