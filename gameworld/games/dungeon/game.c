/* Dungeon: four floors up to the fountain, past locks, tricks and monsters. */
#include "view.h"

enum { MAP_X = 98, MAP_REACH = 7, MAP_HEIGHT = 32, CHOICE_Y = 24 };

/* Two pixels to a cell, with north up and the hero in the middle. */
static void draw_map(void)
{
    const uint8_t here = state.level.place;
    uint8_t row_start = (uint8_t)(here + page_top() * (SIDE / 2) - SIDE * SIDE / 2);
    for (uint8_t bits = 3; bits; bits <<= 2, row_start += SIDE) {
        uint8_t place = (row_start & (uint8_t)-SIDE) | (uint8_t)(here - MAP_REACH) % SIDE;
        for (uint8_t *column = &page_columns[MAP_X]; column != &page_columns[SCREEN_WIDTH];
             column += 2, place = beyond(place, EAST)) {
            if (bit_test(state.level.visited, place))
                column[1] = column[0] |= bits;
        }
    }
    draw_sprite(MARKER, MAP_X + 2 * MAP_REACH - 2, MAP_HEIGHT / 2 - 2, state.level.way & WAY);
}

static void draw_belongings(void)
{
    draw_rect(MAP_X, MAP_HEIGHT, SCREEN_WIDTH - MAP_X, 1);
    draw_sprite(ICONS, 104, 35, HEART);
    draw_number(114, 35, state.hero.health, 2);
    for (uint8_t item = SWORD, x = 99; item != AMULET; item++, x += 10) {
        if (item < state.hero.gear)
            draw_sprite(ICONS, x, 44, item);
    }
    if (state.hero.gear > AMULET)
        draw_sprite(ICONS, 99, 54, AMULET);
    if (state.level.has_key)
        draw_sprite(ICONS, 119, 54, KEY);
}

OUT_OF_LINE static void draw_floor_name(Arg8 x, Arg8 y, uint8_t floor)
{
    draw_count(x, y, "FLOOR", floor + 1, 1);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_floor_name(x, y, state.hero.floor);
}

static void draw(void)
{
    if (game_was_won()) {
        draw_thing(ART_FOUNTAIN, SCREEN_WIDTH / 2, CLOSE_UP);
        return;
    }
    if (state.level.arriving) {
        draw_how_far(SCREEN_WIDTH / 2, 18);
        draw_thing(ART_STAIRS, SCREEN_WIDTH / 2, 1);
        return;
    }
    draw_view();
    draw_ink(INK_LIGHT);
    page_columns[VIEW_WIDTH + 1] = UINT8_MAX;
    if (page_top() < MAP_HEIGHT)
        draw_map();
    else
        draw_belongings();
}

static void update_title(void)
{
    redraw_none();
    if (state.saved.floor && pressed(BUTTON_LEFT | BUTTON_RIGHT)) {
        state.start_afresh ^= 1;
        sound_play(CLANK);
        redraw_all();
    }
}

static void draw_title(void)
{
    draw_wall(0, 0, 19, SIDE_WALL);
    draw_wall(SCREEN_WIDTH - 1, 0, 19, SIDE_WALL);
    draw_sprite(LOGO, 21, 1, 0);
    if (state.saved.floor) {
        draw_centred(CHOICE_Y, "<          >");
        if (state.start_afresh)
            draw_centred(CHOICE_Y, "NEW GAME");
        else
            draw_floor_name(SCREEN_WIDTH / 2, CHOICE_Y, state.saved.floor);
        draw_thing(ART_STAIRS, SCREEN_WIDTH / 2, 1);
    } else {
        draw_thing(ART_DEMON, SCREEN_WIDTH / 2, 1);
    }
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = DIRGE},
     .play = {start, update, draw}, .over = {.tune = DIRGE}, .won_tune = TRIUMPH,
     .draw_how_far = draw_how_far, .lesson_y = 40, SAVED(state.saved));
