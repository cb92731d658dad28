#include "player/ui/app.h"

#include <stdlib.h>

#include "base/memory.h"

enum {
    CHORE_TICKS = 15,
    FAST_FORWARD_TICKS = 4,
    /* Other people's firmware may read its buttons only twelve times a second. */
    LEAST_PRESS_FOR_FILES = 5,
    LEAST_PRESS = 2,
};

App *app_open(const AppOptions *options, const char *folder)
{
    App *app = memory_zeroed(sizeof *app);
    app->options = *options;
    app->folder = memory_format("%s", folder);
    app->scene_stale = true;
    preferences_load(&app->preferences, folder, &app->notice);
    menu_open(&app->menu);
    library_read_scores(&app->menu.library, folder);
    menu_select_game(&app->menu, settings_text(&app->preferences.settings, "game", ""));
    return app;
}

bool app_close(App *app)
{
    session_close(app->session);
    const bool kept = !app->notice.work_lost;
    if (app->flash)
        flash_close(app->flash);
    menu_close(&app->menu);
    canvas_free(&app->canvas);
    settings_free(&app->preferences.settings);
    free(app->folder);
    free(app);
    return kept;
}

void app_show_dialog(App *app, Dialog dialog)
{
    app->dialog = dialog;
    app->yes = false;
    app->scene_stale = true;
    controls_forget(&app->controls);
}

bool app_launch(App *app, const Target *target, const char *title, const char *path, bool emulated,
                Error *error)
{
    const SessionPlan plan = {
        target, title, path, emulated, app->options.machine, app->folder, app->options.inspector};
    app->session = session_open(&plan, &app->notice, error);
    if (!app->session)
        return false;
    preferences_enter_game(&app->preferences, app->session->keeper.name);
    app->probe = (Probe){0};
    app->light_stale = true;
    app_show_dialog(app, DIALOG_NONE);
    return true;
}

void app_leave_game(App *app)
{
    session_close(app->session);
    app->session = NULL;
    app->menu.previewed = NULL;
    library_read_scores(&app->menu.library, app->folder);
    app_show_dialog(app, DIALOG_NONE);
}

/* The stick turns with the picture, so that up is always up the screen. */
static uint8_t turn_stick(uint8_t buttons, uint8_t turns)
{
    static const uint8_t CLOCKWISE[] = {BOARD_SWITCH_UP, BOARD_SWITCH_RIGHT, BOARD_SWITCH_DOWN,
                                        BOARD_SWITCH_LEFT};
    uint8_t turned = buttons & BOARD_SWITCH_FIRE;
    for (size_t i = 0; i < COUNT_OF(CLOCKWISE); i++) {
        if (buttons & CLOCKWISE[(i + turns) % COUNT_OF(CLOCKWISE)])
            turned |= CLOCKWISE[i];
    }
    return turned;
}

static void advance_game(App *app)
{
    Session *session = app->session;
    const uint8_t buttons =
        controls_tick(&app->controls, session->target.game ? LEAST_PRESS : LEAST_PRESS_FOR_FILES);
    if (app->probing)
        probe_attach(&app->probe, session->console);
    session_tick(session, turn_stick(buttons, app->preferences.look.turns));
    if (app->probing)
        probe_detach(&app->probe, session->console);
}

static void play(App *app)
{
    Session *session = app->session;
    if (controls_held(&app->controls, ACTION_REWIND)) {
        session_rewind(session);
        controls_forget(&app->controls);
    } else if (!session->crashed) {
        const bool hurried = controls_held(&app->controls, ACTION_FAST_FORWARD);
        for (int32_t left = hurried ? FAST_FORWARD_TICKS : 1; left > 0; left--)
            advance_game(app);
        const int16_t *samples;
        const size_t count = console_sound(session->console, &samples);
        speaker_play(app->speaker, samples, session->console->halted ? 0 : count,
                     app->preferences.muted ? 0 : app->preferences.volume);
    }
    app->light_stale = true;
}

static void tick_game(App *app)
{
    Session *session = app->session;
    const bool had_crashed = session->crashed;
    if (app->dialog == DIALOG_NONE)
        play(app);
    if (session->inspector && session->console->machine &&
        (app->dialog != DIALOG_NONE || session->crashed))
        inspector_idle(session->inspector);
    if (app->ticks % CHORE_TICKS == 0) {
        session_keep_save(session);
        if (app->options.watch)
            session_follow_file(session);
    }
    if (session->crashed && !had_crashed)
        fprintf(stderr, "tinyjoypad: %s: %s\n", session->title, session->fault.text);
    app->scene_stale |= session->crashed != had_crashed;
}

static void tick_menu(App *app)
{
    const Key repeated = controls_repeat(&app->controls);
    if (app->flash && app->progress.state == FLASH_RUNNING) {
        const FlashProgress before = app->progress;
        app->progress = flash_poll(app->flash, 0);
        app->scene_stale |= app->progress.percent != before.percent ||
                            app->progress.state != before.state || app->ticks % CHORE_TICKS == 0;
    }
    if (app->dialog != DIALOG_NONE)
        return;
    if (repeated != KEY_NONE)
        app_menu_key(app, repeated);
    Preview *preview = &app->menu.preview;
    const bool was_running = preview->console != NULL;
    preview_tick(preview);
    app->scene_stale |= was_running != (preview->console != NULL);
    app->light_stale = true;
}

void app_tick(App *app)
{
    app->ticks++;
    notice_tick(&app->notice);
    if (app->session)
        tick_game(app);
    else
        tick_menu(app);
}
