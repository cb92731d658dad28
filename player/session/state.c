#include "player/session/state.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "emulator/board/board_list.h"
#include "player/console/bundle.h"
#include "player/console/emulated_console.h"

bool state_write(const Run *run, StateLabel label, Buffer *out, Error *error)
{
    if (run_replaying(run))
        return FAIL(error, "no state can be saved until this one has been replayed");
    if (run->game && run->ticks > STATE_MAX_TICKS)
        return FAIL(error, "a state holds at most 48 hours of one run; restart the game");
    StateFile file = {.label = label,
                      .kind = console_kind(run->console),
                      .tag = run->tag,
                      .has_image = run->has_image,
                      .image = run->image,
                      .recorded = run->recorded,
                      .ticks = run->ticks,
                      .presses = run->presses};
    file.label.setup = run->setup;
    run_frame(run, &file.picture);
    Buffer machine = {0};
    if (run->game) {
        memcpy(file.first_eeprom, run->first_eeprom, BOARD_EEPROM_BYTES);
        file.outcome = run_outcome(run->trail, run->console);
    } else {
        machine_write_fields(emulated_machine(run->console), &machine);
        file.machine = machine.bytes;
        file.machine_size = machine.size;
    }
    state_file_write(&file, out);
    buffer_free(&machine);
    return true;
}

/* Plays the presses in silence. A game that has changed still opens a state if that run has the
 * same outcome; otherwise this is NULL. */
static Console *resume_natively(const GameEntry *game, const StateFile *file,
                                const ConsoleOptions *options, uint64_t *trail)
{
    Console *replay = console_open_native(game, &(ConsoleOptions){.eeprom = file->first_eeprom});
    Console *console = NULL;
    *trail = HASH_START;
    for (uint32_t tick = 0; tick < file->ticks; tick++) {
        Error never;
        console_tick(replay, script_buttons(&file->presses, tick), &never);
        *trail = run_add_to_trail(*trail, replay, tick);
    }
    if (run_outcome(*trail, replay) == file->outcome) {
        void *copy = memory_zeroed(console_copy_size(replay));
        console_save_copy(replay, copy);
        console = console_open_native(game, options);
        console_load_copy(console, copy);
        free(copy);
    }
    console_close(replay);
    return console;
}

static bool resume_game(Run *run, const GameEntry *game, const StateFile *file,
                        ConsoleOptions *options, Error *error)
{
    options->eeprom = file->first_eeprom;
    run->console = game ? resume_natively(game, file, options, &run->trail) : NULL;
    if (run->console) {
        const Image *image = bundle_image(game);
        run->game = game;
        run->has_image = image != NULL;
        if (image)
            run->image = *image;
        return true;
    }
    if (!file->has_image)
        return FAIL(error, "the game has changed, and the state was made without its firmware");
    run->console = console_open_firmware(&file->image, options);
    run->replay_until = file->ticks;
    run->ticks = 0;
    return true;
}

static bool resume_firmware(Run *run, const StateFile *file, const ConsoleOptions *options,
                            Error *error)
{
    run->console = file->kind == CONSOLE_FIRMWARE ? console_open_firmware(&file->image, options)
                                                  : console_open_image(&file->image, options);
    Error cause;
    return machine_read_fields(emulated_machine(run->console), file->machine, file->machine_size,
                               &cause) ||
           FAIL(error, "the state is damaged: %s", cause.text);
}

static bool belongs_to(const StateFile *file, const Owner *owner, Error *error)
{
    const Owner maker = file->tag ? owner_of_tag(file->tag) : owner_of_image(&file->image);
    return (file->tag ? file->tag == owner->tag : strcmp(maker.name, owner->name) == 0) ||
           FAIL(error, "it is a state of %s", maker.game ? maker.game->title : "another program");
}

bool state_read(Run *run, const Owner *owner, const ConsoleOptions *options, const char *name,
                const void *bytes, size_t size, Error *error)
{
    StateFile file;
    if (!state_file_read(&file, name, bytes, size, error))
        return false;
    /* The state names its own board, so there is none to find. */
    ConsoleOptions own = {.print = options->print, .machine.board = board_at(BOARD_TINYJOYPAD)};
    own.machine.sound = options->machine.sound;
    own.machine.glass = options->machine.glass;
    *run = (Run){.tag = file.tag,
                 .has_image = file.has_image,
                 .image = file.image,
                 .recorded = file.recorded,
                 .setup = file.label.setup,
                 .presses = file.presses,
                 .ticks = file.ticks};
    memcpy(run->first_eeprom, file.first_eeprom, BOARD_EEPROM_BYTES);
    Error cause;
    if (belongs_to(&file, owner, &cause) &&
        (file.kind == CONSOLE_NATIVE ? resume_game(run, owner->game, &file, &own, &cause)
                                     : resume_firmware(run, &file, &own, &cause)))
        return true;
    run_stop(run);
    return FAIL(error, "%s: %s", name, cause.text);
}
