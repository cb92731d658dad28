/* The muncher, the ghosts and the course of a game. */
#ifndef MUNCHER_RULES_H
#define MUNCHER_RULES_H

#include "maze.h"

enum { HOUND, TRAP, SLY, SHY, GHOSTS };
typedef enum Mood { HUNTING, EATEN, PENNED } Mood;
enum { SCENE_READY = SCENE_OWN, SCENE_FEASTING };
enum { NO_FOOD, DOT, BIG_DOT };
enum { FOOD_ROWS = ROWS - 2, FOOD_COLUMNS = COLUMNS - 2 };
enum { LIVES = 4, LEVELS_PER_LIFE = 4, FULL_SPEED_LEVEL = 5, LAST_LEVEL = 20 };
enum {
    DOT_POINTS = 1,
    PELLET_POINTS = 5,
    GHOST_POINTS = 20,
    FRUIT_POINTS = 10,
    VICTORY_POINTS = 3000
};
enum { READY_TICKS = 110, FEAST_TICKS = 24, DYING_TICKS = 95, CLEAR_TICKS = 95 };
/* Everyone moves on the same beat, a pixel at most, so that the ticks between need no drawing.
 * BEAT is in 256ths of a tick, and a ghost's pace in 128ths of the muncher's. */
enum { BEAT = 160, FULL_PACE = 128, SLOW_PACE = 64, FIRST_PACE = 96, PACE_PER_LEVEL = 8 };
/* A dash takes a step between beats, and each dot pays for one. */
enum { FULL_DASH = 52, GAUGE_Y = 29 };
enum { RELEASE_BEATS = 64, RECOVERY_BEATS = 60, FRUIT_BEATS = 250, FRUIT_EVERY = 32 };
enum { LONGEST_FRIGHT = 230, FRIGHT_PER_LEVEL = 11 }; /* in beats */
/* Of each 1,024 beats, the first are spent scattering. */
enum { CYCLE_BEATS = 1024, SCATTER_BEATS = 160 };
enum {
    SPRITE_OFFSET = 2,
    CORNER_CUT = 2,
    TOUCH = 4,
    TRAP_LEAD = 24,
    SLY_LEAD = 12,
    SHY_RANGE = 30
};

typedef struct Actor {
    Spot at;
    uint8_t way, effort;
    Mood mood;
    bool afraid;
    Timer wait;
} Actor;

static struct State {
    Actor muncher, ghosts[GHOSTS];
    uint8_t wish, way_before_push, chew, pulse, beat, level, maze, lives, dots, prize, dash;
    uint8_t first_level, furthest; /* levels skipped, and how many may be */
    uint16_t beats;
    Scene scene;
    bool turned;
    Timer fright, fruit, doubt;
    uint8_t food[FOOD_ROWS * FOOD_COLUMNS];
} state;

#define START ((Spot){MIDDLE_X, START_Y})
#define PORCH ((Spot){MIDDLE_X, PORCH_Y})
#define PEN ((Spot){MIDDLE_X, PEN_Y})

static Maze maze(void)
{
    return maze_picture(state.maze);
}

static uint8_t fright_beats(void)
{
    return (uint8_t)(LONGEST_FRIGHT - multiply(state.level, FRIGHT_PER_LEVEL));
}

static uint8_t fruit_kind(void)
{
    return state.level < FRUIT_FRAMES ? state.level - 1 : FRUIT_FRAMES - 1;
}

static void take_places(void)
{
    state.muncher.at = START;
    state.muncher.way = BUTTON_LEFT;
    Actor waiting = {
        .at = {MIDDLE_X - 2 * JUNCTION_PITCH, PEN_Y}, .way = BUTTON_LEFT, .mood = PENNED};
    FOR_EACH(Actor, ghost, state.ghosts) {
        *ghost = waiting;
        waiting.at.x += JUNCTION_PITCH;
        waiting.wait += RELEASE_BEATS;
    }
    state.ghosts[HOUND].at = PORCH;
    state.wish = state.fright = state.fruit = 0;
    state.beats = 0;
    state.dash = FULL_DASH;
    scene_show(&state.scene, SCENE_READY, READY_TICKS, OVERTURE);
}

