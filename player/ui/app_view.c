/* What the window shows. */
#include <stdio.h>
#include <string.h>

#include "player/ui/app.h"
#include "player/ui/app_menu.h"
#include "player/ui/dialog.h"
#include "player/ui/dialogs.h"
#include "player/ui/pause/pause.h"

void app_resize(App *app, int32_t width, int32_t height)
{
    canvas_resize(&app->canvas, width, height);
    app->layout = menu_layout(&app->canvas, app->menu.preview.turns);
    app->menu.page_rows = (size_t)app->layout.rows;
    app->scene_stale = true;
}

Look app_look(const App *app)
{
    Look look = app->preferences.look;
    if (!app->session)
        look.turns = app->menu.preview.turns;
    return look;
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
    const int32_t edge = app->inside.open
                             ? (app->screen.place.x + app->screen.place.w) / app->canvas.unit
                             : app->canvas.area.w;
    const int32_t right = app->session ? edge - 2 : app->canvas.area.w * 3 / 5;
    return (Box){right - width, app->session ? 2 : app->layout.header.h / 2 - 7, width, 13};
}

/* A click anywhere pauses. The button says so while the pointer moves. */
static void draw_pause_button(App *app)
{
    static const Box BUTTON = {4, 4, 44, 17};
    Canvas *canvas = &app->canvas;
    canvas_spot(canvas, canvas->area, ACTION_PAUSE, SPOT_NO_ITEM);
    const bool pointed = canvas_spot(canvas, BUTTON, ACTION_PAUSE, SPOT_NO_ITEM);
    if (!canvas->pointing || app->dialog != DIALOG_NONE || app->session->crashed)
        return;
    widget_card(canvas, BUTTON, THEME_CARD, pointed ? THEME_AMBER : THEME_EDGE);
    lettering_centred(canvas, pen_bold(pointed ? THEME_AMBER : THEME_TEXT), BUTTON, "Pause");
}

static void draw_game_or_menu(App *app)
{
    Canvas *canvas = &app->canvas;
    if (app->session) {
        if (!box_holds(app->screen.place, canvas->clip))
            canvas_fill(canvas, canvas->area, THEME_NIGHT);
        screen_draw(&app->screen, canvas);
        probe_draw(&app->probe, canvas, probe_box(app));
        inside_draw(&app->inside, app->session, canvas, app_keys(app));
        draw_pause_button(app);
    } else {
        menu_draw(&app->menu, &app->layout, &app->screen, canvas, app_keys(app));
    }
    const Box status = status_box(app);
    if (canvas_shows(canvas, status)) {
        widget_card(canvas, status, THEME_CARD, THEME_EDGE);
        lettering_centred(canvas, pen_plain(THEME_AMBER), status, app->status);
    }
}

static void draw_scene(App *app)
{
    canvas_cover_spots(&app->canvas);
    if (app->dialog != DIALOG_PAUSED)
        draw_game_or_menu(app);
    dialogs_draw(app);
    dialog_draw_notice(&app->canvas, &app->notice);
}

static void arrange(App *app)
{
    Canvas *canvas = &app->canvas;
    Box room = canvas->whole;
    Look look = app->preferences.look;
    if (app->session) {
        room.h -= probe_box(app).h * canvas->unit;
        if (app->inside.open)
            room = inside_arrange(&app->inside, canvas);
    } else {
        app_menu_arrange(app);
        room = box_scaled(app->layout.handheld.glass, canvas->unit);
        look = (Look){.tint = look.tint, .turns = app->menu.preview.turns};
    }
    if (app->dialog == DIALOG_PAUSED) {
        room = pause_picture_room(app);
        look = app_look(app);
        app->light_stale = true;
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
    if (app->session && (app->light_stale || app->scene_stale))
        inside_damage(&app->inside, app->session, canvas);
}

void app_draw(App *app)
{
    Canvas *canvas = &app->canvas;
    if (app->scene_stale)
        arrange(app);
    const Frame *still = app->light_stale ? pause_picture(app) : NULL;
    if (still)
        frame_light(still, &app->light);
    else if (app->light_stale && app->session)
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
