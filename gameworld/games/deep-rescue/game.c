/* Deep Rescue: bring the divers up, before the air runs out. */
#include "rules.h"

enum { WAVES_Y = SURFACE_Y, TANK_X = 13, SEATS_X = 86 };

static uint8_t beat(void)
{
    return ticks() / 8;
}

static void draw_seabed(void)
{
    draw_strip(SEABED, 0, SEABED_Y, 0);
    draw_sprite(WEED, 8, 48, beat() / 4 % 2);
    draw_sprite(WEED, 66, 48, (beat() + 2U) / 4 % 2);
    draw_sprite(WEED, 110, 48, FLIPPED + beat() / 4 % 2);
}

/* Shafts of light slant down from the waves, and thin out. */
static void draw_sunlight(void)
{
    const uint8_t top = page_top();
    for (uint8_t x = 50 - top; x < SCREEN_WIDTH - 16; x += 32) {
        uint8_t *at = page_columns + x;
        for (uint8_t y = top; y < 32; y += 8) {
            for (uint8_t bit = 0x40; bit; bit >>= 2, at += 2)
                *at = bit;
        }
    }
}

/* The levels visit these in turn. The kraken's lair is dark and bare. */
static void draw_place(void)
{
    enum { SHALLOWS, SUNLIT_FOREST, DARK_FOREST, LAIR };
    const uint8_t place = state.level % KRAKEN_EVERY;
    if (place == LAIR)
        return;
    if (place != DARK_FOREST)
        draw_sunlight();
    const uint8_t spacing = place == SHALLOWS ? 112 : 28;
    for (uint8_t x = 4; x < SCREEN_WIDTH; x += spacing)
        draw_sprite(KELP, x, x & 4 ? 32 : 24, 0);
}

static void draw_actor(const Actor *actor)
{
    const uint8_t x = actor->x, y = actor->y, stroke = x / 4 % 2;
    if (actor->kind == BURST) {
        draw_burst(x, y + 4, actor->age);
        draw_sprite(BLAST_CLOUD, x - 7, y - 3, actor->age / 4);
    } else if (actor->kind == DIVER) {
        draw_sprite(LOST_DIVER, x - LOST_DIVER_WIDTH / 2, diver_top(y), stroke);
    } else if (page_holds(y, HEIGHT) && is_in_sight(actor)) {
        if (actor->kind == PATROL)
            draw_ink(INK_INVERT);
        draw_sprite(SWIMMER, x - SWIMMER_WIDTH / 2, y,
                    (actor->heading & FLIPPED) + 2 * (actor->kind - SHARK) + stroke);
        draw_ink(INK_LIGHT);
    }
}

static void draw_player(const struct Sea *sea)
{
    if (sea->wreck) {
        const uint8_t age = WRECK_TICKS - sea->wreck;
        draw_burst(sea->x, sea->y + 4, age);
        draw_burst(sea->x, sea->y + 4, age / 2);
        if (age > WRECK_TICKS / 2) {
            draw_sprite(BLAST_CLOUD, sea->x - 7, sea->y - 3, (uint8_t)(age - WRECK_TICKS / 2) / 16);
            return;
        }
        if (age & 4)
            draw_ink(INK_DARK);
    }
    /* Dark against the sky. */
    if (sea->y < DIVED_Y - 2)
        draw_ink(INK_DARK);
    /* A diver who has just come aboard waves from the deck. */
    if (sea->cheer)
        draw_sprite(RESCUED, sea->facing ? sea->x + 4 : sea->x - 11, sea->y - TOWER, 0);
    draw_sprite(PLAYER, sea->x - PLAYER_WIDTH / 2, sea->y - TOWER,
                sea->facing + (sea->x + sea->y) / 4 % 2);
    draw_ink(INK_LIGHT);
}

static void draw_kraken(const struct Sea *sea)
{
    const Actor *kraken = &sea->kraken;
    const bool shudders = (uint8_t)(LUNGE_AGE - kraken->age % 128) <= WARNING_STEPS;
    if (sea->flinch)
        draw_ink(INK_DARK);
    draw_sprite(KRAKEN, kraken->x - KRAKEN_WIDTH / 2 - (shudders ? 2 * (kraken->age % 2) : 0),
                kraken->y - 4, kraken->age / 8 % 2);
    draw_ink(INK_LIGHT);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level + 1, 2);
}

static void draw_status(void)
{
    draw_rect(0, 0, SCREEN_WIDTH, HEIGHT);
    draw_ink(INK_DARK);
    draw_score(1, 1, score());
    draw_how_far(SCREEN_WIDTH / 2, 1);
    for (uint8_t left = state.lives, x = SCREEN_WIDTH - 6; left; left--, x -= 6)
        draw_sprite(HEART, x, 1, 0);
}

