/* Prints a line for each tick of a game's demo, with hashes of what it shows, plays and saves.
 *
 *     trace GAME native|firmware|image STATE    plays the demo, and writes a state on the way
 *     trace GAME resume STATE                   plays on for a while from the state
 */
#include <inttypes.h>
#include <stdio.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "player/console/bundle.h"
#include "player/session/state.h"

/* An image runs the same code as firmware, only cut into other ticks, so a part of the demo does.
 */
enum { RESUMED_TICKS = 60, IMAGE_TICKS = 3 * RESUMED_TICKS };

static const char *const KINDS[] = {
    [CONSOLE_NATIVE] = "native", [CONSOLE_FIRMWARE] = "firmware", [CONSOLE_IMAGE] = "image"};

static Run run;
static Script demo;
static Error error;

static bool play_until(uint32_t end)
{
    while (run.ticks < end) {
        if (!run_tick(&run, script_buttons(&demo, run.ticks), &error))
            return false;
        Frame frame;
        run_frame(&run, &frame);
        printf("%" PRIu32 " frame %016" PRIx64 " tone %" PRIu32 " eeprom %016" PRIx64 "\n",
               run.ticks, hash_add(HASH_START, &frame, sizeof frame), console_tone(run.console),
               hash_add(HASH_START, console_eeprom(run.console), BOARD_EEPROM_BYTES));
    }
    return true;
}

static bool write_state(const char *path)
{
    Buffer state = {0};
    if (!state_write(&run, (StateLabel){0}, &state, &error))
        return false;
    FILE *file = fopen(path, "wb");
    const bool written = file && fwrite(state.bytes, state.size, 1, file) == 1;
    buffer_free(&state);
    return (file && fclose(file) == 0 && written) || FAIL(&error, "%s: cannot write", path);
}

static bool play(const GameEntry *game, ConsoleKind kind, const char *path)
{
    static Target target;
    const Image *image = bundle_require_image(game, &error);
    if (!image)
        return false;
    target = (Target){kind == CONSOLE_IMAGE ? NULL : game, *image};
    const uint32_t end = kind == CONSOLE_IMAGE ? IMAGE_TICKS : script_length(&demo);
    if (!run_start(&run, &target, kind != CONSOLE_NATIVE, &(ConsoleOptions){0}, &error) ||
        !play_until(end * 2 / 3) || !write_state(path) || !play_until(end))
        return false;
    uint8_t save[BOARD_EEPROM_BYTES];
    console_finished_eeprom(run.console, save);
    printf("save %016" PRIx64 "\n", hash_add(HASH_START, save, sizeof save));
    return true;
}

static bool resume(const GameEntry *game, const char *path)
{
    static char bytes[1 << 20];
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(&error, "%s: cannot read", path);
    const size_t size = fread(bytes, 1, sizeof bytes, file);
    fclose(file);
    const Owner owner = owner_of_game(game);
    return state_read(&run, &owner, &(ConsoleOptions){0}, path, bytes, size, &error) &&
           run_replay(&run, UINT32_MAX, &error) && play_until(run.ticks + RESUMED_TICKS);
}

static bool obey(const char *name, const char *action, const char *path)
{
    const GameEntry *game = catalogue_find(name, &error);
    if (!game || !catalogue_demo(game, &demo, &error))
        return false;
    for (ConsoleKind kind = 0; kind < COUNT_OF(KINDS); kind++) {
        if (strcmp(action, KINDS[kind]) == 0)
            return play(game, kind, path);
    }
    return strcmp(action, "resume") == 0 ? resume(game, path)
                                         : FAIL(&error, "'%s' is no action", action);
}

int main(int argc, char **argv)
{
    if (argc == 4 ? obey(argv[1], argv[2], argv[3]) : FAIL(&error, "usage: GAME ACTION STATE"))
        return 0;
    fprintf(stderr, "trace: %s\n", error.text);
    return 2;
}
