/* Deep Rescue: bring the divers up, six at a time, before the oxygen runs out. */
#include "rules.h"

enum { WAVES_Y = 8, SKY_HEIGHT = 16, SEABED_Y = 48, TANK_X = 13, SEATS_X = 86 };

static OUT_OF_LINE uint8_t beat(void)
{
    return ticks() / 8;
}

static OUT_OF_LINE void draw_bubbles(Arg8 x, Arg8 y, Arg8 phase)
{
    const uint8_t rise = (uint8_t)(beat() + phase) % 32;
    if ((uint8_t)y - rise > SKY_HEIGHT)
        draw_sprite(BUBBLE, x + rise / 2 % 2, y - rise, 0);
}

static void draw_seabed(void)
{
    draw_sprite(SEABED, 0, SEABED_Y, 0);
    draw_sprite(WEED, 8, 48, beat() / 4 % 2);
    draw_sprite(WEED, 66, 48, (beat() + 2U) / 4 % 2);
    draw_sprite(WEED, 110, 48, FLIPPED + beat() / 4 % 2);
    draw_sprite(CRAB, 34 + distance(beat() % 32, 16), 50, beat() % 2);
}

static OUT_OF_LINE void draw_actor(const Actor *actor)
{
    if (actor->kind == BURST) {
        draw_burst(actor->x, actor->y + 4, actor->age);
        draw_sprite(BLAST_CLOUD, actor->x - 7, actor->y - 3, actor->age / 4);
    } else if (actor->kind && page_holds(actor->y - 1, HEIGHT + 1)) {
        const uint8_t bob = actor->kind == SHARK && actor->x & 8;
        if (actor->kind == PATROL)
            draw_ink(INK_INVERT);
        draw_sprite(SWIMMER, actor->x - SWIMMER_WIDTH / 2, actor->y - bob,
                    (actor->heading & FLIPPED) + 2 * (actor->kind - SHARK) + actor->x / 4 % 2);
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
    else if (!sea->wreck)
        draw_sprite(HEADLAMP,
                    sea->facing ? sea->x - PLAYER_WIDTH / 2 - HEADLAMP_WIDTH
                                : sea->x + PLAYER_WIDTH / 2,
                    sea->y + 1, sea->facing + beat() % 2);
    draw_sprite(PLAYER, sea->x - PLAYER_WIDTH / 2, sea->y, sea->facing + beat() % 2);
    draw_ink(INK_LIGHT);
}

static void draw_status(void)
{
    draw_rect(0, 0, SCREEN_WIDTH, HEIGHT);
    draw_ink(INK_DARK);
    draw_score(1, 1, score());
    draw_label(50, 1, "LEVEL");
    draw_number(73, 1, state.level + 1, 2);
    for (uint8_t life = 1, x = SCREEN_WIDTH - 8; life < state.lives; life++, x -= 9)
        draw_sprite(SPARE, x, 1, 0);
}

static void draw_gauges(const struct Sea *sea)
{
    if (sea->oxygen >= LOW_OXYGEN || beat() % 2)
        draw_label(0, GAUGES_Y + 2, "AIR");
    draw_panel(TANK_X, GAUGES_Y + 1, FULL_OXYGEN / 4 + 4, 7);
    draw_rect(TANK_X + 2, GAUGES_Y + 3, (uint8_t)(sea->oxygen + 3) / 4, 3);
    if (state.divers == SEATS && beat() & 2)
        draw_label(72, GAUGES_Y + 2, "UP!");
    for (uint8_t seat = 0, x = SEATS_X; seat < SEATS; seat++, x += 7)
        draw_sprite(SEAT, x, GAUGES_Y + 2, seat < state.divers);
}

/* Each diver who leaves a seat joins the line. */
static void draw_welcome(void)
{
    draw_panel(34, 21, 60, 23);
    draw_centred(24, "ALL SAFE!");
    for (uint8_t seat = state.divers, x = 38; seat < SEATS; seat++, x += RESCUED_WIDTH + 2)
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
    else if (page_top() == SKY_HEIGHT)
        draw_strip(SUNBEAMS, beat() / 2, SKY_HEIGHT, 0);
    if (sea->wreck > WRECK_TICKS - 20)
        draw_shift(sea->wreck & 2);
    draw_seabed();
    draw_bubbles(33, 46, 0);
    draw_bubbles(98, 44, 13);
    FOR_EACH(const Actor, actor, sea->actors) {
        if (actor->kind)
            draw_actor(actor);
    }
    draw_actor(&sea->shot);
    draw_player(sea);
    if (sea->delivering)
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
    draw_bubbles(3, 46, 0);
    draw_bubbles(76, 44, 13);
    if (state.furthest) {
        draw_label(106, 18, "<L  >");
        draw_number(114, 18, state.first + 1, 2);
    }
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level + 1, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.tune = SUNK}, .draw_how_far = draw_how_far, SAVED(state.furthest));
