/* The snake, its food and the creatures of the garden. */
#ifndef SNAKE_RULES_H
#define SNAKE_RULES_H

#include "garden.h"

/* On a free cell, and if it can be, away from the edges, the head and the apple. */
static void bring(Thing *thing, uint8_t kind)
{
    if (thing->kind)
        return;
    Place place;
    uint8_t room = 2 * ELBOW_ROOM;
    do {
        place.x = random_word() % COLUMNS;
        place.y = random_below(ROWS);
        timer_expires(&room);
    } while (*cell_at(place) || thing_at(place) ||
             (room && (is_at_edge(place) || gap(place, state.head) <= room / 2 ||
                       gap(place, state.apple.at) <= room / 2)));
    thing->kind = kind;
    thing->at = place;
    thing->lag = 0;
    redraw_all();
}

/* Each apple also brings back whoever is missing. */
static void serve(void)
{
    if (state.meals < MOST_MEALS)
        bring(&state.apple, APPLE);
    for (uint8_t slot = 0; slot != CASTS_WIDTH; slot++)
        bring(&state.creatures[slot], map_cell(CASTS, slot, state.garden));
}

/* After a death the snake is short again, but keeps the meals that it has had. */
static void take_places(void)
{
    for (uint8_t y = 0; y != ROWS; y++) {
        uint8_t *cells = state.cells[y];
        const uint8_t row =
            (uint8_t)(state.garden * GARDENS_HEIGHT + (y < GARDENS_HEIGHT ? y : ROWS - 1 - y));
        for (uint8_t x = 0; x != GARDENS_WIDTH; x++)
            cells[x] = cells[COLUMNS - 1 - x] = map_cell(GARDENS, x, row) ? WALL : 0;
    }
    for (uint8_t x = 1; x <= FIRST_LENGTH; x++)
        state.cells[ROWS / 2][x] = BODY;
    state.head = (Place){FIRST_LENGTH, ROWS / 2};
    state.tail = (Place){1, ROWS / 2};
    FOR_EACH(Thing, thing, state.things)
        thing->kind = ABSENT;
    state.way = state.progress = state.turn_count = state.hot = state.grace = state.doubt =
        state.news = 0;
    state.fed = WELL_FED;
    state.growing = false;
    state.to_grow = 0;
    serve();
    scene_show(&state.scene, SCENE_READY, SCENE_TICKS, GULP);
}

static void enter_garden(void)
{
    state.meals = 0;
    state.fox_lives = state.garden % GARDENS_PER_FOX == GARDENS_PER_FOX - 1 ? FOX_LIVES : 0;
    take_places();
}

static void next_garden(void)
{
    if (state.garden == GARDENS_LEVELS - 1) {
        score_add(VICTORY_POINTS);
        game_won();
        return;
    }
    if (++state.garden > state.furthest) {
        state.furthest = state.garden;
        save_changed();
    }
    enter_garden();
}

static void start(void)
{
    state.garden = state.first_garden;
    state.streak = 1;
    state.lives = LIVES;
    enter_garden();
    state.scene.kind = SCENE_NONE;
}

static void die(void)
{
    state.lives--;
    state.streak = 1;
    scene_show(&state.scene, SCENE_DYING, SCENE_TICKS, BITE);
}

/* The way that the snake will be going once its given turns are made. */
static uint8_t last_way(void)
{
    return state.turn_count ? state.turns[state.turn_count - 1] : state.way;
}

static uint8_t next_way(void)
{
    return state.turn_count ? state.turns[0] : state.way;
}

static void steer(void)
{
    static ROM const uint8_t BUTTONS[] = {BUTTON_RIGHT, BUTTON_DOWN, BUTTON_LEFT, BUTTON_UP};
    if (state.grace && pressed(BUTTON_STICK)) {
        state.turn_count = 0;
        redraw_all();
    }
    for (uint8_t way = 0; way < LENGTH_OF(BUTTONS); way++) {
        if (pressed(BUTTONS[way]) && (way ^ last_way()) & DOWN &&
            state.turn_count < LENGTH_OF(state.turns)) {
            state.turns[state.turn_count++] = way;
            redraw_all();
        }
    }
}

static uint8_t speed(void)
{
    const uint8_t own = (uint8_t)(SLOWEST + state.garden + state.meals / 2);
    return held(BUTTON_FIRE) | state.hot ? own + HURRY : own;
}

