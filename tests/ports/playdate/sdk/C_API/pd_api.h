/* A stand-in for the Playdate SDK's header, with only what the port uses. Names, types and values
 * are those of the published C API. The structs leave out its other members, so a program that is
 * built with this header cannot run on a Playdate. */
#ifndef TESTS_PORTS_PLAYDATE_PD_API_H
#define TESTS_PORTS_PLAYDATE_PD_API_H

#include <stdint.h>
#include <stdlib.h>

#ifndef TARGET_EXTENSION
#error "the real header hides its types without TARGET_EXTENSION"
#endif

#define LCD_COLUMNS 400
#define LCD_ROWS 240
#define LCD_ROWSIZE 52

typedef enum {
    kButtonLeft = 1,
    kButtonRight = 2,
    kButtonUp = 4,
    kButtonDown = 8,
    kButtonB = 16,
    kButtonA = 32
} PDButtons;

typedef enum {
    kEventInit,
    kEventInitLua,
    kEventLock,
    kEventUnlock,
    kEventPause,
    kEventResume,
    kEventTerminate,
    kEventKeyPressed,
    kEventKeyReleased,
    kEventLowPower
} PDSystemEvent;

typedef enum { kFileRead = 1, kFileReadData = 2, kFileWrite = 4, kFileAppend = 8 } FileOptions;

typedef struct {
    int isdir;
    unsigned int size;
} FileStat;

typedef void SDFile;
typedef struct PDMenuItem PDMenuItem;
typedef struct SoundSource SoundSource;
typedef int PDCallbackFunction(void *userdata);
typedef void PDMenuItemCallbackFunction(void *userdata);
typedef int AudioSourceFunction(void *context, int16_t *left, int16_t *right, int len);

struct playdate_sys {
    void *(*realloc)(void *ptr, size_t size);
    unsigned int (*getCurrentTimeMilliseconds)(void);
    void (*setUpdateCallback)(PDCallbackFunction *update, void *userdata);
    void (*getButtonState)(PDButtons *current, PDButtons *pushed, PDButtons *released);
    float (*getCrankChange)(void);
    PDMenuItem *(*addMenuItem)(const char *title, PDMenuItemCallbackFunction *callback,
                               void *userdata);
};

struct playdate_file {
    const char *(*geterr)(void);
    int (*listfiles)(const char *path, void (*callback)(const char *path, void *userdata),
                     void *userdata, int showhidden);
    int (*stat)(const char *path, FileStat *stat);
    int (*mkdir)(const char *path);
    int (*rename)(const char *from, const char *to);
    SDFile *(*open)(const char *name, FileOptions mode);
    int (*close)(SDFile *file);
    int (*read)(SDFile *file, void *buf, unsigned int len);
    int (*write)(SDFile *file, const void *buf, unsigned int len);
};

struct playdate_graphics {
    uint8_t *(*getFrame)(void);
    void (*markUpdatedRows)(int start, int end);
};

struct playdate_display {
    void (*setRefreshRate)(float rate);
};

struct playdate_sound {
    SoundSource *(*addSource)(AudioSourceFunction *callback, void *context, int stereo);
};

typedef struct PlaydateAPI {
    const struct playdate_sys *system;
    const struct playdate_file *file;
    const struct playdate_graphics *graphics;
    const struct playdate_display *display;
    const struct playdate_sound *sound;
} PlaydateAPI;

int eventHandler(PlaydateAPI *playdate, PDSystemEvent event, uint32_t arg);

#endif
