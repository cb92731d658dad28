/* Rogue: 30 rooms of foes that show each blow a turn before it falls. */
#include "rules.h"

enum { PANEL_X = 111, LOST_HEART = LIFE + 1, BOLT, STRIPES = TILE_FRAMES - 1 };
enum { RELIC_TEXTS = KEEPER_TIPS + DRAGON - SLIME + 1 };

/* The messages, and then the relics. Each follows the zero that ends the one before. */
static ROM const char TEXTS[] =
    "TAKE THE KEY\0TO THE STAIRS\0SLAY KEY HOLDER\0DODGE!\0STICK:BOLT FIRE:WAIT\0TRICK! +1 BOLT\0"
    "BUMP SLIMES\0SHOVE INTO WALLS\0ARROWS HIT FOES\0BOARS CHARGE\0KICK BOMBS AWAY\0"
    "BATS BITE ASLANT\0OGRES STAND FIRM\0EYES LOOK 4 WAYS\0LICHES SUMMON\0THE DRAGON!\0"
    "BLOCK FIRST HIT\0STEP UP AND STAB\0+2 BOLTS\0HIT ALL AROUND\0SHOVE FAR\0BOLTS FREEZE\0"
    "BOLTS PIERCE\0TRICKS HEAL\0WALK ON SPIKES\0KILLS DROP BOMBS\0+1 DAMAGE\0+1 HEART, HEAL";

static OUT_OF_LINE void draw_phrase(uint8_t x, uint8_t y, uint8_t number)
{
    ROM const char *text = TEXTS;
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    for (; number; text++) {
        if (!*text)
            number--;
    }
    draw_text(x, y, text);
}

static OUT_OF_LINE void draw_icon(Arg8 x, Arg8 y, Arg8 icon)
{
    draw_sprite(ICON, x, y, icon);
}

static OUT_OF_LINE void draw_relic(uint8_t x, uint8_t y, uint8_t relic)
{
    draw_icon(x, y, relic);
    draw_phrase(x + 11, y + 1, RELIC_TEXTS + relic);
}

static OUT_OF_LINE void draw_slot(uint8_t slot, uint8_t icon)
{
    draw_icon(PANEL_X + 1 + slot % 2 * 8, slot / 2 * 8 + 1, icon);
}

/* Hearts from the top, then bolts, and relics from the bottom. */
static void draw_panel_of_hero(void)
{
    draw_rect(PANEL_X, 0, SCREEN_WIDTH - PANEL_X, SCREEN_HEIGHT);
    draw_ink(INK_DARK);
    uint8_t slot = 0;
    for (; slot < state.run.hearts; slot++)
        draw_slot(slot, (int8_t)slot < HERO->health ? LIFE : LOST_HEART);
    for (uint8_t bolt = 0; bolt < state.bolts; bolt++)
        draw_icon(PANEL_X + 1 + 4 * bolt, (slot + 1) / 2 * 8, BOLT);
    slot = 15;
    for (uint8_t relic = !state.shielded; relic < LIFE; relic++) {
        if (bit_test(state.run.relics, relic))
            draw_slot(slot--, relic);
    }
    draw_ink(INK_LIGHT);
}

static void draw_cells(void)
{
    uint8_t at = FIRST_CELL;
    for (uint8_t y = ROOM_Y; y < SCREEN_HEIGHT; y += CELL_HEIGHT, at += STRIDE) {
        if (!page_holds(y, CELL_HEIGHT))
            continue;
        const uint8_t *next = &state.cells[at];
        for (uint8_t x = ROOM_X; x < ROOM_X + COLUMNS * CELL_WIDTH; x += CELL_WIDTH) {
            const uint8_t cell = *next++;
            uint8_t tile = cell & TERRAIN;
            if (tile == WALL)
                tile += state.depth;
            if (cell & STRUCK)
                draw_rect(x, y + 1, CELL_WIDTH - 1, CELL_HEIGHT - 2);
            else if (tile)
                draw_sprite(TILE, x, y, tile - KEY);
            else if (!cell)
                draw_rect(x + 5, y + 5, 1, 1);
            if (cell & THREATENED)
                draw_sprite(TILE, x, y, STRIPES);
        }
    }
}

