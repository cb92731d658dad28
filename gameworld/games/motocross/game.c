/* Motocross: race a rival and the clock over ramps, holes and oil. */
#include "rules.h"

enum {
    FENCE_Y = 16,
    TRACK_Y = 24,
    STATUS_Y = 56,
    PLAYER_X = 32,
    BAR_X = 63,
    LEVEL_FRAME = 2,
    HIGHEST_RAMP = 11
};

static ROM const uint8_t ROWS_FROM[] = {0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80, 0};

/* The bits of a page from one of its rows downwards. Quicker than page_rows(). */
static inline __attribute__((always_inline)) uint8_t rows_from(int8_t row)
{
    return row < 0 ? 0xff : row > 7 ? 0 : ROWS_FROM[(uint8_t)row];
}

/* The rise is bright, the top grey and the fall dark; the near side is planked. This loop is most
 * of a tick's work, so it walks the outline and makes new masks only where the height changes. */
static OUT_OF_LINE void draw_ramp(uint8_t piece, uint8_t x)
{
    ROM const Ramp *ramp = &RAMPS[piece - HUMP];
    const uint8_t crest = ramp->crest, brink = ramp->brink, end = ramp->end;
    const uint8_t step = piece == KICKER ? 2 : 1;
    uint8_t halves = 0, surface = 0, kept = 0, side = 0, lines = 0, grey = 0x55;
    for (uint8_t along = 0; along <= end; along++, x++) {
        if (halves % 2 == 0 && (along <= crest || along > brink)) {
            const int8_t far = (int8_t)(TRACK_Y - halves / 2 - page_top());
            kept = (uint8_t)~rows_from(far);
            side = rows_from(far + LANES * LANE);
            surface = (uint8_t) ~(kept | side);
            lines = ROWS_FROM[far & 7] & (uint8_t)-ROWS_FROM[far & 7];
        }
        uint8_t bits = lines;
        if (along < crest) {
            bits = (uint8_t)~lines;
            halves += step;
        } else if (along < brink) {
            bits |= grey = (uint8_t)~grey;
        } else {
            halves -= step;
        }
        if (along == end)
            bits = 0xff;
        if (x < SCREEN_WIDTH)
            page_columns[x] =
                (page_columns[x] & kept) | (bits & surface) | (along % 4 ? side & lines : side);
    }
}

/* A dashed line, and clods that scroll with it. */
static void draw_lane(uint8_t scroll)
{
    uint8_t x = (uint8_t) - (scroll % 16), dash = scroll / 16;
    do {
        for (uint8_t at = x; at != (uint8_t)(x + 5); at++) {
            if (at < SCREEN_WIDTH)
                page_columns[at] = 1;
        }
        const uint8_t luck = noise(dash % 16 + 2 * page_top()), at = (uint8_t)(x + 8 + luck % 8);
        if (at < SCREEN_WIDTH)
            page_columns[at] = luck & 8 ? 0x08 : 0x40;
        x += 16;
        dash++;
    } while (x < SCREEN_WIDTH);
}

static void draw_pieces(uint16_t camera)
{
    const uint8_t lane_y = page_top() - TRACK_Y;
    uint8_t number = piece_number(camera), x = (uint8_t) - (camera % PIECE);
    do {
        const uint8_t piece = piece_at(number++);
        if (is_ramp(piece)) {
            draw_ramp(piece, x);
        } else if (piece == FINISH_LINE) {
            draw_pattern(x, FENCE_Y, 4, STATUS_Y - FENCE_Y, 0x0f0f);
            draw_pattern(x + 4, FENCE_Y, 4, STATUS_Y - FENCE_Y, 0xf0f0);
        } else if (lane_y <= LAST_LANE_Y && covers(piece, lane_y)) {
            draw_sprite(HAZARD, x + HAZARD_X, page_top() + 2,
                        (piece >= FIRST_OIL) + (piece == SPARE_LIFE));
        }
        x += PIECE;
    } while (x < SCREEN_WIDTH);
}

static OUT_OF_LINE void draw_bike(const Bike *bike)
{
    const uint16_t from_left = (uint16_t)(bike->x - state.race.player.x + PLAYER_X + BIKE_WIDTH);
    if (from_left > SCREEN_WIDTH + 2 * BIKE_WIDTH)
        return;
    const uint8_t x = (uint8_t)(from_left - BIKE_WIDTH * 3 / 2), floor = TRACK_Y + 6 + bike->lane_y;
    /* Height above the ramps is halved, to keep the far lane's jumps on the screen. */
    uint8_t height = (uint8_t)((uint16_t)bike->height / UNIT);
    if (height > HIGHEST_RAMP)
        height = (uint8_t)(height + HIGHEST_RAMP) / 2;
    const uint8_t y = (uint8_t)(floor + 1 - BIKE_HEIGHT - height);
    int8_t tilt = bike->tilt;
    if (bike->flying) {
        draw_rect(x + 4, floor, 10, 1);
    } else {
        tilt = (int8_t)(tilt + bike->slope * 16);
        if (bike->speed)
            draw_sprite(DUST, x - 7, y + 11, ticks() / 4 % 2);
    }
    uint8_t frame =
        (uint8_t)clamp((uint8_t)(tilt + 104) / 16 - 6 + LEVEL_FRAME, 0, BIKE_FRAMES - 1);
    if (bike->crash > SLIDING_UNTIL) {
        const uint8_t age = CRASH_TICKS - bike->crash;
        frame = age & 4 ? BIKE_FRAMES - 1 + FLIPPED : 0;
        draw_burst(x + 9, y + 9, age);
    } else if (bike->crash & 4) {
        return;
    }
    if (bike == &state.race.rival)
        draw_ink(INK_DARK);
    draw_sprite(BIKE, x, y, frame);
    draw_ink(INK_LIGHT);
}

