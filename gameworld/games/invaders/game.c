/* Invaders: shoot down the marching fleet before it lands. */
#include "rules.h"

enum {
    SEEKER_FRAME = 1,
    SHOT_FRAME,
    LANCE_FRAME,
    BANNER_Y = 44,
    SIGNING_Y = 41,
    CLEARING = CANNON_WIDTH / 2 + 2
};

static void draw_alien(Spot spot, uint8_t kind, uint8_t beat)
{
    draw_sprite(ALIEN, spot.x - ALIEN_WIDTH / 2, spot.y,
                (uint8_t)(kind - SMOKE + (beat & 4 ? FLIPPED : 0)));
}

static void draw_fleet(void)
{
    /* A new wave appears one alien at a time. */
    Spot spot = state.fleet;
    for (uint8_t first = 0; first != SLOTS; first += COLUMNS, spot.y += SLOT_HEIGHT) {
        if (!page_holds(spot.y, SLOT_HEIGHT))
            continue;
        spot.x = state.fleet.x;
        for (uint8_t slot = first; slot != (uint8_t)(first + COLUMNS);
             slot++, spot.x += SLOT_WIDTH) {
            const uint8_t kind = state.aliens[slot];
            if (kind && kind != AWAY && slot >= state.banner / 4)
                draw_alien(spot, kind, state.steps);
        }
    }
    if (state.diving)
        draw_alien(state.diver, DIVER, state.clock);
    if (state.star.y)
        draw_alien(state.star, STAR, state.star.y);
}

static void draw_boss(Spot spot, uint8_t beat, int8_t gaze)
{
    const uint8_t frame = beat / 16 % 2;
    draw_sprite(BOSS, spot.x - BOSS_WIDTH, spot.y, frame);
    draw_sprite(BOSS, spot.x, spot.y, frame + FLIPPED);
    draw_rect(spot.x - 1 + gaze, spot.y + 6, 3, 3);
    draw_ink(INK_LIGHT);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "WAVE", state.wave, 2);
}

static void draw_status(void)
{
    draw_score(1, 1, score());
    if (state.boss_health) {
        draw_rect(35, 2, state.boss_health, 3);
    } else if (!state.saucer_x) {
        draw_how_far(SCREEN_WIDTH / 2, 1);
    }
    for (uint8_t spare = 1; spare < state.lives; spare++)
        draw_sprite(LIFE, SCREEN_WIDTH + 1 - 9 * spare, 0, 0);
}

static void draw_shields(void)
{
    uint8_t *column = page_columns + SHIELD_X;
    for (uint8_t index = 0; index < LENGTH_OF(state.shields);) {
        *column++ |= state.shields[index++];
        if (index % SHIELD_WIDTH == 0)
            column += SHIELD_PITCH - SHIELD_WIDTH;
    }
}

/* Stars, and the town that the cannon defends. */
static void draw_backdrop(void)
{
    if (page_top() == CANNON_Y) {
        for (uint8_t x = 0; x != SCREEN_WIDTH; x++) {
            if ((uint8_t)(x - cannon_x() + CLEARING) > 2 * CLEARING)
                page_columns[x] = TOWN[SPRITE_PIXELS + x % TOWN_WIDTH];
        }
    } else if (page_top() < SHIELD_Y) {
        /* Three to a page. Few are far right, since dark columns there need no sending. */
        static ROM const uint8_t STARS[] = {9,  119, 70, 52, 88, 27, 4, 73,
                                            41, 60,  18, 35, 48, 12, 29};
        ROM const uint8_t *star = STARS + (uint8_t)(page_top() / 8 * 3 - 3);
        for (uint8_t bit = 1; bit; bit <<= 3)
            page_columns[*star++] = bit;
    }
}

static void draw_missiles(void)
{
    if (state.shot.y)
        draw_sprite(MISSILE, state.shot.x - 4, state.shot.y,
                    state.lance ? LANCE_FRAME : SHOT_FRAME);
    else if (state.charge == CHARGE_TICKS && !state.wreck)
        draw_sprite(MISSILE, cannon_x() - 4, CANNON_Y - 7, LANCE_FRAME);
    FOR_EACH(const Bomb, bomb, state.bombs) {
        if (bomb->at.y)
            draw_sprite(MISSILE, bomb->at.x - 4, bomb->at.y - MISSILE_HEIGHT + 2,
                        bomb->seeks      ? SEEKER_FRAME
                        : bomb->at.y & 4 ? FLIPPED
                                         : 0);
    }
}

