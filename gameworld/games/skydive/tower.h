/* The street between the towers. Each hazard is placed to be clear of a wandering lane as the diver
 * passes it, however it moves before that, so there is always a way down. */
#ifndef SKYDIVE_TOWER_H
#define SKYDIVE_TOWER_H

#include "gameworld/runtime/kit.h"

enum { DIVER_Y = 22, LEFT_MOST = 15, RIGHT_MOST = 112, WALL = 8 };
enum { FLOORS_SHOWN = 3, FLOOR_HEIGHT = 42, FIRST_BELOW = 56, BALLOON_DROP = FLOOR_HEIGHT / 2 };
enum { FLOORS_A_DISTRICT = 20, KINDS = 6, DISTRICTS = 2 * KINDS, QUIET_FLOORS = 2 };
enum { GENTLE_FLOORS = 12 }; /* at the top, only every other floor has a hazard */
enum { LANE_MARGIN = 10, LANE_STEP = 26, WIDEST_GAP = 22, BEAST_REACH = 12, BALLOON_STRAY = 41 };

/* The first three stand on ledges, and the others fly. */
enum { SPIKES, WIRES, FANS, BATS, WASPS, GARGOYLES, EMPTY, POOL_DECK };

typedef struct Floor {
    uint8_t kind, lane, gap;
    int8_t below; /* how far under the diver it is */
    int8_t side;  /* of the lane, on which its hazard is: -1 is left */
    bool both_sides;
    uint8_t balloon_x; /* 0 for none; it floats half a floor lower */
    bool balloon_is_heart;
} Floor;

typedef struct Tower {
    Floor floors[FLOORS_SHOWN];
    uint8_t district, floor, lane, next_floor, fallen;
} Tower;

static ROM const uint8_t KIND_OF_DISTRICT[KINDS] = {SPIKES, BATS, WIRES, WASPS, FANS, GARGOYLES};

static bool is_ledge(const Floor *floor)
{
    return floor->kind <= FANS;
}

/* The tip of a ledge, or the middle of a beast. A bat crosses the lane ahead of the diver, a
 * wasp weaves, and gargoyles close in from the walls. */
static uint8_t hazard_x(const Floor *floor, int8_t side)
{
    int8_t out = (int8_t)floor->gap;
    if (!is_ledge(floor))
        out += BEAST_REACH / 2;
    if (floor->kind == BATS)
        out = (int8_t)(out - floor->below * 3 / 4);
    else if (floor->kind == WASPS)
        out = (int8_t)(out + 8 - cosine((uint8_t)(floor->below * 6)) / 16);
    else if (floor->kind == GARGOYLES)
        out = (int8_t)(out + distance(floor->below, 0));
    return (uint8_t)(side < 0 ? floor->lane - out : floor->lane + out);
}

static uint8_t within_street(uint8_t x, int8_t step, uint8_t margin)
{
    const uint8_t moved = (uint8_t)(x + step);
    if ((uint8_t)(moved - LEFT_MOST - margin) <= RIGHT_MOST - LEFT_MOST - 2 * margin)
        return moved;
    return (uint8_t)(x - step);
}

/* Every other floor has a hazard that has been met before, or the second time through, any. They
 * then come from both sides. */
static void furnish(Floor *floor, const Tower *tower)
{
    const bool second_lap = tower->district >= KINDS;
    uint8_t district = tower->district % KINDS;
    if (tower->floor % 2 == 0)
        district = random_below(second_lap ? KINDS : district + 1);
    floor->kind = KIND_OF_DISTRICT[district];
    floor->both_sides =
        floor->kind == WIRES || floor->kind == GARGOYLES || (second_lap && floor->kind != BATS);
}

/* A hazard stands where the lane last was, so that falling straight never works for long. */
static void add_floor(Tower *tower)
{
    Floor *floor = &tower->floors[tower->next_floor];
    const uint8_t before = tower->lane,
                  stride = (uint8_t)(LANE_STEP + tower->district / 2 - random_below(8));
    tower->next_floor = (uint8_t)(tower->next_floor + 1) % FLOORS_SHOWN;
    tower->lane = within_street(before, (int8_t)(random_below(2) ? stride : -stride), LANE_MARGIN);
    *floor = (Floor){.kind = EMPTY,
                     .lane = tower->lane,
                     .gap = (uint8_t)(WIDEST_GAP - tower->district),
                     .below = (int8_t)(FIRST_BELOW - tower->fallen),
                     .side = before < tower->lane ? -1 : 1};
    if (++tower->floor > FLOORS_A_DISTRICT) {
        tower->floor = 1;
        tower->district++;
    }
    if (tower->district >= DISTRICTS) {
        if (tower->floor == QUIET_FLOORS + 1)
            floor->kind = POOL_DECK;
        return;
    }
    floor->balloon_x =
        within_street(tower->lane, (int8_t)(random_below(BALLOON_STRAY) - BALLOON_STRAY / 2), 2);
    floor->balloon_is_heart = tower->floor == 1 && tower->district % 4 == 3;
    const bool is_gentle = !tower->district && tower->floor < GENTLE_FLOORS;
    if (tower->floor > QUIET_FLOORS && (!is_gentle || tower->floor % 2))
        furnish(floor, tower);
}

static void fall(Tower *tower, uint8_t pixels)
{
    FOR_EACH(Floor, floor, tower->floors) {
        if (floor->below > INT8_MIN / 2)
            floor->below = (int8_t)(floor->below - pixels);
    }
    tower->fallen += pixels;
    if (tower->fallen >= FLOOR_HEIGHT) {
        tower->fallen -= FLOOR_HEIGHT;
        add_floor(tower);
    }
}

#endif
