/* Deep Rescue's rules. A place is the middle of a thing's top row. */
#ifndef DEEP_RESCUE_RULES_H
#define DEEP_RESCUE_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { SURFACE_Y = 8, DIVED_Y = 13, FIRST_LANE_Y = 16, LANE = 12, LANES = 3, HEIGHT = 8 };
enum { DEEPEST_Y = FIRST_LANE_Y + (LANES - 1) * LANE, EDGE = 9, SEABED_Y = 48, GAUGES_Y = 56 };
/* The player stays far enough from the edges to see what enters. */
enum { MARGIN = 14, TOWER = 3, SHOT_DROP = 2 };
enum { LIVES = 4, MOST_LIVES = 5, SEATS = 6, LAST_LEVEL = 15 };
enum { FULL_OXYGEN = 200, LOW_OXYGEN = 50, BREATH_TICKS = 12, REFILL = 4 };
enum { POINTS = 30, BOUNTIES = 12, DIVER_POINTS = 20, CHEST_POINTS = 100, KRAKEN_POINTS = 250 };
enum {
    KRAKEN_EVERY = 4,
    LAIR_X = 118,
    LUNGE_AGE = 64,
    LUNGE_STEPS = 32,
    WARNING_STEPS = 24,
    FLINCH_TICKS = 8
};
enum {
    WIN_POINTS = 5000,
    POINTS_PER_LIFE = 2000,
    SHOT_SPEED = 3,
    WRECK_TICKS = 70,
    BURST_TICKS = 12
};
/* The levels, counted from 0, at which each danger appears. */
enum { TRAILING_LEVEL = 1, SQUID_LEVEL = 2, PATROL_LEVEL = 4, PAIR_LEVEL = 1, TRIO_LEVEL = 6 };
/* Traffic's speed is in 256ths of a pixel a tick. */
enum { SLOWEST = 110, SPEED_PER_LEVEL = 9, GROUP = 3, SPACING = 20 };
enum { FIRST_SHOT_AGE = 24, SECOND_SHOT_AGE = 72 };

/* In the order of the sprite's frames. */
enum { NOTHING, SHARK, PUFFER, SQUID, PATROL, SPINE, MINE, DIVER, BURST };

typedef struct Actor {
    uint8_t kind, x, y;
    int8_t heading;
    uint8_t goal_y, age;
} Actor;

/* Each lane owns a run of actors: a diver, a group and a spine. */
enum { LANE_ACTORS = GROUP + 2, PATROL_ACTOR = LANES * LANE_ACTORS, MINE_ACTOR };

static struct State {
    struct Sea {
        Actor actors[MINE_ACTOR + 1], shot, kraken;
        Timer arrivals[LANES], breath, wreck, flinch, doubt;
        uint8_t x, y, facing, oxygen, drift, landed, y_before_push;
        bool delivering;
    } sea;
    uint8_t level, lives, divers, safe, bounties, chest_x, kraken_health;
    uint16_t towards_life;
    uint8_t first, furthest;
} state;

/* A diver is taller than a lane's other traffic, and keeps within the water's four pages. */
static uint8_t diver_top(uint8_t y)
{
    return (uint8_t)(y - (uint8_t)(y - 8) / 16 * 2);
}

static bool is_in_sight(const Actor *actor)
{
    return (uint8_t)(actor->x + EDGE) <= SCREEN_WIDTH + 2 * EDGE;
}

static OUT_OF_LINE void redraw_actor(const Actor *actor)
{
    if (actor->kind == DIVER)
        redraw_rows(diver_top(actor->y), LOST_DIVER_HEIGHT);
    else
        redraw_rows(actor->y, HEIGHT);
}

static void redraw_gauges(void)
{
    redraw_rows(GAUGES_Y, HEIGHT);
}

/* Places an actor `behind` pixels outside the edge that it enters by. */
static void send(Actor *actor, uint8_t kind, uint8_t y, int8_t heading, uint8_t behind)
{
    *actor =
        (Actor){kind, heading > 0 ? (uint8_t)-behind : SCREEN_WIDTH + behind, y, heading, y, 0};
}

