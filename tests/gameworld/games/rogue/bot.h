/* Tries its next few moves on a copy of the room, with other luck, and takes the best. */
enum { WAIT = 4, FIRST_BOLT, MOVES = FIRST_BOLT + 4, LOOK_AHEAD = 2, THINKING_TICKS = 20 };
static const uint8_t STICK[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP, BUTTON_FIRE};

static void play_turn(int move)
{
    state.phase = move >= WAIT ? AIMING : HERO_TO_MOVE;
    hero_acts(STICK[move % FIRST_BOLT]);
    while (state.phase == FOES_STRIKE || state.phase == FOES_MOVE)
        foes_act();
}

/* Steps from `start` to each cell, round walls and spikes; 0 where there is no way. */
static void flood(uint8_t start, uint8_t steps[CELLS])
{
    uint8_t queue[CELLS] = {start};
    memset(steps, 0, CELLS);
    steps[start] = 1;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int way = 0; way < 8; way += 2) {
            const uint8_t to = beside(queue[head], way);
            if (!steps[to] && terrain(to) < SPIKES) {
                steps[to] = steps[queue[head]] + 1;
                queue[tail++] = to;
            }
        }
    }
}

static int worth(void)
{
    int value = 150 * HERO->health + 100 * state.shielded + 12 * state.bolts;
    value += state.goal == TAKE_STAIRS ? 60 : 0;
    uint8_t steps[CELLS];
    flood(HERO->at, steps);
    int nearest = 30;
    FOR_EACH(const Actor, foe, state.actors) {
        if (!foe->at || foe->kind <= BOMB)
            continue;
        value -= foe->kind == GHOST ? 10 : 50 + 25 * foe->health;
        if (foe->kind != GHOST && steps[foe->at] < nearest)
            nearest = steps[foe->at];
    }
    const bool hurt = HERO->health < state.run.hearts;
    for (int at = 0; at < CELLS; at++) {
        if (terrain(at) == HEART && hurt)
            return value - 3 * steps[at] - 30;
        if (terrain(at) == STAIRS && steps[at] < nearest)
            nearest = steps[at];
    }
    return value - 3 * nearest - (state.cells[HERO->at] & THREATENED ? 4 : 0);
}

/* Turns on this floor. It grows reckless, or it would dance with a wary foe for ever. */
static int impatience;

static int search(int turns, int *chosen) // NOLINT(misc-no-recursion)
{
    const struct State before = state;
    const Runtime outside = runtime;
    int best = -100000;
    for (int move = 0; move < (before.bolts ? MOVES : FIRST_BOLT); move++) {
        const uint8_t to = beside(HERO->at, 2 * (move % FIRST_BOLT));
        if (move != WAIT && terrain(to) >= (move < WAIT ? SPIKES : WALL) && !actor_at(to))
            continue;
        const bool leaves = move < WAIT && terrain(to) == STAIRS && !actor_at(to);
        int value = worth() + 10, unused;
        if (leaves) {
            value *= turns;
        } else {
            play_turn(move);
            value = HERO->health <= 0 ? -10000 : worth();
            if (turns > 1 && HERO->health > 0)
                value += search(turns - 1, &unused);
        }
        if (turns == LOOK_AHEAD)
            value += scramble((uint16_t)(outside.random + 977 * move)) %
                     (5 + (impatience > 60 ? impatience - 60 : 0));
        state = before;
        runtime = outside;
        if (value > best) {
            best = value;
            *chosen = move;
        }
    }
    return best;
}

static int best_move(void)
{
    const uint16_t luck = runtime.random;
    static int floor;
    int move = WAIT;
    impatience = floor == state.run.floor ? (impatience + 1) % 1000 : 0;
    floor = state.run.floor;
    runtime.random = (uint16_t)(luck * 31421U + 6927U * (unsigned)impatience) | 1;
    search(LOOK_AHEAD, &move);
    runtime.random = luck;
    return move;
}

static uint8_t pick_relic(void)
{
    static const uint8_t LIKING[] = {
        [SHIELD] = 9, [SWORD] = 9, [FANG] = 8,  [FROST] = 6,  [ORB] = 6,   [MAUL] = 7,
        [DAGGER] = 7, [AXE] = 5,   [PRISM] = 4, [POWDER] = 3, [BOOTS] = 2, [LIFE] = 5};
    int best = 0;
    for (int offer = 1; offer < OFFERS; offer++) {
        if (LIKING[state.offers[offer]] > LIKING[state.offers[best]])
            best = offer;
    }
    if (state.run.health <= 2)
        best = OFFERS - 1;
    return best == state.choice ? BUTTON_FIRE : best > state.choice ? BUTTON_DOWN : BUTTON_UP;
}

static uint8_t delve(void)
{
    static int move = -1, idle;
    if (runtime.held || state.phase >= FOES_STRIKE) {
        if (state.phase != AIMING)
            move = -1;
        idle = 0;
        return 0;
    }
    if (++idle < THINKING_TICKS)
        return 0;
    if (state.phase == CHOOSING)
        return pick_relic();
    if (move < 0)
        move = best_move();
    return state.phase != AIMING && move >= WAIT ? BUTTON_FIRE : STICK[move % FIRST_BOLT];
}
