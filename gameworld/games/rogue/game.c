/* Rogue: 30 rooms of foes that show each blow a turn before it falls. */
#include "rules.h"

enum { HEART_ICON, BOLT_ICON, SHIELD_ICON };
enum { RELIC_TEXTS = KEEPER_TIPS + DRAGON - SLIME + 1 };

/* The messages, and then the relics. Each follows the zero that ends the one before. */
static ROM const char TEXTS[] =
    "\0TAKE THE STAIRS\0FIGHT FOR THE KEY\0DODGE!\0STICK:BOLT FIRE:WAIT\0"
    "TRICK! +1 BOLT\0SHOVE FOES ON IT\0"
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

static OUT_OF_LINE void draw_stock(uint8_t x, uint8_t icon, uint8_t count)
{
    draw_number(x, 0, count, 1);
    draw_icon(x + 4, 0, icon);
}

/* The flagstones are lit where the hero can step. */
static void draw_cells(void)
{
    enum { TORCHLIT = 0x0055 };
    uint8_t first = FIRST_CELL;
    for (uint8_t y = ROOM_Y; y < SCREEN_HEIGHT; y += CELL_HEIGHT, first += STRIDE) {
        if (!page_holds(y - 1, CELL_HEIGHT))
            continue;
        for (uint8_t x = ROOM_X, at = first; x < ROOM_X + COLUMNS * CELL_WIDTH;
             x += CELL_WIDTH, at++) {
            const uint8_t cell = state.cells[at], tile = cell & TERRAIN;
            if (cell & STRUCK) {
                draw_rect(x, y + 2, BODY_WIDTH, BODY_HEIGHT - 4);
            } else if (tile) {
                draw_sprite(TILE, x, y - 1, tile - DOOR);
            } else if (!cell && steps_from_hero(at) < 2) {
                draw_pattern(x, y, 14, 11, TORCHLIT);
            } else {
                draw_pattern(x + 14, y, 1, 12, PATTERN_ROWS);
                draw_pattern(x, y + 12, 14, 1, PATTERN_COLUMNS);
            }
            if (cell & THREATENED)
                draw_sprite(WARNING, x + 1, y + 2, 0);
        }
    }
}

static void draw_actor(const Actor *actor)
{
    const uint8_t x = actor->x;
    const uint8_t y = actor->y;
    if (!(actor->at | actor->flash) || !page_holds(y - 4, 18))
        return;
    uint8_t facing = x > x_of(HERO->at) ? FLIPPED : 0, light = actor->flash + 3;
    /* The hero's tile glares while a blow is aimed at it. */
    if (actor == HERO) {
        facing = state.facing;
        if (state.cells[actor->at] & THREATENED)
            light += 4;
    }
    draw_ink(light & 4 ? INK_LIGHT : INK_DARK);
    draw_rect(x - 1, y - 1, CELL_WIDTH, CELL_HEIGHT);
    draw_ink(INK_INVERT);
    if (actor->kind == DRAGON)
        draw_sprite(WYRM, x - 4, y - 4, 0);
    else
        draw_sprite(BODY, x, y - 1 + (!actor->aim || ticks() & 16), actor->kind + facing);
    draw_ink(INK_LIGHT);
    if (actor->kind > BOMB && actor->at)
        draw_pattern(x + 7 - actor->health, y + 12, 2 * actor->health, 1, PATTERN_COLUMNS);
    if (actor->rest)
        draw_character(x + 12, y - 3, 'Z');
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "FLOOR", state.run.floor, 2);
}

static void draw(void)
{
    draw_stock(104, BOLT_ICON, state.bolts);
    draw_stock(119, HEART_ICON, HERO->health < 0 ? 0 : (uint8_t)HERO->health);
    if (state.shielded)
        draw_icon(94, 0, SHIELD_ICON);
    if (state.phase == CHOOSING) {
        draw_label(0, 0, "CHOOSE A RELIC");
        draw_number(68, 0, score(), 4);
        for (uint8_t offer = 0, y = 18; offer < OFFERS; offer++, y += 15) {
            if (offer == state.choice)
                draw_sprite(BODY, 22, y - 3, state.run.hero);
            draw_phrase(42, y + 1, RELIC_TEXTS + state.offers[offer]);
        }
        return;
    }
    uint8_t message = state.message ? state.message : state.goal;
    if (state.cells[HERO->at] & THREATENED)
        message = DODGE;
    if (state.phase == AIMING)
        message = AIM_BOLT;
    draw_number(0, 0, state.run.floor, 2);
    draw_phrase(14, 0, message);
    draw_cells();
    for (const Actor *actor = state.actors + ACTORS; actor != HERO;)
        draw_actor(--actor);
    if (state.goal == SLAY_KEEPER)
        draw_sprite(CARRIED_KEY, KEEPER->x + 1, KEEPER->y > ROOM_Y ? KEEPER->y - 6 : ROOM_Y - 4, 0);
    if (state.phase == AIMING)
        draw_icon(HERO->x + 16, HERO->y, BOLT_ICON);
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
    draw_sprite(BODY, 31, 28, hero);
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
        draw_phrase(8, 48, RELIC_TEXTS + state.pick);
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
