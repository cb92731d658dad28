/* Streams the board's digital lines into a value change dump, for a logic analyser's viewer. */
#ifndef HOST_MEDIA_VCD_H
#define HOST_MEDIA_VCD_H

#include <stdint.h>

#include "host/files/file.h"
#include "hw/boards.h"

typedef struct VcdWriter {
    OutputFile output;
    uint8_t pins[BOARD_PINS], line_count;
    char codes[BOARD_PINS]; /* by pin */
    uint64_t time;
    uint8_t levels;
    bool started;
    size_t buffered;
    char buffer[1 << 16];
} VcdWriter;

bool vcd_open(VcdWriter *writer, const char *path, const Board *board, Error *error);
/* `time` counts periods of BOARD_CLOCK_HZ, and `levels` has a bit for each pin of port B. */
void vcd_add(VcdWriter *writer, uint64_t time, uint8_t levels);
/* `time` is the end of the recording. */
bool vcd_close(VcdWriter *writer, uint64_t time, Error *error);

#endif
