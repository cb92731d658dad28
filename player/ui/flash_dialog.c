#include "player/ui/flash_dialog.h"

#include <stdlib.h>

#include "base/memory.h"
#include "player/ui/dialog.h"

enum { ROW_CANCEL, ROW_WRITE };

static void list_choices(App *app)
{
    choices_clear(&app->choices);
    choices_add(&app->choices, ROW_CANCEL, "Cancel");
    choices_add(&app->choices, ROW_WRITE, "Write");
}

static Request answer(App *app, Action action)
{
    list_choices(app);
    const Chosen chosen = choices_act(&app->choices, action);
    if (action_backs_out(action) || chosen.id != CHOICE_NONE)
        app_show_dialog(app, DIALOG_NONE);
    return chosen.id == ROW_WRITE ? REQUEST_FLASH : REQUEST_NONE;
}

static void draw_question(App *app)
{
    char *body = memory_format("%s replaces the game on the TinyJoypad that is connected. The "
                               "chip's save is kept on this computer first.",
                               menu_selected(&app->menu)->title);
    list_choices(app);
    const DialogCard card = {.heading = "Write to a chip?",
                             .accent = THEME_AMBER,
                             .body = body,
                             .choices = &app->choices,
                             .prompts = {{ACTION_FIRE, "Choose"}, {ACTION_LEAVE, "Back"}}};
    dialog_draw(&app->canvas, &card, app_keys(app));
    free(body);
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

static void draw_progress(App *app)
{
    const FlashProgress *progress = &app->progress;
    const bool running = progress->state == FLASH_RUNNING, failed = progress->state == FLASH_FAILED;
    char *body = memory_format("%s\n%s",
                               running  ? progress->step
                               : failed ? progress->explanation
                                        : "The game is on the chip, and verified.",
                               progress->notes);
    const DialogCard card = {
        .heading = running  ? "Writing"
                   : failed ? progress->cause
                            : "Done",
        .accent = running  ? THEME_AMBER
                  : failed ? THEME_RED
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
    app->progress = *progress;
}

const DialogKind FLASH_QUESTION = {answer, draw_question};
const DialogKind FLASH_PROGRESS = {stop_or_close, draw_progress};
