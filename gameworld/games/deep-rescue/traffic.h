/* All that swims, sails or sinks, and what it meets. */
#ifndef DEEP_RESCUE_TRAFFIC_H
#define DEEP_RESCUE_TRAFFIC_H

#include "sea.h"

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
            sea->cheer = CHEER_TICKS;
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

#endif
