#include "tests/ports/playdate/device.h"

#include <stdio.h>
#include <string.h>

#include "tests/ports/expect.h"

int eventHandlerShim(PlaydateAPI *playdate, PDSystemEvent event, uint32_t arg);

enum { SOUND_BLOCK = 256 };

Device device;

static struct {
    uint32_t clock_ms;
    uint64_t elapsed_ms, samples;
    PDButtons before, pushed, released;
    uint8_t frame[LCD_ROWS][LCD_ROWSIZE];
    bool marked[LCD_ROWS];
    PDCallbackFunction *update;
    AudioSourceFunction *source;
    const char *item_title;
    PDMenuItemCallbackFunction *item;
    const char *file_error;
} now;

#ifdef TARGET_PLAYDATE
/* A heap that is not newlib's, and hands out dirty memory. Freed blocks serve the same size. */
static void *reallocate(void *block, size_t size)
{
    static struct Block {
        size_t size;
        struct Block *next;
    } heap[1 << 20], *unused = heap, *freed;
    struct Block *fresh = NULL, *old = block ? (struct Block *)block - 1 : NULL;
    if (size) {
        struct Block **link = &freed;
        while (*link && (*link)->size != size)
            link = &(*link)->next;
        fresh = *link ? *link : unused;
        if (*link)
            *link = fresh->next;
        else
            unused += 2 + size / sizeof *heap;
        EXPECT(unused < heap + sizeof heap / sizeof *heap);
        fresh->size = size;
        memset(++fresh, 0xa5, size);
        if (old)
            memcpy(fresh, block, old->size < size ? old->size : size);
    }
    if (old) {
        old->next = freed;
        freed = old;
    }
    return fresh;
}

/* Fills the stack below the caller with a pattern, or finds how much of that is gone. */
static __attribute__((noinline)) void probe_stack(bool fill)
{
    volatile uint32_t words[4096];
    size_t i = 0;
    while (i < 4096 && (fill ? (words[i] = 0xdeadbeef) : words[i] == 0xdeadbeef))
        i++;
    if (sizeof words - 4 * i > device.deepest_stack)
        device.deepest_stack = sizeof words - 4 * i;
}

/* With `-icount shift=0`, an instruction takes qemu a nanosecond, and SysTick counts down at 25
 * MHz. Returns those since the last call. */
static uint32_t count_instructions(void)
{
    enum { CONTROL, RELOAD, CURRENT, TOP = 0xffffff, RUN = 5, NANOSECONDS_A_COUNT = 40 };
    volatile uint32_t *const systick = (uint32_t *)0xe000e010;
    static uint32_t before;
    systick[RELOAD] = TOP;
    systick[CONTROL] = RUN;
    const uint32_t counts = (before - systick[CURRENT]) & TOP;
    before -= counts;
    return counts * NANOSECONDS_A_COUNT;
}
#else
static uint32_t count_instructions(void)
{
    return 0;
}
#define reallocate realloc
#define probe_stack(fill)
#endif

static unsigned milliseconds(void)
{
    return now.clock_ms;
}

static void set_update(PDCallbackFunction *update, void *userdata)
{
    EXPECT(!userdata);
    now.update = update;
}

static void get_buttons(PDButtons *current, PDButtons *pushed, PDButtons *released)
{
    *current = device.held;
    *pushed = now.pushed;
    *released = now.released;
}

static float get_crank(void)
{
    const float change = device.crank;
    device.crank = 0;
    return change;
}

static PDMenuItem *add_item(const char *title, PDMenuItemCallbackFunction *callback, void *userdata)
{
    EXPECT(!userdata);
    now.item_title = title;
    now.item = callback;
    return (PDMenuItem *)&now.item;
}

static int refuse(const char *why)
{
    now.file_error = why;
    return -1;
}

static const char *get_error(void)
{
    return now.file_error;
}

DeviceFile *device_file(const char *name)
{
    for (DeviceFile *file = device.files; file < device.files + DEVICE_MOST_FILES; file++) {
        if (strcmp(file->name, name) == 0)
            return file;
    }
    return NULL;
}

static size_t folder_length(const char *name)
{
    size_t length = strlen(name) - 1;
    while (length && name[length - 1] != '/')
        length--;
    return length;
}

static DeviceFile *create(const char *name)
{
    char folder[96];
    snprintf(folder, sizeof folder, "%.*s", (int)folder_length(name), name);
    if (*folder && !device_file(folder))
        return refuse("No such file"), NULL;
    DeviceFile *file = device_file(name) ? device_file(name) : device_file("");
    EXPECT(file && !file->mode);
    *file = (DeviceFile){0};
    snprintf(file->name, sizeof file->name, "%s", name);
    return file;
}

static int list_files(const char *path, void (*callback)(const char *, void *), void *userdata,
                      int hidden)
{
    EXPECT(!hidden);
    char folder[96];
    snprintf(folder, sizeof folder, "%s%s", path, *path ? "/" : "");
    if (*path && !device_file(folder))
        return refuse("No such file");
    for (DeviceFile *file = device.files; file < device.files + DEVICE_MOST_FILES; file++) {
        if (*file->name && folder_length(file->name) == strlen(folder) &&
            strncmp(file->name, folder, strlen(folder)) == 0)
            callback(file->name + strlen(folder), userdata);
    }
    return 0;
}

