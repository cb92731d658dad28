/* A small libretro front end, which knows the core only through libretro.h. */
#ifndef TESTS_PORTS_LIBRETRO_FRONT_END_H
#define TESTS_PORTS_LIBRETRO_FRONT_END_H

#include <libretro.h>

// clang-format off
#define CORE_FUNCTIONS(EACH) \
    EACH(set_environment) EACH(set_video_refresh) EACH(set_audio_sample_batch) \
    EACH(set_input_poll) EACH(set_input_state) EACH(init) EACH(deinit) EACH(load_game) \
    EACH(unload_game) EACH(get_system_av_info) EACH(run) EACH(reset) EACH(serialize_size) \
    EACH(serialize) EACH(unserialize) EACH(get_memory_data) EACH(get_memory_size)
// clang-format on
#define CORE_MEMBER(name) __typeof__(retro_##name) *name; /* NOLINT(bugprone-macro-parentheses) */
#define PRESS(button) (1U << RETRO_DEVICE_ID_JOYPAD_##button)

typedef struct Core {
    CORE_FUNCTIONS(CORE_MEMBER)
} Core;

typedef struct Bytes {
    uint8_t data[128 << 10];
    size_t size;
} Bytes;

typedef struct FrontEnd {
    /* For tests to set. */
    uint32_t pad;
    const char *option, *value;
    bool option_changed, hidden, silent, hasty;
    enum retro_savestate_context context;

    /* For tests to read. */
    uint32_t pixels[240 * 400];
    unsigned width, height;
    uint64_t picture, sound; /* hashes: of the last one shown, and of all that was heard */
    size_t samples, messages;
    char message[1024], boards[1024];
} FrontEnd;

extern FrontEnd front;

/* A shared library or, with NULL, the core that this program was linked with. */
Core core_find(const char *path);
/* `hex` and `save` may be NULL. As in RetroArch, the save arrives after the content. */
bool core_start(const Core *core, const Bytes *hex, const Bytes *save);
void core_frames(const Core *core, uint32_t pad, int count);
void core_take_save(const Core *core, Bytes *save);
void core_take_state(const Core *core, Bytes *state);
/* One frame as RetroArch runs it two frames ahead, with a second instance or with NULL. */
void core_frame_ahead(const Core *core, const Core *second, uint32_t pad);
/* Seeded presses that get a game going and keep it so. */
uint32_t busy_pad(int tick);

void bytes_read(Bytes *bytes, const char *folder, const char *name);
void bytes_write(const Bytes *bytes, const char *path);
void picture_write(const char *path);

#endif
