/* Deep Rescue's rules. A place is the middle of a thing's top row. */
#ifndef DEEP_RESCUE_RULES_H
#define DEEP_RESCUE_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SURFACE_Y = 8, DIVED_Y = 13, FIRST_LANE_Y = 18, LANE = 10, LANES = 3, HEIGHT = 8 };
enum { DEEPEST_Y = FIRST_LANE_Y + (LANES - 1) * LANE, EDGE = 8, GAUGES_Y = 56 };
/* The player stays far enough from the edges to see what enters. */
enum { MARGIN = 14 };
enum { LIVES = 4, MOST_LIVES = 6, SEATS = 6, TOP_LEVEL = 15, LAST_LEVEL = 98 };
enum { FULL_OXYGEN = 200, LOW_OXYGEN = 50, BREATH_TICKS = 12, REFILL = 4 };
enum { POINTS = 30, POINTS_PER_LIFE = 1000, SHOT_SPEED = 3, WRECK_TICKS = 70, BURST_TICKS = 12 };
/* The levels, counted from 0, at which each danger appears. */
enum { TRAILING_LEVEL = 1, SQUID_LEVEL = 2, PATROL_LEVEL = 3, PAIR_LEVEL = 2, TRIO_LEVEL = 6 };
/* Traffic's speed is in 256ths of a pixel a tick. */
enum { SLOWEST = 90, SPEED_PER_LEVEL = 10, GROUP = 3, SPACING = 17 };
enum { FIRST_SHOT_AGE = 24, SECOND_SHOT_AGE = 72 };

/* In the order of the sprite's frames. */
enum { NOTHING, SHARK, SUBMARINE, SQUID, PATROL, TORPEDO, DIVER, BURST };

typedef struct Actor {
    uint8_t kind, x, y;
    int8_t heading;
    uint8_t goal_y, age;
} Actor;

/* Each lane owns a run of actors: a diver, a group and a torpedo. */
enum { LANE_ACTORS = GROUP + 2, PATROL_ACTOR = LANES * LANE_ACTORS };

static struct State {
    struct Sea {
        Actor actors[PATROL_ACTOR + 1], shot;
        Timer arrivals[LANES], breath, wreck;
        uint8_t x, y, facing, oxygen, drift;
        bool dived, delivering;
    } sea;
    uint8_t level, lives, divers;
    uint16_t towards_life;
    uint8_t first, furthest;
} state;

static OUT_OF_LINE uint8_t difficulty(void)
{
    return state.level < TOP_LEVEL ? state.level : TOP_LEVEL;
}

static OUT_OF_LINE void redraw_at(uint8_t y)
{
    redraw_rows(y - 1, HEIGHT + 1);
}

static void redraw_gauges(void)
{
    redraw_rows(GAUGES_Y, HEIGHT);
}

static OUT_OF_LINE void launch(void)
{
    state.sea = (struct Sea){0};
    state.sea.x = SCREEN_WIDTH / 2;
    state.sea.y = SURFACE_Y;
    redraw_all();
}

static void start(void)
{
    state.level = state.first;
    state.lives = LIVES;
    state.divers = 0;
    state.towards_life = 0;
    launch();
}

static OUT_OF_LINE void award(uint8_t points)
{
    score_add(points);
    redraw_rows(0, HEIGHT);
    state.towards_life += points;
    if (state.towards_life < POINTS_PER_LIFE)
        return;
    state.towards_life -= POINTS_PER_LIFE;
    if (state.lives < MOST_LIVES) {
        state.lives++;
        sound_play(EXTRA_LIFE);
    }
}

static OUT_OF_LINE void wreck(void)
{
    if (state.sea.wreck)
        return;
    state.sea.wreck = WRECK_TICKS;
    state.lives--;
    if (state.divers)
        state.divers--;
    sound_play(WRECKED);
    redraw_all();
}

/* Places an actor `behind` pixels outside the edge that it enters by. */
static OUT_OF_LINE void send(Actor *actor, uint8_t kind, uint8_t y, int8_t heading, uint8_t behind)
{
    *actor =
        (Actor){kind, heading > 0 ? (uint8_t)-behind : SCREEN_WIDTH + behind, y, heading, y, 0};
}

