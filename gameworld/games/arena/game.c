/* Arena: a first-person fight against monsters that hunt you through a maze. */
#include "rules.h"
#include "view.h"

static void enter_title(void)
{
    start();
    cast_rays();
    Thing *cast = state.things;
    cast[0].kind = WATCHER;
    cast[1].kind = BOMB;
    cast[0].height = cast[1].height = 40;
    cast[0].offset = -34;
    cast[1].offset = 34;
    cast[2].kind = DEMON;
    cast[2].height = 52;
    cast[0].size = cast[1].size = 25;
    cast[2].size = 32;
}

static void draw_title(void)
{
    if (page_top() < LOGO_HEIGHT) {
        draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 0, 0);
    } else {
        draw_shift(8);
        draw_scene();
    }
}

GAME(state, .title = {.enter = enter_title, .draw = draw_title, .tune = WAR_DRUMS},
     .play = {start, update, draw}, .over = {.tune = DIRGE}, .won_tune = WAR_DRUMS,
     .draw_how_far = draw_round);
