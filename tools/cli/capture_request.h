/* The command line of `tinyjoypad capture`. */
#ifndef TOOLS_CLI_CAPTURE_REQUEST_H
#define TOOLS_CLI_CAPTURE_REQUEST_H

#include "host/inspect/inspector.h"
#include "host/media/camera.h"
#include "tools/cli/command.h"

/* Those from CAPTURE_EEPROM on are written. */
typedef enum CaptureFile {
    CAPTURE_TARGET,
    CAPTURE_INPUT,
    CAPTURE_EXPECT,
    CAPTURE_EEPROM,
    CAPTURE_PNG,
    CAPTURE_GIF,
    CAPTURE_WAV,
    CAPTURE_VCD,
    CAPTURE_FILE_COUNT,
} CaptureFile;

typedef struct CaptureRequest {
    const char *paths[CAPTURE_FILE_COUNT]; /* NULL when not given */
    uint32_t ticks;
    Framing framing; /* without a scale, pictures are plain */
    MachineConfig machine;
    InspectorOptions inspector;
    bool emulated, stats;
} CaptureRequest;

/* As options_read. `request` starts as zeros. */
bool capture_request_read(CaptureRequest *request, int argc, char **argv, Status *status);

#endif
