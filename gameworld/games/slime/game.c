/* Slime: squash, cling and leap through 24 stages by day, and again by night. */
#include "rules.h"

enum { HEART_ICON, COIN_ICON, CLOCK_ICON, CROWN_ICON, NO_MEDAL_ICON };
enum { FLAG_FRAME = 5, COIN_FRAME = 7, KEY_FRAME = 9, BUBBLE_FRAME, BEE_FRAME };
enum { SAW_FRAME = BEE_FRAME + 2, GHOST_FRAME = SAW_FRAME + 2 };

static OUT_OF_LINE void draw_actor(uint8_t x, uint8_t y, uint8_t frame)
{
    draw_ink(INK_DARK);
    draw_rect(x - 4, y - 4, 9, 8);
    draw_ink(INK_LIGHT);
    draw_sprite(ACTOR, x - ACTOR_WIDTH / 2, y + HALF - ACTOR_HEIGHT, frame);
}

static void draw_icon(uint8_t x, uint8_t y, uint8_t icon)
{
    draw_sprite(ICON, x, y, icon);
}

static IN_LINE uint8_t tile_of(uint8_t cell)
{
    if (cell == AIR || cell == UNLOCKED || cell >= FALLEN)
        return pen.bottom == SCREEN_HEIGHT - 1 ? TILE_FRAMES - 1 : AIR;
    if (cell == WIND && state.world.clock & BEAT)
        return WIND_GUST;
    return cell > CRACKED + 1 ? CRACKED + 1 : cell;
}

/* Tiles lie on the pages, so their bytes are copied as they are. */
static void draw_tile(uint8_t x, uint8_t tile)
{
    ROM const uint8_t *bits = &TILE[SPRITE_PIXELS + (uint8_t)(CELL_SIZE * tile)];
    uint8_t *column = &page_columns[x];
    for (uint8_t left = CELL_SIZE; left; left--)
        *column++ |= ROM_NEXT(bits);
}

static IN_LINE void draw_row(void)
{
    const uint8_t *cell = cell_at(0, page_top());
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL_SIZE) {
        const uint8_t tile = tile_of(*cell++);
        if (tile != AIR)
            draw_tile(x, tile);
    }
}

static IN_LINE void draw_king(const Thing *king)
{
    const uint8_t x = king->x - KING_ART_WIDTH / 2, y = king_y(king) - 8;
    const uint8_t rage = state.world.king_rage;
    if (rage > DAZED_FROM && rage & 4)
        return;
    draw_sprite(KING_ART, x, y, king->way & FLIPPED);
    if (rage)
        draw_sprite(TILE, x + 4, y - 8, SPIKES);
    else
        draw_character(x + 6, y - 6, '0' + state.world.king_health);
}

static IN_LINE void draw_thing(const Thing *thing)
{
    static ROM const uint8_t FRAMES[] = {FLAG_FRAME, COIN_FRAME, KEY_FRAME,  BUBBLE_FRAME,
                                         BEE_FRAME,  SAW_FRAME,  GHOST_FRAME};
    const uint8_t kind = thing->kind;
    if (!kind || thing->away || !page_holds(thing->y - 24, 29))
        return;
    if (kind == KING) {
        draw_king(thing);
        return;
    }
    uint8_t frame = FRAMES[kind - FLAG];
    if (thing->range ? thing->along & 2 : kind <= COIN && state.world.clock & BEAT)
        frame++;
    if (!thing->upright)
        frame |= (uint8_t)thing->way & FLIPPED;
    draw_actor(thing->x, thing->y, frame);
}

static IN_LINE void draw_slime(void)
{
    const World *self = &state.world;
    const uint8_t x = self->x.at, y = self->y.at, look = slime_look();
    if (self->scene.kind == SCENE_DYING) {
        const uint8_t radius = (uint8_t)(DYING_TICKS + 8 - (self->scene.left | 3)) / 2;
        draw_burst(x, y, radius);
        draw_burst(x, y, radius + 1);
    }
    draw_actor(x, y, look & (uint8_t)~HAS_AURA);
    if (look & HAS_AURA)
        draw_sprite(AURA, x - AURA_WIDTH / 2, y - 10, 0);
}

