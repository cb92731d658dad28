/* How the worker and the pests move and meet. */
#ifndef SEWER_RULES_H
#define SEWER_RULES_H

#include "course.h"

/* A coin rolls as fast as a rat runs, and nothing outruns the hero. */
static void set_walking(Body *pest, bool leftwards)
{
    int8_t speed = (int8_t)(SLOWEST_PEST + state.level + state.level / 2 + pest->rage * RAGE_SPEED);
    if (pest->kind >= RAT && pest->kind != GATOR)
        speed += RAT_SPEED;
    if (speed >= RUN)
        speed = RUN - 1;
    pest->speed_x = leftwards ? (int8_t)-speed : speed;
    pest->mode = WALKING;
}

/* Spat from the top pipe that is farther from the hero, so that nothing kills as it appears. */
static void leave_pipe(Body *pest)
{
    bool right = random_below(2);
    if (state.hero.y <= TOP_Y)
        right = state.hero.x < MIDDLE;
    pest->x = right ? SCREEN_WIDTH - PIPE_X : PIPE_X;
    pest->y = TOP_Y;
    pest->speed_y = TOSS;
    pest->ground = OPEN;
    set_walking(pest, right);
    redraw_all();
}

static void admit_pest(void)
{
    for (Body *pest = state.pests; pest != state.pests + MOST_PESTS; pest++) {
        if (pest->mode != ABSENT)
            continue;
        pest->kind = random_below(1 + (state.level >= CRAB_LEVEL) + (state.level >= FROG_LEVEL) +
                                  (state.level >= RAT_LEVEL));
        pest->rage = 0;
        sound_note(NOTE_C6, 3);
        if (!--state.to_come && state.level % LEVELS_PER_SEWER == LEVELS_PER_SEWER - 1) {
            pest->kind = GATOR;
            sound_play(GROWL);
        }
        leave_pipe(pest);
        return;
    }
}

static void award(const Body *body, uint8_t points)
{
    state.label_x = (uint8_t)clamp(body->x, 8, SCREEN_WIDTH - 8);
    state.label_y = (uint8_t)(body->y - BODY / 2);
    state.label_points = points;
    state.label = LABEL_TICKS;
    score_add(points);
    redraw_all();
}

/* A coin charges the quake block. */
static void take_coin(Body *coin)
{
    coin->mode = ABSENT;
    if (state.quakes < QUAKES)
        state.quakes++;
    award(coin, COIN_POINTS);
    sound_play(CHINK);
}

static bool is_in_play(const Body *pest)
{
    return pest->mode == WALKING || pest->mode == STUNNED;
}

static bool is_near(const Body *pest, uint8_t x, uint8_t reach)
{
    return apart(pest->x, x) < (pest->kind == GATOR ? reach + GATOR_GIRTH : reach);
}

static void flip(Body *pest)
{
    pest->speed_y = TOSS;
    if (pest->mode == WALKING)
        pest->wait = (uint8_t)(LONGEST_STUN - 3 * state.level);
    pest->mode = STUNNED;
    redraw_body(pest);
    sound_play(FLIP);
}

/* A crab shrugs off one bump and an alligator two, each of which makes it faster. One that is
 * already on its back is only tossed. */
static void jolt(Body *pest)
{
    if (!pest->ground || !is_in_play(pest))
        return;
    if (pest->kind == COIN) {
        take_coin(pest);
        return;
    }
    flip(pest);
    if (pest->rage < (pest->kind == GATOR ? 2 : pest->kind == CRAB)) {
        pest->rage++;
        set_walking(pest, pest->speed_x < 0);
    }
}

/* Whether the hero's head, about to rise a row, strikes something. */
static OUT_OF_LINE bool head_butts(const Body *hero)
{
    const uint8_t above = hero->y - BODY - SLAB;
    const bool quake =
        state.quakes && above == QUAKE_Y + QUAKE_BLOCK_HEIGHT - SLAB && apart(hero->x, MIDDLE) < 9;
    if (quake) {
        state.quakes--;
        state.quake = QUAKE_TICKS;
        redraw_all();
    } else if (ledge_at(hero->x, above)) {
        redraw_bump();
        state.bump = BUMP_TICKS;
        state.bump_x = hero->x;
        state.bump_y = above;
        redraw_bump();
    } else {
        return hero->y == BODY; /* the roof */
    }
    sound_play(THUD);
    FOR_EACH(Body, pest, state.pests) {
        if (quake || (pest->y == above && is_near(pest, hero->x, BUMP_REACH)))
            jolt(pest);
    }
    if (quake)
        sound_play(RUMBLE);
    return true;
}

