/* Stages, the things in them, and medals. */
#ifndef SLIME_RULES_H
#define SLIME_RULES_H

#include "body.h"
#include "stages.h"

enum { BEAT = 16, DYING_TICKS = 40, CLEAR_TICKS = 100, BUBBLE_BEATS = 7, HAS_AURA = 0x40 };
enum { DAY_GHOST_SECONDS = 22, NIGHT_GHOST_SECONDS = 1 };
enum { KING_PACE = 70, KING_HASTE = 24, RAGE_TICKS = 130, DAZED_FROM = 90, KING_HOP = 16 };
enum { STAGE_POINTS = 100, SECOND_POINTS = 10, MEDAL_SECONDS = 4, WIN_POINTS = 5000 };

static OUT_OF_LINE Thing *lay_run(Thing *thing, uint8_t place, uint8_t what)
{
    const uint8_t kind = what / 8, more = what % 8;
    const bool upright = place & UPRIGHT;
    uint8_t cell = place % UPRIGHT;
    int8_t way = 1;
    if (is_night()) {
        cell ^= COLUMNS - 1;
        if (!upright)
            way = -1;
    }
    const uint8_t x = (uint8_t)(cell % COLUMNS * CELL_SIZE + 4);
    const uint8_t y = (uint8_t)((cell & 0x70) / 2 + TOP_Y + 4);
    if (kind == START) {
        state.world.x.at = x;
        state.world.y.at = y;
        state.world.facing = way;
    } else if (kind > START) {
        thing->kind = kind;
        thing->x = x;
        thing->y = y;
        thing->way = way;
        thing->upright = upright;
        thing->range = more * CELL_SIZE;
        thing++;
    }
    if (kind < START || kind == SAW) {
        for (uint8_t left = more + 1; left; left--) {
            state.world.cells[cell] = kind == SAW ? RAIL : kind;
            cell = (uint8_t)(cell + (upright ? COLUMNS : way));
        }
    }
    return thing;
}

static void begin_stage(void)
{
    World *self = &state.world;
    for (uint8_t *byte = (uint8_t *)self; byte != (uint8_t *)(self + 1); byte++) {
        *byte = 0;
    }
    ROM const uint8_t *run = STAGE_RUNS;
    for (uint8_t skip = day() + 1; skip; run += 2) {
        if (run[0] == STAGE_MARK)
            skip--;
    }
    self->par = run[-1];
    for (Thing *thing = self->things + 1; run[0] != STAGE_MARK; run += 2)
        thing = lay_run(thing, run[0], run[1]);
    for (uint8_t *cell = self->cells; cell != self->cells + CELLS - COLUMNS; cell++) {
        if (cell[COLUMNS] == ROCK && (*cell == ROCK || *cell == DEEP))
            cell[COLUMNS] = DEEP;
    }
    self->edge = ICE;
    self->king_health = 3 + day() / 8;
    self->king_pace = KING_PACE;
}

static void start(void)
{
    state.lives = LIVES;
    begin_stage();
}

static OUT_OF_LINE void die(void)
{
    if (!state.world.scene.kind)
        scene_show(&state.world.scene, SCENE_DYING, DYING_TICKS, SPLAT);
}

static OUT_OF_LINE void reach_goal(void)
{
    scene_show(&state.world.scene, SCENE_CLEAR, CLEAR_TICKS, FANFARE);
}

static OUT_OF_LINE uint8_t seconds_left(void)
{
    return state.world.seconds < state.world.par ? state.world.par - state.world.seconds : 0;
}

static OUT_OF_LINE uint8_t count_medals(uint8_t medals)
{
    return (uint8_t)(medals - medals / 2 - medals / 4);
}

static IN_LINE void award_medals(void)
{
    if (state.world.medals && state.lives < LIVES)
        state.lives++;
    if (seconds_left())
        state.world.medals |= state.world.medals ? PAR_MEDAL | CROWN_MEDAL : PAR_MEDAL;
    const uint8_t medals = state.world.medals;
    score_add(STAGE_POINTS);
    for (uint8_t bonus = (uint8_t)(count_medals(medals) * MEDAL_SECONDS + seconds_left()); bonus;
         bonus--)
        score_add(SECOND_POINTS);
    const uint8_t stage = state.saved.stage;
    state.saved.medals[stage] |= medals;
    if (stage == state.saved.reached && stage < STAGES - 1)
        state.saved.reached++;
    save_changed();
}

static void next_stage(void)
{
    if (++state.saved.stage == STAGES)
        state.saved.stage = 0;
    save_changed();
    if (day()) {
        begin_stage();
    } else {
        score_add(WIN_POINTS);
        game_won();
    }
}

static OUT_OF_LINE void redraw_around(uint8_t y)
{
    redraw_rows(y - 8, 12);
}

static OUT_OF_LINE void redraw_slime(uint8_t y, uint8_t look)
{
    redraw_around(y);
    if (look & HAS_AURA)
        redraw_rows(y - 10, 1);
}

