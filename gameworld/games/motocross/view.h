/* The track, the riders and the gauges. */
#ifndef MOTOCROSS_VIEW_H
#define MOTOCROSS_VIEW_H

#include "rules.h"

enum { NEWS_Y = 9, HILLS_Y = 32, TRACK_Y = 40, PLAYER_X = 32 };
enum { TANK_X = 66, TWELFTH = 22, BIKE_X = PLAYER_X - BIKE_WIDTH / 2 };

static ROM const char ORDINALS[][4] = {"ST", "ND", "RD", "TH"};
static ROM const char HEADLINES[] = "\0DOUBLE FLIP!\0STOMP!\0GO ROUND!\0HOLD <\0LET GO";

/* A fence on the far side, dashes between the lanes, and dots along the player's. */
static void draw_lane(uint8_t scroll)
{
    for (uint8_t dash = page_top() == TRACK_Y ? 13 : 3; dash; dash--) {
        for (uint8_t x = (uint8_t)(dash - scroll) % 16; x < SCREEN_WIDTH; x += 16)
            page_columns[x] = 1;
    }
    draw_pattern(PLAYER_X, TRACK_Y + 2 + PLAYER->lane_y, SCREEN_WIDTH - PLAYER_X, 5, 0x0044);
}

/* Smaller than draw_strip, which nothing else here needs. */
static void draw_hills(uint8_t scroll)
{
    uint8_t x = (uint8_t) - (scroll % HILLS_WIDTH);
    do {
        draw_sprite(HILLS, x, HILLS_Y, state.track / 4);
        x += HILLS_WIDTH;
    } while (x < SCREEN_WIDTH);
}

static void draw_piece(uint8_t number, uint8_t x, uint8_t lane_y)
{
    const uint8_t piece = piece_at(number);
    if (!piece)
        return;
    const uint8_t floor = FLOOR_Y + 2 + lane_y, sheep_y = state.race.sheep_y;
    if (piece == FINISH_LINE) {
        draw_pattern(x, TRACK_Y + lane_y, 4, LANE, 0x0f0f);
        draw_pattern(x + 4, TRACK_Y + lane_y, 4, LANE, 0xf0f0);
    } else if (piece == SHEEP) {
        if (lane_of(sheep_y) == lane_y / LANE)
            draw_sprite(THING, x + THING_X + 4, FLOOR_Y + 2 - THING_HEIGHT + sheep_y, 1);
    } else if (has_can(number, lane_y)) {
        draw_sprite(FUEL_CAN, x + THING_X + 6, floor - FUEL_CAN_HEIGHT, 0);
    } else if (!covers(piece, lane_y)) {
        return;
    } else if (is_ramp(piece)) {
        draw_sprite(RAMP, x + RAMP_X, floor - RAMP_HEIGHT, 0);
    } else if (piece == POND) {
        draw_pattern(x + POND_X, TRACK_Y + lane_y, POND_LENGTH + 4, LANE, 0x1111);
        if (lane_y == LANE)
            draw_sprite(CROCODILE, x + POND_X + 9, floor - CROCODILE_HEIGHT, 0);
    } else {
        draw_sprite(THING, x + THING_X + 4, floor - THING_HEIGHT, 0);
    }
}

/* Turns the player's part of this page upside down. */
static OUT_OF_LINE void mirror_page(void)
{
    for (uint8_t *column = page_columns + BIKE_X - 1;
         column != page_columns + BIKE_X + BIKE_WIDTH + 1; column++) {
        uint8_t bits = (uint8_t)(*column << 4 | *column >> 4);
        bits = (uint8_t)((bits & 0x33) << 2 | (bits & 0xcc) >> 2);
        *column = (uint8_t)((bits & 0x55) << 1 | (bits & 0xaa) >> 1);
    }
}

/* The second half of a turn is the first, mirrored both ways. Black behind the rider and the
 * bike parts them from a crowd. */
static void draw_player(uint8_t y)
{
    const Bike *player = PLAYER;
    uint8_t frame = (uint8_t)(player->tilt + TWELFTH / 2) / TWELFTH;
    y -= BIKE_HEIGHT - 3;
    if (player->top_speed == TURBO_SPEED)
        draw_sprite(FLAME, BIKE_X - FLAME_WIDTH, y + 11, ticks() / 2 % 2);
    if (frame >= BIKE_FRAMES) {
        frame += FLIPPED - BIKE_FRAMES;
        y = (uint8_t)(2 * page_top() + 8 - BIKE_HEIGHT - y);
        mirror_page();
    }
    draw_ink(INK_DARK);
    draw_rect(BIKE_X + 4, y, 17, 10);
    draw_rect(BIKE_X - 1, y + 10, BIKE_WIDTH + 2, 14);
    draw_ink(INK_LIGHT);
    draw_sprite(BIKE, BIKE_X, y, frame);
    if (frame & FLIPPED)
        mirror_page();
}

