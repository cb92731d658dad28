/* A floor of four by six rooms, and how it is dug. Rooms lie at even coordinates, with a passage or
 * a wall between each pair. The door is dug last, so it never stands in the way of the key. */
#ifndef DUNGEON_MAZE_H
#define DUNGEON_MAZE_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

/* A place is the row times 8, plus the column. The last column and the last rows are all wall. */
enum { SIDE = 8, PLACES = 128, ROOM_BITS = 0x76, ROOMS_END = 12 * SIDE, ENTRANCE = 10 * SIDE + 2 };
enum { NO_FOE = SIDE + 1 }; /* a place that is always wall */
enum { NORTH, EAST, SOUTH, WEST, WAY = 3 };
enum { LAST_FLOOR = 5 };

enum { WALL, OPEN, DOOR, KEY, CHEST, MIMIC, RAT, SKELETON, WRAITH, OGRE, DEMON };

typedef struct Hero {
    SavedWord seed, score;
    uint8_t floor, health;
    uint8_t gear; /* how often the sword has been lengthened */
} Hero;

static struct State {
    Hero saved, hero;
    bool start_afresh, has_fought;
    struct Level {
        uint8_t place, way, key_place, has_key, torch;
        uint8_t digger, dug, foe, foe_health, foe_vigour, swings;
        uint8_t threat, guard; /* BUTTON_LEFT, BUTTON_RIGHT, BUTTON_UP or 0 */
        bool parries;          /* the guard went up at the last moment */
        uint8_t foe_reels;     /* what blows count for, or 0 */
        uint16_t prize;        /* shown while `cheering` */
        Timer stride, arriving, striking, hurting, cheering, foe_wait;
        uint8_t cells[PLACES];
    } level;
} state;

static OUT_OF_LINE uint8_t beyond(uint8_t place, uint8_t way)
{
    static ROM const int8_t STEPS[] = {-SIDE, 1, SIDE, -1};
    return (uint8_t)(place + STEPS[way & WAY]) % PLACES;
}

static OUT_OF_LINE uint8_t cell_at(uint8_t place)
{
    return state.level.cells[place];
}

static OUT_OF_LINE void set_cell(uint8_t place, uint8_t cell)
{
    state.level.cells[place] = cell;
}

static bool is_room(uint8_t place)
{
    return !(place & ~ROOM_BITS);
}

/* Parts that each floor casts in its own way. */
enum { MINION = DEMON + 1, BRUTE, KEEPER, HOARD };
static ROM const uint8_t CAST[LAST_FLOOR + 1][4] = {
    {RAT, RAT, SKELETON, CHEST}, {RAT, SKELETON, WRAITH, CHEST},  {SKELETON, WRAITH, OGRE, MIMIC},
    {RAT, OGRE, WRAITH, MIMIC},  {WRAITH, SKELETON, OGRE, MIMIC}, {SKELETON, OGRE, DEMON, MIMIC},
};

/* The rooms in the order of digging. Each WALL then breaks one down, to give a choice of ways. */
static ROM const uint8_t PLAN[] = {CHEST, OPEN, MINION, OPEN,   OPEN, OPEN, BRUTE, OPEN,  OPEN,
                                   HOARD, OPEN, MINION, KEEPER, OPEN, OPEN, OPEN,  BRUTE, CHEST,
                                   OPEN,  OPEN, MINION, OPEN,   DOOR, WALL, WALL,  WALL};

static bool is_dug(void)
{
    return state.level.dug == LENGTH_OF(PLAN);
}

/* One try at the next step of the plan. */
static void dig(void)
{
    struct Level *level = &state.level;
    const uint16_t chance = random_word();
    const uint8_t way = level->dug ? (uint8_t)(chance >> 8) : NORTH;
    const uint8_t passage = beyond(level->digger, way), room = beyond(passage, way);
    uint8_t content = PLAN[level->dug];
    if (!cell_at(level->digger) || !is_room(room) || room >= ROOMS_END || cell_at(passage) ||
        !cell_at(room) == !content) {
        if (!(chance & 0x81))
            level->digger = chance & ROOM_BITS;
        return;
    }
    if (content == KEEPER)
        level->key_place = room;
    if (content >= MINION)
        content = CAST[state.hero.floor][content - MINION];
    level->dug++;
    level->digger = room;
    set_cell(passage, OPEN);
    if (content)
        set_cell(room, content);
}

static OUT_OF_LINE uint8_t place_ahead(void)
{
    return beyond(state.level.place, state.level.way);
}

static OUT_OF_LINE uint8_t cell_ahead(void)
{
    return cell_at(place_ahead());
}

#endif
