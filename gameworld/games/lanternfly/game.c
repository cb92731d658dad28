/* Lanternfly: carry light to the lanterns of a dark garden, night after night, until dawn. */
#include "rules.h"

enum { DROP_FRAME = 2 };
enum { GLOW_DOTS = 0x11, FLASH_DOTS = 0xff };
enum { LIFE_ICON, SPARK_ICON, ROOM_ICON };

/* The bits of this page within `height` rows of a centre that is `centre` rows below its top. */
static uint8_t rows_around(int8_t centre, uint8_t height)
{
    static ROM const uint8_t FROM_ROW[] = {255, 254, 252, 248, 240, 224, 192, 128};
    const int8_t first = (int8_t)(centre - height), end = (int8_t)(centre + height + 1);
    if (first > 7 || end <= 0)
        return 0;
    uint8_t rows = first > 0 ? FROM_ROW[first] : 0xff;
    if (end < 8)
        rows &= (uint8_t)~FROM_ROW[end];
    return rows;
}

/* Lights the rows `dots` of every `gap`th column, staggered. */
static void draw_light(uint8_t gap, uint8_t dots)
{
    const int8_t centre = (int8_t)(state.light.y - page_top());
    uint8_t left = state.light.x, right = left;
    for (uint8_t across = 0; across <= state.radius; across += gap, left -= gap, right += gap) {
        uint8_t lit = rows_around(centre, state.half_heights[across]);
        if (!lit)
            break;
        lit &= dots;
        dots = (uint8_t)(dots << 1 | dots >> 7);
        dots = (uint8_t)(dots << 1 | dots >> 7);
        if (left < SCREEN_WIDTH)
            page_columns[left] |= lit;
        if (right < SCREEN_WIDTH)
            page_columns[right] |= lit;
    }
}

static uint8_t wingbeat(void)
{
    return !state.scene.kind && ticks() & FLAP_TICKS / 2;
}

static void draw_lantern(uint8_t x, uint8_t y, bool lit)
{
    draw_ink(INK_DARK);
    draw_rect(x - 5, y - 4, 11, 10);
    draw_ink(INK_LIGHT);
    draw_sprite(LANTERN, x - LANTERN_WIDTH / 2, y - LANTERN_HEIGHT / 2, lit);
}

static void draw_thread(Point to)
{
    draw_pattern(to.x, 0, 1, to.y - 6, PATTERN_ROWS);
}

static void draw_thing(const Thing *thing)
{
    const uint8_t kind = thing->kind, x = thing->at.x, y = thing->at.y;
    if (kind == SPIDER)
        draw_thread(thing->at);
    if (kind == NOBODY || !page_holds(y - 12, 25))
        return;
    uint8_t frame = !state.scene.kind && ticks() & FLAP_TICKS;
    if (kind < WASP) {
        if (kind == ZAPPED)
            draw_burst(x, y, 12 - thing->wait);
        else
            draw_sprite(MOTE, x - MOTE_WIDTH / 2, y - MOTE_HEIGHT / 2,
                        kind == RAIN ? DROP_FRAME : frame);
    } else if (kind == OWL_KIND) {
        draw_sprite(OWL, x - OWL_WIDTH + 1, y - OWL_HEIGHT / 2 + frame, 0);
        draw_sprite(OWL, x, y - OWL_HEIGHT / 2 + frame, FLIPPED);
    } else {
        if (kind >= FROG)
            frame = kind == FROG && y != BOTTOM_Y;
        draw_sprite(CREATURE, x - CREATURE_WIDTH / 2, y - CREATURE_HEIGHT / 2,
                    2 * (kind - WASP) + frame + thing->facing);
    }
    if (thing->warning)
        draw_character(x - 1, y - 12, '!');
    else if (is_baffled(thing))
        draw_character(x - 1, y - 12, '?');
}

static void draw_status(void)
{
    for (uint8_t slot = 0, x = 0; slot != FULL_LOAD; slot++, x += ICON_WIDTH + 1) {
        if (slot < state.lives)
            draw_sprite(ICON, x, 0, LIFE_ICON);
        draw_sprite(ICON, x + 38, 0, slot < state.load ? SPARK_ICON : ROOM_ICON);
    }
    if (state.owl_health)
        draw_count(92, 1, "OWL", state.owl_health, 1);
    draw_score(108, 1, score());
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "NIGHT", state.night + 1, 2);
}

static void draw_tidings(void)
{
    draw_panel(12, 47, 104, 9);
    draw_how_far(36, 49);
    draw_count(90, 49, "BONUS", state.bonus, 3);
}

/* The moon crosses the sky as the nights go by. */
static void draw_scenery(void)
{
    draw_sprite(MOON, 18 + LANTERN_GAP * (state.night / 4), 14, 0);
    draw_sprite(REEDS, state.reeds.x - REEDS_WIDTH / 2, GROUND_Y - REEDS_HEIGHT, 0);
    draw_strip(GREENERY, 0, GARDEN_Y, 0);
    draw_strip(GREENERY, 0, GROUND_Y, 1);
}

static void draw(void)
{
    if (page_top() < GARDEN_Y) {
        draw_status();
        return;
    }
    draw_scenery();
    if (!(state.scene.kind | state.hidden))
        draw_light(2, state.flash ? FLASH_DOTS : GLOW_DOTS);
    FOR_EACH(const Lantern, lantern, state.lanterns) {
        if (page_top() > LANTERN_Y + LOWEST_DROP + LANTERN_HEIGHT / 2)
            break;
        draw_thread(lantern->at);
        draw_lantern(lantern->at.x, lantern->at.y, lantern->lit);
    }
    if (state.scene.kind != SCENE_CLEAR) {
        FOR_EACH(const Thing, thing, state.things)
            draw_thing(thing);
    }
    draw_sprite(FLY, state.fly.x - FLY_WIDTH / 2, state.fly.y - FLY_HEIGHT / 2,
                state.facing + wingbeat());
    draw_ink(INK_INVERT);
    if (state.scene.kind)
        draw_burst(state.fly.x, state.fly.y, STUNG_TICKS + 8 - (state.scene.left | 3));
    else if (state.prize_shown)
        draw_number(state.prize_at.x - 1, state.prize_at.y + 9, state.prize, 1);
    if (state.scene.kind == SCENE_CLEAR)
        draw_tidings();
}

static void pose(void)
{
    state.light = (Point){48, 46};
    shine(22);
}

static void draw_pose(void)
{
    draw_light(1, 0xff);
    draw_lantern(86, 34, true);
    draw_lantern(12, 34, true);
    draw_ink(INK_DARK);
    draw_sprite(MASCOT, 27, 26 - ticks() / 16 % 2, 0);
    draw_ink(INK_LIGHT);
}

static void update_title(void)
{
    redraw_every(8);
}

static void draw_title(void)
{
    draw_pose();
    draw_sprite(CREATURE, 102, 36, FLIPPED + ticks() / 8 % 2);
    draw_sprite(LOGO, 8, 0, 0);
}

static void enter_over(void)
{
    if (game_was_won())
        pose();
}

static void draw_over(void)
{
    if (page_top() < GARDEN_Y) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_pose();
        draw_centred(14, "ALL SAFE AT DAWN!");
    } else {
        draw();
    }
}

GAME(state, .title = {pose, update_title, draw_title, NOCTURNE}, .play = {start, update, draw},
     .over = {.enter = enter_over, .draw = draw_over, .tune = LIGHTS_OUT}, .won_tune = NOCTURNE,
     .draw_how_far = draw_how_far);
