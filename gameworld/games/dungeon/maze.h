/* A floor of 16 by 16 cells, and how it is dug. Rooms lie at even coordinates, with a passage or a
 * wall between each pair. Everything that locks guards a dead end, and no key lies behind its own
 * lock, so every floor can be finished. */
#ifndef DUNGEON_MAZE_H
#define DUNGEON_MAZE_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* A place is a byte: the row times 16, plus the column. */
enum { SIDE = 16, PLACES = SIDE * SIDE, ROOM_BITS = 0xee, ENTRANCE = 0, LAST_FLOOR = 3 };
enum { NO_FOE = 0x11 }; /* a place that is always wall */
enum { NORTH, EAST, SOUTH, WEST, WAY = 3 };
enum { SWORD, SHIELD, RING, AMULET, KEY, HEART };
enum { FIRST_FLOOR_ROOMS = 9, ROOMS_PER_FLOOR = 3 };

/* In order: what looks like a wall, what stands in the way, and what can be walked on. */
enum {
    WALL,
    SLAB,
    FALSE_WALL,
    DOOR,
    BARS,
    STAIRS,
    LEVER,
    KEY_CHEST,
    CHEST,
    MIMIC,
    RAT,
    SKELETON,
    WRAITH,
    OGRE,
    DEMON,
    OPEN,
};

typedef struct Hero {
    SavedWord seed, score;
    uint8_t floor, health;
    uint8_t gear; /* how many items, from the sword onwards */
} Hero;

static struct State {
    Hero saved, hero;
    bool start_afresh;
    struct Level {
        uint8_t place, way, has_key, lever_pulled;
        uint8_t digger, dug, alcoves_left, foe, foe_health, swings;
        uint8_t threat, guard; /* BUTTON_LEFT, BUTTON_RIGHT or 0 */
        bool parries;          /* the guard went up at the last moment */
        uint8_t foe_reels;     /* what blows count for, or 0 */
        Timer stride, arriving, striking, hurting, foe_wait, haste_points;
        uint8_t cells[PLACES / 2], visited[PLACES / 8];
    } level;
} state;

static uint8_t beyond(uint8_t place, uint8_t way)
{
    if (!(way & EAST))
        return way & SOUTH ? place + SIDE : place - SIDE;
    const uint8_t column = way & SOUTH ? place - 1 : place + 1;
    return (place & (uint8_t)-SIDE) | column % SIDE;
}

static uint8_t cell_at(uint8_t place)
{
    uint8_t cell = state.level.cells[place / 2];
    if (place & 1)
        cell >>= 4;
    cell &= 15;
    if ((state.level.lever_pulled && (cell == SLAB || cell == BARS)) ||
        (cell == FALSE_WALL && state.hero.gear > AMULET))
        return OPEN;
    return cell;
}

static void set_cell(uint8_t place, uint8_t cell)
{
    uint8_t *pair = &state.level.cells[place / 2];
    *pair = place & 1 ? (*pair & 0x0f) | (uint8_t)(cell << 4) : (*pair & 0xf0) | cell;
}

/* The passage and the room behind it, dug from last to first. */
static ROM const uint8_t ALCOVES[][2] = {
    {DOOR, STAIRS}, {BARS, KEY_CHEST},   {SKELETON, LEVER}, {SLAB, CHEST},
    {RAT, CHEST},   {FALSE_WALL, CHEST}, {OPEN, MIMIC},     {WRAITH, CHEST},
};
enum { LEVER_ALCOVE = 2, FIRST_FLOOR_ALCOVES = 6 };

/* Every second passage holds a monster. */
static uint8_t corridor_passage(uint8_t dug)
{
    static ROM const uint8_t HAZARDS[] = {RAT,    RAT,  SKELETON, RAT, SKELETON,
                                          WRAITH, OGRE, WRAITH,   OGRE};
    return dug % 2 ? OPEN : HAZARDS[dug / 2];
}

/* One try at adding a room: first a chest before the entrance, then corridors, then alcoves. */
static void dig(void)
{
    struct Level *level = &state.level;
    const uint8_t way = (random_word() >> 8) & WAY;
    const uint8_t passage = beyond(level->digger, way), room = beyond(passage, way);
    if (cell_at(level->digger) != OPEN || cell_at(room) != WALL) {
        level->digger = (uint8_t)random_word() & ROOM_BITS;
        return;
    }
    uint8_t guard = OPEN, content = OPEN;
    if (!level->dug) {
        level->way = way;
        content = CHEST;
    } else if (level->dug < (uint8_t)(FIRST_FLOOR_ROOMS + state.hero.floor * ROOMS_PER_FLOOR)) {
        guard = corridor_passage(level->dug);
    } else {
        const uint8_t alcove = --level->alcoves_left;
        guard = ALCOVES[alcove][0];
        content = ALCOVES[alcove][1];
        if (alcove == LEVER_ALCOVE && state.hero.floor == LAST_FLOOR)
            guard = DEMON;
    }
    level->dug++;
    level->digger = room;
    set_cell(passage, guard);
    set_cell(room, content);
}

#endif
