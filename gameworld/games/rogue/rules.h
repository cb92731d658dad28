/* A turn: the hero acts, each foe that had aimed strikes, and then the others move and aim. */
#include "blows.h"

enum { RESUME = WITCH + 1, STEP_TICKS = 3, BLOW_TICKS = 9, FALL_TICKS = 48 };
enum { GLIDE_PIXELS = 4 };
enum { FLOOR_POINTS = 100, VICTORY_POINTS = 2000 };

static void begin_floor(void)
{
    state.phase = state.wish = 0;
    random_seed(word_get(state.run.seed));
    if (state.run.relic_is_owed) {
        make_offers();
        state.phase = CHOOSING;
    }
    make_floor();
    mark_threats();
    save_changed();
}

static OUT_OF_LINE void keep_run(void)
{
    /* A leap: from near places in one sequence, retrying for bare cells ends in the same floor. */
    word_set(state.run.seed, __builtin_bswap16(random_word()));
    word_set(state.run.score, score());
    begin_floor();
}

static void descend(void)
{
    score_add(FLOOR_POINTS);
    if (state.run.floor == FLOORS) {
        score_add(VICTORY_POINTS);
        game_won();
        return;
    }
    state.run.health = (uint8_t)HERO->health;
    state.run.relic_is_owed = ++state.run.floor % FLOORS_PER_RELIC == FIRST_RELIC_FLOOR;
    keep_run();
}

/* Returns whether the foes have a turn. */
static bool step(uint8_t way)
{
    const uint8_t to = beside(HERO->at, way);
    if (actor_at(to)) {
        draw_from(HERO, to);
        for (uint8_t turn = has(AXE) ? 8 : 1; turn; turn--, way++)
            strike(beside(HERO->at, way), way);
        return true;
    }
    if (terrain(to) >= (has(BOOTS) ? WALL : SPIKES)) {
        if (terrain(to) == SPIKES)
            state.message = SPIKES_TIP;
        return false;
    }
    HERO->at = to;
    sound_play(STEP);
    if (has(DAGGER))
        strike(beside(to, way), way);
    return true;
}

/* Returns whether the hero has left the floor. */
static bool use_cell(void)
{
    const uint8_t found = terrain(HERO->at);
    if (found != HEART && found != STAIRS)
        return false;
    sound_play(PRIZE);
    state.cells[HERO->at] = BARE;
    if (found == STAIRS) {
        descend();
        return true;
    }
    heal();
    return false;
}

static void hero_acts(uint8_t wish)
{
    const bool aiming = state.phase == AIMING;
    state.phase = HERO_TO_MOVE;
    redraw_all();
    if (wish & BUTTON_FIRE) {
        sound_play(CLICK);
        if (!aiming && state.bolts) {
            state.phase = AIMING;
            return;
        }
    }
    state.message = 0;
    if (!(wish & BUTTON_FIRE)) {
        uint8_t way = wish & BUTTON_UP ? 6 : 2;
        if (wish & (BUTTON_LEFT | BUTTON_RIGHT)) {
            way = wish & BUTTON_LEFT ? 4 : 0;
            state.facing = way ? FLIPPED : 0;
        }
        if (aiming)
            cast_bolt(way);
        else if (!step(way))
            return;
    }
    if (use_cell())
        return;
    state.phase = FOES_STRIKE;
    state.next = 1;
    state.wait = STEP_TICKS;
}

static void foe_strikes(Actor *foe)
{
    const uint8_t kind = foe->kind;
    state.ray_end = foe->at;
    sweep(foe, STRUCK);
    sound_play(BLOW);
    if (kind == BOMB)
        foe->at = 0;
    else if (kind == BOAR)
        foe->at = state.ray_end;
    else
        draw_from(foe, beside(foe->at, foe->aim));
    const uint8_t rest = traits_of(kind)->rest;
    daze(foe, rest + 1);
    FOR_EACH(Actor, victim, state.actors) {
        if (victim != foe && state.cells[victim->at] & STRUCK)
            hurt(victim, rest >= SLOW ? 2 : 1, true);
    }
}

/* Leaves the foe aimed at the hero, if it can be from where it stands. */
static OUT_OF_LINE bool take_aim(Actor *foe)
{
    state.hero_is_covered = false;
    for (foe->aim = AIMED; foe->aim < AIMED + 8; foe->aim += 2) {
        sweep(foe, 0);
        if (state.hero_is_covered)
            return true;
        /* A blow that also goes backwards is the same every way. */
        if (traits_of(foe->kind)->rays & BEHIND)
            break;
    }
    foe->aim = 0;
    return false;
}

/* Best of all is a cell to strike from; then one that is near the hero, and out of others' way.
 * It never hides a prize by standing on it. */
static void foe_walks(Actor *foe)
{
    const uint8_t from = foe->at;
    uint8_t best = from, least = UINT8_MAX;
    for (uint8_t way = 0; way < 8; way += 2) {
        const uint8_t to = beside(from, way);
        if (!is_free(to) || terrain(to))
            continue;
        foe->at = to;
        uint8_t cost = (uint8_t)(2 * steps_from_hero(to) + random_word() % 4);
        if (!take_aim(foe))
            cost += 8;
        if (state.cells[to] & THREATENED)
            cost += 10;
        if (cost < least) {
            least = cost;
            best = to;
        }
    }
    foe->at = best;
}

