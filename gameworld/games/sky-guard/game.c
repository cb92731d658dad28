/* Sky Guard: six domes, one launcher and a sky full of missiles. */
#include "rules.h"

enum { ROUNDS_X = 30, NEWS_X = 80, SKYLINE_Y = 44, LAUNCHER_Y = SCREEN_HEIGHT - LAUNCHER_HEIGHT };
enum { CONTENT_FRAME, SCREAMING_FRAME, RUIN_FRAME };

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "WAVE", state.wave + 1, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (state.rounds) {
        for (uint8_t round = 0, x = ROUNDS_X; round != ROUNDS; round++, x += 5)
            draw_sprite(ROUND, x, 0, round >= state.rounds);
    } else {
        draw_label(ROUNDS_X, 1, "RELOADING");
    }
    if (state.parachute_y) {
        draw_label(NEWS_X, 1, "LET IT LAND!");
    } else if (state.raider_x && is_mothership_wave()) {
        draw_label(NEWS_X - 4, 1, "BOSS");
        draw_rect(NEWS_X + 14, 2, 2 * state.armour + 2, 3);
    } else {
        draw_how_far(114, 1);
    }
}

static void draw_land(void)
{
    for (uint8_t dome = 0, bit = 1; dome < (uint8_t)DOMES; dome++, bit += bit) {
        const uint8_t x = DOME_COLUMNS[dome];
        uint8_t frame = RUIN_FRAME;
        if (state.domes & bit)
            frame = state.screaming & bit ? SCREAMING_FRAME : CONTENT_FRAME;
        draw_sprite(DOME, x - DOME_WIDTH / 2, LAND_Y, frame);
        if (state.counted & bit)
            draw_label(x - 5, LAND_Y - 5, "+25");
    }
    draw_sprite(LAUNCHER, LAUNCHER_X - LAUNCHER_WIDTH / 2, LAUNCHER_Y, lean());
}

/* Only the rows of this page are traced. */
static void draw_missile(const Missile *missile)
{
    const uint8_t head_y = pixel_of(missile->y);
    if (!page_holds(missile->from_y - 5, head_y + WARHEAD_HEIGHT - missile->from_y))
        return;
    uint8_t y = page_top(), bit = 1;
    for (; bit && (int8_t)(y - missile->from_y) < 0; y++)
        bit += bit;
    for (uint16_t x = trail_at(missile, y); bit && y < head_y; y++, bit += bit) {
        page_columns[pixel_of(x) % SCREEN_WIDTH] |= bit & (uint8_t)PATTERN_ROWS;
        x = (uint16_t)(x + 2 * missile->slope);
    }
    if (page_holds(head_y - 5, WARHEAD_HEIGHT))
        draw_sprite(WARHEAD, head_x(missile) - WARHEAD_WIDTH / 2, head_y - 5, missile->kind);
}

static void draw_raider(uint8_t x)
{
    if (!is_mothership_wave()) {
        draw_sprite(RAIDER, x - RAIDER_WIDTH / 2, RAIDER_Y - 4, 0);
        return;
    }
    if (state.flinch & 2)
        return;
    draw_sprite(MOTHERSHIP, x - MOTHERSHIP_WIDTH, SKY_Y, 0);
    draw_sprite(MOTHERSHIP, x, SKY_Y, FLIPPED);
}

static void draw_shots(void)
{
    FOR_EACH(const Shot, shot, state.shots) {
        if (!shot->flight)
            continue;
        draw_sprite(MARK, shot->to_x - 1, shot->to_y - 1, 0);
        draw_rect(pixel_of(shot->x) - 1, pixel_of(shot->y) - 1, 3, 3);
        draw_pixel(pixel_of((uint16_t)(shot->x - shot->step_x)),
                   pixel_of((uint16_t)(shot->y - shot->step_y)));
    }
    FOR_EACH(const Blast, blast, state.blasts) {
        if (!blast->life || !page_holds(blast->y - BLAST_HEIGHT / 2, BLAST_HEIGHT))
            continue;
        draw_sprite(BLAST, blast->x - BLAST_WIDTH / 2, blast->y - BLAST_HEIGHT / 2,
                    blast_frame(blast));
    }
}