static void draw_actor(const Actor *actor)
{
    const uint8_t x = actor->x;
    const uint8_t y = actor->y;
    if (!(actor->at | actor->flash) || !page_holds(y - 9, 20))
        return;
    uint8_t facing = x > HERO->x ? FLIPPED : 0, light = actor->flash + 3, left = x;
    /* The hero stands in a light, which a foe has only as it flashes. */
    if (actor == HERO) {
        facing = state.facing;
        light += 4;
        left--;
    }
    draw_ink(light & 4 ? INK_LIGHT : INK_DARK);
    draw_rect(left, y, CELL_WIDTH, CELL_HEIGHT);
    draw_ink(INK_INVERT);
    if (actor->kind == DRAGON)
        draw_sprite(WYRM, x - 2, y - 5, 0);
    else
        draw_sprite(BODY, x, y - (actor->aim && ticks() & 16), actor->kind + facing);
    draw_ink(INK_LIGHT);
    if (actor->kind > BOMB && actor->at)
        draw_pattern(x + 11, y + 11 - 2 * actor->health, 1, 2 * actor->health, PATTERN_ROWS);
    if (actor == KEEPER && state.goal == SLAY_KEEPER)
        draw_sprite(CARRIED_KEY, x + 1, y - 4, 0);
    if (actor->rest)
        draw_character(x - 2, y - 2, 'Z');
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "FLOOR", state.run.floor, 2);
}

static void draw(void)
{
    draw_panel_of_hero();
    if (state.phase == CHOOSING) {
        draw_label(28, 4, "CHOOSE A RELIC");
        for (uint8_t offer = 0, y = 18; offer < OFFERS; offer++, y += 15) {
            if (offer == state.choice)
                draw_panel(2, y - 4, 106, 15);
            draw_relic(7, y, state.offers[offer]);
        }
        return;
    }
    uint8_t message = state.message ? state.message : state.goal;
    if (state.cells[HERO->at] & THREATENED)
        message = DODGE;
    if (state.phase == AIMING) {
        message = AIM_BOLT;
    }
    draw_number(0, 1, state.run.floor, 2);
    draw_phrase(11, 1, message);
    draw_number(94, 1, score(), 4);
    draw_pattern(0, ROOM_Y - 2, PANEL_X, 1, PATTERN_HALF);
    draw_cells();
    for (const Actor *actor = state.actors + ACTORS; actor != HERO;)
        draw_actor(--actor);
    if (state.phase == AIMING)
        draw_icon(HERO->x + 11, HERO->y, BOLT);
}

static void enter_title(void)
{
    if (state.run.health)
        state.pick = RESUME;
}

static void update_title(void)
{
    redraw_none();
    turn_dial(&state.pick, state.run.health ? RESUME : WITCH, pressed(BUTTON_LEFT | BUTTON_RIGHT));
}

static OUT_OF_LINE void draw_scene(uint8_t hero)
{
    draw_sprite(LOGO, 6, 9, 0);
    draw_sprite(BODY, 33, 28, hero);
    draw_sprite(MAW, 82, 9, 0);
    draw_sprite(MAW, 82 + MAW_WIDTH, 9, FLIPPED);
}

static void draw_title(void)
{
    const bool resumes = state.pick == RESUME;
    draw_scene(resumes ? state.run.hero : state.pick);

    draw_label(22, 31, "<      >");
    if (resumes) {
        draw_label(18, 48, "RESUME RUN");
    } else {
        draw_relic(6, 47, state.pick);
    }
}

static void draw_over(void)
{
    if (page_top() < 8) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_scene(state.run.hero);

        draw_centred(48, "THE DRAGON YIELDS!");
    } else {
        draw();
    }
}

GAME(state, SAVED(state.run), .title = {enter_title, update_title, draw_title, BALLAD},
     .play = {start, update, draw}, .over = {.enter = end_run, .draw = draw_over, .tune = DIRGE},
     .won_tune = BALLAD, .draw_how_far = draw_how_far, .lesson_y = 48);