static OUT_OF_LINE void draw_time(Arg8 x, Arg8 y, uint16_t tenths)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    draw_number(x, y, tenths / 10, 2);
    draw_character(x + 7, y, '.');
    draw_number(x + 10, y, tenths % 10, 1);
}

static OUT_OF_LINE void draw_progress(const Bike *bike, uint8_t y)
{
    const uint8_t done = (uint8_t)(multiply(piece_number(bike->x), 40) / state.race.length);
    draw_rect(BAR_X, y, clamp(done, 1, 40), 2);
}

static void draw_status(const Race *race)
{
    draw_rect(0, STATUS_Y, SCREEN_WIDTH, 1);
    for (uint8_t life = 0, x = 1; life < state.lives; life++, x += 6)
        draw_sprite(HEART, x, STATUS_Y + 2, 0);
    if (race->time_left > SPARE_TENTHS || ticks() & 8)
        draw_time(34, STATUS_Y + 2, race->time_left);
    draw_character(BAR_X - 9, STATUS_Y + 2, 'P');
    draw_character(BAR_X - 5, STATUS_Y + 2, race->player.x < race->rival.x ? '2' : '1');
    draw_progress(&race->player, STATUS_Y + 2);
    draw_progress(&race->rival, STATUS_Y + 5);
    draw_rect(BAR_X + 40, STATUS_Y + 2, 1, 5);
    draw_score(108, STATUS_Y + 2, score());
}

static OUT_OF_LINE void draw_track_card(Arg8 x, Arg8 y)
{
    draw_label(x, y, "TRACK    BEST");
    draw_number(x + 23, y, state.track + 1, 2);
    const uint16_t best = word_get(state.saved.times[state.track]);
    if (best)
        draw_time(x + 55, y, best);
    else
        draw_label(x + 55, y, "---");
}

static void draw_board(const Race *race)
{
    draw_panel(26, 0, 76, 16);
    draw_track_card(30, 2);
    if (race->lights) {
        draw_number(62, 9, (uint8_t)(race->lights + LIGHTS_TICKS / 3 - 1) / (LIGHTS_TICKS / 3), 1);
    } else {
        draw_text(30, 9, race->won ? TEXT("1ST") : TEXT("2ND"));
        if (race->record && ticks() & 8)
            draw_label(49, 9, "RECORD!");
        draw_time(85, 9, race->time);
    }
}

static void draw(void)
{
    const Race *race = &state.race;
    const uint16_t camera = race->player.x - PLAYER_X;
    if (page_top() == STATUS_Y) {
        draw_status(race);
        return;
    }
    if (page_top() > TRACK_Y)
        draw_lane((uint8_t)camera);
    else if (page_top() == FENCE_Y)
        draw_strip(FENCE, camera / 2, FENCE_Y, 0);
    else if (page_top() < FENCE_Y)
        draw_strip(CROWD, camera / 4, 0, ticks() / 16 % 2);
    if (page_top())
        draw_pieces(camera);
    const bool rival_nearer = race->rival.lane_y > race->player.lane_y;
    draw_bike(rival_nearer ? &race->player : &race->rival);
    draw_bike(rival_nearer ? &race->rival : &race->player);
    if (race->lights | race->podium)
        draw_board(race);
}

static void enter_title(void)
{
    state.track = state.first_track = state.saved.furthest;
}

static void update_title(void)
{
    redraw_every(4);
    pick(&state.first_track, state.saved.furthest);
    state.track = state.first_track;
}

static void draw_title(void)
{
    draw_sprite(LOGO, 2, 0, 0);
    draw_sprite(STUNT, 6, 16, 0);
    draw_sprite(DUST, 0, 49, ticks() / 4 % 2);
    for (uint8_t x = 58; x < 122; x += 4)
        draw_pattern(x, 24 + (uint8_t)(x / 4 - ticks() / 4) / 2 % 2, 4, 16,
                     x & 4 ? 0x0f0f : 0xf0f0);
    draw_rect(56, 22, 2, 22);
    draw_track_card(57, 48);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "TRACK", state.track + 1U, 2);
}

GAME(state, .title = {enter_title, update_title, draw_title, THEME}, .play = {start, update, draw},
     .over = {.tune = RETIRED}, .draw_how_far = draw_how_far, SAVED(state.saved));
