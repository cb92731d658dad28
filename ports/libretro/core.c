/* The libretro interface, on player/hosted. */
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/path.h"
#include "hw/piezo.h"
#include "player/hosted/hosted_state.h"
#include "ports/libretro/options.h"

enum { VIDEO_WANTED = 1, MESSAGE_FRAMES = 300, STICK_THRESHOLD = 0x4000 };

static const struct {
    unsigned id;
    uint8_t button;
    const char *label;
} PAD[] = {
    {RETRO_DEVICE_ID_JOYPAD_LEFT, BOARD_SWITCH_LEFT, "Left"},
    {RETRO_DEVICE_ID_JOYPAD_RIGHT, BOARD_SWITCH_RIGHT, "Right"},
    {RETRO_DEVICE_ID_JOYPAD_UP, BOARD_SWITCH_UP, "Up"},
    {RETRO_DEVICE_ID_JOYPAD_DOWN, BOARD_SWITCH_DOWN, "Down"},
    {RETRO_DEVICE_ID_JOYPAD_A, BOARD_SWITCH_FIRE, "Fire"},
    {RETRO_DEVICE_ID_JOYPAD_B, BOARD_SWITCH_FIRE, "Fire"},
    {RETRO_DEVICE_ID_JOYPAD_START, BOARD_GESTURE_PAUSE, "Pause"},
    {RETRO_DEVICE_ID_JOYPAD_SELECT, CABINET_LEAVE, "Back to the launcher (hold)"},
};
static const char *const PROMPTS[] = {"A", "Play", "Start", "Pause", "Select", "Hold to come back",
                                      NULL};

static retro_environment_t environment;
static retro_video_refresh_t show_picture;
static retro_audio_sample_batch_t play_samples;
static retro_input_poll_t poll_input;
static retro_input_state_t read_input;

static Hosted *hosted;
static int32_t told_width;

static void say(enum retro_log_level level, const char *text)
{
    struct retro_log_callback logger;
    if (environment(RETRO_ENVIRONMENT_GET_LOG_INTERFACE, &logger))
        logger.log(level, "%s\n", text);
    environment(RETRO_ENVIRONMENT_SET_MESSAGE, &(struct retro_message){text, MESSAGE_FRAMES});
}

static bool refuse(const Error *error)
{
    say(RETRO_LOG_ERROR, error->text);
    return false;
}

void retro_set_environment(retro_environment_t callback)
{
    environment = callback;
    environment(RETRO_ENVIRONMENT_SET_SUPPORT_NO_GAME, &(bool){true});
    options_declare(environment);
}

void retro_set_video_refresh(retro_video_refresh_t callback)
{
    show_picture = callback;
}

void retro_set_audio_sample_batch(retro_audio_sample_batch_t callback)
{
    play_samples = callback;
}

void retro_set_input_poll(retro_input_poll_t callback)
{
    poll_input = callback;
}

void retro_set_input_state(retro_input_state_t callback)
{
    read_input = callback;
}

unsigned retro_api_version(void)
{
    return RETRO_API_VERSION;
}

void retro_get_system_info(struct retro_system_info *info)
{
    *info = (struct retro_system_info){.library_name = "TinyJoypad",
                                       .library_version = TINYJOYPAD_VERSION,
                                       .valid_extensions = "hex"};
}

static struct retro_game_geometry tell_geometry(void)
{
    const Box size = hosted_picture_size(hosted);
    told_width = size.w;
    return (struct retro_game_geometry){(unsigned)size.w, (unsigned)size.h, LAUNCHER_WIDTH,
                                        LAUNCHER_HEIGHT, (float)size.w / (float)size.h};
}

void retro_get_system_av_info(struct retro_system_av_info *info)
{
    *info = (struct retro_system_av_info){
        tell_geometry(), {(double)BOARD_CLOCK_HZ / BOARD_TICK_CYCLES, PIEZO_SAMPLE_RATE}};
}

static bool read_content(const struct retro_game_info *content, Image *image)
{
    Error error;
    const char *name = content->path ? path_name(content->path) : "The content";
    if (content->size > IMAGE_MAX_FILE_BYTES) {
        error_set(&error, "%s: far too large to be a program for the ATtiny85", name);
        return refuse(&error);
    }
    Buffer text = {0};
    buffer_add(&text, content->data ? content->data : "", content->size);
    const bool parsed = image_parse(image, name, text.bytes, text.size, &error);
    buffer_free(&text);
    return parsed || refuse(&error);
}

static void describe_pad(bool has_launcher)
{
    static struct retro_input_descriptor list[COUNT_OF(PAD) + 1];
    for (size_t i = 0; i < COUNT_OF(PAD); i++) {
        const bool used = has_launcher || PAD[i].button != CABINET_LEAVE;
        list[i] = (struct retro_input_descriptor){0, RETRO_DEVICE_JOYPAD, 0, PAD[i].id,
                                                  used ? PAD[i].label : NULL};
    }
    environment(RETRO_ENVIRONMENT_SET_INPUT_DESCRIPTORS, list);
}

bool retro_load_game(const struct retro_game_info *content)
{
    static Image image;
    const bool has_content = content && (content->data || (content->path && *content->path));
    if (has_content && !read_content(content, &image))
        return false;
    if (!environment(RETRO_ENVIRONMENT_SET_PIXEL_FORMAT,
                     &(enum retro_pixel_format){RETRO_PIXEL_FORMAT_XRGB8888}))
        return refuse(&(Error){"This front end cannot show 32-bit colour"});
    describe_pad(!has_content);
    hosted = hosted_open(has_content ? &image : NULL, PROMPTS);
    const HostedOptions options = options_read(environment);
    hosted_set_options(hosted, &options);
    return true;
}