static void move(Body *body)
{
    const uint8_t old_x = body->x, old_y = body->y;
    if (body->mode != STUNNED && (body->kind != FROG || !body->ground || body->mode == SLIDING)) {
        /* Two whole pixels are added, and taken off again, to keep the sum positive. */
        const uint8_t travel = (uint8_t)(body->fraction_x + body->speed_x + 128);
        body->x = (uint8_t)(old_x + travel / 64 - 2) % SCREEN_WIDTH;
        body->fraction_x = travel % 64;
    }
    /* A pest that walks keeps its footing. */
    if (body->ground == BELT && ticks() % BELT_TICKS == 0 &&
        (body == &state.hero || body->mode == STUNNED))
        body->x = (uint8_t)(body->x + belt_way(old_y)) % SCREEN_WIDTH;
    int8_t speed = body->speed_y;
    if (speed < FALL)
        speed += GRAVITY;
    int8_t travel = (int8_t)(body->fraction_y + speed);
    for (; travel < 0; travel += 16) {
        if (speed && body == &state.hero && body->mode == WALKING && head_butts(body))
            speed = 0;
        if (speed)
            body->y--;
    }
    body->ground = OPEN;
    for (; speed >= 0; travel -= 16, body->y++) {
        if (body->mode != KICKED && (body->ground = ledge_at(body->x, body->y)))
            speed = travel = 0;
        if (travel < 16)
            break;
    }
    body->fraction_y = (uint8_t)travel;
    body->speed_y = speed;
    if (body->x != old_x || body->y != old_y) {
        redraw_figure(body, old_y);
        redraw_body(body);
    }
    if (body->y > SCREEN_HEIGHT + BODY && body->y < 2 * SCREEN_HEIGHT)
        body->mode = ABSENT;
}

static void run(Body *hero)
{
    const int8_t heading = stick_x(held(BUTTON_STICK));
    const bool icy = hero->ground == ICE;
    const int8_t push = icy ? ICE_PUSH : PUSH, friction = icy ? ICE_FRICTION : FRICTION;
    int8_t speed = hero->speed_x;
    if (heading) {
        state.facing = (uint8_t)heading & FLIPPED;
        speed = clamp(speed + heading * (speed ? push : 3 * PUSH), -RUN, RUN - 1);
    } else if (hero->ground) {
        speed = (int8_t)(speed - clamp(speed, -friction, friction));
    }
    hero->speed_x = speed;
    if (pressed(BUTTON_FIRE) && hero->ground) {
        hero->speed_y = JUMP;
        sound_play(HOP);
    }
}

static uint8_t hero_frame(void)
{
    const Body *hero = &state.hero;
    if (state.shield & 4)
        return UNSEEN;
    if (hero->mode != WALKING)
        return KNOCKED_OUT;
    if (!hero->ground)
        return state.facing + JUMPING;
    return (uint8_t)(state.facing + (hero->speed_x ? hero->x / 4 % 2 : STANDING));
}

/* So that the pest that took one life is not waiting for the next. */
static void flush_floor(void)
{
    FOR_EACH(Body, pest, state.pests) {
        if (pest->mode == WALKING && pest->y == FLOOR_Y)
            leave_pipe(pest);
    }
}

static void play_hero(Body *hero)
{
    if (hero->mode == ABSENT) {
        if (state.lives) {
            respawn();
            flush_floor();
        } else {
            game_over();
        }
        state.shield = SHIELD_TICKS;
        redraw_all();
        return;
    }
    const uint8_t before = hero_frame();
    timer_expires(&state.shield);
    if (hero->mode == WALKING)
        run(hero);
    move(hero);
    if (hero_frame() != before)
        redraw_body(hero);
}

static void hurt_hero(void)
{
    Body *hero = &state.hero;
    if (state.shield || hero->mode != WALKING)
        return;
    hero->mode = KICKED;
    hero->speed_x = 0;
    hero->speed_y = DEATH_HOP;
    state.lives--;
    state.quake = QUAKE_TICKS;
    sound_play(OUCH);
    redraw_all();
}

/* Sludge gathers on the roof above the hero, and falls through every ledge: ever more often, while
 * a level lasts. */
static void play_drip(void)
{
    if (ticks() % 4 == 0 && state.drip) {
        if (--state.drip == DRIP_WARNING) {
            state.drip_x = state.hero.x;
            state.drip_y = DRIP_Y;
            sound_play(PLINK);
        }
    }
    if (state.drip > DRIP_WARNING)
        return;
    if (!state.drip || ticks() % 4 == 0)
        redraw_rows(state.drip_y, DRIP_HEIGHT + 1);
    if (state.drip)
        return;
    if (++state.drip_y == FLOOR_Y - 4)
        state.drip = state.drip_gap = (uint8_t)(state.drip_gap / 2 + DRIP_WARNING + 5);
    if (apart(state.drip_x, state.hero.x) < DRIP_REACH &&
        distance(state.drip_y + BODY, state.hero.y) < DRIP_REACH)
        hurt_hero();
}

