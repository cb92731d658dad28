#include "player/session/run.h"

#include <string.h>

#include "base/hash.h"

enum { TICKS_BETWEEN_PICTURES = 128 };

uint64_t run_setup(const MachineConfig *machine)
{
    const uint8_t parts[] = {(uint8_t)machine->clock, (uint8_t)machine->panel};
    const char *board = machine->board.name;
    if (!parts[0] && !parts[1] && !*board)
        return 0;
    return hash_add(hash_add(HASH_START, parts, sizeof parts), board, strlen(board));
}

bool run_start(Run *run, const Target *target, bool emulated, const ConsoleOptions *options,
               Error *error)
{
    *run = (Run){.console = target_open(target, emulated, options, error),
                 .game = emulated ? NULL : target->game,
                 .tag = target_owner(target).tag,
                 .trail = HASH_START};
    if (!run->console)
        return false;
    run->setup = run->game ? 0 : run_setup(&options->machine);
    Error none;
    const Image *image = target_image(target, &none);
    run->has_image = image != NULL;
    if (image)
        run->image = *image;
    memcpy(run->first_eeprom, options->eeprom ? options->eeprom : console_eeprom(run->console),
           BOARD_EEPROM_BYTES);
    return true;
}

static uint64_t add_picture(uint64_t hash, Console *console)
{
    Frame frame;
    console_frame(console, &frame);
    return hash_add(hash, &frame, sizeof frame);
}

uint64_t run_add_to_trail(uint64_t trail, Console *console, uint32_t tick)
{
    const uint32_t tone = console_tone(console);
    const uint8_t tone_bytes[] = {(uint8_t)tone, (uint8_t)(tone >> 8), (uint8_t)(tone >> 16)};
    trail = hash_add(trail, tone_bytes, sizeof tone_bytes);
    return tick % TICKS_BETWEEN_PICTURES ? trail : add_picture(trail, console);
}

uint64_t run_outcome(uint64_t trail, Console *console)
{
    return hash_add(add_picture(trail, console), console_eeprom(console), BOARD_EEPROM_BYTES);
}

bool run_tick(Run *run, uint8_t buttons, Error *error)
{
    script_record(&run->presses, run->ticks, buttons);
    const bool running = console_tick(run->console, buttons, error);
    if (run->game)
        run->trail = run_add_to_trail(run->trail, run->console, run->ticks);
    run->ticks += !console_halted(run->console);
    return running;
}

/* The presses were made on a native game, which never powers down. Waking the chip takes a press
 * that the game does not see, and then it runs the tick that it slept on. */
static bool replay_tick(Console *console, uint8_t buttons, Error *error)
{
    if (!console_tick(console, buttons, error))
        return false;
    return console_tick_end(console) != TICK_POWERED_DOWN ||
           (console_tick(console, BOARD_SWITCH_FIRE, error) && console_tick(console, 0, error));
}

bool run_replay(Run *run, uint32_t most_ticks, Error *error)
{
    for (; most_ticks && run_replaying(run); most_ticks--) {
        if (!replay_tick(run->console, script_buttons(&run->presses, run->ticks), error)) {
            run->replay_until = 0;
            return false;
        }
        if (console_halted(run->console))
            break;
        run->ticks++;
    }
    if (!run_replaying(run))
        run->replay_until = 0;
    return true;
}

void run_frame(const Run *run, Frame *frame)
{
    if (run->ticks)
        console_frame(run->console, frame);
    else
        memset(frame, 0, sizeof *frame);
}

void run_stop(Run *run)
{
    console_close(run->console);
    script_free(&run->presses);
    *run = (Run){0};
}