/* No points mean a theft. */
static void announce(Place place, uint8_t points, Tune effect)
{
    state.news_at = place;
    state.news = NEWS_TICKS;
    state.points = (uint8_t)multiply(points, state.streak);
    score_add(state.points);
    sound_play(effect);
    redraw_all();
}

/* Nothing steps just ahead of the snake unless it can be eaten. Crows fly over what is in the way.
 */
static bool may_enter(const Thing *creature, Place place)
{
    if (is_at_edge(place) || same(place, state.head))
        return false;
    const Thing *other = thing_at(place);
    if (creature->kind >= HEDGEHOG)
        return !other && !*cell_at(place) && gap(place, neighbour(state.head, state.way)) > 1;
    return (!other || other == &state.apple) && (creature->kind == CROW || !*cell_at(place));
}

/* Thieves make for the apple, hedgehogs keep straight on, and the fox stalks the snake or flees its
 * flame. */
static void hop(Thing *creature)
{
    const uint8_t kind = creature->kind;
    const Place from = creature->at, goal = kind == FOX        ? state.head
                                            : kind == HEDGEHOG ? neighbour(from, creature->way)
                                                               : state.apple.at;
    uint8_t least = UINT8_MAX;
    Place best = from;
    for (uint8_t way = 0; way != WAYS; way++) {
        const Place place = neighbour(from, way);
        uint8_t cost = gap(place, goal);
        if (kind == FOX && state.hot)
            cost = COLUMNS + ROWS - cost;
        cost = (uint8_t)(2 * cost + random_word() % 4);
        if (cost < least && may_enter(creature, place)) {
            least = cost;
            best = place;
            creature->way = way;
            creature->lag = CELL;
        }
    }
    creature->at = best;
    if (state.apple.kind && same(best, state.apple.at)) {
        creature->kind = state.apple.kind = ABSENT;
        state.streak = 1;
        announce(best, 0, ESCAPED);
        serve();
    }
}

/* They hop in turn, so that a tick has only one of them to draw. */
static void move_creatures(void)
{
    timer_every(&state.hop, SLOWEST_HOP_TICKS - HOP_TICKS_PER_GARDEN * state.garden);
    uint8_t turn = 1;
    FOR_EACH(Thing, creature, state.creatures) {
        if (creature->kind && state.hop == turn)
            hop(creature);
        if (creature->lag) {
            creature->lag -= 2;
            redraw_near(creature->at, creature->way);
        }
        turn += CELL;
    }
}

static void eat_apple(void)
{
    announce(state.head, state.meals < MEALS_TO_LEAVE ? 1 : RICH_POINTS, GULP);
    nudge(&state.streak, 1, 0, MOST_STREAK);
    state.to_grow += GROWTH;
    *cell_at(state.head) |= MEAL;
    if (++state.meals % MEALS_PER_CHILLI == 2 && state.garden && !state.door.kind)
        bring(&state.chilli, CHILLI);
    serve();
}

static void meet(Thing *thing)
{
    const uint8_t kind = thing->kind;
    thing->kind = ABSENT;
    redraw_all();
    if (kind <= CHILLI)
        state.fed = WELL_FED;
    if (kind == APPLE) {
        eat_apple();
    } else if (kind == CHILLI) {
        state.hot = HOT_TICKS;
        sound_play(OPENED);
    } else if (kind == DOOR || (kind == FOX && !--state.fox_lives)) {
        announce(state.head, GARDEN_POINTS, CAUGHT);
        scene_show(&state.scene, SCENE_CLEAR, SCENE_TICKS, OPENED);
    } else {
        announce(state.head, PREY_POINTS, CAUGHT);
        if (kind == FOX) {
            state.hot = 0;
            bring(thing, FOX);
        }
    }
}

/* The door or, where the fox must be beaten instead, a chilli to do it with. */
static void offer_a_way_out(void)
{
    if (state.fox_lives) {
        if (!state.hot && state.meals / 2 + state.fox_lives > FOX_LIVES)
            bring(&state.chilli, CHILLI);
    } else if (state.meals >= MEALS_TO_LEAVE && !state.door.kind) {
        state.chilli.kind = ABSENT;
        bring(&state.door, DOOR);
        sound_play(OPENED);
    }
}

/* Unless the snake is growing, the tail leaves its cell as the head enters, so the head may follow
 * it closely. */
