/* The rabbit and the spooks. They move in beats, of two ticks each. */
#ifndef GAMEWORLD_GAMES_HOP_MAZE_RULES_H
#define GAMEWORLD_GAMES_HOP_MAZE_RULES_H

#include "maze.h"

enum { LIVES = 3, MOST_LIVES = 4, MOST_HOPS = 3, PEAS_A_HOP = 8, LONGEST_CHAIN = 5 };
/* A maze has more peas than a supper, so that nobody has to hunt for the last. */
enum { SUPPER = 52, BOLT_CRUMBS = 18, CHERRY_CRUMBS = 34 };
enum { AIR_BEATS = 22, DAZED_BEATS = 30, CHAIN_BEATS = 150, FRIGHT_BEATS = 160, HASTE_BEATS = 180 };
enum {
    PEA_POINTS = 5,
    CHAIN_POINTS = 50,
    CHERRY_POINTS = 200,
    MAZE_POINTS = 250,
    WIN_POINTS = 10000
};
enum {
    MIDDLE = 56,
    FAR_AWAY = 200,
    LATE_STEPS = 2,
    TOUCH = 9,
    DYING_TICKS = 50,
    CLEAR_TICKS = 130
};
/* A hedge can be crossed with this much of a hop still to come. */
enum { VAULT_BEATS = 7 };
enum { NOBODY = 0xff, CHEER_BEATS = 16 };

/* Who haunts the mazes: each from its first on, until another takes its place. */
static ROM const struct Part {
    uint8_t spook, kind, first_maze;
} CAST[] = {{0, GHOST, 0},  {1, GHOST, 0}, {2, GHOST, 0}, {3, IMP, 3},   {4, TOAD, 4},
            {5, WRAITH, 6}, {0, IMP, 7},   {1, TOAD, 8},  {2, WRAITH, 9}};

/* From -8 to 7. */
static OUT_OF_LINE int8_t columns_to(uint8_t cell, uint8_t from)
{
    return (int8_t)((uint8_t)(cell / ROWS - from / ROWS + COLUMNS / 2) % COLUMNS - COLUMNS / 2);
}

static OUT_OF_LINE void locate(Actor *actor)
{
    const int8_t columns = columns_to(actor->cell, state.rabbit.cell);
    const uint8_t step = actor->step;
    Spot spot = {(uint8_t)(state.scroll + multiply(columns, CELL_WIDTH)),
                 (uint8_t)multiply(actor->cell % ROWS, CELL_DEPTH)};
    spot =
        ahead(spot, actor->way, (uint8_t)(step + (actor->way & SIDEWAYS ? step : (step + 1) / 3)));
    if (distance(columns, 0) > 5)
        spot.x = FAR_AWAY;
    actor->spot = spot;
}

static OUT_OF_LINE void follow_rabbit(void)
{
    state.scroll = MIDDLE;
    locate(&state.rabbit);
    state.scroll = (uint8_t)(2 * MIDDLE - state.rabbit.spot.x);
    state.rabbit.spot.x = MIDDLE;
}

/* To the far side of the ring, in a column that never has a pit. */
static OUT_OF_LINE void banish(Actor *spook, uint8_t beats)
{
    spook->cell = (uint8_t)(((state.rabbit.cell + CELLS / 2) | ROWS) % CELLS);
    spook->step = spook->way = 0;
    spook->scared = false;
    spook->dazed = beats;
    spook->spot.x = FAR_AWAY;
}

static void revive(void)
{
    state.rabbit = (Actor){.cell = BURROW};
    state.wanted = state.air = state.fright = state.haste = state.chain = 0;
    state.cheer = 0;
    state.sprung = false;
    state.hops = MOST_HOPS;
    follow_rabbit();

    uint8_t wait = 1;
    FOR_EACH(Actor, spook, state.spooks) {
        spook->kind = NOBODY;
        banish(spook, wait);
        wait += 20;
    }
    FOR_EACH(ROM const struct Part, part, CAST) {
        if (state.maze >= part->first_maze)
            state.spooks[part->spook].kind = part->kind;
    }
}

