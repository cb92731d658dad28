#include "player/ui/app.h"

#include <stdlib.h>

#include "base/memory.h"
#include "player/store/setup.h"
#include "player/ui/app_menu.h"
#include "player/ui/pause/pause.h"
#include "player/ui/remap.h"

enum { POINTER_REST_TICKS = 150, BEEP_TICKS = 6, BEEP_WAVES_A_TICK = 15, BEEP_LEVEL = 6000 };

App *app_open(const AppOptions *options)
{
    App *app = memory_zeroed(sizeof *app);
    app->options = *options;
    app->notice.log = options->log;
    app->scene_stale = true;
    preferences_load(&app->preferences, options->store, &app->notice);
    remap_load(&app->controls.keymap, &app->preferences.settings, &app->notice);
    menu_open(&app->menu, options->store, options->disk, &app->notice);
    menu_restore(&app->menu, &app->preferences.settings);
    return app;
}

bool app_close(App *app)
{
    session_close(app->session);
    const bool kept = !app->notice.work_lost;
    additions_free(&app->additions, app->options.disk);
    menu_close(&app->menu);
    history_free(&app->pause.history);
    free(app->pause.boards);
    choices_free(&app->choices);
    inside_free(&app->inside);
    canvas_free(&app->canvas);
    settings_free(&app->preferences.settings);
    free(app);
    return kept;
}

void app_show_dialog(App *app, Dialog dialog)
{
    Pause *pause = &app->pause;
    if (dialog == DIALOG_NONE)
        pause->depth = 0;
    if (app->dialog == DIALOG_PAUSED && pause->depth)
        pause->pages[pause->depth - 1] =
            (OpenPage){pause_page(app), app->choices.cursor, app->choices.top};
    pause->await_ticks = app->hold_ticks = 0;
    app->dialog = dialog;
    app->scene_is_new = true;
    app->light_stale = true;
    app->choices.count = app->choices.cursor = app->choices.top = 0;
    app->scene_stale = true;
    controls_forget(&app->controls);
}

bool app_machine_for(App *app, const Target *target, MachineConfig *machine)
{
    Error error;
    const Owner owner = target_owner(target);
    *machine = app->options.machine;
    if (!setup_recall(&app->preferences.settings, &owner, machine, &error))
        notice_report(&app->notice, &error);
    return run_setup(machine) != run_setup(&app->options.machine) && target_image(target, &error);
}

bool app_launch(App *app, const Target *target, const char *title, const char *path, bool emulated,
                Error *error)
{
    SessionPlan plan = {.target = target,
                        .title = title,
                        .path = path,
                        .store = app->options.store,
                        .hooks = app->options.hooks,
                        .keeps_place = !app->options.runs_unfocused};
    plan.emulated = app_machine_for(app, target, &plan.machine) || emulated;
    app->asked_firmware = emulated;
    app->session = session_open(&plan, &app->notice, error);
    if (!app->session)
        return false;
    preferences_enter_game(&app->preferences, &app->session->keeper.owner,
                           app->session->run.console);
    app->probe = (Probe){0};
    app_show_dialog(app, DIALOG_NONE);
    pause_offer_place(app);
    return true;
}

void app_leave_game(App *app)
{
    session_close(app->session);
    app->session = NULL;
    inside_leave(&app->inside);
    app->build_failure.text[0] = '\0';
    app->menu.previewed = NULL;
    library_read_scores(&app->menu.library);
    app->help[0] = '\0';
    app_show_dialog(app, DIALOG_NONE);
}

static void tick_game(App *app)
{
    const bool had_crashed = app->session->crashed;
    if (app->hold_ticks) {
        app->hold_ticks--;
    } else if (app->dialog == DIALOG_NONE && !*app->build_failure.text) {
        app->ticked =
            inside_play_tick(&app->inside, app->session, &app->controls,
                             app->preferences.look.turns, app->probing ? &app->probe : NULL);
        app->light_stale = true;
    }
    if (app->ticked && app->canvas.pointing && app->ticks - app->pointed_at > POINTER_REST_TICKS) {
        app->canvas.pointing = false;
        app->scene_stale = true;
    }
    if (app->ticks % SESSION_KEEP_TICKS == 0)
        session_keep_save(app->session);
    app->scene_stale |= app->session->crashed != had_crashed;
}

void app_tick(App *app)
{
    app->ticks++;
    app->ticked = false;
    notice_tick(&app->notice);
    app_menu_add(app);
    if (app->session)
        tick_game(app);
    else
        app_menu_tick(app);
    if (app->dialog == DIALOG_PAUSED)
        pause_tick(app);
    app_repeat_in_dialog(app);
}

bool app_work(App *app)
{
    if (app_menu_add(app))
        return true;
    if (!app->session)
        return app_menu_work(app);
    const bool had_crashed = app->session->crashed;
    if (app->dialog != DIALOG_NONE || !session_replay(app->session))
        return false;
    app->light_stale = true;
    app->scene_stale |= app->session->crashed != had_crashed;
    return true;
}

void app_beep(App *app)
{
    app->beep_ticks = BEEP_TICKS;
    for (int32_t i = 0; i < APP_BEEP_SAMPLES; i++)
        app->beep[i] = i * 2 * BEEP_WAVES_A_TICK / APP_BEEP_SAMPLES % 2 ? BEEP_LEVEL : -BEEP_LEVEL;
}

size_t app_sound(App *app, const int16_t **samples)
{
    if (app->beep_ticks && !app->ticked) {
        app->beep_ticks--;
        *samples = app->beep;
        return APP_BEEP_SAMPLES;
    }
    app->beep_ticks = 0;
    return app->ticked && app->session ? session_sound(app->session, samples) : 0;
}

int32_t app_volume(const App *app)
{
    return app->preferences.muted ? 0 : app->preferences.volume;
}
