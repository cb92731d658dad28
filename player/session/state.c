#include "player/session/state.h"

#include <stdlib.h>
#include <string.h>

#include "base/hash.h"
#include "base/memory.h"
#include "emulator/board/board_list.h"
#include "player/console/bundle.h"
#include "player/console/emulated_console.h"

enum { TICKS_BETWEEN_PICTURES = 128 };

static uint64_t add_picture(uint64_t hash, Console *console)
{
    Frame frame;
    console_frame(console, &frame);
    return hash_add(hash, &frame, sizeof frame);
}

/* Plays the presses on a new, silent console, for the caller to close. A game that has changed
 * still opens a state if that run has the same outcome: every note, a picture every two seconds,
 * and the last picture and EEPROM. */
static Console *replay_natively(const GameEntry *game, const StateFile *file, uint64_t *outcome)
{
    Console *console = console_open_native(game, &(ConsoleOptions){.eeprom = file->first_eeprom});
    uint64_t hash = HASH_START;
    for (uint32_t tick = 0; tick < file->ticks; tick++) {
        Error never;
        console_tick(console, script_buttons(&file->presses, tick), &never);
        const uint32_t tone = console_tone(console);
        const uint8_t tone_bytes[] = {(uint8_t)tone, (uint8_t)(tone >> 8), (uint8_t)(tone >> 16)};
        hash = hash_add(hash, tone_bytes, sizeof tone_bytes);
        if (tick % TICKS_BETWEEN_PICTURES == 0)
            hash = add_picture(hash, console);
    }
    *outcome = hash_add(add_picture(hash, console), console_eeprom(console), BOARD_EEPROM_BYTES);
    return console;
}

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
        console_close(replay_natively(run->game, &file, &file.outcome));
    } else {
        machine_write_fields(emulated_machine(run->console), &machine);
        file.machine = machine.bytes;
        file.machine_size = machine.size;
    }
    state_file_write(&file, out);
    buffer_free(&machine);
    return true;
}

/* NULL if the game no longer plays that run as it did. */
static Console *resume_natively(const GameEntry *game, const StateFile *file,
                                const ConsoleOptions *options)
{
    uint64_t outcome = 0;
    Console *replay = replay_natively(game, file, &outcome), *console = NULL;
    if (outcome == file->outcome) {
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
    run->console = game ? resume_natively(game, file, options) : NULL;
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
