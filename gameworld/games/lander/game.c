/* Lander: gravity, a little fuel and a small pad. */
#include "rules.h"

enum {
    FIELD_X = SCREEN_WIDTH - FIELD_WIDTH,
    DRIFT_Y = 17,
    DESCENT_Y = 25,
    VERDICT_Y = 32,
    FUEL_Y = 42
};
enum { COACH_Y = 9 };
enum {
    LEFT_ARROW,
    UP_ARROW = 2,
    DOWN_ARROW,
    LAST_WRECK_FRAME = 2,
    BLAST_TICKS = 24,
    BLINK_TICKS = 32
};

/* The arrow over the pad then gets out of the way. */
static bool is_near_pad(const Craft *craft)
{
    return distance(pixel_of(craft->x), state.pad_x + DECK / 4) < DECK &&
           distance(pixel_of(craft->y), state.pad_y) < 3 * TILE;
}

/* The engine needs as long to stop a fall as the fall took, so the first site says when to burn. */
static bool needs_coach(void)
{
    return !state.site && state.phase == FLYING && state.shown_descent > SOFT_SPEED;
}

static void update(void)
{
    const Craft *craft = &state.craft;
    redraw_none();
    const bool was_near_pad = is_near_pad(craft);
    update_rules();
    const bool verdict_changed =
        is_safe(craft->drift, craft->descent) != is_safe(state.shown_drift, state.shown_descent);
    if (verdict_changed || ticks() % 4 == 0) {
        if (state.shown_drift != craft->drift)
            redraw_rows(DRIFT_Y, TEXT_HEIGHT);
        if (state.shown_descent != craft->descent)
            redraw_rows(DESCENT_Y, TEXT_HEIGHT);
        const bool coached = needs_coach();
        state.shown_descent = craft->descent;
        state.shown_drift = craft->drift;
        if (coached != needs_coach())
            redraw_rows(COACH_Y, TEXT_HEIGHT);
        if (verdict_changed)
            redraw_rows(VERDICT_Y, 7);
        if (verdict_changed && was_near_pad)
            redraw_craft(pixel_of(craft->y), false);
    }
    if (state.shown_notches != craft->notches) {
        state.shown_notches = craft->notches;
        redraw_rows(FUEL_Y + 7, 3);
    }
    if (ticks() % BLINK_TICKS == 0) {
        redraw_rows(state.pad_y - 9, 13);
        redraw_rows(terms()->crystal_y, CRYSTAL_HEIGHT);
    }
    if (was_near_pad != is_near_pad(craft))
        redraw_all();
}

static void draw_sky(uint8_t left)
{
    const uint8_t top = page_top();
    for (uint8_t star = top; star < (uint8_t)(top + 3); star++) {
        const uint8_t x = noise(star) / 2;
        if (x >= left)
            draw_pixel(x, top + x % 8);
    }
}

/* Rock hides the stars behind it. */
static void draw_rock(void)
{
    const uint8_t *tile = state.tiles[page_top() / TILE];
    for (uint8_t x = FIELD_X; x < (uint8_t)SCREEN_WIDTH; x += TILE) {
        const uint8_t first = *tile++ * TILE;
        if (!first)
            continue;
        const ROM uint8_t *grain = REGOLITH + SPRITE_PIXELS;
        uint8_t *pixels = page_columns + x;
        for (uint8_t i = first; i != (uint8_t)(first + TILE); i++, pixels++) {
            const uint8_t shape = SHAPES[SPRITE_PIXELS + i];
            *pixels = (uint8_t)((*pixels & ~shape) | (*grain++ & shape) | RIMS[SPRITE_PIXELS + i]);
        }
    }
}

static void draw_vent(void)
{
    ROM const Site *site = terms();
    const uint8_t x = FIELD_X - VENT_WIDTH / 2 + site->vent_x, tick = state.craft.vent_tick;
    uint8_t y = site->vent_y;
    if (!y)
        return;
    draw_sprite(VENT, x, y - 2, 0);
    uint8_t puffs = tick >= BLOW_TICK ? STEAM_RISE / STEAM_HEIGHT : tick >= HISS_TICK;
    for (; puffs; puffs--) {
        y -= STEAM_HEIGHT;
        draw_sprite(STEAM, x, y, tick & 8 ? FLIPPED : 0);
    }
}

