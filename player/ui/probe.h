/* The hardware overlay: what a logic probe, a meter and a scope would show on the board. */
#ifndef PLAYER_UI_PROBE_H
#define PLAYER_UI_PROBE_H

#include "player/console/console.h"
#include "player/ui/draw/canvas.h"

enum { PROBE_HEIGHT = 76, PROBE_PINS = 6, PROBE_TICKS = 240, PROBE_SAMPLES = 480 };

typedef struct ProbeTick {
    uint8_t percent_awake;
    uint16_t panel_bytes;
    uint16_t clock_pulses;
} ProbeTick;

/* All zeros has seen nothing. */
typedef struct Probe {
    bool has_chip;
    Board board;
    DebugPins pins;
    uint8_t levels;
    uint32_t edges[PROBE_PINS]; /* in the last tick */
    MachineStats before, stats;
    ProbeTick ticks[PROBE_TICKS];
    size_t next;
    int16_t wave[PROBE_SAMPLES];
} Probe;

/* Call these around a tick. */
void probe_attach(Probe *probe, Console *console);
void probe_detach(Probe *probe, Console *console);
void probe_draw(const Probe *probe, Canvas *canvas, Box box);

#endif