static void begin_maze(void)
{
    build_maze();
    state.crumbs = 0;
    revive();
}

static void start(void)
{
    state.scene.kind = SCENE_NONE;
    state.lives = LIVES;
    state.maze = state.first_maze;
    begin_maze();
}

static void next_maze(void)
{
    if (state.maze == MAZES - 1) {
        score_add(WIN_POINTS);
        game_won();
        return;
    }
    if (++state.maze > state.furthest) {
        state.furthest = state.maze;
        save_changed();
    }
    if (state.maze % 4 == 0 && state.lives < MOST_LIVES)
        state.lives++;
    begin_maze();
}

static OUT_OF_LINE void die(void)
{
    if (state.scene.kind)
        return;
    state.lives--;
    scene_show(&state.scene, SCENE_DYING, DYING_TICKS, CAUGHT);
}

/* True as it reaches the next cell. */
static OUT_OF_LINE bool advance(Actor *actor)
{
    if (++actor->step < CELL_STEPS)
        return false;
    actor->step = 0;
    actor->cell = beyond(actor->cell, actor->way);
    return true;
}

/* Twice in each maze a treat turns up, two cells ahead. */
static void eat_food(void)
{
    const uint8_t crumbs = ++state.crumbs;
    score_add(PEA_POINTS);
    if (crumbs % PEAS_A_HOP == 0 && state.hops < MOST_HOPS)
        state.hops++;
    sound_note(NOTE_C7 + crumbs % PEAS_A_HOP, 2);
    Cell *treat = cell_at((uint8_t)(state.rabbit.cell + (state.facing ? -2 : 2) * ROWS));
    if ((crumbs == BOLT_CRUMBS || crumbs == CHERRY_CRUMBS) && treat->thing <= PEA)
        treat->thing = crumbs == BOLT_CRUMBS ? BOLT : CHERRIES;
    if (crumbs == SUPPER) {
        score_add(MAZE_POINTS);
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, FANFARE);
    }
}

static OUT_OF_LINE void award(uint8_t fifties)
{
    state.cheer = CHEER_BEATS;
    state.cheer_fifties = fifties;
    score_add(multiply(CHAIN_POINTS, fifties));
}

static void tread(Cell *cell)
{
    const uint8_t thing = cell->thing;
    if (thing == PIT) {
        die();
    } else if (thing == SPRINGBOARD) {
        state.air = AIR_BEATS - 3;
        state.sprung = true;
        sound_play(SPRING);
    } else if (thing) {
        cell->thing = NOTHING;
        if (thing == CARROT) {
            state.fright = (uint8_t)(FRIGHT_BEATS - 10 * state.maze);
            FOR_EACH(Actor, spook, state.spooks)
                spook->scared = true;
        } else if (thing == BOLT) {
            state.haste = HASTE_BEATS;
        } else if (thing == CHERRIES) {
            award(CHERRY_POINTS / CHAIN_POINTS);
            state.hops = MOST_HOPS;
        }
        if (thing != PEA)
            sound_play(CRUNCH);
        if (thing <= CARROT)
            eat_food();
    }
}

/* A turn is remembered until it can be made, and is still made when asked for a little late. */
static OUT_OF_LINE void move_rabbit(void)
{
    Actor *rabbit = IN_REGISTER(&state.rabbit);
    const uint8_t wanted = state.wanted;
    const uint8_t exits =
        state.air >= VAULT_BEATS ? ways_within(rabbit->cell) : cell_at(rabbit->cell)->exits;
    if (rabbit->step && wanted == opposite(rabbit->way)) {
        rabbit->cell = beyond(rabbit->cell, rabbit->way);
        rabbit->step = CELL_STEPS - rabbit->step;
        rabbit->way = wanted;
    } else if (rabbit->step <= LATE_STEPS && wanted & exits && wanted != rabbit->way) {
        rabbit->step = 0;
        rabbit->way = wanted;
    }
    if (rabbit->way & SIDEWAYS)
        state.facing = rabbit->way & BUTTON_LEFT ? FLIPPED : 0;
    if (rabbit->step || rabbit->way & exits)
        advance(rabbit);
    if (!rabbit->step && !state.air)
        tread(cell_at(rabbit->cell));
}

