/* The corridor ahead. It is drawn in upright bands, one for each cell of depth on either side, and
 * is dark behind the nearest thing, so nothing is drawn twice and nothing needs a mask. */
#ifndef DUNGEON_VIEW_H
#define DUNGEON_VIEW_H

#include "rules.h"

enum { VIEW_WIDTH = 96, MIDDLE = VIEW_WIDTH / 2, HORIZON = 32, DEPTH = 3, LEAN = 4, FOOT = 24 };

enum { GUARD_Y = 41, GUARD_REACH = 36, SWORD_X = 76, CLOSE_UP = 0, CLOSE_UP_Y = 12 };

/* Where each band begins, from the edge of the view. */
static ROM const uint8_t BAND_X[] = {0, 8, 26, 33, 37};
/* The front wall at each depth and then the side wall: its place in WALLS, and how it repeats. */
enum { SIDE_WALL = DEPTH };
static ROM const uint8_t WALL_X[] = {40, 56, 64, 0}, WALL_REPEAT[] = {15, 7, 7, 63};

static bool looks_solid(uint8_t place)
{
    return cell_at(place) == WALL;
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
        if (cell > OPEN)
            return depth;
        if (depth == DEPTH)
            return 0;
        place = beyond(place, way);
        cell = cell_at(place);
        if (cell == WALL) {
            draw_wall(mirror, to, MIDDLE, depth);
            return 0;
        }
    }
}

/* A half sprite and its reflection, shrunk by `depth` and standing on the floor, or its top at
 * twice the size for a CLOSE_UP. */
static void draw_thing(Sprite art, uint8_t middle, uint8_t depth)
{
    const uint8_t rows = art[SPRITE_ROWS], width = art[SPRITE_WIDTH];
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
        Sprite source = art + SPRITE_PIXELS + multiply(width, row / 8);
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
    static ROM const Sprite ART[] = {ART_DOOR,     ART_KEY,    ART_CHEST, ART_CHEST, ART_RAT,
                                     ART_SKELETON, ART_WRAITH, ART_OGRE,  ART_DEMON};
    const struct Level *level = &state.level;
    uint8_t place = place_ahead();
    for (uint8_t left = depth; left > 1; left--)
        place = beyond(place, level->way);
    const uint8_t cell = cell_at(place), top = page_top();
    if (cell <= OPEN)
        return;
    Sprite art = cell == MIMIC && place == level->foe ? ART_MIMIC : ART[cell - DOOR];
    if (level->foe_reels)
        draw_shift(level->striking > STRIKE_TICKS / 2 ? 8 : 4);
    draw_thing(art, (uint8_t)(MIDDLE + LEAN * stick_x(level->threat)), depth);
    draw_shift(page_top() - top);
}

/* What to do about whatever is within reach, or else what to look for. */
static void draw_advice(void)
{
    const struct Level *level = &state.level;
    if ((uint8_t)(cell_ahead() - CHEST) <= MIMIC - CHEST) {
        draw_label(MIDDLE - 30, 0, "< HEAL  SWORD >");
        return;
    }
    ROM const char *advice = TEXT("GET THE KEY");
    if (level->has_key)
        advice = cell_ahead() == DOOR ? TEXT("PRESS FIRE") : TEXT("TO THE DOOR");
    if (cell_ahead() == WALL)
        advice = TEXT("< TURN >");
    if (level->torch < LOW_TORCH && cell_ahead() != DOOR)
        advice = TEXT("TORCH LOW");
    draw_text(11, 0, advice);
    draw_score(65, 0, score());
}

static void draw_duel_advice(void)
{
    enum { BAR = 40 };
    const struct Level *level = &state.level;
    ROM const char *advice = TEXT("");
    if (level->foe_reels) {
        advice = level->foe_reels > 1 ? TEXT("PARRY! 2X") : TEXT(" FIRE!");
    } else if (level->threat) {
        advice = level->threat == BUTTON_LEFT    ? TEXT("<< GUARD")
                 : level->threat == BUTTON_RIGHT ? TEXT("GUARD >>")
                                                 : TEXT("GUARD UP");
    }
    draw_text(MIDDLE - 17, 0, advice);
    if (level->foe == place_ahead())
        draw_rect(MIDDLE - BAR / 2, 6, multiply(level->foe_health, BAR) / level->foe_vigour + 1, 2);
}

static uint8_t beside(uint8_t side)
{
    return (uint8_t)(MIDDLE + GUARD_REACH * stick_x(side));
}

/* They bob, or one step along a straight corridor would look like no step. */
static void draw_hands(const struct Level *level)
{
    const uint8_t bob = is_room(level->place) ? 0 : 3;
    uint8_t x = 22, y = 47 + bob;
    if (level->guard)
        x = beside(level->guard), y = GUARD_Y;
    if (level->striking > STRIKE_TICKS / 2) {
        draw_ink(INK_INVERT);
        draw_sprite(SLASH, MIDDLE - SLASH_WIDTH / 2, 24, 0);
        draw_ink(INK_LIGHT);
    } else {
        draw_sprite(BLADE, SWORD_X + 4, 32 + bob - state.hero.gear, 0);
        draw_sprite(HILT, SWORD_X, 50 + bob, 0);
    }
    draw_sprite(SHIELD, x - SHIELD_WIDTH, y, 0);
    draw_sprite(SHIELD, x, y, FLIPPED);
}

static OUT_OF_LINE void draw_view(void)
{
    const struct Level *level = &state.level;
    const bool duelling = in_duel();
    uint8_t depth = CLOSE_UP;
    if (!duelling) { /* A duel is fought in the dark. */
        draw_walls(EAST, VIEW_WIDTH - 1);
        depth = draw_walls(WEST, 0);
        if (level->torch < LOW_TORCH) {
            for (uint8_t *column = page_columns; column != page_columns + VIEW_WIDTH; column += 2)
                *column = 0;
        }
    }
    if (level->cheering) {
        const uint8_t radius = (uint8_t)(CHEER_TICKS + 7 - (level->cheering | 3));
        draw_burst(MIDDLE, HORIZON, radius);
        draw_panel(MIDDLE - 8, HORIZON - 5, 17, 11);
        draw_number(MIDDLE - 5, HORIZON - 2, level->prize, 3);
    } else {
        draw_nearest_thing(depth);
    }
    if (!page_top())
        duelling ? draw_duel_advice() : draw_advice();
    draw_hands(level);
    if (level->threat)
        draw_sprite(CLAW, beside(level->threat) - CLAW_WIDTH / 2, claw_y(), 0);
    draw_ink(INK_INVERT);
    if (level->hurting)
        draw_rect(0, 0, VIEW_WIDTH, SCREEN_HEIGHT);
}

#endif