/* An imp throws a lit bomb next to the hero, and a lich raises a ghost there. */
static void conjure(Actor *foe)
{
    const uint8_t at = beside(HERO->at, (uint8_t)random_word() & 6);
    daze(foe, 0);
    Actor *made = is_free(at) ? spawn(at, foe->kind == IMP ? BOMB : GHOST) : 0;
    if (made) {
        foe->rest = traits_of(IMP)->rest;
        take_aim(made);
        draw_from(made, foe->at);
    }
}

static void foe_moves(Actor *foe)
{
    if (foe->rest) {
        foe->rest--;
    } else if (foe->kind == BOMB) {
        if (foe->health <= 0)
            foe->aim = AIMED;
    } else if (!foe->aim) {
        if (!take_aim(foe)) {
            foe_walks(foe);
            take_aim(foe);
        }

        if (foe->aim && (foe->kind == IMP || foe->kind == LICH))
            conjure(foe);
    }
}

/* As far as the next thing to be seen. */
static void foes_act(void)
{
    mark_threats();
    if (HERO->health <= 0) {
        state.phase = FALLEN;
        state.wait = FALL_TICKS;
        HERO->flash = FALL_TICKS;
        return;
    }
    for (;;) {
        if (state.next == ACTORS) {
            state.next = 1;
            if (state.phase++ == FOES_MOVE) {
                state.phase = HERO_TO_MOVE;
                mark_threats();
                return;
            }
        }
        Actor *foe = &state.actors[state.next++];
        if (!foe->at)
            continue;
        if (state.phase == FOES_MOVE) {
            const bool thinks = !foe->rest;
            foe_moves(foe);
            if (thinks)
                return;
        } else if (foe->aim) {
            foe_strikes(foe);
            state.wait = BLOW_TICKS;
            return;
        }
    }
}

static OUT_OF_LINE void turn_dial(uint8_t *dial, uint8_t last, uint8_t push)
{
    if (!push)
        return;
    const uint8_t now = *dial;
    if (push & (BUTTON_LEFT | BUTTON_UP))
        *dial = now ? now - 1 : last;
    else
        *dial = now == last ? 0 : now + 1;
    sound_play(CLICK);
    redraw_all();
}

static void choose_relic(void)
{
    turn_dial(&state.choice, OFFERS - 1, pressed(BUTTON_UP | BUTTON_DOWN));
    if (!pressed(BUTTON_FIRE))
        return;
    const uint8_t relic = state.offers[state.choice];
    if (relic == LIFE) {
        state.run.health = ++state.run.hearts;
    } else {
        bit_flip(state.run.relics, relic);
    }
    state.run.relic_is_owed = false;
    sound_play(PRIZE);
    keep_run();
}

static OUT_OF_LINE bool glide_to(uint8_t *place, uint8_t to)
{
    const int8_t step = clamp(to - *place, -GLIDE_PIXELS, GLIDE_PIXELS);
    *place = (uint8_t)(*place + step);
    return step;
}

/* A foe that has aimed bobs. The rows that are redrawn take in a key or a Z above it. */
static void animate(void)
{
    FOR_EACH(Actor, actor, state.actors) {
        bool moved = actor->aim && ticks() % 16 == 0;
        if (actor->at) {
            moved |= glide_to(&actor->x, x_of(actor->at));
            moved |= glide_to(&actor->y, y_of(actor->at));
        }
        if (actor->flash && --actor->flash % 4 == 0)
            moved = true;
        if (moved)
            redraw_rows(actor->y - 6 - GLIDE_PIXELS, CELL_HEIGHT + 5 + 2 * GLIDE_PIXELS);
    }
}

static void update(void)
{
    redraw_none();
    if (state.phase == CHOOSING) {
        choose_relic();
        return;
    }
    /* A press made while the foes act is kept for the next turn. */
    if (pressed(BUTTON_STICK | BUTTON_FIRE))
        state.wish = pressed(BUTTON_STICK | BUTTON_FIRE);
    if (state.wait) {
        state.wait--;
    } else if (state.phase == FALLEN) {
        game_over();
    } else if (state.phase >= FOES_STRIKE) {
        foes_act();
    } else if (state.wish) {
        const uint8_t wish = state.wish;
        state.wish = 0;
        hero_acts(wish);
    }
    animate();
}

static void start(void)
{
    if (state.pick == RESUME) {
        score_set(word_get(state.run.score));
        begin_floor();
        return;
    }
    state.run.floor = 1;
    state.run.hero = state.pick;
    state.run.health = state.run.hearts = FIRST_HEARTS;
    state.run.relic_is_owed = false;
    state.run.relics[1] = 0;
    state.run.relics[0] = (uint8_t)(1 << state.pick);
    keep_run();
}

/* The floor stays for the result to show. */
static void end_run(void)
{
    state.run.health = 0;
    state.pick = state.run.hero;
    save_changed();
}