static void lay_food(void)
{
    uint8_t *food = state.food;
    state.dots = 0;
    for (uint8_t row = 1; row != ROWS - 1; row++) {
        for (uint8_t column = 1; column != COLUMNS - 1; column++) {
            const uint8_t across = distance(column, MIDDLE_COLUMN);
            uint8_t kind = across == MIDDLE_COLUMN - 1 && row % 8 == 1 ? BIG_DOT : DOT;
            if (is_wall(maze(), column, row) || (row == PEN_Y / CELL && across < 3))
                kind = NO_FOOD;
            else
                state.dots++;
            *food++ = kind;
        }
    }
}

static void next_level(void)
{
    if (state.level == LAST_LEVEL) {
        score_add(VICTORY_POINTS);
        game_won();
        return;
    }
    if (state.level > state.furthest) {
        state.furthest = state.level;
        save_changed();
    }
    state.maze = state.level++ % MAZES_FRAMES;
    if (state.level % LEVELS_PER_LIFE == 0 && state.lives < LIVES)
        state.lives++;
    lay_food();
    take_places();
}

static void start(void)
{
    state.level = state.first_level;
    state.lives = LIVES;
    next_level();
    /* The player has just had the ready moment. */
    state.scene = (Scene){0};
}

static void reward(uint16_t points, Tune effect)
{
    score_add(points);
    sound_play(effect);
    redraw_rows(0, 1);
}

/* Its top row on the screen; the far half of the tunnel is above the maze. */
static uint8_t top_of(const Actor *actor)
{
    const uint8_t y = actor->at.y;
    return (y > ROWS * CELL ? y - LOOP_HEIGHT : y) - SPRITE_OFFSET;
}

static void redraw_actor(const Actor *actor)
{
    const uint8_t bulge = actor == &state.muncher;
    redraw_rows(top_of(actor) - bulge, GHOST_HEIGHT + 2 * bulge);
}

static void advance(Actor *actor)
{
    Spot spot = ahead(actor->at, actor->way, 1);
    if (spot.y >= LOOP_HEIGHT)
        spot.y = spot.y == LOOP_HEIGHT ? 0 : LOOP_HEIGHT - 1;
    redraw_actor(actor);
    actor->at = spot;
    redraw_actor(actor);
}

static void turn_ghosts_back(bool afraid)
{
    FOR_EACH(Actor, ghost, state.ghosts) {
        if (ghost->mood != EATEN)
            ghost->afraid |= afraid;
        if (ghost->mood == HUNTING)
            ghost->way = opposite(ghost->way);
    }
    redraw_all();
}

static void charge_dash(int8_t steps)
{
    nudge(&state.dash, steps, 0, FULL_DASH);
    redraw_rows(GAUGE_Y, 1);
}

static void eat(void)
{
    const Spot spot = state.muncher.at;
    if (state.fruit && gap(spot, START) <= TOUCH) {
        state.fruit = 0;
        redraw_all();
        reward(multiply(fruit_kind() + 1, FRUIT_POINTS), TREAT);
    }
    const uint8_t row = cell_of(spot.y) - 1;
    if (row >= FOOD_ROWS)
        return;
    uint8_t *food = &state.food[multiply(FOOD_COLUMNS, row) + cell_of(spot.x) - 1];
    const uint8_t kind = *food;
    if (!kind)
        return;
    *food = NO_FOOD;
    redraw_rows(spot.y - 4, 11);
    charge_dash(1);
    const uint8_t left = --state.dots;
    if (kind == BIG_DOT) {
        reward(PELLET_POINTS, GULP);
        state.fright = fright_beats();
        state.prize = GHOST_POINTS / 2;
        turn_ghosts_back(true);
        music_play(SIREN);
    } else {
        reward(DOT_POINTS, left % 2 ? MUNCH : CRUNCH);
    }
    if (!left) {
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, CLEARED);
    } else if (left == FRUIT_EVERY || left == 2 * FRUIT_EVERY) {
        state.fruit = FRUIT_BEATS;
        redraw_all();
    }
}