static void kick(Body *pest, bool leftwards)
{
    pest->mode = SLIDING;
    pest->wait = SLIDE_TICKS;
    pest->speed_x = leftwards ? -RUN : RUN - 1;
    if (!state.chain_time)
        state.chain = 0;
    else if (state.chain < LONGEST_CHAIN)
        state.chain++;
    state.chain_time = CHAIN_TICKS;
    award(pest, pest->kind == GATOR ? GATOR_POINTS : (uint8_t)(KICK_POINTS << state.chain));
    if (pest->kind == GATOR && state.lives && state.lives < MOST_LIVES)
        state.lives++;
    sound_note(NOTE_C7 + 4 * state.chain, 6);
    Body *coin = &state.pests[MOST_PESTS];
    if (state.chain && coin->mode == ABSENT) {
        coin->kind = COIN;
        leave_pipe(coin);
    }
    if (--state.to_kick)
        return;
    score_add(LEVEL_POINTS);
    sound_play(CLEARED);
    state.cleared = 2 * FLOOD_TICKS;
    state.drip = LONGEST_DRIP;
}

static bool touches(const Body *pest, const Body *other)
{
    return is_in_play(pest) && is_near(pest, other->x, TOUCH_REACH) &&
           distance(pest->y, other->y) < TOUCH_HEIGHT;
}

/* A hero who drops from a height flips what he lands on, unless it has claws or jaws. */
static void meet_hero(Body *pest)
{
    Body *hero = &state.hero;
    if (hero->mode != WALKING || !touches(pest, hero))
        return;
    if (pest->kind == COIN) {
        take_coin(pest);
    } else if (pest->mode == STUNNED) {
        if (pest->speed_y >= 0)
            kick(pest, state.facing);
    } else if (hero->speed_y >= STAMP && pest->kind != CRAB && pest->kind != GATOR) {
        hero->speed_y = REBOUND;
        flip(pest);
    } else {
        hurt_hero();
    }
}

/* At twice the hero's speed, it sweeps away all but an alligator. */
static void slide(Body *shell)
{
    move(shell);
    FOR_EACH(Body, pest, state.pests) {
        if (pest->kind < COIN && touches(pest, shell))
            kick(pest, shell->speed_x < 0);
    }
    if (!--shell->wait) {
        shell->mode = KICKED;
        shell->speed_y = TOSS;
    }
}

/* So that no walker hides behind one that is safe to touch. */
static void turn_from_others(Body *pest)
{
    for (const Body *other = state.pests; other != state.pests + MOST_PESTS; other++) {
        if (other->x != pest->x && other->y == pest->y && is_in_play(other) &&
            is_near(other, pest->x, PEST_WIDTH - 1))
            set_walking(pest, !((other->x - pest->x) & MIDDLE));
    }
}

/* Rats and alligators go for a hero who shares their ledge, unless he has just come back. */
static void wander(Body *pest)
{
    if (!pest->ground)
        return;
    if (pest->y == FLOOR_Y && apart(pest->x, 0) < DRAIN_X) {
        leave_pipe(pest);
        if (pest->kind == COIN)
            pest->mode = ABSENT;
    } else if (pest->kind == FROG) {
        if (++pest->wait >= FROG_REST_TICKS) {
            pest->wait = 0;
            pest->speed_y = FROG_HOP;
        }
    } else if (pest->kind >= RAT && pest->kind != COIN && pest->y == state.hero.y &&
               !state.shield) {
        set_walking(pest, state.hero.x < pest->x);
    } else if (random_word() < TURNING_CHANCE) {
        pest->speed_x = (int8_t)-pest->speed_x;
    }
    if (pest->kind < COIN)
        turn_from_others(pest);
}

static void play_pest(Body *pest)
{
    const int8_t speed = pest->speed_x;
    if (pest->mode == WALKING) {
        wander(pest);
    } else if (pest->mode == SLIDING) {
        slide(pest);
    } else if (pest->mode == STUNNED && ticks() % 4 == 0) {
        if (pest->wait % 2 == 0 || pest->wait == 1)
            redraw_body(pest);
        if (!--pest->wait) {
            if (pest->rage < MOST_RAGE)
                pest->rage++;
            set_walking(pest, speed < 0);
        }
    }
    if (pest->speed_x != speed)
        redraw_body(pest);
    move(pest);
    meet_hero(pest);
}

static void update(void)
{
    if (!state.quake)
        redraw_none();
    timer_expires(&state.quake);
    timer_expires(&state.chain_time);
    if (timer_expires(&state.bump))
        redraw_bump();
    if (timer_expires(&state.label) ||
        (state.label >= LABEL_TICKS - BURST_TICKS && state.label & 1))
        redraw_label();
    if (state.level >= BELT_LEVEL && ticks() % BELT_BEAT == 0) {
        redraw_rows(TOP_Y, SLAB);
        redraw_rows(TOP_Y + TIER, SLAB);
        redraw_bump();
    }
    if (state.cleared) {
        if (--state.cleared == FLOOD_TICKS)
            next_level();
        redraw_rows(flood_y() - 1, WATER_HEIGHT + 2);
    }
    if (timer_expires(&state.arrival)) {
        state.arrival = (uint8_t)(LONGEST_ARRIVAL - 4 * state.level);
        if (state.to_come)
            admit_pest();
    }
    play_hero(&state.hero);
    play_drip();
    FOR_EACH(Body, pest, state.pests) {
        if (pest->mode != ABSENT)
            play_pest(pest);
    }
}

#endif
