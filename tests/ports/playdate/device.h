/* A stand-in Playdate, with the real one's documented habits: only marked rows reach the panel,
 * nothing makes a missing folder, kFileRead does not see saves, and sound is pulled in blocks. */
#ifndef TESTS_PORTS_PLAYDATE_DEVICE_H
#define TESTS_PORTS_PLAYDATE_DEVICE_H

#include <pd_api.h>
#include <stdbool.h>

enum { DEVICE_SAMPLE_RATE = 44100, DEVICE_MOST_FILES = 96 };

typedef struct DeviceFile {
    char name[96]; /* a folder's ends in a slash */
    uint8_t bytes[1024];
    unsigned size, position;
    FileOptions mode; /* 0 while it is closed */
} DeviceFile;

typedef struct Device {
    /* For tests to set. */
    PDButtons held, tapped;
    float crank;
    bool disk_full;
    void (*listen)(int16_t sample);
    DeviceFile files[DEVICE_MOST_FILES];

    /* For tests to read. */
    uint8_t panel[LCD_ROWS][LCD_ROWSIZE];
    float refresh_rate;
    uint32_t rows_sent;
    /* Only on the Cortex-M7. */
    size_t deepest_stack;
    uint32_t instructions; /* of the last frame and its sound */
} Device;

extern Device device;

/* The clock starts at `ms`. Files outlast this. */
void device_launch(uint32_t ms);
void device_event(PDSystemEvent event);
/* Plays sound for that long, and then runs one update. */
void device_frame(uint32_t ms_later);
/* Opens the system menu, and takes the item with this title. */
void device_choose(const char *title);
bool device_pixel(int x, int y);
DeviceFile *device_file(const char *name);

#endif