/* The last push is remembered until it can be obeyed, and a turn may cut the corner a little. */
static void steer(void)
{
    Actor *muncher = &state.muncher;
    const Spot junction = nearest_junction(muncher->at);
    const uint8_t way = muncher->way, off = gap(junction, muncher->at);
    const uint8_t open = state.wish & exits(maze(), junction);
    uint8_t turn = open & (way & SIDEWAYS ? UPRIGHT : SIDEWAYS);
    if (turn && off <= CORNER_CUT) {
        /* Once obeyed, a held diagonal must not pull the muncher back to this junction. */
        if (state.turned && open & way)
            return;
        state.turned = true;
        redraw_actor(muncher);
        muncher->at = junction;
    } else {
        if (off > CORNER_CUT)
            state.turned = false;
        turn = (off ? state.wish : open) & opposite(way);
    }
    if (turn) {
        muncher->way = turn;
        redraw_actor(muncher);
    }
}

static void move_muncher(void)
{
    Actor *muncher = &state.muncher;
    if (gap(nearest_junction(muncher->at), muncher->at) ||
        exits(maze(), muncher->at) & muncher->way) {
        advance(muncher);
        state.chew++;
    }
    eat();
}

static bool scattering(void)
{
    return state.beats % CYCLE_BEATS < SCATTER_BEATS;
}

static Spot target_of(uint8_t name)
{
    const Spot muncher = state.muncher.at;
    if (scattering() || (name == SHY && gap(state.ghosts[SHY].at, muncher) < SHY_RANGE))
        return (Spot){name % 2 ? NEAR_EDGE : RIGHT_EDGE, name < SLY ? NEAR_EDGE : BOTTOM_EDGE};
    if (name == TRAP)
        return ahead(muncher, state.muncher.way, TRAP_LEAD);
    if (name != SLY)
        return muncher;
    /* Beyond the muncher as seen from Hound, which makes a pincer. */
    Spot pivot = ahead(muncher, state.muncher.way, SLY_LEAD);
    const Spot hound = state.ghosts[HOUND].at;
    pivot.x = (uint8_t)(pivot.x + ((int8_t)(pivot.x - hound.x) >> 1));
    pivot.y = (uint8_t)(pivot.y + ((int8_t)(pivot.y - hound.y) >> 1));
    /* distance() takes the short way round, so the target must stay near the maze. */
    if (pivot.x > RIGHT_EDGE)
        pivot.x = muncher.x < MIDDLE_X ? NEAR_EDGE : RIGHT_EDGE;
    return pivot;
}

/* The open way that ends nearest the target, or farthest from the muncher if afraid. A ghost never
 * chooses to turn back. */
static void choose_way(Actor *ghost, uint8_t name)
{
    const Spot target = ghost->afraid ? state.muncher.at : target_of(name);
    const uint8_t open = exits(maze(), ghost->at) & ~opposite(ghost->way);
    uint16_t least = UINT16_MAX;
    FOR_EACH_WAY(way) {
        if (!(open & way))
            continue;
        const Spot next = ahead(ghost->at, way, CELL);
        const uint8_t across = distance(next.x, target.x), down = distance(next.y, target.y);
        uint16_t cost = multiply(across, across) + multiply(down, down);
        if (ghost->afraid)
            cost = ~cost;
        /* The dice break ties, so that no one route wins every time. */
        cost ^= random_word() % 16;
        if (cost <= least) {
            least = cost;
            ghost->way = way;
        }
    }
}