static int stat_file(const char *path, FileStat *facts)
{
    const DeviceFile *file = device_file(path);
    if (file)
        *facts = (FileStat){.size = file->size};
    return file ? 0 : refuse("No such file");
}

static int make_folder(const char *path)
{
    char folder[96];
    snprintf(folder, sizeof folder, "%s/", path);
    return device_file(folder) ? refuse("File exists") : create(folder) ? 0 : -1;
}

static int rename_file(const char *from, const char *to)
{
    DeviceFile *old = device_file(from), *fresh = old ? create(to) : NULL;
    if (!fresh)
        return refuse("No such file");
    EXPECT(!old->mode);
    memcpy(fresh->bytes, old->bytes, fresh->size = old->size);
    *old = (DeviceFile){0};
    return 0;
}

static SDFile *open_file(const char *name, FileOptions mode)
{
    DeviceFile *file = mode == kFileWrite     ? create(name)
                       : mode & kFileReadData ? device_file(name)
                                              : NULL;
    if (!file)
        return refuse("No such file"), NULL;
    EXPECT(!file->mode);
    /* A power cut would leave half of it. */
    EXPECT(mode != kFileWrite || strcmp(name, "unfinished") == 0);
    file->mode = mode;
    file->position = 0;
    return file;
}

static int close_file(SDFile *handle)
{
    DeviceFile *file = handle;
    EXPECT(file->mode);
    file->mode = 0;
    return 0;
}

static int read_file(SDFile *handle, void *bytes, unsigned size)
{
    DeviceFile *file = handle;
    size = size < file->size - file->position ? size : file->size - file->position;
    memcpy(bytes, file->bytes + file->position, size);
    file->position += size;
    return (int)size;
}

static int write_file(SDFile *handle, const void *bytes, unsigned size)
{
    DeviceFile *file = handle;
    EXPECT(file->mode == kFileWrite && file->size + size <= sizeof file->bytes);
    if (device.disk_full)
        return refuse("No space left");
    memcpy(file->bytes + file->size, bytes, size);
    file->size += size;
    return (int)size;
}

static uint8_t *get_frame(void)
{
    return now.frame[0];
}

static void mark_rows(int start, int end)
{
    EXPECT(0 <= start && start <= end && end < LCD_ROWS);
    memset(now.marked + start, true, (size_t)(end - start) + 1);
}

static void set_rate(float rate)
{
    EXPECT(rate <= 50);
    device.refresh_rate = rate;
}

static SoundSource *add_source(AudioSourceFunction *callback, void *context, int stereo)
{
    EXPECT(!context && !stereo);
    now.source = callback;
    return (SoundSource *)&now.source;
}

void device_event(PDSystemEvent event)
{
    static const struct playdate_sys SYSTEM = {reallocate,  milliseconds, set_update,
                                               get_buttons, get_crank,    add_item};
    static const struct playdate_file FILES = {get_error,   list_files,  stat_file,
                                               make_folder, rename_file, open_file,
                                               close_file,  read_file,   write_file};
    static const struct playdate_graphics GRAPHICS = {get_frame, mark_rows};
    static const struct playdate_display DISPLAY = {set_rate};
    static const struct playdate_sound SOUND = {add_source};
    static PlaydateAPI api = {&SYSTEM, &FILES, &GRAPHICS, &DISPLAY, &SOUND};
    probe_stack(true);
    eventHandlerShim(&api, event, 0);
    probe_stack(false);
}

void device_launch(uint32_t ms)
{
    memset(&now, 0, sizeof now);
    memset(now.frame, 0x55, sizeof now.frame);
    memset(device.panel, 0x55, sizeof device.panel);
    now.clock_ms = ms;
    device.held = 0;
    device.refresh_rate = 30;
    device_event(kEventInit);
}

void device_frame(uint32_t ms_later)
{
    now.clock_ms += ms_later;
    now.elapsed_ms += ms_later;
    device.instructions = 0;
    for (; now.samples < now.elapsed_ms * DEVICE_SAMPLE_RATE / 1000; now.samples += SOUND_BLOCK) {
        int16_t block[SOUND_BLOCK];
        count_instructions();
        const int sounding = now.source(NULL, block, NULL, SOUND_BLOCK);
        device.instructions += count_instructions();
        for (size_t i = 0; device.listen && i < SOUND_BLOCK; i++)
            device.listen(sounding ? block[i] : 0);
    }
    now.pushed = (device.held & ~now.before) | device.tapped;
    now.released = (~device.held & now.before) | device.tapped;
    now.before = device.held;
    device.tapped = 0;
    probe_stack(true);
    count_instructions();
    const int wanted = now.update(NULL);
    device.instructions += count_instructions();
    probe_stack(false);
    for (size_t row = 0; wanted && row < LCD_ROWS; row++) {
        if (now.marked[row])
            memcpy(device.panel[row], now.frame[row], LCD_ROWSIZE);
        device.rows_sent += now.marked[row];
        now.marked[row] = false;
    }
}

void device_choose(const char *title)
{
    EXPECT(now.item && strcmp(now.item_title, title) == 0);
    device_event(kEventPause);
    now.item(NULL);
    device_event(kEventResume);
}

bool device_pixel(int x, int y)
{
    return device.panel[y][x / 8] >> (7 - x % 8) & 1;
}
