/* The track, the riders and the gauges. */
#ifndef MOTOCROSS_VIEW_H
#define MOTOCROSS_VIEW_H

#include "rules.h"

enum {
    FENCE_Y = 16,
    TRACK_Y = 24,
    STATUS_Y = 56,
    PLAYER_X = 32,
    COURSE_X = 18,
    COURSE_WIDTH = 100,
    HEAT_X = 53,
    LEVEL_FRAME = 2,
    HIGHEST_RAMP = 11
};

static ROM const uint8_t ROWS_FROM[] = {0xff, 0xfe, 0xfc, 0xf8, 0xf0, 0xe0, 0xc0, 0x80, 0};

/* The bits of a page from one of its rows downwards. Quicker than page_rows(). */
static uint8_t rows_from(int8_t row)
{
    return row < 0 ? 0xff : row > 7 ? 0 : ROWS_FROM[(uint8_t)row];
}

/* A grey wedge with a bright top, in each lane. This loop is most of a tick's work, so it walks the
 * outline and makes new masks only where the height changes. */
static void draw_ramp(uint8_t piece, uint8_t x)
{
    ROM const Ramp *ramp = &RAMPS[piece - HUMP];
    const uint8_t crest = ramp->crest, brink = ramp->brink, end = ramp->end;
    const uint8_t step = piece == KICKER ? 2 : 1;
    uint8_t halves = 0, wedges = 0, tops = 0, body = 0, grey = 0x22;
    for (uint8_t along = 0; along <= end; along++, x++) {
        if (halves % 2 == 0 && (along <= crest || along > brink)) {
            const uint8_t height = halves / 2;
            const int8_t far = (int8_t)(TRACK_Y + LANE - 1 - height - page_top());
            wedges = rows_from(far);
            body = ROWS_FROM[far & 7];
            tops = body & (uint8_t)-body;
            if (height >= LANE)
                body = 0xff;
            tops |= (uint8_t)(tops << 1 | tops >> 7) & body;
        }
        if (along < crest)
            halves += step;
        else if (along >= brink)
            halves -= step;
        grey ^= 0xaa;
        if (x < SCREEN_WIDTH)
            page_columns[x] =
                (page_columns[x] & (uint8_t)~wedges) | (wedges & (tops | (grey & body)));
    }
}

/* A dashed line. */
static void draw_lane(uint8_t scroll)
{
    for (uint8_t x = 0; x < SCREEN_WIDTH; x++) {
        if ((uint8_t)(x + scroll) % 16 < 3)
            page_columns[x] = 1;
    }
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

static void draw_bike(const Bike *bike)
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
        tilt = (int8_t)(tilt + bike->slope * KICK);
        if (bike->speed > CRUISE_SPEED + 1 || bike->crash)
            draw_sprite(DUST, x - 7, y + 11, ticks() / 4 % 2);
    }
    uint8_t frame = (uint8_t)clamp((uint8_t)(tilt + 11 * LEVEL) / (2 * LEVEL) - 5 + LEVEL_FRAME, 0,
                                   BIKE_FRAMES - 1);
    if (bike->crash > SLIDING_UNTIL) {
        frame = bike->crash & 4 ? BIKE_FRAMES - 1 + FLIPPED : 0;
    } else if (bike->crash & 4) {
        return;
    }
    draw_sprite(BIKE, x, y, frame);
    if (bike == &state.race.player) {
        draw_sprite(POINTER, x + 7, y - 3, 0);
    } else {
        /* The rival is grey above its wheels. */
        draw_ink(INK_DARK);
        draw_pattern(x + 4, y, 10, 11, PATTERN_HALF);
        draw_ink(INK_LIGHT);
    }
}

static void draw_time(Arg8 x, Arg8 y, uint16_t tenths)
{
    if (!page_holds(y, TEXT_HEIGHT))
        return;
    draw_number(x, y, tenths / 10, 2);
    draw_character(x + 7, y, '.');
    draw_number(x + 10, y, tenths % 10, 1);
}

/* The player's block and the rival's mark go along a line to the flag. */
static void draw_course(void)
{
    draw_text(1, 1, state.shown.leading ? TEXT("1ST") : TEXT("2ND"));
    draw_pattern(COURSE_X, 5, COURSE_WIDTH, 1, PATTERN_COLUMNS);
    draw_rect(COURSE_X + state.shown.rival, 2, 1, 4);
    draw_sprite(POINTER, COURSE_X - 2 + state.shown.player, 1, 0);
    draw_sprite(FLAG, COURSE_X + COURSE_WIDTH, 1, 0);
}

static void draw_status(void)
{
    draw_rect(0, STATUS_Y, SCREEN_WIDTH, 1);
    for (uint8_t life = 0; life < state.lives; life++)
        draw_sprite(HEART, 1 + 6 * life, STATUS_Y + 2, 0);
    draw_label(HEAT_X - 18, STATUS_Y + 2, "HEAT");
    draw_panel(HEAT_X, STATUS_Y + 2, BOILING / 4 + 2, 5);
    draw_rect(HEAT_X + 1, STATUS_Y + 3, state.shown.heat, 3);
    draw_score(108, STATUS_Y + 2, score());
}

static void draw_advice(const Race *race)
{
    if (race->stalled)
        draw_label(72, 10, "TOO HOT!");
    else if (race->heat > HOT && ticks() & 8)
        draw_label(72, 10, "EASE OFF!");
    else if (race->blocked)
        draw_label(72, 10, "GO ROUND!");
    else if (race->cheer)
        draw_label(72, 10, "CLEAN!");
    else if (needs_turbo(&race->player) && !race->player.flying)
        draw_label(72, 10, "TURBO!");
    else if (race->player.flying && race->player.tilt >= LEVEL && !state.track)
        draw_label(72, 10, "LEAN >");
}

static void draw_track_card(Arg8 x, Arg8 y)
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
        draw_character(62, 9, '1' + (uint8_t)(race->lights - 1) / (LIGHTS_TICKS / 3));
    } else if (race->won) {
        draw_text(30, 9, race->record ? TEXT("RECORD!") : TEXT("1ST"));
        draw_time(85, 9, race->time);
    } else {
        draw_label(30, 9, "THE RIVAL WINS");
    }
}

/* The crowd is only at the start and the finish, which leaves a black sky to jump in. */
static void draw(void)
{
    const Race *race = &state.race;
    const uint16_t camera = race->player.x - PLAYER_X;
    const bool at_stands = race->lights | race->podium;
    if (page_top() == STATUS_Y) {
        draw_status();
        return;
    }
    if (page_top() > TRACK_Y)
        draw_lane((uint8_t)camera);
    else if (page_top() >= FENCE_Y)
        draw_strip(FENCE, (uint8_t)camera, FENCE_Y, 0);
    else if (at_stands)
        draw_strip(CROWD, 0, 0, ticks() / 16 % 2);
    else if (page_top())
        draw_advice(race);
    else
        draw_course();
    if (page_top())
        draw_pieces(camera);
    const bool rival_nearer = race->rival.lane_y > race->player.lane_y;
    draw_bike(rival_nearer ? &race->player : &race->rival);
    draw_bike(rival_nearer ? &race->rival : &race->player);
    if (at_stands)
        draw_board(race);
}

#endif
