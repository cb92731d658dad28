/* Going from page to page. */
#include "player/ui/pause/pause.h"

#include "player/ui/app_game.h"

static void show_top_page(App *app)
{
    const OpenPage open = app->pause.pages[app->pause.depth - 1];
    app->dialog = DIALOG_NONE;
    app_show_dialog(app, DIALOG_PAUSED);
    app->choices.cursor = open.cursor;
    app->choices.top = open.top;
    app->pause.still_row = 0;
}

void pause_list(App *app)
{
    choices_clear(&app->choices);
    pause_page(app)->list(app);
}

void pause_open(App *app, const Page *page)
{
    Pause *pause = &app->pause;
    app_show_dialog(app, DIALOG_PAUSED);
    pause->pages[pause->depth++] = (OpenPage){.page = page};
    show_top_page(app);
    if (page->enter)
        page->enter(app);
    pause_list(app);
}

void pause_uncover(App *app)
{
    if (app->pause.depth)
        show_top_page(app);
    else
        app_show_dialog(app, DIALOG_NONE);
}

Choice *pause_add_row(App *app, int32_t id, const char *label, const char *hint)
{
    Choice *row = choices_add(&app->choices, id, label);
    row->hint = hint;
    return row;
}

static Request act(App *app, Action action)
{
    const Page *page = pause_page(app);
    const bool in_first = page == &PAGE_PAUSED;
    if (app->pause.await_ticks) {
        app->pause.await_ticks = 0;
        return REQUEST_NONE;
    }
    /* A page that must be answered takes Start for an answer. */
    if (action == ACTION_PAUSE && page->back_out)
        action = ACTION_FIRE;
    if (action_backs_out(action) && page->back_out)
        return page->back_out(app);
    if (action == ACTION_LEAVE && in_first && app->direct)
        return app_game_action(app, action);
    if (action_backs_out(action) || action == ACTION_PAUSE) {
        app->pause.depth = action == ACTION_PAUSE ? 0 : app->pause.depth - 1;
        pause_uncover(app);
        return REQUEST_NONE;
    }
    if (action > ACTION_FIRE)
        return in_first ? app_game_action(app, action) : REQUEST_NONE;
    pause_list(app);
    if (page->tile && action != ACTION_FIRE) {
        tiles_steer(app, action);
        return REQUEST_NONE;
    }
    const Chosen chosen = choices_act(&app->choices, action);
    return chosen.id == CHOICE_NONE ? REQUEST_NONE : page->choose(app, chosen);
}

void pause_tick(App *app)
{
    if (app->pause.await_ticks && --app->pause.await_ticks == 0)
        app->scene_stale = true;
    if (app->session)
        return;
    preview_tick(&app->menu.preview);
    app->light_stale = true;
}

const Frame *pause_picture(App *app)
{
    if (app->dialog != DIALOG_PAUSED || !pause_page(app)->picture)
        return NULL;
    pause_list(app);
    return pause_page(app)->picture(app);
}

const DialogKind PAUSE_MENU = {act, pause_draw};