static void fill_lane(Actor *actors, uint8_t y)
{
    const uint8_t level = difficulty();
    const int8_t heading = random_below(2) ? 1 : -1;
    uint8_t kind = SHARK + random_below(level < SQUID_LEVEL ? 2 : 3), behind = EDGE;
    if (random_below(5) < 2) {
        send(actors, DIVER, y, heading, behind);
        if (level < TRAILING_LEVEL)
            return;
        kind = SHARK;
        behind += SPACING + 3;
    }
    uint8_t count = 1;
    if (level >= PAIR_LEVEL && kind != SQUID)
        count = level < TRIO_LEVEL ? 2 : GROUP;
    for (; count; count--, behind += SPACING)
        send(++actors, kind, y, heading, behind);
}

static void tend_lanes(void)
{
    Actor *actors = state.sea.actors;
    uint8_t y = FIRST_LANE_Y;
    FOR_EACH(Timer, arrival, state.sea.arrivals) {
        uint8_t busy = 0;
        for (uint8_t i = 0; i <= GROUP; i++)
            busy |= actors[i].kind;
        if (!busy && !*arrival)
            *arrival = 10 + random_below(150 - 8 * difficulty());
        if (timer_expires(arrival))
            fill_lane(actors, y);
        /* The leader fires early in its crossing, so that the torpedo can be seen coming. */
        const Actor *leader = &actors[1];
        Actor *torpedo = &actors[GROUP + 1];
        if (leader->kind == SUBMARINE && !torpedo->kind &&
            (leader->age == FIRST_SHOT_AGE || leader->age == SECOND_SHOT_AGE)) {
            *torpedo = *leader;
            torpedo->kind = TORPEDO;
            if (!sound_is_playing())
                sound_note(NOTE_C3, 4);
        }
        actors += LANE_ACTORS;
        y += LANE;
    }
    if (state.level >= PATROL_LEVEL && !actors->kind && !ticks())
        send(actors, PATROL, SURFACE_Y, state.sea.x < SCREEN_WIDTH / 2 ? -1 : 1, EDGE);
}

static OUT_OF_LINE void advance(Actor *actor)
{
    actor->x = (uint8_t)(actor->x + actor->heading);
    if (actor->x == (actor->heading > 0 ? SCREEN_WIDTH + EDGE : (uint8_t)-EDGE))
        actor->kind = NOTHING;
    if ((uint8_t)(actor->x + EDGE) <= SCREEN_WIDTH + 2 * EDGE)
        redraw_at(actor->y);
}

/* Every so often a squid makes for the next lane towards the player. */
static void change_lane(Actor *squid)
{
    if (squid->age % 32 == 0) {
        if (state.sea.y > squid->y + LANE / 2)
            squid->goal_y += LANE;
        else if (state.sea.y + LANE / 2 < squid->y && squid->y > FIRST_LANE_Y)
            squid->goal_y -= LANE;
    }
    if (squid->age % 2) {
        redraw_at(squid->y);
        squid->y = (uint8_t)(squid->y + clamp(squid->goal_y - squid->y, -1, 1));
    }
}

static OUT_OF_LINE bool is_near(const Actor *actor, uint8_t x, uint8_t y, uint8_t reach)
{
    return distance(actor->x, x) <= reach &&
           distance(actor->y, y) <= (actor->kind == TORPEDO ? 3 : 5);
}

static void collide(Actor *actor)
{
    struct Sea *sea = &state.sea;
    if (actor->kind <= SQUID && sea->shot.kind && actor->x < SCREEN_WIDTH &&
        is_near(actor, sea->shot.x, sea->shot.y, 7)) {
        sea->shot.kind = NOTHING;
        actor->kind = BURST;
        actor->age = 0;
        sound_play(BLAST);
        award(POINTS);
        redraw_all();
    } else if (is_near(actor, sea->x, sea->y, actor->kind == TORPEDO ? 9 : 11)) {
        if (actor->kind != DIVER) {
            wreck();
        } else if (state.divers < SEATS) {
            actor->kind = NOTHING;
            sound_play(++state.divers == SEATS ? EXTRA_LIFE : ABOARD);
            redraw_all();
        }
    }
}

