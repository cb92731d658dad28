/* Dungeon: six floors up to the fountain, by torchlight. */
#include "view.h"

enum { MAP_X = VIEW_WIDTH, MAP_Y = 16, TILE = 8, CHOICE_Y = 24 };
/* The frames of MARK, after the hero's four. */
enum { MARK_DOOR = 4, MARK_KEY, MARK_CHEST, MARK_MONSTER, MARK_HEART, MARK_SWORD, MARK_FLAME };

static uint8_t mark_of(uint8_t room)
{
    const uint8_t cell = cell_at(room);
    return room == state.level.key_place ? MARK_KEY
           : cell < MIMIC                ? cell + MARK_DOOR - DOOR
           : cell == MIMIC               ? MARK_CHEST
                                         : MARK_MONSTER;
}

/* A row of rooms to a page. A hero in a passage is shown in the room behind. */
static void draw_map(void)
{
    const struct Level *level = &state.level;
    const uint8_t y = page_top();
    const uint8_t here =
        is_room(level->place) ? level->place : beyond(level->place, level->way + SOUTH);
    uint8_t room = (uint8_t)((y - MAP_Y) * 2);
    for (uint8_t x = MAP_X; x != SCREEN_WIDTH; x += TILE, room += 2) {
        if (!cell_at(room + SIDE))
            draw_rect(x - 1, y + TILE - 1, TILE + 1, 1);
        if (!cell_at(room + 1))
            page_columns[x + TILE - 1] = UINT8_MAX;
        if (room == here)
            draw_sprite(MARK, x + 1, y + 1, level->way & WAY);
        else if (cell_at(room) != OPEN)
            draw_sprite(MARK, x + 1, y + 1, mark_of(room));
    }
}

/* The torch lies on its side, and burns down. */
static void draw_status(void)
{
    const uint8_t length = state.level.torch / 8;
    draw_sprite(MARK, MAP_X + 1, 1, MARK_HEART);
    draw_number(MAP_X + 7, 1, state.hero.health, 2);
    draw_sprite(MARK, MAP_X + 18, 1, MARK_SWORD);
    draw_number(MAP_X + 24, 1, BLOW + state.hero.gear, 2);
    draw_rect(MAP_X, 11, length, 2);
    draw_sprite(MARK, MAP_X + 1 + length, 8, MARK_FLAME);
    draw_rect(MAP_X, MAP_Y - 1, SCREEN_WIDTH - MAP_X, 1);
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
        draw_how_far(SCREEN_WIDTH / 2, 9);
        draw_thing(ART_DOOR, SCREEN_WIDTH / 2, 1);
        return;
    }
    draw_view();
    draw_ink(INK_LIGHT);
    page_columns[MAP_X - 2] = 0;
    page_columns[MAP_X - 1] = UINT8_MAX;
    if (page_top() < MAP_Y)
        draw_status();
    else
        draw_map();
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
    }
    draw_thing(state.saved.floor ? ART_CHEST : ART_DEMON, SCREEN_WIDTH / 2, 1);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = DIRGE},
     .play = {start, update, draw}, .over = {.tune = DIRGE}, .won_tune = TRIUMPH,
     .draw_how_far = draw_how_far, .lesson_y = 40, SAVED(state.saved));