/* The open way that leads nearest to the rabbit, or for an imp to where it is going, give or take
 * a whim. A spook turns back only if it must. */
static uint8_t choose_way(const Actor *spook)
{
    uint8_t prey = state.rabbit.cell, best = opposite(spook->way), least = 0xff;
    if (spook->kind == IMP)
        prey = beyond(beyond(prey, state.rabbit.way), state.rabbit.way);
    const uint8_t exits = spook->kind == WRAITH ? BUTTON_STICK : cell_at(spook->cell)->exits;
    FOR_EACH_WAY(way) {
        if (!(exits & way) || opposite(way) == spook->way || !leads_to_floor(spook->cell, way))
            continue;
        const uint8_t next = beyond(spook->cell, way);
        uint8_t cost = distance(columns_to(next, prey), 0) + distance(next % ROWS, prey % ROWS);
        if (spook->scared)
            cost = 16 - cost;
        cost += random_below(4);
        if (cost < least) {
            least = cost;
            best = way;
        }
    }
    return best;
}

static OUT_OF_LINE void extend_chain(void)
{
    if (state.chain < LONGEST_CHAIN)
        state.chain++;
    state.chain_left = CHAIN_BEATS;
    award(state.chain);
    sound_note(NOTE_C7 + 3 * state.chain, 10);
}

static void haunt(Actor *spook)
{
    if (!state.fright)
        spook->scared = false;
    uint8_t pace = (uint8_t)(165 + 10 * state.maze);
    if (spook->scared || spook->kind == WRAITH)
        pace /= 2;
    if (spook->dazed) {
        spook->dazed--;
    } else if (pace_is_due(&spook->carry, pace)) {
        if (!spook->step)
            spook->way = choose_way(spook);
        advance(spook);
    }
    locate(spook);
    if (spook->dazed || gap(spook->spot, state.rabbit.spot) >= TOUCH || state.sprung)
        return;
    if (state.air && (spook->kind != TOAD || spook->scared)) {
        spook->dazed = DAZED_BEATS;
        extend_chain();
    } else if (spook->scared) {
        banish(spook, 2 * DAZED_BEATS);
        extend_chain();
    } else {
        die();
    }
}

static void beat(void)
{
    state.clock++;
    timer_expires(&state.fright);
    timer_expires(&state.haste);
    timer_expires(&state.cheer);
    if (timer_expires(&state.chain_left))
        state.chain = 0;
    if (timer_expires(&state.air))
        state.sprung = false;
    move_rabbit();
    if (state.haste % 2 && !state.scene.kind)
        move_rabbit();
    follow_rabbit();
    FOR_EACH(Actor, spook, state.spooks) {
        if (spook->kind != NOBODY)
            haunt(spook);
    }
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, revive, next_maze);
        return;
    }
    FOR_EACH_WAY(way) {
        if (pressed(way) || held(BUTTON_STICK) == way)
            state.wanted = way;
    }
    if (pressed(BUTTON_FIRE) && !state.air) {
        if (state.hops) {
            state.hops--;
            state.air = AIR_BEATS;
            sound_play(BOING);
            redraw_all();
        } else {
            sound_note(NOTE_C6, 4);
        }
    }
    if (ticks() % 2) {
        /* The status line changes only with the score, or when a hop reaches it. */
        const uint16_t before = score();
        const uint8_t air = state.air;
        beat();
        redraw_rows(BACK_Y, SCREEN_HEIGHT - BACK_Y);
        if (air | state.air || score() != before)
            redraw_all();
    }
}

#endif
