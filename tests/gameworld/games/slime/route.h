/* Finds a way through the stage by a best-first search of the real rules. */
#ifndef SLIME_ROUTE_H
#define SLIME_ROUTE_H

#include <string.h>

#include "tests/gameworld/harness/harness.h"

enum { STRIDE = 6, MOST_NODES = 60000, LONGEST_ROUTE = 400, SEEN_SLOTS = 1 << 18, COSTS = 4096 };

typedef struct Route {
    uint8_t buttons[LONGEST_ROUTE]; /* each for STRIDE ticks */
    int strides;
    bool clears;
} Route;

typedef struct Node {
    World world;
    int parent, next, depth;
    uint8_t buttons;
} Node;

static Node nodes[MOST_NODES];
static int first_costing[COSTS];
static uint8_t seen[SEEN_SLOTS / 8];
/* The things to touch, in order, and the steps from each cell to each of them. */
static int errands[3], errand_count, steps_to[3][CELLS];

static int cell_index(uint8_t x, uint8_t y)
{
    return (int)(cell_at(x, y < SCREEN_HEIGHT ? y : SCREEN_HEIGHT - 1) - state.world.cells);
}

static void flood(int *steps, int cell, int count)
{
    const uint8_t kind = state.world.cells[cell];
    if (steps[cell] <= count || kind == ICE || (kind >= ROCK && kind <= DEEP_GOO))
        return;
    steps[cell] = count;
    if (cell % COLUMNS)
        flood(steps, cell - 1, count + 1);
    if (cell % COLUMNS < COLUMNS - 1)
        flood(steps, cell + 1, count + 1);
    if (cell >= COLUMNS)
        flood(steps, cell - COLUMNS, count + 1);
    if (cell < CELLS - COLUMNS)
        flood(steps, cell + COLUMNS, count + 1);
}

static void add_errand(uint8_t kind)
{
    for (int i = 0; i < LENGTH_OF(state.world.things); i++) {
        const Thing *thing = &state.world.things[i];
        if (thing->kind != kind)
            continue;
        for (int cell = 0; cell < CELLS; cell++)
            steps_to[errand_count][cell] = 40;
        flood(steps_to[errand_count], cell_index(thing->x, thing->y), 0);
        errands[errand_count++] = i;
    }
}

/* Roughly, in strides. */
static int way_to_go(void)
{
    const World *world = &state.world;
    int from = cell_index(world->x.at, world->y.at), total = 0;
    for (int i = 0; i < errand_count; i++) {
        const Thing *thing = &world->things[errands[i]];
        if (thing->kind == KING) {
            total += 40 * world->king_health + world->king_rage / STRIDE +
                     (world->king_rage ? 0 : distance(world->x.at, thing->x) / 8);
        } else if (thing->kind) {
            total += 2 * steps_to[i][from] + 10;
            from = cell_index(thing->x, thing->y);
        }
    }
    return total;
}

static bool is_new(uint8_t buttons)
{
    const World *world = &state.world;
    uint32_t things = 0;
    FOR_EACH(const Thing, thing, world->things)
        things = things * 31 + thing->kind + !thing->away + (thing->x + thing->y) / 12;
    const uint8_t *on = memchr(world->cells, ON, CELLS);
    const int traits[] = {world->x.at / 3,
                          world->y.at / 3,
                          (world->y.speed + 128) / 32,
                          world->facing,
                          world->charge / STRIDE,
                          world->has_bubble,
                          world->king_health,
                          world->king_rage / 16,
                          buttons & BUTTON_FIRE,
                          !world->wall_grace,
                          on ? (int)(on - world->cells) : 0};
    uint32_t hash = things;
    for (int i = 0; i < LENGTH_OF(traits); i++)
        hash = (hash ^ hash >> 15 ^ (uint32_t)traits[i]) * 2654435761U;
    hash >>= 14;
    const bool was_seen = seen[hash / 8] >> hash % 8 & 1;
    seen[hash / 8] |= (uint8_t)(1 << hash % 8);
    return !was_seen;
}

/* The rules alone, without the runtime. The stick rests a tick as it changes sides. */
static uint8_t stride_tick(uint8_t buttons, uint8_t before)
{
    const uint8_t both = BUTTON_LEFT | BUTTON_RIGHT;
    return ((buttons | before) & both) == both ? buttons & ~both : buttons;
}

static void try_ticks(uint8_t buttons, int count)
{
    for (; count && !state.world.scene.kind; count--) {
        const uint8_t now = stride_tick(buttons, runtime.held);
        runtime.pressed = now & ~runtime.held;
        runtime.held = now;
        play_tick();
    }
}

static Route route_to(int node, bool clears)
{
    Route route = {.strides = nodes[node].depth, .clears = clears};
    for (; node; node = nodes[node].parent)
        route.buttons[nodes[node].depth - 1] = nodes[node].buttons;
    return route;
}

static int search(bool wants_coin, int most_nodes, bool *clears)
{
    static const uint8_t MOVES[] = {0,
                                    BUTTON_LEFT,
                                    BUTTON_RIGHT,
                                    BUTTON_LEFT | BUTTON_FIRE,
                                    BUTTON_RIGHT | BUTTON_FIRE,
                                    BUTTON_FIRE,
                                    BUTTON_DOWN};
    int count = 1, cheapest = 0, refuge = 0;
    for (int from = 0; cheapest < COSTS && count + LENGTH_OF(MOVES) < most_nodes;) {
        FOR_EACH(const uint8_t, move, MOVES) {
            if (*move == BUTTON_DOWN && !nodes[from].world.floor)
                continue;
            state.world = nodes[from].world;
            runtime.held = nodes[from].buttons;
            try_ticks(*move, STRIDE);
            const uint8_t scene = state.world.scene.kind;
            *clears = scene == SCENE_CLEAR && (state.world.medals || !wants_coin);
            const int depth = nodes[from].depth + 1;
            if (!*clears && (scene || depth == LONGEST_ROUTE || !is_new(*move)))
                continue;
            const int cost = *clears ? 0 : depth + 2 * way_to_go();
            nodes[count] = (Node){state.world, from, first_costing[cost], depth, *move};
            if (*clears)
                return count;
            if (depth > nodes[refuge].depth)
                refuge = count;
            first_costing[cost] = count++;
            if (cost < cheapest)
                cheapest = cost;
        }
        while (cheapest < COSTS && !first_costing[cheapest])
            cheapest++;
        if (cheapest < COSTS) {
            from = first_costing[cheapest];
            first_costing[cheapest] = nodes[from].next;
        }
    }
    return refuge;
}

/* Failing a way through, the route that lives longest. */
static Route find_route(bool wants_coin, int most_nodes)
{
    Snapshot now;
    snapshot_take(&now);
    memset(seen, 0, sizeof seen);
    memset(first_costing, 0, sizeof first_costing);
    errand_count = 0;
    if (wants_coin)
        add_errand(COIN);
    add_errand(KEY);
    add_errand(FLAG);
    add_errand(KING);
    nodes[0] = (Node){.world = state.world, .buttons = runtime.held};
    bool clears = false;
    const int last = search(wants_coin, most_nodes, &clears);
    snapshot_restore(&now);
    return route_to(last, clears);
}

#endif