/* On a dark plate, so that it reads over any heap of blasts. */
static void draw_chain_count(void)
{
    if (!state.cheer || !page_holds(state.cheer_y - 3, TEXT_HEIGHT + 2))
        return;
    const uint8_t x = state.cheer_x, y = state.cheer_y - 2;
    draw_ink(INK_DARK);
    draw_rect(x - 4, y - 1, 9, TEXT_HEIGHT + 2);
    draw_ink(INK_LIGHT);
    draw_character(x - 3, y, 'X');
    draw_character(x + 1, y, '0' + state.cheer_chain);
}

static void draw(void)
{
    if (!page_top()) {
        draw_status();
        return;
    }

    draw_shift(state.shake & 2);
    if (!state.counted)
        draw_strip(SKYLINE, 0, SKYLINE_Y, 0);
    if (page_holds(LAND_Y - 5, SCREEN_HEIGHT))
        draw_land();
    if (state.raider_x)
        draw_raider(state.raider_x - MOTHERSHIP_WIDTH);
    draw_sprite(SIGHT, state.aim_x - SIGHT_WIDTH / 2, state.aim_y - SIGHT_HEIGHT / 2, 0);
    draw_shots();
    draw_sprite(PIP, state.aim_x - PIP_WIDTH / 2, state.aim_y - PIP_HEIGHT / 2, 0);
    /* Over the sight, which must not hide what it aims at. */
    draw_chain_count();
    if (state.parachute_y)
        draw_sprite(PARACHUTE, state.parachute_x - PARACHUTE_WIDTH / 2,
                    state.parachute_y - PARACHUTE_HEIGHT / 2, 0);
    FOR_EACH(const Missile, missile, state.missiles) {
        if (missile->y)
            draw_missile(missile);
    }
    if (state.phase == ALERT || state.phase == TALLY) {
        draw_panel(42, 18, 45, 11);
        draw_text(47, 21, state.phase == ALERT ? TEXT("INCOMING!") : TEXT("ALL CLEAR"));
    }
}

static void update_title(void)
{
    redraw_every(8);
    pick(&state.choice.first_wave, state.choice.furthest);
}

/* A missile falls towards the city, and is stopped just in time, over and over. */
static void draw_title(void)
{
    const uint8_t step = (uint8_t)(ticks() / 8 + 15) % 16;
    draw_sprite(LOGO, 8, 1, 0);
    draw_sprite(LAUNCHER, 4, 42, 1);
    draw_sprite(CITY, 72, 28, 0);
    draw_pattern(0, 55, SCREEN_WIDTH, 1, PATTERN_HALF);
    if (step < 8) {
        const Missile missile = {FINE(26 + step), 44, 21, 60, SPLITTER, 0, 0};
        draw_missile(&missile);
        draw_rect(24 + 3 * step, 42 - step, 2, 2);
    } else {
        draw_sprite(BLAST, 40, 24, BLAST_STAGES[step - 6]);
    }
    if (state.choice.furthest) {
        draw_label(30, 47, "<WAVE   >");
        draw_number(53, 47, state.choice.first_wave + 1U, 2);
    } else {
        draw_sprite(DOME, 48, 44, step < 8);
    }
}

static void draw_over(void)
{
    if (game_was_won()) {
        draw_sprite(CITY, 36, 28, 0);
        draw_centred(14, "THE CITY STANDS");
        draw_sprite(BLAST, 10, 22, 2);
        draw_sprite(BLAST, 103, 17, 3);
    } else {
        draw();
    }
    draw_result(0);
}

GAME(state, SAVED(state.choice.furthest),
     .title = {.update = update_title, .draw = draw_title, .tune = WATCH},
     .draw_how_far = draw_how_far, .play = {start, update, draw},
     .over = {.draw = draw_over, .tune = LAST_POST}, .won_tune = WATCH);