static OUT_OF_LINE void draw_rival(uint8_t x, uint8_t floor, uint8_t head)
{
    draw_sprite(BUGGY, x + 1, floor + 1 - BUGGY_HEIGHT, 0);
    draw_sprite(HEAD, x + 6, floor - 13, head);
}

static void draw_bike(const Bike *bike, uint8_t head)
{
    const uint16_t from_left = (uint16_t)(bike->x - PLAYER->x + PLAYER_X + BIKE_WIDTH);
    if (from_left > SCREEN_WIDTH + 2 * BIKE_WIDTH)
        return;
    const uint8_t x = (uint8_t)(from_left - BIKE_WIDTH * 3 / 2);
    if (bike->flying)
        draw_rect(x + 6, FLOOR_Y + bike->lane_y, 14, 1);
    const uint8_t y = wheels_y(bike);
    if (!page_holds(y - BIKE_HEIGHT, BIKE_HEIGHT + 4))
        return;
    if (bike == PLAYER) {
        draw_player(y);
    } else if (!(bike->crash & 4)) {
        draw_rival(x, y, head);
    }
}

/* From the far lane to the near one, so that near things hide far ones. Nothing hides the
 * player. */
static void draw_field(uint16_t camera)
{
    const uint8_t first = piece_number(camera);
    for (uint8_t lane_y = 0; lane_y <= LAST_LANE_Y; lane_y += LANE) {
        if (page_holds(FLOOR_Y + 2 - THING_HEIGHT - LANE / 2 + lane_y, THING_HEIGHT + LANE)) {
            uint8_t number = first, x = (uint8_t) - (camera % PIECE);
            do {
                draw_piece(number++, x, lane_y);
                x += PIECE;
            } while (x < SCREEN_WIDTH);
        }
        uint8_t head = RIVALS;
        for (const Bike *bike = PLAYER + RIVALS + 1; bike != PLAYER;) {
            head--;
            if ((--bike == PLAYER ? LANES - 1 : lane_of(bike->lane_y)) == lane_y / LANE)
                draw_bike(bike, head);
        }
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

/* The line below it fills as the finish nears. */
static void draw_status(void)
{
    draw_character(1, 0, '1' + state.shown.place);
    draw_text(5, 0, ORDINALS[clamp(state.shown.place, 0, LAST_PODIUM_PLACE + 1)]);
    for (uint8_t life = state.lives, x = 19; life; life--, x += 6)
        draw_sprite(HEART, x, 0, 0);
    draw_label(TANK_X - 22, 0, "TURBO");
    draw_panel(TANK_X, 0, FULL_TANK / 4 + 2, 5);
    draw_rect(TANK_X + 1, 1, state.shown.fuel, 3);
    draw_score(108, 0, score());
    draw_rect(0, 7, state.shown.progress, 1);
}

static void draw_how_far(Arg8 x, Arg8 y)
{
    draw_count(x, y, "TRACK", state.track + 1U, 2);
}

static void draw_track_card(Arg8 x, Arg8 y)
{
    const uint16_t best = word_get(state.saved.times[state.track]);
    draw_how_far(x + 16, y);
    if (!best)
        return;
    draw_label(x + 36, y, "BEST");
    draw_time(x + 55, y, best);
}

static void draw_board(const Race *race)
{
    draw_panel(26, 8, 76, 16);
    draw_track_card(30, 10);
    draw_text(30, 17, race->place > LAST_PODIUM_PLACE ? TEXT("NEED 3RD") : TEXT("PODIUM!"));
    if (race->lights)
        draw_character(90, 17, '1' + (uint8_t)(race->lights - 1) / (LIGHTS_TICKS / 3));
    else
        draw_time(85, 17, race->time);
}

static void draw_race(void)
{
    const Race *race = &state.race;
    const uint16_t camera = PLAYER->x - PLAYER_X;
    if (!page_top()) {
        draw_status();
        return;
    }
    if (page_top() >= TRACK_Y)
        draw_lane((uint8_t)camera);
    else if (page_top() == HILLS_Y)
        draw_hills((uint8_t)(camera / 4));
    else
        draw_text(64, NEWS_Y + 1, HEADLINES + state.shown.news);
    draw_sprite(CLOUD, 92, 20, 0);
    draw_field(camera);
    if (race->lights | race->podium)
        draw_board(race);
}

#endif
