/* Pyramid: light every tile by hopping on it, and keep clear of the balls and the snake. */
#include "rules.h"

enum { STUNNED_FRAME = 2, OATH_RISE = 21 };
enum { READY_DROP = 4 }; /* keeps the frog out from under the first picture's bar */
enum { SPARE_TOKEN, GEM_TOKEN };

static void draw_pyramid(void)
{
    const uint8_t *tile = state.tiles;
    uint8_t first_x = SUMMIT_X - PITCH, y = SUMMIT_Y - TOP_RISE;
    for (uint8_t count = 1; count <= ROWS; tile += count++, y += PITCH, first_x -= PITCH) {
        if (!page_holds(y, TILE_HEIGHT))
            continue;
        /* A finished pyramid ripples from top to bottom. */
        const bool dimmed =
            state.stage.cheering && (uint8_t)(state.stage.cheering / 4 + count) % 4 == 0;
        for (uint8_t i = 0, x = first_x; i < count; i++, x += 2 * PITCH) {
            if (tile[i] != GAP)
                draw_sprite(TILE, x, y, dimmed ? UNLIT : tile[i]);
        }
    }
}

static void draw_disc(uint8_t x, uint8_t y)
{
    if (page_holds(y, DISC_HEIGHT))
        draw_sprite(DISC, x - DISC_WIDTH / 2, y, (ticks() / 8) % DISC_FRAMES);
}

static void draw_figure(const Hopper *hopper, uint8_t frame)
{
    if (hopper->motion == FALLING ? hopper->left & 4 : hopper->step.across < 0)
        frame |= FLIPPED;
    draw_sprite(FIGURES, hopper->x - FIGURES_WIDTH / 2,
                hopper->y - hopper->height - FIGURES_HEIGHT + FOOTING, frame);
}

/* The frozen are drawn as negatives, in blocks of ice, which blink before they thaw. */
static void draw_enemies(void)
{
    const uint8_t frozen = state.stage.frozen;
    if (frozen > THAWING_TICKS || (uint8_t)(frozen + 7) & 8)
        draw_ink(INK_DARK);
    FOR_EACH(const Hopper, enemy, state.stage.enemies) {
        if (enemy->kind)
            draw_figure(enemy,
                        (uint8_t)(enemy->kind + 1 + (enemy->kind == SNAKE && enemy->motion)));
    }
    draw_ink(INK_LIGHT);
}

static void draw_frog(const Hopper *frog)
{
    uint8_t frame = frog->motion != RESTING || state.stage.teetering & 4;
    if (frog->motion == RIDING) {
        draw_disc(frog->x, frog->y - 1);
        frame = 0;
    }
    draw_figure(frog, state.stage.stunned ? STUNNED_FRAME : frame);
    if (state.stage.sparkle)
        draw_burst(frog->x, frog->y - 4, 6 + SPARKLE_TICKS - state.stage.sparkle);
    if (state.stage.stunned)
        draw_sprite(OATH, frog->x - 5, frog->y < OATH_RISE ? 0 : frog->y - OATH_RISE, 0);
}

/* Each place within a hop shows the way to push the stick. */
static void draw_hints(const Hopper *frog)
{
    for (uint8_t button = BUTTON_LEFT, frame = 0; frame < (uint8_t)ARROW_FRAMES;
         button += button, frame++) {
        const Spot spot = beyond(frog->spot, step_for(button));
        if (has_footing(spot))
            draw_sprite(ARROW, SUMMIT_X - ARROW_WIDTH / 2 + pixels(spot.across),
                        SUMMIT_Y - TOP_RISE + pixels(spot.row), frame);
    }
}

static void draw_tokens(uint8_t count, uint8_t x, uint8_t frame)
{
    for (; count; count--, x -= 8)
        draw_sprite(TOKEN, x, 1, frame);
}

static void draw_surroundings(void)
{
    if (state.discs & LEFT_DISC)
        draw_disc(SUMMIT_X - DISC_X, DISC_Y);
    if (state.discs & RIGHT_DISC)
        draw_disc(SUMMIT_X + DISC_X, DISC_Y);
    draw_sprite(DESERT, 1, 24, 0);
    if (result_is_shown())
        return;
    if (page_top() < STATUS_ROWS) {
        draw_score(1, 1, score());
        if (state.stage.streak > 1) {
            draw_character(25, 1, 'X');
            draw_character(29, 1, '0' + state.stage.streak);
        }
        draw_tokens(state.spares, SCREEN_WIDTH - 8, SPARE_TOKEN);
        draw_tokens(state.gems, SCREEN_WIDTH - 35, GEM_TOKEN);
    }
    if (!page_holds(STATUS_ROWS, 2 * STATUS_ROWS))
        return;
    draw_count(17, 9, "LEVEL", state.level, 2);
    if (state.rule & TWO_HOPS)
        draw_label(1, 17, "HOP TWICE");
    if (state.rule & SWITCHING)
        draw_label(1, 17, "HOPS FLIP");
}

static void draw_big_frog(uint8_t x, uint8_t y)
{
    draw_sprite(BIG_FROG, x, y, 0);
    draw_sprite(BIG_FROG, x + BIG_FROG_WIDTH, y, FLIPPED);
}

static void draw_coronation(void)
{
    draw_big_frog(SUMMIT_X - BIG_FROG_WIDTH, 17);
    draw_sprite(CROWN, SUMMIT_X - CROWN_WIDTH / 2, 11, 0);
    draw_centred(50, "KING OF THE PYRAMIDS");
    draw_burst(24, 30, 10);
    draw_burst(104, 30, 10);
}

static void draw(void)
{
    const Hopper *frog = &state.stage.frog;
    if (game_was_won()) {
        draw_coronation();
        return;
    }
    draw_surroundings();
    if (!long_ticks())
        draw_shift(READY_DROP);
    draw_pyramid();
    if (hints_show(&state.stage))
        draw_hints(frog);
    draw_enemies();
    draw_frog(frog);
}

/* The release had no last level, so its saves may hold more. */
static uint8_t furthest_level(void)
{
    return state.levels_done < LAST_LEVEL ? state.levels_done : LAST_LEVEL - 1;
}

static void enter_title(void)
{
    state.first_level = furthest_level();
}

static void update_title(void)
{
    redraw_every(32);
    pick(&state.first_level, furthest_level());
}

static void draw_title(void)
{
    const uint8_t y = ticks() & 32 ? 22 : 23;
    draw_sprite(LOGO, 8, 2, 0);
    draw_big_frog(4, y);
    draw_sprite(BIG_SNAKE, 94, 45 - y, 0);
    draw_sprite(TILE, 66 - PITCH, 38, LIT);
    draw_picker(67, 28, "LEVEL", state.first_level + 1);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "LEVEL", state.level, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, CARAVAN},
     .play = {start, update, draw}, .over = {.tune = LAMENT}, .won_tune = CARAVAN,
     .draw_how_far = draw_how_far, .lesson_y = 48, SAVED(state.levels_done));