/* Its frame, and whether it has an aura. */
static OUT_OF_LINE uint8_t slime_look(void)
{
    const World *self = IN_REGISTER(&state.world);
    const uint8_t frame = self->pose | ((uint8_t)self->facing & FLIPPED);
    return self->charge == FULL_CHARGE || self->has_bubble ? frame | HAS_AURA : frame;
}

/* The king hops as he goes. */
static OUT_OF_LINE uint8_t king_y(const Thing *king)
{
    return (uint8_t)(king->y - 8 + distance(king->along % KING_HOP, KING_HOP / 2) / 2);
}

static OUT_OF_LINE void move_thing(Thing *thing)
{
    World *self = &state.world;
    if (thing->kind == KING) {
        redraw_rows(thing->y - 24, 28);
        if (self->king_rage > DAZED_FROM || !pace_is_due(&self->king_carry, self->king_pace))
            return;
    } else if (self->clock % 2) {
        return;
    }
    if (thing->kind == GHOST) {
        if (self->clock % 4)
            return;
        redraw_around(thing->y);
        thing->way = clamp(self->x.at - thing->x, -1, 1);
        thing->x += (uint8_t)thing->way;
        if (self->clock % 8)
            thing->y += (uint8_t)clamp(self->y.at - thing->y, -1, 1);
    } else if (thing->range) {
        redraw_around(thing->y);
        *(thing->upright ? &thing->y : &thing->x) += (uint8_t)thing->way;
        if (++thing->along == thing->range) {
            thing->along = 0;
            thing->way = (int8_t)-thing->way;
        }
    } else {
        return;
    }
    redraw_around(thing->y);
}

static IN_LINE void meet_thing(Thing *thing)
{
    World *self = &state.world;
    const uint8_t kind = thing->kind;
    const uint8_t reach = kind == KING ? 10 : kind >= SAW ? 6 : 8;
    const uint8_t y = kind == KING ? king_y(thing) : thing->y - 1;
    if (distance(self->x.at, thing->x) >= reach || distance(self->y.at, y) >= reach)
        return;
    const bool from_above = (int8_t)(y - self->y.at) > 1;
    if (kind == FLAG) {
        reach_goal();
    } else if (kind < BEE) {
        sound_play(CHIME);
        redraw_all();
        if (kind == BUBBLE) {
            self->has_bubble = true;
            thing->away = BUBBLE_BEATS;
            return;
        }
        thing->kind = AIR;
        if (kind == COIN)
            self->medals = COIN_MEDAL;
        else
            exchange_cells(LOCK, UNLOCKED);
    } else if (kind == BEE && from_above) {
        launch(BOUNCE);
    } else if (kind == KING && from_above && !self->king_rage) {
        launch(BOUNCE);
        self->king_rage = RAGE_TICKS;
        self->king_pace += KING_HASTE;
        if (!--self->king_health)
            reach_goal();
    } else if (kind != KING || self->king_rage <= DAZED_FROM) {
        die();
    }
}

static IN_LINE void pass_time(World *self)
{
    FOR_EACH(Timer, timer, self->timers)
        timer_expires(timer);
    if (timer_every(&self->tick, TICKS_PER_SECOND) && self->seconds < UINT8_MAX) {
        redraw_rows(0, 1);
        if (++self->seconds == (is_night() ? NIGHT_GHOST_SECONDS : DAY_GHOST_SECONDS)) {
            /* From above the far side, so that it is seen coming. */
            self->things[0].kind = GHOST;
            self->things[0].x = self->x.at ^ SCREEN_WIDTH / 2;
            sound_play(LAMENT);
        }
    }
    if (++self->clock % BEAT)
        return;
    FOR_EACH(uint8_t, cell, self->cells) {
        if (*cell >= CRACKED || *cell == WIND)
            redraw_cell(cell);
        if (*cell >= CRACKED && ++*cell == REGROWN)
            *cell = CRUMBLE;
    }
}

static void play_tick(void)
{
    World *self = &state.world;
    const uint8_t x = self->x.at, y = self->y.at, look = slime_look();
    pass_time(self);
    move_slime();
    if (x != self->x.at || y != self->y.at || look != slime_look()) {
        redraw_slime(y, look);
        redraw_slime(self->y.at, slime_look());
    }
    FOR_EACH(Thing, thing, self->things) {
        if (self->clock % BEAT == 0) {
            timer_expires(&thing->away);
            redraw_around(thing->y);
        }
        if (thing->kind && !thing->away) {
            move_thing(thing);
            meet_thing(thing);
        }
    }
    if (self->y.at > SCREEN_HEIGHT || *cell_at(self->x.at, self->y.at - 1) == SPIKES)
        die();
}

static void update(void)
{
    Scene *scene = &state.world.scene;
    redraw_none();
    if (scene->kind) {
        scene_step(scene, 4, state.lives, begin_stage, next_stage);
        return;
    }
    play_tick();
    if (!scene->kind)
        return;
    redraw_all();
    if (scene->kind == SCENE_DYING)
        state.lives--;
    else
        award_medals();
}

#endif
