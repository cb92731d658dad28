/* What a blow covers, and what it does. */
#include "dungeon.h"

enum { FLASH_TICKS = 12, SPIKE_DAMAGE = 3, FROZEN_TURNS = 3, MAUL_TILES = 4, FOE_POINTS = 5 };

/* Flags the cells that the actor's blow covers. Only walls stop it. */
static OUT_OF_LINE void sweep(const Actor *actor, uint8_t flag)
{
    ROM const Traits *traits = traits_of(actor->kind);
    uint8_t way = actor->aim;
    for (uint8_t rays = traits->rays; rays; rays >>= 1, way++) {
        uint8_t at = actor->at;
        for (uint8_t left = traits->reach; left && rays & 1; left--) {
            at = beside(at, way);
            if (terrain(at) == WALL)
                break;
            state.cells[at] |= flag;
            if (at == HERO->at)
                state.hero_is_covered = true;
            if (flag == STRUCK && is_free(at))
                state.ray_end = at;
        }
    }
}

static OUT_OF_LINE void mark_threats(void)
{
    FOR_EACH(uint8_t, cell, state.cells)
        *cell &= TERRAIN;
    FOR_EACH(const Actor, actor, state.actors) {
        if (actor->at && actor->aim)
            sweep(actor, THREATENED);
    }
    redraw_all();
}

static OUT_OF_LINE void heal(void)
{
    if (HERO->health < (int8_t)state.run.hearts)
        HERO->health++;
}

static OUT_OF_LINE bool foes_remain(void)
{
    FOR_EACH(const Actor, actor, state.actors) {
        if (actor->at && actor->kind > GHOST)
            return true;
    }
    return false;
}

/* A trick is a death by spikes, a bomb or another foe. Ghosts, being endless, pay nothing. */
static void slay(Actor *foe, bool by_trick)
{
    const uint8_t at = foe->at, kind = foe->kind;
    foe->at = 0;
    sound_play(SLAIN);
    if (kind == GHOST)
        return;
    uint8_t points = (uint8_t)(FOE_POINTS * (kind - GHOST));
    if (by_trick) {
        points += points;
        if (state.bolts < most_bolts())
            state.bolts++;
        if (has(FANG))
            heal();
        state.message = TRICK_KILL;
        sound_play(TRICK);
    }
    score_add(points);
    if (foe == KEEPER) {
        state.cells[state.door] = STAIRS;
        state.goal = TAKE_STAIRS;
    }
    if (!foes_remain())
        state.cells[bare_cell(1)] = HEART;
    if (has(POWDER) && !by_trick) {
        foe->at = at;
        foe->kind = BOMB;
        foe->aim = foe->rest = 0;
    }
    if (state.goal == SLAY_KEEPER && state.reserves) {
        state.reserves--;
        call_guard();
    }
}

static OUT_OF_LINE void hurt(Actor *actor, uint8_t damage, bool by_trick)
{
    actor->flash = FLASH_TICKS;
    if (actor == HERO) {
        sound_play(WOUND);
        if (state.shielded) {
            state.shielded = false;
            return;
        }
    }
    if (actor->kind == BOMB) {
        actor->health = 0;
        return;
    }
    actor->health = (int8_t)(actor->health - damage);
    if (actor->health <= 0 && actor != HERO)
        slay(actor, by_trick);
}

static OUT_OF_LINE void daze(Actor *foe, uint8_t turns)
{
    foe->aim = 0;
    foe->rest = turns;
}

/* The hero's blow shoves a foe, aim and all. One that has nowhere to go is hurt more, and dazed. */
static OUT_OF_LINE void strike(uint8_t at, uint8_t way)
{
    Actor *foe = actor_at(at);
    if (!foe)
        return;
    uint8_t damage = has(SWORD) ? 2 : 1;
    bool spiked = false;
    sound_play(BLOW);
    for (uint8_t left = has(MAUL) ? MAUL_TILES : 1;
         left && foe->kind != OGRE && foe->kind != DRAGON; left--) {
        at = beside(at, way);
        if (!is_free(at)) {
            spiked = terrain(at) == SPIKES;
            damage = (uint8_t)(damage + (spiked ? SPIKE_DAMAGE : 1));
            daze(foe, 1);
            break;
        }
        foe->at = at;
        if (foe->kind == BOMB)
            foe->aim = AIMED;
    }
    hurt(foe, damage, spiked);
}

static void cast_bolt(uint8_t way)
{
    state.bolts--;
    /* From the far end back, so that a foe that is shoved is not struck twice. */
    uint8_t at = HERO->at;
    while (terrain(beside(at, way)) != WALL) {
        at = beside(at, way);
        if (!has(PRISM) && actor_at(at))
            break;
    }
    for (; at != HERO->at; at = beside(at, way + 4)) {
        Actor *foe = actor_at(at);
        strike(at, way);
        if (foe && has(FROST))
            daze(foe, FROZEN_TURNS);

        state.cells[at] |= STRUCK;
    }

    sound_play(ZAP);
}