static bool is_deadly(Place place)
{
    const Thing *thing = thing_at(place);
    const uint8_t cell = *cell_at(place);
    if (cell == WALL || (thing && thing->kind >= HEDGEHOG))
        return !state.hot;
    return cell && (state.to_grow || !same(place, state.tail));
}

static bool advance(void)
{
    const uint8_t way = next_way();
    const Place ahead = neighbour(state.head, way);
    if (is_deadly(ahead))
        return false;
    state.turns[0] = state.turns[1];
    timer_expires(&state.turn_count);
    state.growing = state.to_grow;
    if (state.growing) {
        state.to_grow--;
    } else {
        const Place vacated = state.tail;
        state.tail = neighbour(vacated, way_out(vacated));
        *cell_at(vacated) = 0;
    }
    *cell_at(state.head) |= (uint8_t)(way * WAYS);
    redraw_rows(row_y(state.head), 1);
    if (*cell_at(ahead))
        announce(ahead, 1, BITE);
    *cell_at(ahead) = BODY | way;
    state.way = way;
    state.head = ahead;
    Thing *thing = thing_at(ahead);
    if (thing)
        meet(thing);
    if (!state.scene.kind)
        offer_a_way_out();
    return true;
}

/* How many pixels of its step the snake has made. */
static uint8_t stride(uint8_t progress)
{
    return progress / (256 / CELL);
}

/* Where the head is drawn: it is still entering its cell. Across an edge it jumps, so as never to
 * be out of sight. */
static Place head_point(void)
{
    const Place cell = corner(state.head);
    const Place head = moved(cell, state.way ^ REVERSE, CELL - 1 - stride(state.progress));
    return head.x > SCREEN_WIDTH - CELL || (uint8_t)(head.y - LAWN_Y) > (ROWS - 1) * CELL ? cell
                                                                                          : head;
}

static void redraw_head(void)
{
    const Place head = head_point();
    redraw_rows(head.y - 3, HEAD_HEIGHT);
    if (state.hot)
        redraw_rows(moved(head, next_way(), FLAME_REACH).y - 2, THING_HEIGHT);
    else
        redraw_rows(moved(head, next_way(), TONGUE_REACH).y + 1, FORK_HEIGHT);
}

static void redraw_ends(void)
{
    redraw_head();
    if (way_out(state.tail) & DOWN)
        redraw_near(state.tail, RIGHT);
    redraw_rows(row_y(state.tail), 1);
}

/* The snake balks for a moment before it hits anything, which leaves time for a late turn. */
static void crawl(void)
{
    const uint8_t before = state.progress, after = before + speed();
    const bool shows = stride(before) != stride(after);
    if (shows)
        redraw_ends();
    if (after < before && !advance()) {
        if (++state.grace >= GRACE_TICKS && !state.doubt)
            die();
        return;
    }
    state.grace = 0;
    state.progress = after;
    if (shows)
        redraw_ends();
}

/* The start of the pause gesture is no turn, and the player gets a moment to see that. */
static void watch_for_pause(void)
{
    const uint8_t news = push_watch(&state.doubt);
    if (news == PUSH_BEGINS)
        state.way_before_push = state.way;
    if (news != PUSH_WAS_PAUSE || state.scene.kind)
        return;
    state.turns[0] = state.way_before_push;
    state.turn_count = (state.way ^ state.way_before_push) & DOWN;
    state.grace = 0;
    scene_show(&state.scene, SCENE_READY, SCENE_TICKS, GULP);
}

static void update(void)
{
    redraw_none();
    watch_for_pause();
    if (state.scene.kind) {
        if (state.scene.kind == SCENE_READY)
            steer();
        scene_step(&state.scene, 4, state.lives, take_places, next_garden);
        return;
    }
    if (ticks() % HUNGER_TICKS == 1) {
        if (timer_expires(&state.fed)) {
            die();
            return;
        }
        if (state.fed < HUNGRY) {
            sound_note(NOTE_C7, 2);
            redraw_all();
        }
    }
    if (state.news > NEWS_TICKS - BURST_TICKS)
        redraw_near(state.news_at, RIGHT);
    if (timer_expires(&state.news) | timer_expires(&state.hot))
        redraw_all();
    if (state.hot % 4 == 3)
        redraw_head();
    move_creatures();
    steer();
    crawl();
}

#endif
