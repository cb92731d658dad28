/* The state, the creatures' traits, and how a floor is made. */
#include "gameworld/runtime/kit.h"

#include "assets.h"

/* A cell is 16 * row + column. Walls lie all round the room, which starts at row 1, column 2, so
 * that no blow reaches cell 0. */
enum {
    COLUMNS = 8,
    ROWS = 4,
    STRIDE = 16,
    CELLS = (ROWS + 1) * STRIDE + COLUMNS + 3,
    FIRST_CELL = STRIDE + 2
};
enum { CELL_WIDTH = 16, CELL_HEIGHT = 14, ROOM_X = 1, ROOM_Y = 9 };
enum { BARE, DOOR, HEART, STAIRS, SPIKES, WALL, TERRAIN = 7, THREATENED = 0x40, STRUCK = 0x80 };
enum {
    FLOORS = 30,
    FLOORS_PER_DEPTH = 10,
    FIRST_RELIC_FLOOR = 3,
    FLOORS_PER_RELIC = 4,
    ACTORS = 6
};
enum { FIRST_HEARTS = 4, BOLTS = 2, OFFERS = 3 };

enum {
    KNIGHT,
    THIEF,
    WITCH,
    BOMB,
    GHOST,
    SLIME,
    GOBLIN,
    ARCHER,
    BOAR,
    IMP,
    BAT,
    OGRE,
    EYE,
    LICH,
    DRAGON
};
/* Each hero starts with the relic of the same number. */
enum { SHIELD, DAGGER, ORB, AXE, MAUL, FROST, PRISM, FANG, BOOTS, POWDER, SWORD, LIFE };
enum { HERO_TO_MOVE, AIMING, CHOOSING, FOES_STRIKE, FOES_MOVE, FALLEN };

typedef struct Actor {
    uint8_t at; /* 0 if there is nobody */
    uint8_t kind;
    int8_t health;
    uint8_t aim;  /* 0, or AIMED plus the way of the blow that comes after the hero's move */
    uint8_t rest; /* turns that it will miss */
    uint8_t x, y; /* where it is drawn, on the way to its cell */

    Timer flash;
} Actor;
enum { AIMED = 8 };

static struct State {
    /* Changes only at the stairs, so a resumed run starts its floor again. */
    struct Run {
        uint8_t floor, hero, hearts;
        uint8_t health; /* 0 if there is no run */
        bool relic_is_owed;
        uint8_t relics[2];
        SavedWord seed, score;
    } run;
    uint8_t pick; /* on the title: a hero, or RESUME */
    uint8_t phase, next, wish, choice, offers[OFFERS];
    uint8_t facing, bolts, goal, message;
    bool shielded, hero_is_covered;
    uint8_t depth, door, ray_end;
    uint8_t reserves; /* guards who wait for a place in the room */
    Timer wait;
    Actor actors[ACTORS];
    uint8_t cells[CELLS];
} state;

#define HERO (&state.actors[0])
#define KEEPER (&state.actors[1])
#define has(relic) (state.run.relics[(relic) / 8] & 1 << (relic) % 8)

/* Clockwise from the right. The even ones are the four that can be walked. */
static ROM const int8_t WAYS[] = {1,  STRIDE + 1,  STRIDE,  STRIDE - 1,
                                  -1, -STRIDE - 1, -STRIDE, -STRIDE + 1};

/* A blow is a set of rays: bit n is the one n eighths of a turn from the aim. */
enum { AHEAD = 0x01, FAN = 0x83, CROSS = 0x55, SALTIRE = 0xaa, AROUND = 0xff, BEHIND = 0x38 };
/* Each depth adds one to the health, and another to a keeper's. */
typedef struct Traits {
    uint8_t health, rays, reach, rest;
} Traits;
enum { SLOW = 2 }; /* a foe that rests this long after a blow hits twice as hard */
static ROM const Traits TRAITS[] = {
    {1, AROUND, 1, 2},  /* bomb */
    {0, AHEAD, 1, 0},   /* ghost */
    {1, AHEAD, 1, 0},   /* slime */
    {2, FAN, 1, 0},     /* goblin */
    {1, AHEAD, 8, 1},   /* archer */
    {3, AHEAD, 8, 2},   /* boar */
    {2, AROUND, 4, 2},  /* imp */
    {2, SALTIRE, 3, 0}, /* bat */
    {4, AROUND, 1, 2},  /* ogre */
    {2, CROSS, 8, 2},   /* eye */
    {3, AROUND, 6, 2},  /* lich */
    {6, FAN, 8, 2},     /* dragon */
};
#define traits_of(kind) (&TRAITS[(uint8_t)((kind)-BOMB)])

/* Who holds each floor's key. */
static ROM const uint8_t KEEPERS[FLOORS] = {
    SLIME, GOBLIN, ARCHER, GOBLIN, BOAR, ARCHER, IMP, BOAR, BAT,  DRAGON,
    OGRE,  BAT,    IMP,    EYE,    OGRE, ARCHER, EYE, LICH, BOAR, DRAGON,
    LICH,  BAT,    OGRE,   EYE,    IMP,  LICH,   BAT, EYE,  LICH, DRAGON};