static void draw_stage_number(Arg8 x, Arg8 y)
{
    draw_count(x, y, "STAGE", state.saved.stage + 1, 2);
}

static IN_LINE void draw_status(void)
{
    ROM const char *hint = HINTS;
    for (uint8_t skip = day(); skip;)
        skip -= (uint8_t) !*hint++;
    draw_icon(0, 0, HEART_ICON);
    draw_number(9, 1, state.lives, 1);
    /* The words give way whole to a slime that jumps into their line. */
    if (state.world.y.at >= ACTOR_HEIGHT + 2) {
        if (state.world.things[0].kind)
            hint = TEXT("FLEE THE GHOST!");
        else if (!*hint)
            draw_stage_number(60, 1);
        draw_text(22, 1, hint);
    }
    if (state.world.medals)
        draw_icon(101, 0, COIN_ICON);
    /* The clock is only for a medal, so it goes when that does. */
    const uint8_t left = seconds_left();
    if (left) {
        draw_icon(111, 0, CLOCK_ICON);
        draw_number(120, 1, left, 2);
    }
}

static OUT_OF_LINE void draw_medals(uint8_t x, uint8_t y, uint8_t medals)
{
    for (uint8_t icon = COIN_ICON; icon <= CROWN_ICON; icon++, x += 11, medals /= 2)
        draw_icon(x, y, medals % 2 ? icon : NO_MEDAL_ICON);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    if (!game_was_won())
        draw_stage_number(x, y);
}

static void draw(void)
{
    if (page_top() < TOP_Y) {
        draw_status();
    } else {
        draw_row();
        if (is_night()) {
            const uint8_t star = (uint8_t)scramble(pen.bottom * 9U);
            page_columns[star % SCREEN_WIDTH] |= 4;
            page_columns[(uint8_t)(star + 77) / 2] |= 32;
        }
    }
    FOR_EACH(const Thing, thing, state.world.things)
        draw_thing(thing);
    draw_slime();
    if (state.world.scene.kind == SCENE_CLEAR) {
        draw_panel(40, 17, 49, 30);
        draw_stage_number(65, 20);
        draw_medals(50, 28, state.world.medals);
        draw_score(55, 39, score());
    }
}

static void update_title(void)
{
    redraw_none();
    if (pick_around(&state.saved.stage, state.saved.reached))
        save_changed();
}

static OUT_OF_LINE void draw_portrait(void)
{
    uint8_t medals = 0;
    FOR_EACH(const uint8_t, won, state.saved.medals)
        medals += count_medals(*won);
    draw_sprite(MASCOT, 2, 22, 0);
    for (uint8_t x = 0; x != SCREEN_WIDTH; x += CELL_SIZE)
        draw_sprite(TILE, x, 48, GOO);
    draw_number(99, 39, medals, 1);
    draw_label(103, 39, "/144");
}

static void draw_title(void)
{
    draw_portrait();
    draw_sprite(LOGO, 24, 0, 0);
    draw_label(58, 29, "<          >");
    draw_stage_number(82, 29);
    draw_medals(56, 38, state.saved.medals[state.saved.stage]);
}

static void draw_over(void)
{
    if (page_top() < TOP_Y) {
        draw_result(0);
    } else if (game_was_won()) {
        draw_portrait();
        draw_icon(18, 15, CROWN_ICON);
        draw_text(48, 22, is_night() ? TEXT("NOW BRAVE THE NIGHT") : TEXT("ALL HAIL KING SLIME"));
        draw_medals(56, 38, COIN_MEDAL | PAR_MEDAL | CROWN_MEDAL);
    } else {
        draw();
    }
}

GAME(state, SAVED(state.saved),
     .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .play = {.enter = start, .update = update, .draw = draw},
     .over = {.draw = draw_over, .tune = LAMENT}, .won_tune = THEME, .draw_how_far = draw_how_far);