static void move_traffic(void)
{
    /* All of it steps on the same ticks, so that the others redraw little. */
    const uint8_t before = state.sea.drift;
    state.sea.drift = (uint8_t)(before + SLOWEST + SPEED_PER_LEVEL * difficulty());
    const bool step = state.sea.drift < before;
    FOR_EACH(Actor, actor, state.sea.actors) {
        if (actor->kind == BURST) {
            if (++actor->age == BURST_TICKS)
                actor->kind = NOTHING;
            redraw_rows(actor->y + 4 - BURST_TICKS, 2 * BURST_TICKS);
            continue;
        }
        if (actor->kind == TORPEDO)
            advance(actor);
        if (actor->kind && step) {
            actor->age++;
            if (actor->kind == SQUID)
                change_lane(actor);
            advance(actor);
        }
        if (actor->kind)
            collide(actor);
    }
}

static void pilot(struct Sea *sea)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    if (heading)
        sea->facing = (uint8_t)heading & FLIPPED;
    sea->x = (uint8_t)clamp(sea->x + heading, MARGIN, SCREEN_WIDTH - MARGIN);
    if (held(BUTTON_STICK))
        redraw_rows(sea->y - 1, HEIGHT + 2);
    /* The hatch stays open until the tank is full. */
    if (sea->dived || sea->oxygen == FULL_OXYGEN)
        sea->y = (uint8_t)clamp(sea->y + stick_y(held(BUTTON_STICK)), SURFACE_Y, DEEPEST_Y);

    Actor *shot = &sea->shot;
    if (!shot->kind && held(BUTTON_FIRE) && sea->y >= DIVED_Y) {
        *shot = (Actor){TORPEDO, sea->x, sea->y, sea->facing ? -SHOT_SPEED : SHOT_SPEED, 0, 0};
        sound_play(LAUNCH);
    }
    if (shot->kind) {
        advance(shot);
        if (shot->x >= SCREEN_WIDTH)
            shot->kind = NOTHING;
    }
}

static void surface(struct Sea *sea)
{
    sea->dived = false;
    redraw_all();
    if (state.divers == SEATS) {
        sea->delivering = true;
    } else if (state.divers) {
        state.divers--;
        sound_play(ONE_LEAVES);
    } else {
        wreck();
    }
}

static void breathe(struct Sea *sea)
{
    if (sea->y >= DIVED_Y)
        sea->dived = true;
    if (!sea->dived) {
        if (sea->oxygen < FULL_OXYGEN) {
            sea->oxygen = (uint8_t)((sea->oxygen + REFILL) & -REFILL);
            if (!sound_is_playing())
                sound_note(NOTE_C4 + sea->oxygen / 8, 1);
            redraw_gauges();
        }
    } else if (sea->y == SURFACE_Y) {
        surface(sea);
    } else if (timer_every(&sea->breath, BREATH_TICKS)) {
        redraw_gauges();
        if (!--sea->oxygen)
            wreck();
        else if (sea->oxygen < LOW_OXYGEN && sea->oxygen % 2)
            sound_note(NOTE_C7, 4);
    }
}

/* Counts each diver into the score, and then the leftover oxygen. */
static void deliver(struct Sea *sea)
{
    redraw_gauges();
    if (sea->oxygen && !state.divers) {
        sound_note(NOTE_C5 + --sea->oxygen / 8, 1);
        award(1);
    } else if (ticks() % 16) {
        return;
    } else if (state.divers) {
        state.divers--;
        sound_play(ABOARD);
        award(POINTS);
    } else {
        if (state.level < LAST_LEVEL)
            state.level++;
        if (difficulty() > state.furthest) {
            state.furthest = state.level;
            save_changed();
        }
        launch();
        sound_play(FANFARE);
    }
}

static void update(void)
{
    struct Sea *sea = &state.sea;
    if (sea->wreck) {
        if (sea->wreck == 1 && !state.lives)
            game_over();
        else if (timer_expires(&sea->wreck))
            launch();
        return;
    }
    /* Waves, weed and bubbles move on every eighth tick. */
    if (ticks() % 8)
        redraw_none();
    if (sea->delivering) {
        deliver(sea);
        return;
    }
    pilot(sea);
    breathe(sea);
    if (sea->delivering)
        return;
    tend_lanes();
    move_traffic();
}

#endif
