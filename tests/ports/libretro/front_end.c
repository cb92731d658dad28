#include "tests/ports/libretro/front_end.h"

#include <string.h>

#include "base/hash.h"
#include "tests/ports/expect.h"

FrontEnd front;
static struct retro_game_geometry geometry;

#ifdef SHARED_CORE
#include <dlfcn.h>
#define FIND(name) .name = dlsym(library, "retro_" #name),
#else
#define FIND(name) .name = retro_##name,
#endif

Core core_find(const char *path)
{
#ifdef SHARED_CORE
    void *library = dlopen(path, RTLD_NOW);
    EXPECT(library);
#else
    EXPECT(!path);
#endif
    return (Core){CORE_FUNCTIONS(FIND)};
}

static bool environment(unsigned command, void *data)
{
    struct retro_variable *variable = data;
    switch (command) {
    case RETRO_ENVIRONMENT_SET_PIXEL_FORMAT:
        return *(enum retro_pixel_format *)data == RETRO_PIXEL_FORMAT_XRGB8888;
    case RETRO_ENVIRONMENT_SET_GEOMETRY:
        geometry = *(struct retro_game_geometry *)data;
        return true;
    case RETRO_ENVIRONMENT_SET_VARIABLES:
        while (strcmp(variable->key, "tinyjoypad_board") != 0)
            variable++;
        snprintf(front.boards, sizeof front.boards, "%s", variable->value);
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE:
        variable->value = front.option && !strcmp(variable->key, front.option) ? front.value : NULL;
        return true;
    case RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE:
        *(bool *)data = front.option_changed;
        front.option_changed = false;
        return true;
    case RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE:
        *(int *)data = !front.hidden | !front.silent << 1;
        return true;
    case RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT:
        *(int *)data = front.context;
        return true;
    case RETRO_ENVIRONMENT_SET_MESSAGE:
        snprintf(front.message, sizeof front.message, "%s", ((struct retro_message *)data)->msg);
        front.messages++;
        return true;
    default:
        return false;
    }
}

static void show(const void *pixels, unsigned width, unsigned height, size_t pitch)
{
    if (front.hidden || front.hasty)
        return;
    EXPECT(pixels && width == geometry.base_width && height == geometry.base_height);
    EXPECT(width <= geometry.max_width && height <= geometry.max_height);
    front.width = width;
    front.height = height;
    front.picture = HASH_START;
    for (size_t y = 0; y < height; y++)
        memcpy(front.pixels + y * width, (const char *)pixels + y * pitch, width * 4);
    for (size_t i = 0; i < width * height; i++)
        front.picture = front.picture * 1000003 + front.pixels[i];
}

static size_t play(const int16_t *stereo, size_t count)
{
    for (size_t i = 0; i < 2 * count && !front.silent && !front.hasty; i++)
        front.sound = front.sound * 1000003 + (uint16_t)stereo[i];
    front.samples += front.silent ? 0 : count;
    return count;
}

static void poll_input(void)
{
}

static int16_t input(unsigned port, unsigned device, unsigned index, unsigned id)
{
    return port == 0 && index == 0 && device == RETRO_DEVICE_JOYPAD && front.pad >> id & 1;
}

bool core_start(const Core *core, const Bytes *hex, const Bytes *save)
{
    core->set_environment(environment);
    core->init();
    core->set_video_refresh(show);
    core->set_audio_sample_batch(play);
    core->set_input_poll(poll_input);
    core->set_input_state(input);
    front.sound = front.samples = front.messages = 0;
    const struct retro_game_info content = {"/games/100%s.hex", hex, hex ? hex->size : 0, NULL};
    if (!core->load_game(hex ? &content : NULL))
        return false;
    struct retro_system_av_info info;
    core->get_system_av_info(&info);
    geometry = info.geometry;
    EXPECT((int)(info.timing.fps * 10 + 0.5) == 601 && info.timing.sample_rate == 48000);
    /* Some front ends try a state out before they load the save. */
    static Bytes trial;
    core_take_state(core, &trial);
    if (save) {
        EXPECT(save->size <= core->get_memory_size(RETRO_MEMORY_SAVE_RAM));
        memcpy(core->get_memory_data(RETRO_MEMORY_SAVE_RAM), save->data, save->size);
    }
    return true;
}

void core_frames(const Core *core, uint32_t pad, int count)
{
    front.pad = pad;
    while (count--)
        core->run();
}

void core_take_save(const Core *core, Bytes *save)
{
    save->size = core->get_memory_size(RETRO_MEMORY_SAVE_RAM);
    memcpy(save->data, core->get_memory_data(RETRO_MEMORY_SAVE_RAM), save->size);
}

void core_take_state(const Core *core, Bytes *state)
{
    state->size = core->serialize_size();
    EXPECT(state->size == sizeof state->data && core->serialize(state->data, state->size));
}

void core_frame_ahead(const Core *core, const Core *second, uint32_t pad)
{
    static Bytes state;
    front.context = second ? RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY
                           : RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE;
    front.hidden = true;
    core_frames(core, pad, 1);
    core_take_state(core, &state);
    EXPECT(!second || second->unserialize(state.data, state.size));
    front.silent = true;
    core_frames(second ? second : core, pad, 1);
    front.hidden = false;
    core_frames(second ? second : core, pad, 1);
    front.silent = false;
    EXPECT(second || core->unserialize(state.data, state.size));
    front.context = RETRO_SAVESTATE_CONTEXT_NORMAL;
}

uint32_t busy_pad(int tick)
{
    static const uint32_t STICK[] = {PRESS(LEFT), PRESS(UP), PRESS(RIGHT), PRESS(DOWN)};
    if (tick < 120)
        return tick >= 60 && tick % 30 < 10 ? PRESS(A) : 0;
    return STICK[(uint32_t)(tick / 20) * 2654435761U >> 30];
}

void bytes_read(Bytes *bytes, const char *folder, const char *name)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "rb");
    EXPECT(file);
    bytes->size = fread(bytes->data, 1, sizeof bytes->data, file);
    fclose(file);
}

void bytes_write(const Bytes *bytes, const char *path)
{
    FILE *file = fopen(path, "wb");
    EXPECT(file && fwrite(bytes->data, bytes->size, 1, file) == 1 && fclose(file) == 0);
}

void picture_write(const char *path)
{
    FILE *file = fopen(path, "wb");
    EXPECT(file);
    fprintf(file, "P6 %u %u 255\n", front.width, front.height);
    for (size_t i = 0; i < 3 * front.width * front.height; i++)
        fputc((int)(front.pixels[i / 3] >> (16 - i % 3 * 8) & 0xff), file);
    EXPECT(fclose(file) == 0);
}
