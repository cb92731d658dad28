/* What the window shows. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "player/ui/app.h"
#include "player/ui/dialog.h"

void app_resize(App *app, int32_t width, int32_t height)
{
    canvas_resize(&app->canvas, width, height);
    app->layout = menu_layout(&app->canvas);
    app->menu.page_rows = (size_t)app->layout.rows;
    app->scene_stale = true;
}

void app_title(const App *app, char *title, size_t size)
{
    const Session *session = app->session;
    if (!session) {
        snprintf(title, size, "TinyJoypad");
        return;
    }
    const bool paused = app->dialog != DIALOG_NONE;
    snprintf(title, size, "%.200s%s%s - TinyJoypad", session->title,
             session->target.game && console_has_chip(session->run.console) ? " firmware" : "",
             session->crashed                       ? " (crashed)"
             : console_halted(session->run.console) ? " (held by gdb)"
             : paused                               ? " (paused)"
                                                    : "");
}

static Box probe_box(const App *app)
{
    const Box area = app->canvas.area;
    return app->session && app->probing ? (Box){0, area.h - PROBE_HEIGHT, area.w, PROBE_HEIGHT}
                                        : (Box){0};
}

static Box status_box(const App *app)
{
    const int32_t width = app->status[0] ? lettering_width(FACE_PLAIN, app->status) + 10 : 0;
    const int32_t right = app->session ? app->canvas.area.w - 2 : app->canvas.area.w * 3 / 5;
    return (Box){right - width, app->session ? 2 : app->layout.header.h / 2 - 7, width, 13};
}

static void draw_flash_dialog(App *app)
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
    dialog_draw(&app->canvas, &card, app->on_pad);
    free(body);
}

static void draw_question(App *app, const char *heading, const char *body)
{
    const DialogCard card = {
        .heading = heading,
        .accent = THEME_AMBER,
        .body = body,
        .asks = true,
        .yes = app->yes,
        .prompts = {{ACTION_RIGHT, "Choose"}, {ACTION_FIRE, "Confirm"}, {ACTION_LEAVE, "Back"}}};
    dialog_draw(&app->canvas, &card, app->on_pad);
}

static void draw_flash_question(App *app)
{
    char *body = memory_format("%s replaces the game on the TinyJoypad that is connected. The "
                               "chip's save is kept on this computer first.",
                               menu_selected(&app->menu)->title);
    draw_question(app, "Write to a chip?", body);
    free(body);
}

static void draw_halt(App *app)
{
    const Session *session = app->session;
    const Prompt leave = {ACTION_LEAVE, app->direct ? "Quit" : "Leave"};
    const DialogCard crashed = {
        .heading = "Crashed",
        .accent = THEME_RED,
        .body = session->fault.text,
        .prompts = {{ACTION_REWIND, "Rewind"}, {ACTION_RESTART, "Restart"}, leave}};
    const DialogCard paused = {
        .heading = "Paused",
        .accent = THEME_AMBER,
        .body = session->title,
        .prompts = {{ACTION_FIRE, "Resume"}, {ACTION_HELP, "All keys"}, leave}};
    dialog_draw(&app->canvas, session->crashed ? &crashed : &paused, app->on_pad);
}

static void draw_dialog(App *app)
{
    if (app->dialog == DIALOG_KEYS)
        dialog_draw_keys(&app->canvas);
    else if (app->dialog == DIALOG_ASK_LEAVE)
        draw_question(app, "Leave the game?", session_leaving_advice(app->session));
    else if (app->dialog == DIALOG_ASK_QUIT)
        draw_question(app, "Quit?", "Scores and settings are kept.");
    else if (app->dialog == DIALOG_ASK_FLASH)
        draw_flash_question(app);
    else if (app->dialog == DIALOG_FLASHING)
        draw_flash_dialog(app);
    else if (app->session && (app->dialog != DIALOG_NONE || app->session->crashed))
        draw_halt(app);
}

static void draw_scene(App *app)
{
    Canvas *canvas = &app->canvas;
    if (app->session) {
        if (!box_holds(app->screen.place, canvas->clip))
            canvas_fill(canvas, canvas->area, THEME_NIGHT);
        screen_draw(&app->screen, canvas);
        probe_draw(&app->probe, canvas, probe_box(app));
    } else {
        menu_draw(&app->menu, &app->layout, &app->screen, canvas, app->on_pad);
    }
    const Box status = status_box(app);
    if (canvas_shows(canvas, status)) {
        widget_card(canvas, status, THEME_CARD, THEME_EDGE);
        lettering_centred(canvas, pen_plain(THEME_AMBER), status, app->status);
    }
    draw_dialog(app);
    dialog_draw_notice(canvas, &app->notice);
}

static void arrange(App *app)
{
    Canvas *canvas = &app->canvas;
    Box room = canvas->whole;
    Look look = app->preferences.look;
    if (app->session) {
        room.h -= probe_box(app).h * canvas->unit;
    } else {
        const Entry *before = app->menu.previewed;
        menu_follow_selection(&app->menu, &app->options.machine);
        app->light_stale |= !before || before != app->menu.previewed;
        room = box_scaled(app->layout.handheld.glass, canvas->unit);
        look = (Look){.tint = look.tint};
    }
    canvas_damage_pixels(canvas, canvas->whole);
    screen_arrange(&app->screen, canvas, room, look);
}

static void refresh_status(App *app)
{
    char rate[24] = "", status[sizeof app->status];
    const bool playing = app->session && app->dialog == DIALOG_NONE;
    const bool back = playing && controls_held(&app->controls, ACTION_REWIND);
    const bool fast = playing && controls_held(&app->controls, ACTION_FAST_FORWARD);
    if (app->options.show_rate)
        snprintf(rate, sizeof rate, "  %u fps", app->frames_a_second);
    snprintf(status, sizeof status, "%s%s%s%s",
             back   ? "  " ICON_LEFT ICON_LEFT
             : fast ? "  " ICON_RIGHT ICON_RIGHT
                    : "",
             app->filming ? "  " ICON_DISC "GIF" : "",
             app->session && app->session->recording ? "  " ICON_DISC "Input" : "", rate);
    const char *trimmed = status + strspn(status, " ");
    if (strcmp(trimmed, app->status) == 0)
        return;
    canvas_damage(&app->canvas, status_box(app));
    memcpy(app->status, trimmed, strlen(trimmed) + 1);
    canvas_damage(&app->canvas, status_box(app));
}

static void refresh_overlays(App *app)
{
    Canvas *canvas = &app->canvas;
    refresh_status(app);
    if (app->notice.changed || app->scene_stale) {
        canvas_damage(canvas, app->notice_drawn);
        app->notice_drawn = dialog_notice_box(canvas, &app->notice);
        canvas_damage(canvas, app->notice_drawn);
        app->notice.changed = false;
    }
    if (!app->session && app->buttons_drawn != app->menu.preview.buttons) {
        app->buttons_drawn = app->menu.preview.buttons;
        canvas_damage(canvas, app->layout.handheld.stick);
        canvas_damage(canvas, app->layout.handheld.button);
    }
    if (app->light_stale)
        canvas_damage(canvas, probe_box(app));
}

void app_draw(App *app)
{
    Canvas *canvas = &app->canvas;
    if (app->scene_stale)
        arrange(app);
    if (app->light_stale && app->session)
        session_light(app->session, &app->light);
    else if (app->light_stale)
        preview_light(&app->menu.preview, &app->light);
    if (app->light_stale || app->scene_stale)
        screen_show(&app->screen, canvas, &app->light);
    refresh_overlays(app);
    app->light_stale = app->scene_stale = false;
    for (size_t i = 0; i < canvas->damage_count; i++) {
        canvas->clip = canvas->damage[i];
        draw_scene(app);
    }
}