static void draw_speed(uint8_t y, int8_t speed, uint8_t first_arrow, bool too_fast)
{
    draw_sprite(ARROW, 1, y, first_arrow + (speed >= 0));
    draw_number(9, y, distance(speed, 0), 3);
    if (too_fast) {
        draw_ink(INK_INVERT);
        draw_rect(0, y - 1, FIELD_X - 3, 7);
        draw_ink(INK_LIGHT);
    }
}

static void draw_instruments(void)
{
    draw_score(1, 1, score());
    if (!result_is_shown()) {
        draw_label(1, 8, "LV");
        draw_number(13, 8, state.site + 1U, 2);
    }
    draw_pattern(0, DRIFT_Y - 3, FIELD_X - 2, 1, PATTERN_COLUMNS);
    draw_speed(DRIFT_Y, state.shown_drift, LEFT_ARROW, drifts_too_fast(state.shown_drift));
    draw_speed(DESCENT_Y, state.shown_descent, UP_ARROW, state.shown_descent > SAFE_SPEED);
    if (!is_safe(state.shown_drift, state.shown_descent)) {
        draw_rect(0, VERDICT_Y, FIELD_X - 3, 7);
        draw_ink(INK_DARK);
        draw_label(1, VERDICT_Y + 1, "FAST!");
        draw_ink(INK_LIGHT);
    } else {
        draw_label(3, VERDICT_Y + 1, "SAFE");
    }
    draw_label(3, FUEL_Y, "FUEL");
    draw_rect(1, FUEL_Y + 7, state.shown_notches, 3);
    draw_rect(1, FUEL_Y + 11, FUEL_NOTCHES, 1);
    draw_pixel(SPARE_NOTCHES, FUEL_Y + 12);
    for (uint8_t life = 1; life < state.lives; life++)
        draw_sprite(SPARE, 7 * life - 6, 59, 0);
    page_columns[FIELD_X - 2] = 0xff;
}

static void draw_stars(uint8_t x, uint8_t y, uint8_t count)
{
    for (uint8_t star = 0; star < (uint8_t)MOST_STARS; star++)
        draw_sprite(STAR, x + 9 * star, y, star < count);
}

static void draw_craft(const Craft *craft)
{
    const uint8_t x = FIELD_X + pixel_of(craft->x), y = pixel_of(craft->y),
                  flicker = ticks() / 2 % 2;
    if (state.phase == WRECKED) {
        draw_sprite(WRECK, x, y, clamp(state.age / (BLAST_TICKS / 2), 0, LAST_WRECK_FRAME));
        if (state.age < BLAST_TICKS) {
            draw_burst(x + 3, y + 3, 3 + state.age / 2);
            draw_burst(x + 3, y + 3, 2 + state.age / 4);
        }
        return;
    }
    draw_sprite(CRAFT, x - (CRAFT_WIDTH - HULL_WIDTH) / 2, y - CABIN, 0);
    if (craft->burning)
        draw_sprite(FLAME, x + 1, y + HULL_HEIGHT - 1, flicker);
    if (craft->push > 0)
        draw_sprite(PUFF, x - PUFF_WIDTH - 3, y + 2, flicker);
    if (craft->push < 0)
        draw_sprite(PUFF, x + HULL_WIDTH + 3, y + 2, flicker + FLIPPED);
    if (is_near_pad(craft) && !is_safe(state.shown_drift, state.shown_descent))
        draw_sprite(ALARM, x + HULL_WIDTH + 2, y - CABIN, 0);
}

static void draw_landing(void)
{
    const uint8_t shown = state.age / STAR_TICKS, x = pixel_of(state.craft.x);
    draw_panel(52, 4, 47, 21);
    draw_label(58, 7, "TOUCHDOWN");
    draw_stars(58, 15, shown < state.stars ? shown : state.stars);
    if (state.craft.has_crystal)
        draw_sprite(CRYSTAL, 86, 15, 1);
    if (shown) {
        draw_sprite(PILOT, FIELD_X + (x < FIELD_WIDTH / 2 ? x + 11 : x - 14),
                    state.pad_y - PILOT_HEIGHT, state.age / 8 % 2);
    }
}

