#include "player/ui/flash_dialog.h"

#include <stdlib.h>

#include "base/memory.h"
#include "player/store/setup.h"
#include "player/ui/dialog.h"

enum {
    ROW_WRITE,
    ROW_SEND,
    ROW_FETCH,
    ROW_PROGRAMMER,
    ROW_PORT,
    ROW_PANEL,
    ROW_MOUNTING,
    ROW_CANCEL,
};

/* The chip gets the clock that the game plays at. A native game keeps its pace at any. */
static BoardClock clock_of(const App *app, const Target *target)
{
    Error ignored;
    Settings settings;
    MachineConfig machine = app->options.machine;
    const Owner owner = target_owner(target);
    if (target->game && !app->options.emulated)
        return CLOCK_UNSAID;
    settings_load(&settings, app->options.store, &ignored);
    setup_recall(&settings, &owner, &machine, &ignored);
    settings_free(&settings);
    return machine.clock;
}

static void open_setup(App *app)
{
    Target target;
    MachineConfig machine = app->options.machine;
    const bool loaded =
        library_load(&app->menu.library, menu_selected(&app->menu), &target, &app->flash.unusable);
    machine.clock = loaded ? clock_of(app, &target) : CLOCK_UNSAID;
    flash_setup_open(&app->flash, loaded ? &target : NULL, &machine);
}

static void add_task(Choices *choices, int32_t id, const char *label, const char *hint,
                     const char *obstacle)
{
    Choice *choice = choices_add(choices, id, label);
    choice->hint = obstacle ? obstacle : hint;
    choice->disabled = obstacle != NULL;
}

static void list_tasks(Choices *choices, const FlashSetup *setup)
{
    const char *no_port = setup->programmer.is_arduino && !setup->port_is_there
                              ? "Plug the Arduino in, and choose its port below."
                              : NULL;
    const char *no_game = *setup->unusable.text ? "This game cannot be written." : no_port;
    add_task(choices, ROW_WRITE, "Write it",
             "It gets the save that it last had on a chip. The old game's save is kept first.",
             no_game);
    add_task(choices, ROW_SEND, "Write it with my save from here",
             "Go on where you are on this computer. The chip's own save goes into the history.",
             no_game || setup->has_save ? no_game : "This game has no save on this computer yet.");
    add_task(choices, ROW_FETCH, "Fetch the chip's save",
             "Go on here with whichever game is on the chip. Your save here goes into the history.",
             no_port);
}

static void list_port(Choices *choices, const FlashSetup *setup)
{
    const Programmer *programmer = &setup->programmer;
    const char *none = programmer->is_arduino ? "None found" : "USB";
    char *value = memory_format("%s%s", *programmer->port ? programmer->port : none,
                                *programmer->port && !setup->port_is_there ? " (not there)" : "");
    Choice *choice = choices_add_value(choices, ROW_PORT, "Port", value);
    choice->disabled = !flash_setup_has_port_row(setup);
    choice->hint = choice->disabled ? "This programmer is found by itself."
                                    : "The USB serial ports that are plugged in now.";
    free(value);
}

static void list_choices(App *app)
{
    const FlashSetup *setup = &app->flash;
    Choices *choices = &app->choices;
    /* Showing a dialog empties the list. */
    if (!choices->count)
        open_setup(app);
    choices_clear(choices);
    list_tasks(choices, setup);
    choices_add_value(choices, ROW_PROGRAMMER, "Programmer", setup->programmer.title)->hint =
        "An Uno gives 5 V, and the display takes 3.3 V: unplug the display first.";
    list_port(choices, setup);
    if (!*setup->unusable.text) {
        const PanelFit panel = setup->ready.panel;
        choices_add_value(choices, ROW_PANEL, "Panel", panel_title(panel.kind))->hint =
            "Most 0.96-inch displays are SSD1306, and most 1.3-inch ones SH1106.";
        choices_add_value(choices, ROW_MOUNTING, "Mounted",
                          panel.upside_down ? "Upside down" : "Upright")
            ->hint = "Change this if the picture on your board stands on its head.";
    }
    choices_add(choices, ROW_CANCEL, "Cancel");
}

static Request begin(App *app, FlashTask task)
{
    const bool asks = task != FLASH_FETCH_SAVE && *app->flash.ready.danger;
    app->flash.task = task;
    app_show_dialog(app, asks ? DIALOG_ASK_WIRING : DIALOG_NONE);
    return asks ? REQUEST_NONE : REQUEST_FLASH;
}

static bool adjust(FlashSetup *setup, Chosen chosen, Error *error)
{
    switch (chosen.id) {
    case ROW_PROGRAMMER:
        return flash_setup_step_programmer(setup, chosen.step, error);
    case ROW_PORT:
        return flash_setup_step_port(setup, chosen.step, error);
    case ROW_PANEL:
        return flash_setup_step_panel(setup, chosen.step, error);
    case ROW_MOUNTING:
        return flash_setup_turn_panel(setup, error);
    default:
        return true;
    }
}