static void draw_gauges(const struct Sea *sea)
{
    if (sea->oxygen >= LOW_OXYGEN || beat() % 2)
        draw_label(0, GAUGES_Y + 2, "AIR");
    draw_panel(TANK_X, GAUGES_Y + 1, FULL_OXYGEN / 4 + 4, 7);
    draw_rect(TANK_X + 2, GAUGES_Y + 3, (uint8_t)(sea->oxygen + 3) / 4, 3);
    if (state.kraken_health) {
        draw_label(72, GAUGES_Y + 2, "KRAKEN");
        draw_rect(98, GAUGES_Y + 3, state.kraken_health, 3);
        return;
    }
    const uint8_t found = state.safe + state.divers;
    if ((found == SEATS || sea->oxygen < LOW_OXYGEN) && beat() & 2)
        draw_label(70, GAUGES_Y + 2, "UP!");
    if (!found)
        draw_label(SEATS_X - 2, GAUGES_Y + 2, "FIND DIVERS");
    for (uint8_t seat = found ? 0 : SEATS, x = SEATS_X; seat < SEATS; seat++, x += 7)
        draw_sprite(SEAT, x, GAUGES_Y + 2, (seat < found) + (seat < state.safe));
}

/* Each diver who leaves a seat joins the line. */
static void draw_welcome(void)
{
    draw_panel(34, 21, 60, 23);
    draw_centred(24, "ALL SAFE!");
    for (uint8_t seat = 0, x = 38; seat < state.safe; seat++, x += RESCUED_WIDTH + 2)
        draw_sprite(RESCUED, x, 33, (uint8_t)(beat() + seat) % 2);
}

static void draw(void)
{
    const struct Sea *sea = &state.sea;
    if (!page_top()) {
        draw_status();
        return;
    }
    if (page_top() == GAUGES_Y) {
        draw_gauges(sea);
        return;
    }
    if (page_top() == WAVES_Y)
        draw_strip(WAVES, beat(), WAVES_Y, 0);
    else
        draw_place();
    if (sea->wreck > WRECK_TICKS - 20)
        draw_shift(sea->wreck & 2);
    if (page_holds(SEABED_Y, HEIGHT))
        draw_seabed();
    if (state.chest_x) {
        draw_ink(INK_DARK);
        draw_rect(state.chest_x - 8, SEABED_Y, 17, 6);
        draw_ink(INK_LIGHT);
        draw_sprite(CHEST, state.chest_x - CHEST_WIDTH / 2, SEABED_Y, 0);
    }
    if (state.kraken_health)
        draw_kraken(sea);
    FOR_EACH(const Actor, actor, sea->actors) {
        if (actor->kind)
            draw_actor(actor);
    }
    if (sea->shot.kind)
        draw_sprite(TORPEDO, sea->shot.x - TORPEDO_WIDTH / 2, sea->shot.y + SHOT_DROP,
                    sea->shot.heading & FLIPPED);
    draw_player(sea);
    if (sea->wreck && !sea->oxygen)
        draw_centred(sea->y < 26 ? 38 : 17, "OUT OF AIR");
    if (sea->delivering && state.safe + state.divers == SEATS)
        draw_welcome();
}

static void enter_title(void)
{
    state.first = state.furthest;
}

static void update_title(void)
{
    redraw_every(8);
    pick(&state.first, state.furthest);
}

static void draw_title(void)
{
    const uint8_t bob = beat() / 4 % 2;
    draw_sprite(LOGO, 1, 0, 0);
    draw_seabed();
    draw_sprite(BIG_SUB, 10, 16 + bob, 0);
    draw_sprite(BIG_DIVER, 84, 24 - bob, 0);
    draw_sprite(BUBBLE, 78 + beat() / 2 % 2, 47 - beat() % 32, 0);
    if (state.furthest)
        draw_picker(101, 18, "LEVEL", state.first + 1);
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_seabed();
        draw_sprite(BIG_SUB, 4, 14, 0);
        draw_label(66, 18, "THE SEA IS SAFE");
        for (uint8_t x = 70; x < SCREEN_WIDTH - RESCUED_WIDTH; x += RESCUED_WIDTH + 2)
            draw_sprite(RESCUED, x, 30, x % 2);
    } else {
        draw();
    }
    draw_result(0);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = SUNK}, .won_tune = THEME, .lesson_y = 40,
     .draw_how_far = draw_how_far, SAVED(state.furthest));
