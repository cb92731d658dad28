/* The storms. Every rock is aimed to be clear of a wandering lane as it passes the ship, however it
 * moves before that, so there is always a way through. */
#ifndef METEORS_STORM_H
#define METEORS_STORM_H

#include "gameworld/runtime/kit.h"

enum { SHIP_X = 26, TOP = 14, BOTTOM = 56, MIDDLE = (TOP + BOTTOM) / 2 };
enum { ROCKS = 12, FIRST_AWAY = 114, LAST_AWAY = -36, SPLIT_AWAY = 52 };
enum { CLEARANCE = 15, STAR_ASIDE = 12, LANE_MARGIN = 3, LANE_STEP = 11 };
enum {
    STORMS = 12,
    KINDS = 5,
    VOLLEYS = 44,
    CALM_VOLLEYS = 3,
    SPARSE_VOLLEYS = 23,
    VOLLEY_GAP = 38
};

/* The storms after the first come in a shuffled order, and the last has something of each. */
enum { SHOWER, BOULDERS, COMETS, JELLIES, CANYON, STONES, THE_EYE };
enum { NOTHING, STONE, SHARD, JELLY, COMET, SPARE, HALF };

typedef struct Rock {
    uint8_t kind;
    int8_t away; /* how far ahead of the ship it is, in time: a comet's place is three times that */
    uint8_t passes; /* the row on which it passes the ship */
    int8_t side;    /* -1 above the lane, and 1 below */
    uint8_t y;      /* its row now, kept to spare each page the sum */
    bool has_star;  /* which hangs beside it, towards the lane */
} Rock;

typedef struct Storm {
    Rock rocks[ROCKS];
    uint8_t order[KINDS];
    uint8_t number, kind, volley, travelled, lane, next_rock;
    bool owes_star; /* to the first rock of a volley */
} Storm;

static int8_t rock_ahead(const Rock *rock)
{
    if (rock->kind != COMET)
        return rock->away;
    return (int8_t)(clamp(rock->away, -20, 40) * 3);
}

/* A boulder is two halves that fly along the lane, and then part to either side of it. */
static uint8_t rock_y(const Rock *rock)
{
    int8_t lean = 0;
    if (rock->kind == SHARD)
        lean = (int8_t)(-rock->away / 4);
    else if (rock->kind == JELLY)
        lean = (int8_t)(sine((uint8_t)(rock->away * 3)) / 16 * rock->side);
    else if (rock->kind == HALF)
        lean = scale(clamp(rock->away, -SPLIT_AWAY, SPLIT_AWAY), rock->side < 0 ? 38 : -38);
    return (uint8_t)(rock->passes + lean);
}

static uint8_t star_y(const Rock *rock)
{
    return (uint8_t)(rock->y + (rock->side < 0 ? STAR_ASIDE : -STAR_ASIDE));
}

static void add_rock(Storm *storm, uint8_t kind, int8_t side, uint8_t clearance)
{
    const uint8_t passes = (uint8_t)(storm->lane + side * clearance);
    if (kind != HALF && (uint8_t)(passes - (TOP - 6)) > BOTTOM - TOP + 12)
        return;
    storm->rocks[storm->next_rock] =
        (Rock){kind, FIRST_AWAY, passes, side, passes, storm->owes_star};
    storm->owes_star = false;
    storm->next_rock = (uint8_t)(storm->next_rock + 1) % ROCKS;
}

/* The lane turns back at the edges, so that no row stays safe. */
static void move_lane(Storm *storm)
{
    int8_t step = (int8_t)(LANE_STEP - random_below(LANE_STEP / 2));
    if (random_below(BOTTOM - TOP) < (uint8_t)(storm->lane - TOP))
        step = (int8_t)-step;
    nudge(&storm->lane, step, TOP + LANE_MARGIN, BOTTOM - LANE_MARGIN);
}

static void send_volley(Storm *storm)
{
    static ROM const uint8_t ROCK_OF[] = {SHARD, HALF, COMET, JELLY, STONE, STONE};
    const uint8_t kind = storm->kind == THE_EYE ? random_below(KINDS) : storm->kind;
    const uint8_t rock = ROCK_OF[kind];
    const bool tight = kind == CANYON || kind == BOULDERS;
    const int8_t open_side = storm->lane < MIDDLE ? 1 : -1;
    move_lane(storm);
    storm->owes_star = true;
    add_rock(storm, rock, open_side, tight ? CLEARANCE : CLEARANCE + random_below(6));
    if (tight || random_below(STORMS) < storm->number)
        add_rock(storm, rock, (int8_t)-open_side, CLEARANCE);
    if (kind == CANYON)
        add_rock(storm, rock, open_side, CLEARANCE + 15);
}

static void begin_storm(Storm *storm)
{
    const uint8_t place = (uint8_t)(storm->number + KINDS - 1) % KINDS;
    if (place == 0) {
        for (uint8_t i = 0; i < KINDS; i++) {
            const uint8_t other = random_below(i + 1);
            storm->order[i] = storm->order[other];
            storm->order[other] = i;
        }
    }
    storm->number++;
    storm->kind = storm->number == 1        ? STONES
                  : storm->number == STORMS ? THE_EYE
                                            : storm->order[place];
    storm->volley = storm->owes_star = 0;
}

/* Each storm opens with a calm, in which its name shows and every third brings a spare heart. True
 * when one begins. */
static bool blow(Storm *storm, uint8_t pixels)
{
    storm->travelled += pixels;
    if (storm->travelled < VOLLEY_GAP)
        return false;
    storm->travelled -= VOLLEY_GAP;
    if (++storm->volley == VOLLEYS) {
        begin_storm(storm);
        return true;
    }
    if (storm->number > STORMS)
        return false;
    /* A beginner meets the first rocks one at a time. */
    if (storm->number == 1 && storm->volley < SPARSE_VOLLEYS && storm->volley % 2)
        return false;
    if (storm->volley >= CALM_VOLLEYS)
        send_volley(storm);
    else if (storm->volley == 1 && storm->number % 3 == 0)
        add_rock(storm, SPARE, 0, 0);
    return false;
}

#endif
