/* A serial monitor on PB0, where ATTinyCore's Serial sends: 8N1, least bit first, at any rate.
 *
 * On a TinyJoypad that pin is also SDA. The two are told apart by SCL, which is still throughout a
 * frame. A character of text ends with a 0 bit, so its last edge comes nine bits after its first,
 * and that gives the rate. It only listens, and has no part in the machine's state. */
#ifndef EMULATOR_SERIAL_H
#define EMULATOR_SERIAL_H

#include <stdbool.h>
#include <stdint.h>

enum { SERIAL_PIN = 1 << 0, SERIAL_MAX_EDGES = 256, SERIAL_LINE_BYTES = 255 };

/* All zeros has heard nothing, and shows nothing. */
typedef struct Serial {
    /* Gets whole lines of printable ASCII, a byte at a time, each ending in '\n'. */
    void (*put)(void *context, uint8_t byte);
    void *context;
    bool low;
    uint32_t count; /* of edges since SCL moved or a character ended. The first is a fall */
    uint64_t edges[SERIAL_MAX_EDGES];
    uint64_t span;                 /* of nine bits; 0 until known */
    uint64_t line_time, last_time; /* of the line's first character, and of its last */
    uint64_t joined_time;          /* after a jump; 0 once a character has come */
    /* A square wave also spells letters, so a line without an end is shown only if one of these
     * holds. */
    bool proven;   /* a line has ended at this rate */
    bool opened;   /* the owner knows that the firmware has opened a port */
    bool skipping; /* the rest of a line whose start was missed */
    uint32_t length;
    char line[SERIAL_LINE_BYTES];
} Serial;

/* The rare part of serial_watch. */
void serial_edge(Serial *serial, uint64_t time);

/* Call when any pin may have changed. */
static inline void serial_watch(Serial *serial, uint64_t time, bool low, bool clocked)
{
    const bool changed = low != serial->low;
    serial->low = low;
    if (clocked)
        serial->count = 0;
    else if (changed && serial->count)
        serial_edge(serial, time);
    else if (changed && low)
        serial->edges[serial->count++] = time;
}

/* Shows a line that has no end, once it is `age` old and the pin has rested. */
void serial_flush(Serial *serial, uint64_t time, uint64_t age);
/* After the machine has jumped to another moment. */
void serial_rejoin(Serial *serial, uint64_t time, bool low);

#endif