static void launch(void)
{
    state.sea = (struct Sea){0};
    state.sea.x = SCREEN_WIDTH / 2;
    state.sea.y = FIRST_LANE_Y + LANE;
    state.sea.oxygen = FULL_OXYGEN;
    state.sea.kraken.x = LAIR_X;
    state.sea.kraken.y = DEEPEST_Y;
    state.divers = 0;
    redraw_all();
}

static void begin_level(void)
{
    state.safe = 0;
    state.bounties = BOUNTIES;
    state.chest_x = MARGIN + random_below(SCREEN_WIDTH - 2 * MARGIN);
    state.kraken_health = state.level % KRAKEN_EVERY == KRAKEN_EVERY - 1 ? state.level + 7 : 0;
    launch();
}

static void start(void)
{
    state.level = state.first;
    state.lives = LIVES;
    state.towards_life = 0;
    begin_level();
    /* The first thing to meet a new pilot is a diver, not a shark. */
    if (!state.level)
        send(&state.sea.actors[LANE_ACTORS], DIVER, FIRST_LANE_Y + LANE, -1, EDGE);
}

static void award(uint8_t points)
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

static void wreck(void)
{
    if (state.sea.wreck)
        return;
    state.sea.wreck = WRECK_TICKS;
    state.lives--;
    sound_play(WRECKED);
    redraw_all();
}

static void fill_lane(Actor *actors, uint8_t y)
{
    const uint8_t level = state.level;
    const int8_t heading = random_below(2) ? 1 : -1;
    uint8_t kind = SHARK + random_below(level < SQUID_LEVEL ? 2 : 3), behind = EDGE;
    if (state.kraken_health) {
        send(++actors, SHARK, y, 1, 4 * EDGE);
        return;
    }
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
            *arrival = 10 + random_below(80 - 4 * state.level);
        if (timer_expires(arrival))
            fill_lane(actors, y);
        /* The leader spits early in its crossing, so that the spine can be seen coming. */
        const Actor *leader = &actors[1];
        Actor *spine = &actors[GROUP + 1];
        if (leader->kind == PUFFER && !spine->kind &&
            (leader->age == FIRST_SHOT_AGE || leader->age == SECOND_SHOT_AGE)) {
            *spine = *leader;
            spine->kind = SPINE;
            if (!sound_is_playing())
                sound_note(NOTE_C6 + 6, 4);
        }
        actors += LANE_ACTORS;
        y += LANE;
    }
    /* At first the boat comes only for a sub that lingers on the surface. Later it drops mines. */
    const bool hunts = state.level >= PATROL_LEVEL;
    if (hunts && actors->kind && actors->x == state.sea.x && !actors[1].kind) {
        actors[1] = *actors;
        actors[1].kind = MINE;
        redraw_actor(actors);
    }
    if ((hunts || state.sea.y < DIVED_Y) && !actors->kind && !ticks())
        send(actors, PATROL, SURFACE_Y, state.sea.x < SCREEN_WIDTH / 2 ? -1 : 1, EDGE);
}

static void advance(Actor *actor)
{
    actor->x = (uint8_t)(actor->x + actor->heading);
    if (is_in_sight(actor))
        redraw_actor(actor);
    if (actor->x == (actor->heading > 0 ? SCREEN_WIDTH + EDGE : (uint8_t)-EDGE))
        actor->kind = NOTHING;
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
        redraw_actor(squid);
        squid->y = (uint8_t)(squid->y + clamp(squid->goal_y - squid->y, -1, 1));
    }
}

static bool is_near(const Actor *actor, uint8_t x, uint8_t y, uint8_t reach)
{
    return distance(actor->x, x) <= reach && distance(actor->y, y) <= (actor->kind == SPINE   ? 3
                                                                       : actor->kind == DIVER ? 8
                                                                                              : 5);
}

