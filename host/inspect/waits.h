/* Tells when firmware is waiting for a button: it keeps reading the pins or the ADC from one place,
 * and sends no picture, until a button moves or for longer than a game's own loops would. */
#ifndef HOST_INSPECT_WAITS_H
#define HOST_INSPECT_WAITS_H

#include "host/inspect/tracer.h"

enum { WAITS_PLACES = 16 };

/* An instruction that reads, with the calls that led to it. */
typedef struct Reader {
    uint64_t key, first_time, reported_time;
    uint32_t reads;
    uint8_t switches; /* at the last read */
    bool waiting;
} Reader;

/* All zeros has seen nothing. */
typedef struct Waits {
    Reader readers[WAITS_PLACES];
    size_t count;
    uint64_t data_bytes;
} Waits;

typedef enum WaitNews {
    WAIT_NO_NEWS,
    WAIT_MAY_BEGIN, /* the first read from this place since picture was sent */
    WAIT_GOES_ON,   /* all the time since that first read has been a wait */
} WaitNews;

/* Call after a step in which the instruction at `pc` read an input. `place` is below WAITS_PLACES.
 */
WaitNews waits_follow(Waits *waits, const Tracer *tracer, uint16_t pc, size_t *place);

#endif
