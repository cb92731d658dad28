/* The corridor ahead. It is drawn in upright bands, one for each cell of depth on either side, and
 * is dark behind the nearest thing, so nothing is drawn twice and nothing needs a mask. */
#ifndef DUNGEON_VIEW_H
#define DUNGEON_VIEW_H

#include "rules.h"

enum { VIEW_WIDTH = 96, MIDDLE = VIEW_WIDTH / 2, HORIZON = 32, DEPTH = SIGHT, LEAN = 4, FOOT = 24 };

enum { BUCKLER_Y = 42, GUARD_REACH = 38, CLAW_LIFT = 35, CLOSE_UP = 0, CLOSE_UP_Y = 12 };

/* Where each band begins, from the edge of the view. */
static ROM const uint8_t BAND_X[] = {0, 8, 26, 33, 37};
/* The front wall at each depth and then the side wall: its place in WALLS, and how it repeats. */
enum { SIDE_WALL = DEPTH };
static ROM const uint8_t WALL_X[] = {40, 72, 88, 0}, WALL_REPEAT[] = {31, 15, 7, 63};

static bool looks_solid(uint8_t place)
{
    return cell_at(place) <= FALSE_WALL;
}

/* Columns `from` to `to` of a wall, repeating it. With `mirror` set, they count from that column
 * leftwards. */
static void draw_wall(uint8_t mirror, uint8_t from, uint8_t to, uint8_t wall)
{
    const uint8_t page = page_top() / 8, lower = page & 4, repeat = WALL_REPEAT[wall];
    Sprite source =
        &WALLS[SPRITE_PIXELS + WALL_X[wall] + multiply(WALLS_WIDTH, lower ? 7 - page : page)];
    for (; from != to; from++) {
        const uint8_t x = mirror ? mirror - from : from;
        uint8_t bits = source[(wall == SIDE_WALL ? from : x) & repeat];
        if (lower) {
            bits = (uint8_t)(bits << 4 | bits >> 4);
            bits = (uint8_t)((bits & 0x33) << 2 | (uint8_t)(bits >> 2 & 0x33));
            bits = (uint8_t)((bits & 0x55) << 1 | (uint8_t)(bits >> 1 & 0x55));
        }
        page_columns[x] = bits;
    }
}

/* Half of the view. Returns the depth of the nearest thing, or 0.  */
static uint8_t draw_walls(uint8_t turn, uint8_t mirror)
{
    const uint8_t way = state.level.way;
    uint8_t place = state.level.place, cell = OPEN;
    for (uint8_t depth = 0;; depth++) {
        const uint8_t side = beyond(place, way + turn), from = BAND_X[depth],
                      to = BAND_X[depth + 1];
        if (looks_solid(side))
            draw_wall(mirror, from, to, SIDE_WALL);
        else if (depth < DEPTH && looks_solid(beyond(side, way)))
            draw_wall(mirror, from, to, depth);
        if (cell < OPEN)
            return depth;
        if (depth == DEPTH)
            return 0;
        place = beyond(place, way);
        cell = cell_at(place);
        if (cell <= FALSE_WALL) {
            draw_wall(mirror, to, MIDDLE, depth);
            return 0;
        }
    }
}

/* A half sprite and its reflection, shrunk by `depth` and standing on the floor, or its top at
 * twice the size for a CLOSE_UP. */
static void draw_thing(Sprite art, uint8_t middle, uint8_t depth)
{
    const bool repeats = art == ART_BARS;
    const uint8_t rows = repeats ? 2 * FOOT : art[SPRITE_ROWS], width = art[SPRITE_WIDTH];
    uint8_t y = page_top();
    const uint8_t step = depth ? 2 * depth : 1; /* in half columns */
    for (uint8_t bit = depth ? 1 : 3; bit; bit += bit, y++) {
        if (!depth && y % 2)
            continue; /* the row above drew this one too */
        const uint8_t row = depth ? (uint8_t)(multiply(y - HORIZON, depth) + rows - FOOT)
                                  : (uint8_t)(y - CLOSE_UP_Y) / 2;
        if (row >= rows)
            continue;
        const uint8_t mask = (uint8_t)(1 << row % 8);
        Sprite source = art + SPRITE_PIXELS + multiply(width, repeats ? 0 : row / 8);
        uint8_t *right = &page_columns[middle], *left = right;
        for (int8_t column = (int8_t)(2 * width - 1); column >= 0;
             column = (int8_t)(column - step)) {
            left--;
            if (source[(uint8_t)column / 2] & mask) {
                *left |= bit;
                *right |= bit;
            }
            right++;
        }
    }
}

