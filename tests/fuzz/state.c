/* Any bytes are either a state that runs on, or refused by name. The checksum is repaired first,
 * so that a mutation reaches the fields. They are also given to the libretro core's player, as its
 * state or its save RAM. */
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "player/console/emulated_console.h"
#include "player/hosted/hosted_state.h"
#include "player/session/state.h"
#include "tests/fuzz/fuzz.h"

/* Opening a native state replays it, so a long one is slow, and no more telling. */
enum { CHECK_BYTES = 8, MOST_NATIVE_TICKS = 600, CHIP_TIME = 20000 };

static void run_on(const StateFile *file, const uint8_t *bytes, size_t size)
{
    static Run run;
    static Light light;
    Error error = {""};
    const Owner owner = file->tag ? owner_of_tag(file->tag) : owner_of_image(&file->image);
    const ConsoleOptions options = {.machine = {.sound = true, .glass = true}};
    if (!state_read(&run, &owner, &options, "input", bytes, size, &error)) {
        REQUIRE(strncmp(error.text, "input:", strlen("input:")) == 0);
        return;
    }
    /* Firmware that has lost its markers would spend seconds on a whole tick. */
    if (console_has_chip(run.console))
        machine_run(emulated_machine(run.console), console_time(run.console) + CHIP_TIME, false);
    else
        run_tick(&run, BOARD_SWITCH_FIRE, &error);
    console_light(run.console, &light);
    run_stop(&run);
}

static void repair_check(uint8_t *bytes, size_t size)
{
    if (size < CHECK_BYTES)
        return;
    const uint64_t check = hash_add(HASH_START, bytes, size - CHECK_BYTES);
    for (size_t i = 0; i < CHECK_BYTES; i++)
        bytes[size - CHECK_BYTES + i] = (uint8_t)(check >> 8 * i);
}

static void try_state(uint8_t *bytes, size_t size)
{
    static StateFile file;
    Error error = {""};
    repair_check(bytes, size);
    if (state_file_read(&file, "input", bytes, size, &error)) {
        script_free(&file.presses);
        if (file.kind != CONSOLE_NATIVE || file.ticks <= MOST_NATIVE_TICKS)
            run_on(&file, bytes, size);
    } else {
        REQUIRE(strncmp(error.text, "input:", strlen("input:")) == 0);
    }
}

static bool has_at(const uint8_t *bytes, size_t size, size_t at, const char *text)
{
    return at + strlen(text) <= size && memcmp(bytes + at, text, strlen(text)) == 0;
}

/* The game's own state is the last field, and is loaded twice, as rewinding does. */
static void try_place(Hosted *hosted, uint8_t *bytes, size_t size)
{
    Error error = {""};
    size_t inner = 0;
    while (inner < size && !has_at(bytes, size, inner, "TinyJoypad state"))
        inner++;
    repair_check(bytes + inner, size - inner);
    if (!hosted_read_state(hosted, bytes, size, &error))
        REQUIRE(*error.text);
    else if (cabinet_playing(&hosted->cabinet))
        REQUIRE(hosted_read_state(hosted, bytes, size, &error));
    else
        hosted_tick(hosted, BOARD_SWITCH_DOWN);
    hosted_picture(hosted);
}

static void try_save_ram(Hosted *hosted, const uint8_t *bytes, size_t size)
{
    memcpy(hosted_save_ram(hosted), bytes, size < sizeof(SaveRam) ? size : sizeof(SaveRam));
    hosted_tick(hosted, 0);
    cabinet_best(&hosted->cabinet);
    hosted_tick(hosted, BOARD_SWITCH_FIRE);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const PROMPTS[] = {"A", "Play", NULL};
    uint8_t *bytes = memcpy(memory_zeroed(size), data, size);
    const bool is_place = has_at(bytes, size, 0, "TinyJoypad p");
    if (is_place || has_at(bytes, size, 0, "TinyJoypad sa")) {
        Hosted *hosted = hosted_open(NULL, PROMPTS);
        if (is_place)
            try_place(hosted, bytes, size);
        else
            try_save_ram(hosted, bytes, size);
        hosted_close(hosted);
    } else {
        try_state(bytes, size);
    }
    free(bytes);
    return 0;
}
