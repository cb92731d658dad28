#include "player/hosted/hosted.h"

#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "hw/piezo.h"

enum {
    TICK_SAMPLES = BOARD_TICK_CYCLES / 1000 * PIEZO_SAMPLE_RATE / (BOARD_CLOCK_HZ / 1000) + 1,
    REPLAY_TICKS = 32,
};

ConsoleOptions hosted_console_options(const Hosted *hosted, const uint8_t *eeprom)
{
    ConsoleOptions options = {.eeprom = eeprom};
    if (hosted->cabinet.one_game)
        options.machine.board = hosted->options.board;
    options.machine.sound = options.machine.glass = true;
    return options;
}

static void power_on(Cabinet *cabinet, const ConsoleOptions *from)
{
    Hosted *hosted = (Hosted *)cabinet;
    if (!cabinet->one_game)
        hosted->target.game = cabinet->keeper.owner.game;
    Error none;
    const bool emulated = target_image(&hosted->target, &none) != NULL;
    const ConsoleOptions options = hosted_console_options(hosted, from->eeprom);
    run_start(&cabinet->run, &hosted->target, emulated, &options, &none);
    Error news;
    if (console_board_news(cabinet->run.console, &news))
        notice_say(&cabinet->notice, "Now %s", news.text);
}

Hosted *hosted_open(const Image *image, const char *const *prompts)
{
    Hosted *hosted = memory_zeroed(sizeof *hosted);
    hosted->store = image ? save_ram_for_image(&hosted->ram) : save_ram_for_games(&hosted->ram);
    hosted->cabinet.store = &hosted->store;
    hosted->cabinet.power_on = power_on;
    hosted->cabinet.one_game = image != NULL;
    hosted->view.style.prompts = prompts;
    if (image)
        hosted->target.image = *image;
    return hosted;
}

void hosted_close(Hosted *hosted)
{
    if (!hosted)
        return;
    cabinet_leave(&hosted->cabinet);
    launcher_view_free(&hosted->view);
    canvas_free(&hosted->canvas);
    free(hosted);
}

/* Does it afresh each time until play has begun, since the save RAM may have come meanwhile. */
void hosted_start(Hosted *hosted)
{
    if (hosted->begun)
        return;
    if (hosted->cabinet.one_game) {
        const Owner owner = target_owner(&hosted->target);
        cabinet_play(&hosted->cabinet, &owner);
        hosted->cabinet.pad = (CabinetPad){0};
    } else {
        cabinet_open(&hosted->cabinet);
    }
}

void hosted_restart(Hosted *hosted)
{
    const Owner owner = hosted->cabinet.keeper.owner;
    if (cabinet_playing(&hosted->cabinet))
        cabinet_play(&hosted->cabinet, &owner);
}

void hosted_set_options(Hosted *hosted, const HostedOptions *options)
{
    const bool rewired = strcmp(options->board.name, hosted->options.board.name) != 0;
    hosted->options = *options;
    if (rewired && hosted->cabinet.one_game)
        hosted_restart(hosted);
}

/* Whether a machine is on, with this very program. */
bool hosted_runs(const Hosted *hosted, ConsoleKind kind, const Image *image)
{
    const Run *run = &hosted->cabinet.run;
    return run->console && !run->game && !run_replaying(run) &&
           console_kind(run->console) == kind &&
           memcmp(run->image.flash, image->flash, sizeof image->flash) == 0;
}

/* The run has jumped to another moment. */
void hosted_arrive(Hosted *hosted)
{
    uint8_t eeprom[BOARD_EEPROM_BYTES];
    console_finished_eeprom(hosted->cabinet.run.console, eeprom);
    keeper_jump(&hosted->cabinet.keeper, eeprom, false);
}

static void replay(Hosted *hosted)
{
    Error error;
    Cabinet *cabinet = &hosted->cabinet;
    if (!run_replay(&cabinet->run, REPLAY_TICKS, &error))
        notice_report(&cabinet->notice, &error);
    if (!run_replaying(&cabinet->run))
        hosted_arrive(hosted);
}

/* The glass is read on every tick, shown or not: it gives the mean since it was last read. */
static void look_at_panel(Hosted *hosted)
{
    const Run *run = &hosted->cabinet.run;
    if (hosted->options.blending && run->ticks) {
        console_light(run->console, &hosted->light);
    } else {
        Frame frame;
        run_frame(run, &frame);
        frame_light(&frame, &hosted->light);
    }
}

void hosted_tick(Hosted *hosted, uint8_t buttons)
{
    Cabinet *cabinet = &hosted->cabinet;
    hosted_start(hosted);
    hosted->begun = true;
    if (run_replaying(&cabinet->run))
        replay(hosted);
    else if (cabinet_playing(cabinet))
        cabinet_tick(cabinet, console_turn_buttons(cabinet->run.console, buttons,
                                                   hosted->options.look.turns));
    else
        cabinet_tick(cabinet, buttons);
    if (!cabinet_playing(cabinet))
        return;
    look_at_panel(hosted);
    /* Otherwise the player would see only a dark screen. */
    Error advice;
    if (cabinet->run.ticks == CONSOLE_DARK_TICKS &&
        console_stays_dark(cabinet->run.console, &advice))
        notice_say(&cabinet->notice, "The game has drawn nothing. Try the core option Board");
}

size_t hosted_sound(Hosted *hosted, const int16_t **samples)
{
    static const int16_t SILENCE[TICK_SAMPLES];
    const Run *run = &hosted->cabinet.run;
    const size_t count =
        run->console && !run_replaying(run) ? console_sound(run->console, samples) : 0;
    if (!count)
        *samples = SILENCE;
    return count ? count : TICK_SAMPLES;
}

Box hosted_picture_size(const Hosted *hosted)
{
    if (!hosted->cabinet.one_game && !cabinet_playing(&hosted->cabinet))
        return (Box){0, 0, LAUNCHER_WIDTH, LAUNCHER_HEIGHT};
    return hosted->options.look.turns & 1 ? (Box){0, 0, FRAME_HEIGHT, FRAME_WIDTH}
                                          : (Box){0, 0, FRAME_WIDTH, FRAME_HEIGHT};
}

static void draw_panel(Hosted *hosted, bool resized)
{
    Canvas *canvas = &hosted->canvas;
    Screen *screen = &hosted->screen;
    const Look look = hosted->options.look;
    if (resized || look.tint != screen->look.tint || look.turns != screen->look.turns)
        screen_arrange(screen, canvas, canvas->whole, look);
    screen_refresh(screen, canvas, &hosted->light);
}

const Canvas *hosted_picture(Hosted *hosted)
{
    Cabinet *cabinet = &hosted->cabinet;
    Canvas *canvas = &hosted->canvas;
    const Box size = hosted_picture_size(hosted);
    const bool resized = size.w != canvas->whole.w;
    if (resized) {
        canvas_resize(canvas, size.w, size.h);
        hosted->view.drawn = false;
    }
    if (cabinet_playing(cabinet))
        draw_panel(hosted, resized);
    else
        launcher_view_draw(&hosted->view, canvas, &cabinet->launcher, cabinet_best(cabinet));
    canvas->damage_count = 0;
    return canvas;
}

void *hosted_save_ram(Hosted *hosted)
{
    cabinet_keep_save(&hosted->cabinet);
    return &hosted->ram;
}

size_t hosted_save_ram_size(const Hosted *hosted)
{
    return hosted->cabinet.one_game ? sizeof hosted->ram.eeprom : sizeof hosted->ram;
}