static void draw_nearest_thing(uint8_t depth)
{
    static ROM const Sprite ART[] = {ART_DOOR,     ART_BARS,   ART_STAIRS, ART_LEVER,
                                     ART_CHEST,    ART_CHEST,  ART_CHEST,  ART_RAT,
                                     ART_SKELETON, ART_WRAITH, ART_OGRE,   ART_DEMON};
    const struct Level *level = &state.level;
    uint8_t place = place_ahead();
    for (uint8_t step = depth; step > 1; step--)
        place = beyond(place, level->way);
    const uint8_t cell = cell_at(place), top = page_top();
    if (cell < DOOR || cell >= OPEN)
        return;
    Sprite art = ART[cell - DOOR];
    if (cell == STAIRS && state.hero.floor == LAST_FLOOR)
        art = ART_FOUNTAIN;
    if (place == level->foe) {
        if (cell == MIMIC)
            art = ART_MIMIC;
        draw_rect(MIDDLE - level->foe_health / 2, 7, level->foe_health, 2);
    }
    if (cell > MIMIC && ticks() & 32)
        draw_shift(-2);
    if (level->hurting || level->foe_reels)
        draw_shift(4);
    draw_thing(art, (uint8_t)(MIDDLE + LEAN * stick_x(level->threat)), depth);
    draw_shift(page_top() - top);
}

/* A wall ahead fills the view, and hides which sides are open. */
OUT_OF_LINE static void draw_opening(uint8_t turn, uint8_t x)
{
    if (!looks_solid(beyond(state.level.place, state.level.way + turn)))
        draw_character(x, 0, '>' + EAST - turn);
}

/* What to do about whatever is within reach, or else what to look for. */
static void draw_advice(bool duelling)
{
    static ROM const char TREASURES[][8] = {" SWORD>", "SHIELD>", "  RING>", "AMULET>", "  GOLD>"};
    const struct Level *level = &state.level;
    const uint8_t cell = cell_at(place_ahead());
    ROM const char *advice = TEXT("FIND LEVER");
    uint8_t x = MIDDLE - 20;
    if (level->threat) {
        advice = level->threat == BUTTON_LEFT ? TEXT("<< GUARD") : TEXT("  GUARD >>");
    } else if (level->foe_reels) {
        advice = TEXT("2X STRIKE!");
        if (level->foe_reels == 1)
            advice += 2;
    } else if (duelling) {
        advice = TEXT("GUARD LATE");
    } else if (cell == CHEST || cell == MIMIC) {
        draw_label(MIDDLE - 32, 0, "<POTION");
        advice = TREASURES[chest_holds_gear() ? state.hero.gear : AMULET + 1];
        x = MIDDLE + 4;
    } else if ((cell >= STAIRS && cell <= KEY_CHEST) || (cell == DOOR && level->has_key)) {
        advice = TEXT("PRESS FIRE");
    } else if (cell <= FALSE_WALL) {
        advice = TEXT("   TURN");
        draw_opening(WEST, MIDDLE - 15);
        draw_opening(EAST, MIDDLE + 11);
    } else if (level->has_key) {
        advice = TEXT(" FIND EXIT");
    } else if (level->lever_pulled) {
        advice = TEXT(" FIND KEY");
    }
    draw_text(x, 0, advice);
}

static uint8_t beside(uint8_t side)
{
    return side & BUTTON_LEFT ? MIDDLE - GUARD_REACH : side ? MIDDLE + GUARD_REACH : MIDDLE;
}

static void draw_view(void)
{
    const struct Level *level = &state.level;
    const bool duelling = in_duel();
    uint8_t depth = CLOSE_UP;
    if (!duelling) { /* A duel is fought in the dark. */
        draw_walls(EAST, VIEW_WIDTH - 1);
        depth = draw_walls(WEST, 0);
    }
    draw_nearest_thing(depth);
    if (!page_top())
        draw_advice(duelling);
    /* The claw comes down on the guard. It is drawn only on some ticks. */
    if (level->threat) {
        const uint8_t lift = (uint8_t)(level->foe_wait - 1) | (CLAW_TICKS - 1);
        draw_sprite(CLAW, beside(level->threat) - CLAW_WIDTH / 2,
                    lift < CLAW_LIFT ? CLAW_LIFT - lift : 0, 0);
    }
    /* Without its bob, one step along a straight corridor would look like no step. */
    draw_sprite(BUCKLER, beside(level->guard) - BUCKLER_WIDTH / 2,
                level->guard                ? BUCKLER_Y
                : level->place & ~ROOM_BITS ? 56
                                            : 53,
                0);
    draw_ink(INK_INVERT);
    if (level->striking)
        draw_sprite(SLASH, MIDDLE - SLASH_WIDTH / 2, 24, level->foe_health & 1 ? FLIPPED : 0);
    if (level->hurting)
        draw_rect(0, 0, VIEW_WIDTH, SCREEN_HEIGHT);
}

#endif
