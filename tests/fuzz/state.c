/* Any bytes are either a state that runs on, or refused by name. The checksum is repaired first,
 * so that a mutation reaches the fields. */
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "player/console/emulated_console.h"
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

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static StateFile file;
    Error error = {""};
    uint8_t *bytes = memcpy(memory_zeroed(size), data, size);
    if (size >= CHECK_BYTES) {
        const uint64_t check = hash_add(HASH_START, bytes, size - CHECK_BYTES);
        for (size_t i = 0; i < CHECK_BYTES; i++)
            bytes[size - CHECK_BYTES + i] = (uint8_t)(check >> 8 * i);
    }
    if (state_file_read(&file, "input", bytes, size, &error)) {
        script_free(&file.presses);
        if (file.kind != CONSOLE_NATIVE || file.ticks <= MOST_NATIVE_TICKS)
            run_on(&file, bytes, size);
    } else {
        REQUIRE(strncmp(error.text, "input:", strlen("input:")) == 0);
    }
    free(bytes);
    return 0;
}
