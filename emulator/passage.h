/* What a series of drives comes to on the board, so that it can be made again without its edges:
 * the bytes for the panel, the bus's timing, and what the serial monitor would notice. */
#ifndef EMULATOR_PASSAGE_H
#define EMULATOR_PASSAGE_H

#include "emulator/board/bus.h"
#include "emulator/chip/port.h"
#include "emulator/machine.h"

enum { PASSAGE_FEEDS = 16, PASSAGE_SIGHTS = 12 };

/* Every delay is a time in the chip, from the start of the series. */
typedef struct Feed {
    uint32_t delay;
    uint8_t event, byte;
} Feed;

typedef struct Sight {
    uint32_t delay;
    bool low, clocked;
} Sight;

typedef struct Passage {
    uint64_t id; /* of the series */
    Bus bus;     /* afterwards, with only the intervals that lie within the series */
    uint32_t ends_high, ends_low, ends_period; /* the intervals that began earlier, or 0 */
    Drive drive;
    uint8_t levels, moved, driven;
    uint8_t shifts; /* of bits into the bus, up to a byte's */
    uint8_t feed_count, sight_count;
    bool overflowed;
    Feed feeds[PASSAGE_FEEDS];
    Sight sights[PASSAGE_SIGHTS];
} Passage;

/* Has the effect of the series, or returns false and has none, if its edges are needed. */
bool passage_make(Machine *machine, const DriveSeries *series, uint64_t start);

#endif