/* Messages after these are the keepers', from SLIME on. */
enum { NO_NEWS, TAKE_STAIRS, SLAY_KEEPER, DODGE, AIM_BOLT, TRICK_KILL, SPIKES_TIP, KEEPER_TIPS };

static OUT_OF_LINE uint8_t terrain(uint8_t at)
{
    return state.cells[at] & TERRAIN;
}

static OUT_OF_LINE uint8_t beside(uint8_t at, uint8_t way)
{
    return (uint8_t)(at + WAYS[way % 8]);
}

/* Cell 0 gives a free slot. */
static OUT_OF_LINE Actor *actor_at(uint8_t at)
{
    FOR_EACH(Actor, actor, state.actors) {
        if (actor->at == at)
            return actor;
    }
    return 0;
}

static OUT_OF_LINE bool is_free(uint8_t at)
{
    return terrain(at) < SPIKES && !actor_at(at);
}

static OUT_OF_LINE uint8_t steps_from_hero(uint8_t at)
{
    return (uint8_t)(distance(at % STRIDE, HERO->at % STRIDE) +
                     distance(at / STRIDE, HERO->at / STRIDE));
}

static OUT_OF_LINE uint8_t x_of(uint8_t at)
{
    return (uint8_t)(at % STRIDE * CELL_WIDTH + ROOM_X - 2 * CELL_WIDTH);
}

static OUT_OF_LINE uint8_t y_of(uint8_t at)
{
    return (uint8_t)((uint8_t)(at / STRIDE * CELL_HEIGHT) + ROOM_Y - CELL_HEIGHT);
}

static OUT_OF_LINE void draw_from(Actor *actor, uint8_t at)
{
    actor->x = x_of(at);
    actor->y = y_of(at);
}

static OUT_OF_LINE Actor *spawn(uint8_t at, uint8_t kind)
{
    Actor *actor = actor_at(0);
    if (actor) {
        actor->at = at;
        actor->kind = kind;
        actor->health =
            (int8_t)(kind < BOMB ? state.run.health : traits_of(kind)->health + state.depth);
        actor->aim = actor->rest = actor->flash = 0;
        draw_from(actor, at);
    }
    return actor;
}

/* Even with everything in it, the room has bare cells this far from any hero. */
static OUT_OF_LINE uint8_t bare_cell(uint8_t least_steps)
{
    for (;;) {
        const uint8_t at = random_word() % 128;
        if (at < CELLS && !terrain(at) && !actor_at(at) && steps_from_hero(at) >= least_steps)
            return at;
    }
}

static uint8_t most_bolts(void)
{
    return has(ORB) ? 2 * BOLTS : BOLTS;
}

/* No two obstacles touch, even at a corner, so none can shut off a part of the room. */
static void place_obstacles(void)
{
    for (uint8_t left = 4; left; left--) {
        const uint8_t at = bare_cell(1);
        uint8_t way = 0;
        while (way < 8 && !(state.cells[beside(at, way)] & THREATENED))
            way++;
        if (way == 8)
            state.cells[at] = (left % 4 ? WALL : SPIKES) | THREATENED;
    }
}

/* Of a kind that a keeper has shown by now. */
static OUT_OF_LINE void call_guard(void)
{
    const uint8_t kind = KEEPERS[random_below(state.run.floor)];
    spawn(bare_cell(4), kind == DRAGON ? ARCHER : kind);
}

static void make_floor(void)
{
    for (uint8_t at = 0; at < CELLS; at++)
        state.cells[at] =
            (uint8_t)(at - STRIDE) < ROWS * STRIDE && (uint8_t)(at - FIRST_CELL) % STRIDE < COLUMNS
                ? BARE
                : WALL;
    FOR_EACH(Actor, actor, state.actors)
        actor->at = actor->flash = 0;
    spawn(FIRST_CELL + STRIDE, state.run.hero);
    place_obstacles();

    state.door = bare_cell(4);
    state.cells[state.door] = DOOR;

    const uint8_t floor = state.run.floor, keeper = KEEPERS[floor - 1];
    state.depth = (uint8_t)(floor - 1) / FLOORS_PER_DEPTH;
    spawn(bare_cell(6), keeper);
    KEEPER->health = (int8_t)(KEEPER->health + state.depth);
    call_guard();
    if (floor > 3)
        call_guard();
    state.reserves = floor / 5;
    if (floor % 4 == 3)
        spawn(bare_cell(2), BOMB);
    state.message = KEEPER_TIPS + keeper - SLIME;
    state.goal = SLAY_KEEPER;
    state.bolts = most_bolts();
    state.shielded = has(SHIELD);
}

/* Two relics that the hero lacks, and a heart. */
static void make_offers(void)
{
    uint8_t last = LIFE;
    for (uint8_t *offer = state.offers + OFFERS; offer != state.offers;) {
        *--offer = last;
        do
            last = random_below(LIFE);
        while (last == *offer || bit_test(state.run.relics, last));
    }
    state.choice = 0;
}