static void collide(Actor *actor)
{
    struct Sea *sea = &state.sea;
    if (actor->kind <= SQUID && sea->shot.kind && actor->x < SCREEN_WIDTH &&
        is_near(actor, sea->shot.x, sea->shot.y, 8)) {
        sea->shot.kind = NOTHING;
        actor->kind = BURST;
        actor->age = 0;
        sound_play(BLAST);
        /* A level pays for only so many, so that lingering earns nothing. */
        if (state.bounties) {
            state.bounties--;
            award(POINTS);
        }
        redraw_all();
    } else if (is_near(actor, sea->x, sea->y,
                       actor->kind == SPINE || actor->kind == MINE ? 9 : 12)) {
        if (actor->kind != DIVER) {
            wreck();
        } else if (state.divers + state.safe < SEATS) {
            actor->kind = NOTHING;
            sound_play(++state.divers + state.safe == SEATS ? EXTRA_LIFE : ABOARD);
            redraw_all();
        }
    }
}

static void sink(Actor *mine)
{
    redraw_rows(mine->y, HEIGHT + 1);
    if (mine->age % 2 && ++mine->y > DEEPEST_Y + 4)
        mine->kind = NOTHING;
}

/* It stalks the sub from its lair, shudders, and lunges straight across. */
static void move_kraken(Actor *kraken)
{
    const uint8_t lunge = (uint8_t)(++kraken->age % 128 - LUNGE_AGE);
    if (lunge < 2 * LUNGE_STEPS)
        kraken->x = (uint8_t)(kraken->x + (lunge < LUNGE_STEPS ? -3 : 3));
    else if (lunge == (uint8_t)-WARNING_STEPS)
        sound_play(ROAR);
    else if (lunge < (uint8_t)-WARNING_STEPS)
        nudge(&kraken->y, clamp(state.sea.y - kraken->y, -1, 1), FIRST_LANE_Y + 2, DEEPEST_Y);
    redraw_rows(kraken->y - 5, KRAKEN_HEIGHT + 2);
}

static void fight_kraken(struct Sea *sea)
{
    const Actor *kraken = &sea->kraken;
    if (timer_expires(&sea->flinch))
        redraw_all();
    if (distance(kraken->x, sea->x) < 15 && distance(kraken->y, sea->y) < 8)
        wreck();
    if (!sea->shot.kind || distance(kraken->x, sea->shot.x) > 8 ||
        distance(kraken->y, sea->shot.y) > 7)
        return;
    sea->shot.kind = NOTHING;
    sea->flinch = FLINCH_TICKS;
    sound_play(BLAST);
    redraw_all();
    if (--state.kraken_health)
        return;
    sea->actors[MINE_ACTOR] = *kraken;
    sea->actors[MINE_ACTOR].kind = BURST;
    sea->actors[MINE_ACTOR].age = 0;
    sound_play(FANFARE);
    award(KRAKEN_POINTS);
}