/* Straight through walls, across and then along. True on arrival. */
static bool float_to(Actor *ghost, Spot goal)
{
    if (ghost->at.x != goal.x)
        ghost->way = ghost->at.x < goal.x ? BUTTON_RIGHT : BUTTON_LEFT;
    else if (ghost->at.y != goal.y)
        ghost->way = ghost->at.y < goal.y ? BUTTON_DOWN : BUTTON_UP;
    else
        return true;
    advance(ghost);
    return false;
}

static uint8_t pace_of(const Actor *ghost)
{
    if (ghost->afraid || ghost->mood == PENNED || ghost->at.y < NEAR_EDGE ||
        ghost->at.y > BOTTOM_EDGE)
        return SLOW_PACE;
    if (state.level >= FULL_SPEED_LEVEL)
        return FULL_PACE;
    return (uint8_t)(FIRST_PACE + (state.level - 1) * PACE_PER_LEVEL);
}

static void move_ghost(Actor *ghost, uint8_t name)
{
    if (ghost->mood == EATEN) {
        if (float_to(ghost, PEN)) {
            ghost->mood = PENNED;
            ghost->wait = RECOVERY_BEATS;
            redraw_actor(ghost);
        }
        return;
    }
    if (ghost->wait) {
        ghost->wait--;
        return;
    }
    const uint8_t effort = ghost->effort + pace_of(ghost);
    ghost->effort = effort % FULL_PACE;
    if (effort < FULL_PACE || (ghost->mood == PENNED && !float_to(ghost, PORCH)))
        return;
    ghost->mood = HUNTING;
    if (!gap(nearest_junction(ghost->at), ghost->at))
        choose_way(ghost, name);
    advance(ghost);
}

static void meet(Actor *ghost)
{
    if (state.scene.kind || ghost->mood == EATEN || gap(ghost->at, state.muncher.at) > TOUCH)
        return;
    if (!ghost->afraid) {
        state.lives--;
        scene_show(&state.scene, SCENE_DYING, DYING_TICKS, WILT);
        return;
    }
    ghost->afraid = false;
    ghost->mood = EATEN;
    state.prize += state.prize;
    score_add(state.prize);
    scene_show(&state.scene, SCENE_FEASTING, FEAST_TICKS, GULP);
}

static void run_clocks(void)
{
    if (timer_expires(&state.fruit) || state.fright == fright_beats() / 2)
        redraw_all();
    if (timer_expires(&state.fright)) {
        FOR_EACH(Actor, ghost, state.ghosts)
            ghost->afraid = false;
        redraw_all();
    }
    if (state.fright)
        return;
    music_stop();
    const bool scattered = scattering();
    state.beats++;
    if (scattered != scattering())
        turn_ghosts_back(false);
}

static void update(void)
{
    redraw_none();
    /* The start of the pause gesture is no wish. */
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS)
        state.way_before_push = state.muncher.way;
    else if (news == PUSH_WAS_PAUSE)
        state.wish = state.way_before_push;
    if (held(BUTTON_STICK))
        state.wish = held(BUTTON_STICK);
    if (state.scene.kind) {
        scene_step(&state.scene, 8, state.lives, take_places, next_level);
        return;
    }
    steer();
    if (!pace_is_due(&state.beat, BEAT)) {
        if (held(BUTTON_FIRE) && state.dash) {
            charge_dash(-1);
            move_muncher();
        }
        return;
    }
    /* The pellets pulse and frightened ghosts blink. */
    if (++state.pulse % 8 == 0) {
        redraw_rows(NEAR_EDGE - 1, PELLET_HEIGHT);
        redraw_rows(BOTTOM_EDGE - 1, PELLET_HEIGHT);
        if (state.fright)
            redraw_all();
    }
    run_clocks();
    move_muncher();
    uint8_t name = 0;
    FOR_EACH(Actor, ghost, state.ghosts) {
        move_ghost(ghost, name++);
        meet(ghost);
    }
}

#endif