void retro_unload_game(void)
{
    hosted_close(hosted);
    hosted = NULL;
}

void retro_reset(void)
{
    hosted_restart(hosted);
}

static uint8_t stick_axis(unsigned id, uint8_t less, uint8_t more)
{
    const int16_t tilt = read_input(0, RETRO_DEVICE_ANALOG, RETRO_DEVICE_INDEX_ANALOG_LEFT, id);
    return tilt < -STICK_THRESHOLD ? less : tilt > STICK_THRESHOLD ? more : 0;
}

static uint8_t read_pad(void)
{
    poll_input();
    uint8_t buttons = stick_axis(RETRO_DEVICE_ID_ANALOG_X, BOARD_SWITCH_LEFT, BOARD_SWITCH_RIGHT) |
                      stick_axis(RETRO_DEVICE_ID_ANALOG_Y, BOARD_SWITCH_UP, BOARD_SWITCH_DOWN);
    for (size_t i = 0; i < COUNT_OF(PAD); i++) {
        if (read_input(0, RETRO_DEVICE_JOYPAD, 0, PAD[i].id))
            buttons |= PAD[i].button;
    }
    return buttons;
}

static void send_picture(void)
{
    int wanted = VIDEO_WANTED;
    environment(RETRO_ENVIRONMENT_GET_AUDIO_VIDEO_ENABLE, &wanted);
    if (!(wanted & VIDEO_WANTED)) {
        const Box size = hosted_picture_size(hosted);
        show_picture(NULL, (unsigned)size.w, (unsigned)size.h, 0);
        return;
    }
    const Canvas *canvas = hosted_picture(hosted);
    if (canvas->whole.w != told_width) {
        struct retro_game_geometry geometry = tell_geometry();
        environment(RETRO_ENVIRONMENT_SET_GEOMETRY, &geometry);
    }
    show_picture(canvas->pixels, (unsigned)canvas->whole.w, (unsigned)canvas->whole.h,
                 (size_t)canvas->whole.w * sizeof *canvas->pixels);
}

static void send_sound(void)
{
    static int16_t stereo[1024][2];
    const int16_t *samples = NULL;
    for (size_t left = hosted_sound(hosted, &samples); left;) {
        const size_t count = left < COUNT_OF(stereo) ? left : COUNT_OF(stereo);
        for (size_t i = 0; i < count; i++)
            stereo[i][0] = stereo[i][1] = *samples++;
        play_samples(stereo[0], count);
        left -= count;
    }
}

void retro_run(void)
{
    bool changed = false;
    if (environment(RETRO_ENVIRONMENT_GET_VARIABLE_UPDATE, &changed) && changed) {
        const HostedOptions options = options_read(environment);
        hosted_set_options(hosted, &options);
    }
    hosted_tick(hosted, read_pad());
    send_picture();
    send_sound();
    Notice *notice = &hosted->cabinet.notice;
    if (notice->changed && notice->ticks_left)
        say(notice->bad ? RETRO_LOG_ERROR : RETRO_LOG_INFO, notice->message.text);
    notice->changed = false;
}

size_t retro_serialize_size(void)
{
    return HOSTED_STATE_BYTES;
}

/* Rewinding asks as saving to disk does, so only these states are sure to stay in memory. */
static bool running_ahead(void)
{
    int context = RETRO_SAVESTATE_CONTEXT_NORMAL;
    environment(RETRO_ENVIRONMENT_GET_SAVESTATE_CONTEXT, &context);
    return context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_INSTANCE ||
           context == RETRO_SAVESTATE_CONTEXT_RUNAHEAD_SAME_BINARY;
}

bool retro_serialize(void *data, size_t size)
{
    Error error;
    const bool written = running_ahead() ? hosted_save_copy(hosted, data, size, &error)
                                         : hosted_write_state(hosted, data, size, &error);
    if (!written)
        cabinet_report(&hosted->cabinet, &error);
    return written;
}

bool retro_unserialize(const void *data, size_t size)
{
    Error error;
    return (running_ahead() ? hosted_load_copy(hosted, data, size, &error)
                            : hosted_read_state(hosted, data, size, &error)) ||
           refuse(&error);
}

void *retro_get_memory_data(unsigned id)
{
    return hosted && id == RETRO_MEMORY_SAVE_RAM ? hosted_save_ram(hosted) : NULL;
}

size_t retro_get_memory_size(unsigned id)
{
    return hosted && id == RETRO_MEMORY_SAVE_RAM ? hosted_save_ram_size(hosted) : 0;
}

/* Every core must have the rest, needed or not. */

void retro_init(void)
{
}

void retro_deinit(void)
{
    retro_unload_game();
}

unsigned retro_get_region(void)
{
    return RETRO_REGION_NTSC;
}

void retro_set_audio_sample(retro_audio_sample_t callback)
{
    (void)callback;
}

void retro_set_controller_port_device(unsigned port, unsigned device)
{
    (void)port, (void)device;
}

bool retro_load_game_special(unsigned type, const struct retro_game_info *info, size_t count)
{
    (void)type, (void)info, (void)count;
    return false;
}

void retro_cheat_reset(void)
{
}

void retro_cheat_set(unsigned index, bool enabled, const char *code)
{
    (void)index, (void)enabled, (void)code;
}