static Request choose(App *app, Action action)
{
    static const FlashTask TASKS[] = {
        [ROW_WRITE] = FLASH_WRITE, [ROW_SEND] = FLASH_SEND_SAVE, [ROW_FETCH] = FLASH_FETCH_SAVE};
    Error error;
    list_choices(app);
    const Chosen chosen = choices_act(&app->choices, action);
    if (action_backs_out(action) || chosen.id == ROW_CANCEL)
        app_show_dialog(app, DIALOG_NONE);
    else if (chosen.id >= ROW_WRITE && chosen.id <= ROW_FETCH)
        return begin(app, TASKS[chosen.id]);
    else if (!adjust(&app->flash, chosen, &error))
        notice_report(&app->notice, &error);
    return REQUEST_NONE;
}

static void draw_choices(App *app)
{
    list_choices(app);
    const FlashSetup *setup = &app->flash;
    const char *warning = *setup->unusable.text  ? setup->unusable.text
                          : *setup->ready.danger ? "It is for another wiring than your board's."
                                                 : setup->ready.caveat;
    char *body = memory_format("%s replaces the game on the chip.%s%s",
                               menu_selected(&app->menu)->title, *warning ? " " : "", warning);
    const DialogCard card = {.heading = "My board",
                             .accent = *warning ? THEME_RED : THEME_AMBER,
                             .body = *setup->unusable.text ? warning : body,
                             .choices = &app->choices,
                             .prompts = {{ACTION_FIRE, "Choose"}, {ACTION_LEAVE, "Back"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
    free(body);
}

static void list_answers(Choices *choices)
{
    choices_clear(choices);
    choices_add(choices, ROW_CANCEL, "Do not write it");
    choices_add(choices, ROW_WRITE, "Write it: the chip is for that wiring");
}

static Request answer_wiring(App *app, Action action)
{
    list_answers(&app->choices);
    const Chosen chosen = choices_act(&app->choices, action);
    if (action_backs_out(action) || chosen.id != CHOICE_NONE)
        app_show_dialog(app, DIALOG_NONE);
    return chosen.id == ROW_WRITE ? REQUEST_FLASH : REQUEST_NONE;
}

static void draw_wiring(App *app)
{
    list_answers(&app->choices);
    const DialogCard card = {.heading = "Another wiring",
                             .accent = THEME_RED,
                             .body = app->flash.ready.danger,
                             .choices = &app->choices,
                             .prompts = {{ACTION_FIRE, "Choose"}, {ACTION_LEAVE, "Back"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
}

static Request stop_or_close(App *app, Action action)
{
    const bool running = app->progress.state == FLASH_RUNNING;
    if (!action_backs_out(action) && (action != ACTION_FIRE || running))
        return REQUEST_NONE;
    if (running)
        return REQUEST_STOP_FLASH;
    app_show_dialog(app, DIALOG_NONE);
    return REQUEST_END_FLASH;
}

static char *describe(const FlashProgress *progress, bool fetching)
{
    if (progress->state != FLASH_DONE)
        return memory_format(
            "%s\n%s", progress->state == FLASH_FAILED ? progress->explanation : progress->step,
            progress->notes);
    if (fetching)
        return memory_format("%s", progress->notes);
    return memory_format("The game is on the chip, and verified.%s%s\n%s",
                         *progress->caveat ? " " : "", progress->caveat, progress->notes);
}

static void draw_progress(App *app)
{
    const FlashProgress *progress = &app->progress;
    const bool running = progress->state == FLASH_RUNNING, failed = progress->state == FLASH_FAILED;
    const bool fetching = app->flash.task == FLASH_FETCH_SAVE;
    char *body = describe(progress, fetching);
    const DialogCard card = {
        .heading = running             ? (fetching ? "Reading" : "Writing")
                   : failed            ? progress->cause
                   : *progress->caveat ? "Written, but..."
                                       : "Done",
        .accent = failed                         ? THEME_RED
                  : running || *progress->caveat ? THEME_AMBER
                                                 : THEME_GREEN,
        .body = body,
        .has_progress = !failed,
        .percent = progress->percent,
        .prompts = {running ? (Prompt){ACTION_LEAVE, "Stop"} : (Prompt){ACTION_FIRE, "Close"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
    free(body);
}

void app_show_flashing(App *app, const FlashProgress *progress)
{
    if (app->dialog != DIALOG_FLASHING)
        app_show_dialog(app, DIALOG_FLASHING);
    /* The notes grow in place. */
    app->scene_stale |= progress->percent != app->progress.percent ||
                        progress->state != app->progress.state ||
                        app->ticks % SESSION_KEEP_TICKS == 0;
    if (progress->state == FLASH_DONE && app->flash.task == FLASH_FETCH_SAVE)
        library_read_scores(&app->menu.library);
    app->progress = *progress;
}

const DialogKind FLASH_QUESTION = {choose, draw_choices};
const DialogKind FLASH_WIRING = {answer_wiring, draw_wiring};
const DialogKind FLASH_PROGRESS = {stop_or_close, draw_progress};