static void draw_fault(void)
{
    static ROM const char FAULTS[][14] = {"HIT THE ROCK!", "FELL TOO FAST", "SLID SIDEWAYS",
                                          " OUT OF FUEL"};
    const uint8_t y = pixel_of(state.craft.y) < 28 ? 42 : 10;
    draw_panel(47, y, 57, 11);
    draw_text(50, y + 3, FAULTS[state.fault]);
}

static void draw(void)
{
    draw_instruments();
    draw_sky(FIELD_X);
    draw_rock();
    draw_vent();
    draw_sprite(PAD, FIELD_X + state.pad_x - 2, state.pad_y - 6, ticks() / BLINK_TICKS % 2);
    if (!state.craft.has_crystal)
        draw_sprite(CRYSTAL, FIELD_X - 1 + terms()->crystal_x, terms()->crystal_y,
                    ticks() / BLINK_TICKS % 2);
    if (state.phase < LANDED && !is_near_pad(&state.craft))
        draw_sprite(ARROW, FIELD_X + state.pad_x + 6, state.pad_y - 8 - ticks() / BLINK_TICKS % 2,
                    DOWN_ARROW);
    if (needs_coach())
        draw_label(82, COACH_Y, "FIRE:THRUST");
    draw_craft(&state.craft);
    if (state.phase == WRECKED)
        draw_fault();
    if (state.phase == LANDED)
        draw_landing();
    if (state.phase == WAITING && long_ticks()) {
        draw_panel(62, 27, 27, 11);
        draw_label(66, 30, "READY");
    }
}

static void update_title(void)
{
    redraw_every(BLINK_TICKS);
    if (ticks() % 4 == 0)
        redraw_rows(24, 24);
    pick(&state.first_site, state.progress.furthest);
    state.site = state.first_site;
    if (pressed(BUTTON_UP)) {
        state.progress.jets ^= 1;
        save_changed();
        redraw_all();
    }
}

static void draw_title(void)
{
    const uint8_t bob = ticks() / BLINK_TICKS % 2;
    if (page_top() < 16)
        draw_sky(0);
    draw_sprite(MODULE, 1, bob, 0);
    draw_sprite(PLUME, 15, 29 + bob, ticks() / 4 % 2);
    draw_sprite(LOGO, 39, 2, 0);
    draw_sprite(EARTH, 110, 22, 0);
    draw_strip(MOONSCAPE, 0, 42, 0);
    draw_label(42, 24, "<SITE    >");
    draw_number(67, 24, state.site + 1U, 2);
    draw_stars(83, 23, state.progress.stars[state.site] % CRYSTAL_WON);
    if (state.progress.stars[state.site] & CRYSTAL_WON)
        draw_sprite(CRYSTAL, 102, 33, 1);
    draw_sprite(ARROW, 42, 34, UP_ARROW);
    draw_text(50, 34, state.progress.jets ? TEXT("STICK: JETS") : TEXT("STICK: STEER"));
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "SITE", state.site + 1U, 2);
}

static void draw_ending(void)
{
    if (game_was_won()) {
        draw_sky(0);
        draw_sprite(MODULE, 1, 9, 0);
        draw_sprite(PLUME, 15, 38, 0);
        draw_sprite(EARTH, 106, 12, 0);
        draw_label(44, 27, "HOMEWARD BOUND");
        draw_strip(MOONSCAPE, 0, 46, 0);
    } else if (page_top()) {
        draw();
    }
    draw_result(0);
}

GAME(state, SAVED(state.progress),
     .title = {.update = update_title, .draw = draw_title, .tune = ORBIT},
     .play = {start, update, draw}, .over = {.draw = draw_ending, .tune = SILENCE},
     .won_tune = ORBIT, .draw_how_far = draw_how_far, .lesson_y = 32);