static void move_traffic(void)
{
    /* All of it steps on the same ticks, so that the others redraw little. */
    const bool step = pace_is_due(&state.sea.drift, SLOWEST + SPEED_PER_LEVEL * state.level);
    if (state.kraken_health) {
        if (step)
            move_kraken(&state.sea.kraken);
        fight_kraken(&state.sea);
    }
    FOR_EACH(Actor, actor, state.sea.actors) {
        if (actor->kind == BURST) {
            if (++actor->age == BURST_TICKS)
                actor->kind = NOTHING;
            redraw_rows(actor->y + 4 - BURST_TICKS, 2 * BURST_TICKS);
            continue;
        }
        if (actor->kind == SPINE)
            advance(actor);
        if (actor->kind && step) {
            actor->age++;
            if (actor->kind == SQUID)
                change_lane(actor);
            actor->kind == MINE ? sink(actor) : advance(actor);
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
    const uint8_t y = sea->y;
    nudge(&sea->x, heading, MARGIN, SCREEN_WIDTH - MARGIN);
    nudge(&sea->y, stick_y(held(BUTTON_STICK)), SURFACE_Y, DEEPEST_Y);
    if (heading || y != sea->y) {
        redraw_rows(y - TOWER, PLAYER_HEIGHT);
        redraw_rows(sea->y - TOWER, PLAYER_HEIGHT);
    }
    if (sea->y == DEEPEST_Y && distance(sea->x, state.chest_x) < EDGE) {
        state.chest_x = 0;
        sound_play(ABOARD);
        award(CHEST_POINTS);
        redraw_all();
    }

    Actor *shot = &sea->shot;
    if (!shot->kind && held(BUTTON_FIRE) && sea->y >= DIVED_Y) {
        *shot = (Actor){SPINE, sea->x, sea->y, sea->facing ? -SHOT_SPEED : SHOT_SPEED, 0, 0};
        sound_play(LAUNCH);
    }
    if (shot->kind) {
        shot->x = (uint8_t)(shot->x + shot->heading);
        redraw_rows(shot->y + SHOT_DROP, TORPEDO_HEIGHT);
        if (shot->x >= SCREEN_WIDTH)
            shot->kind = NOTHING;
    }
}

/* Each diver aboard uses the air faster. */
static void breathe(struct Sea *sea)
{
    if (sea->y >= DIVED_Y) {
        if (!timer_every(&sea->breath, BREATH_TICKS - state.divers))
            return;
        if (sea->oxygen % 4 == 1 || sea->oxygen == LOW_OXYGEN)
            redraw_gauges();
        if (!--sea->oxygen)
            wreck();
        else if (sea->oxygen < LOW_OXYGEN && sea->oxygen % 4 == 1)
            sound_note(NOTE_C7 + 7, 4);
    } else if (state.divers) {
        sea->delivering = true;
        sea->landed = 0;
        redraw_all();
    } else if (sea->oxygen < FULL_OXYGEN) {
        sea->oxygen = (uint8_t)((sea->oxygen + REFILL) & -REFILL);
        if (!sound_is_playing())
            sound_note(NOTE_C6 + sea->oxygen / 8, 1);
        redraw_gauges();
    }
}

/* Each diver of a load pays more than the last. After the sixth, so does the leftover air. */
static void deliver(struct Sea *sea)
{
    redraw_gauges();
    if (state.safe == SEATS && sea->oxygen) {
        sound_note(NOTE_C6 + --sea->oxygen / 8, 1);
        award(1);
    } else if (ticks() % 16) {
        return;
    } else if (state.divers) {
        state.divers--;
        state.safe++;
        sound_play(ABOARD);
        award(++sea->landed * DIVER_POINTS);
    } else if (state.safe < SEATS) {
        sea->delivering = false;
    } else if (state.level == LAST_LEVEL) {
        score_add(WIN_POINTS);
        redraw_all();
        game_won();
    } else {
        if (++state.level > state.furthest) {
            state.furthest = state.level;
            save_changed();
        }
        begin_level();
        sound_play(FANFARE);
    }
}

/* The push that begins a pause must not leave the sub in another lane. */
static void forgive_pause(struct Sea *sea)
{
    const uint8_t news = push_watch(&sea->doubt);
    if (news == PUSH_BEGINS) {
        sea->y_before_push = sea->y;
    } else if (news == PUSH_WAS_PAUSE) {
        sea->y = sea->y_before_push;
        redraw_all();
    }
}

/* The waves roll, the weed sways at half their pace, and a gauge may be blinking. */
static void redraw_scenery(const struct Sea *sea)
{
    redraw_rows(SURFACE_Y, HEIGHT);
    if (ticks() % 16 == 0)
        redraw_rows(SEABED_Y, HEIGHT);
    if (sea->oxygen < LOW_OXYGEN || state.safe + state.divers == SEATS)
        redraw_gauges();
    if (sea->delivering)
        redraw_all();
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
    redraw_none();
    if (ticks() % 8 == 0)
        redraw_scenery(sea);
    if (sea->delivering) {
        deliver(sea);
        return;
    }
    forgive_pause(sea);
    pilot(sea);
    breathe(sea);
    if (sea->delivering)
        return;
    tend_lanes();
    move_traffic();
}

#endif