static void draw(void)
{
    if (!page_top())
        draw_status();
    else
        draw_backdrop();
    if (page_top() == SHIELD_Y)
        draw_shields();
    if ((state.wreck | state.boss_wreck) > WRECK_TICKS / 2)
        draw_shift(state.clock & 2);
    draw_fleet();
    if (state.boss_health | state.boss_wreck) {
        if (state.blasting > BLAST_TICKS - 4)
            draw_ink(INK_DARK);
        draw_boss(state.boss, state.boss_angle, (int8_t)((int8_t)(cannon_x() - state.boss.x) >> 5));
    }
    if (state.beam)
        draw_pattern(state.boss.x - BEAM_REACH, state.boss.y + BOSS_HEIGHT, 2 * BEAM_REACH,
                     SCREEN_HEIGHT, state.beam > BURN_TICKS ? PATTERN_SPARSE : PATTERN_SOLID);
    if (state.saucer_x)
        draw_sprite(SAUCER, state.saucer_x - SAUCER_WIDTH / 2, 0, 0);
    draw_sprite(CANNON, cannon_x() - CANNON_WIDTH / 2, SCREEN_HEIGHT - CANNON_HEIGHT,
                state.wreck || !state.lives);
    draw_missiles();
    if (state.blasting)
        draw_burst(state.blast.x, state.blast.y + 4,
                   BLAST_TICKS - (uint8_t)(state.blasting - 1) / 4 * 4);
    if (state.banner) {
        draw_panel(42, BANNER_Y - 3, 45, 11);
        draw_text(47, BANNER_Y, state.boss_health ? TEXT("!WARNING!") : TEXT("GET READY"));
    }
}

static void draw_initials(uint8_t x, uint8_t y)
{
    FOR_EACH(const uint8_t, letter, state.initials) {
        draw_character(x, y, 'A' + *letter);
        x += TEXT_ADVANCE + 1;
    }
}

static void update_title(void)
{
    redraw_none();
    if (ticks() % 4 == 0)
        redraw_rows(16, 40);
}

static void draw_title(void)
{
    const uint8_t beat = ticks() & 0xfc, sway = distance(beat, 0) / 8;

    draw_sprite(LOGO, (SCREEN_WIDTH - LOGO_WIDTH) / 2, 1, 0);
    draw_boss((Spot){(uint8_t)(56 + sway), 26}, beat, 0);
    Spot spot = {(uint8_t)(29 - sway), 44};
    for (uint8_t kind = GRUB; kind != STAR; kind++, spot.x += ALIEN_WIDTH + 1)
        draw_alien(spot, kind, beat / 4);
    if (best_score())
        draw_initials(112, 32);
}

static void enter_over(void)
{
    music_play(best_was_beaten() || game_was_won() ? FANFARE : LAMENT);
}

/* A new best is signed with the stick, and saved as it is edited. */
static void update_over(void)
{
    const uint8_t stick = repeated(BUTTON_STICK);
    if (!stick || !best_was_beaten()) {
        redraw_none();
        return;
    }
    if (state.cursor)
        use_up_presses(BUTTON_LEFT);
    const uint8_t cursor = (uint8_t)(state.cursor + stick_x(stick));
    if (cursor < INITIALS)
        state.cursor = cursor;
    uint8_t *letter = &state.initials[state.cursor];
    *letter = (uint8_t)((uint8_t)(*letter + LETTERS + stick_y(stick)) % (unsigned)LETTERS);
    sound_play(CLANK);
    save_changed();
}

static void draw_over(void)
{
    draw();
    if (game_was_won())
        draw_centred(22, "THE SKY IS CLEAR");
    draw_result(0);
    if (!best_was_beaten())
        return;
    draw_panel(37, SIGNING_Y, 54, 13);
    draw_label(42, SIGNING_Y + 3, "NAME");
    draw_initials(72, SIGNING_Y + 3);
    draw_rect(72 + state.cursor * (TEXT_ADVANCE + 1), SIGNING_Y + 9, 3, 2);
}

GAME(state, .title = {.update = update_title, .draw = draw_title, .tune = THEME},
     .draw_how_far = draw_how_far, .play = {start, update, draw},
     .over = {enter_over, update_over, draw_over}, SAVED(state.initials));
