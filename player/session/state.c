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

/* A game that has changed still opens a state if the replay has the same outcome; otherwise this is
 * NULL. */
static Console *resume_natively(const StateReader *reader, const ConsoleOptions *options)
{
    if (!reader->replay || run_outcome(reader->trail, reader->replay) != reader->file.outcome)
        return NULL;
    void *copy = memory_zeroed(console_copy_size(reader->replay));
    console_save_copy(reader->replay, copy);
    Console *console = console_open_native(reader->game, options);
    console_load_copy(console, copy);
    free(copy);
    return console;
}

static bool resume_game(Run *run, const StateReader *reader, ConsoleOptions *options, Error *error)
{
    const StateFile *file = &reader->file;
    options->eeprom = file->first_eeprom;
    run->console = resume_natively(reader, options);
    if (run->console) {
        const Image *image = bundle_image(reader->game);
        run->game = reader->game;
        run->trail = reader->trail;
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

bool state_reader_open(StateReader *reader, const Owner *owner, const char *name, const void *bytes,
                       size_t size, Error *error)
{
    *reader = (StateReader){.name = name, .game = owner->game, .trail = HASH_START};
    const StateFile *file = &reader->file;
    if (!state_file_read(&reader->file, name, bytes, size, error))
        return false;
    Error cause;
    if (!belongs_to(file, owner, &cause)) {
        state_reader_abandon(reader);
        return FAIL(error, "%s: %s", name, cause.text);
    }
    if (file->kind == CONSOLE_NATIVE && owner->game)
        reader->replay =
            console_open_native(owner->game, &(ConsoleOptions){.eeprom = file->first_eeprom});
    return true;
}

bool state_reader_replay(StateReader *reader, uint32_t most_ticks)
{
    for (; reader->replay && reader->ticks < reader->file.ticks; reader->ticks++) {
        if (!most_ticks--)
            return false;
        Error never;
        console_tick(reader->replay, script_buttons(&reader->file.presses, reader->ticks), &never);
        reader->trail = run_add_to_trail(reader->trail, reader->replay, reader->ticks);
    }
    return true;
}

bool state_reader_finish(StateReader *reader, Run *run, const ConsoleOptions *options, Error *error)
{
    const StateFile *file = &reader->file;
    /* The state names its own board, so there is none to find. */
    ConsoleOptions own = {.print = options->print, .machine.board = board_at(BOARD_TINYJOYPAD)};
    own.machine.sound = options->machine.sound;
    own.machine.glass = options->machine.glass;
    *run = (Run){.tag = file->tag,
                 .has_image = file->has_image,
                 .image = file->image,
                 .recorded = file->recorded,
                 .setup = file->label.setup,
                 .presses = file->presses,
                 .ticks = file->ticks};
    memcpy(run->first_eeprom, file->first_eeprom, BOARD_EEPROM_BYTES);
    Error cause;
    const bool resumed = file->kind == CONSOLE_NATIVE ? resume_game(run, reader, &own, &cause)
                                                      : resume_firmware(run, file, &own, &cause);
    console_close(reader->replay);
    if (!resumed)
        run_stop(run);
    return resumed || FAIL(error, "%s: %s", reader->name, cause.text);
}

void state_reader_abandon(StateReader *reader)
{
    console_close(reader->replay);
    script_free(&reader->file.presses);
}

bool state_read(Run *run, const Owner *owner, const ConsoleOptions *options, const char *name,
                const void *bytes, size_t size, Error *error)
{
    StateReader reader;
    return state_reader_open(&reader, owner, name, bytes, size, error) &&
           state_reader_replay(&reader, UINT32_MAX) &&
           state_reader_finish(&reader, run, options, error);
}
