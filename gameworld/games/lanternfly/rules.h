/* The fly, and what it gains and spends: its glow is its clock, its weapon and the lanterns' fuel.
 */
#ifndef GAMEWORLD_GAMES_LANTERNFLY_RULES_H
#define GAMEWORLD_GAMES_LANTERNFLY_RULES_H

#include "creatures.h"

enum { LIVES = 3, MOST_LIVES = 4, STUNG_TICKS = 50, CLEAR_TICKS = 150 };
enum { LANTERN_POINTS = 20, ZAP_POINTS = 10, OWL_POINTS = 50, DAWN_POINTS = 3000 };
enum { LIFE_POINTS = 200, FULL_BONUS = 250 };
enum { FADE_BEATS = 22, FLASH_BEATS = 4, PRIZE_BEATS = 20, BONUS_BEATS = 8 };
enum { TOUCH = 6, OWL_TOUCH = 10, GATHER_REACH = 10, LANTERN_REACH = 8 };

static void change_glow(Arg8 change)
{
    nudge(&state.glow, change, 0, FULL_GLOW);
}

static void award(Point at, uint8_t points)
{
    state.prize_at = at;
    state.prize = points;
    state.prize_shown = PRIZE_BEATS;
    score_add(points);
}

static void begin_life(void)
{
    ROM const uint8_t *part = CAST[state.night];
    uint8_t wait = 0;
    FOR_EACH(Thing, thing, state.things) {
        *thing = (Thing){.part = thing < state.things + SPARKS ? SPARK : *part++};
        thing->wait = wait + 1;
        wait += 24;
        if (thing->part == OWL_KIND && !state.owl_health)
            thing->part = NOBODY;
    }
    state.fly = state.light = (Point){SCREEN_WIDTH / 2, 42};
    state.glow = FIRST_GLOW;
    state.run = state.flash = state.prize_shown = 0;
    shine(LEAST_RADIUS + FIRST_GLOW / 4);
}

static void begin_night(void)
{
    const uint8_t night = state.night;
    uint8_t x = FIRST_LANTERN_X;
    FOR_EACH(Lantern, lantern, state.lanterns) {
        *lantern = (Lantern){{x, LANTERN_Y + random_below(1 + night)}, false};
        x += LANTERN_GAP;
    }
    state.unlit = LANTERNS;

    state.owl_health = CAST[night][0] == OWL_KIND ? night / 2 + 1 : 0;
    state.bonus = FULL_BONUS;
    begin_life();
    state.heart = (Point){night % 4 == 3 ? far_column() : 0, 36};
}

static void start(void)
{
    state.scene.kind = SCENE_NONE;
    state.lives = LIVES;
    state.night = 0;
    begin_night();
}

static void next_night(void)
{
    if (state.night == NIGHTS - 1) {
        score_add(DAWN_POINTS + multiply(LIFE_POINTS, state.lives));
        game_won();
        return;
    }
    state.night++;
    begin_night();
}

static void lose_life(void)
{
    if (state.scene.kind)
        return;
    state.lives--;
    scene_show(&state.scene, SCENE_DYING, STUNG_TICKS, STING);
}

/* Whether the light falls on any of it. */
static bool is_lit(const Thing *thing)
{
    const uint8_t margin = thing->kind == OWL_KIND ? OWL_TOUCH : TOUCH;
    const int8_t across = (int8_t)(distance(thing->at.x, state.fly.x) - margin);
    return across <= (int8_t)state.radius &&
           distance(thing->at.y, state.fly.y) <=
               state.half_heights[across < 0 ? 0 : across] + margin;
}

/* A creature that it catches becomes a spark, and each pays more than the last. The owl only flees,
 * until its last hit. */
static void flash(void)
{
    if (state.glow <= FLASH_COST + LOW_GLOW / 2 || is_hidden()) {
        sound_note(NOTE_C6, 4);
        return;
    }
    shine(LEAST_RADIUS + FLASH_REACH + state.glow / 4);
    change_glow(-FLASH_COST);
    state.flash = FLASH_BEATS;
    sound_play(FLASH);
    redraw_all();
    uint8_t points = ZAP_POINTS;
    FOR_EACH(Thing, thing, state.things) {
        if (thing->kind < WASP || !is_lit(thing))
            continue;
        if (thing->kind == OWL_KIND) {
            award(thing->at, OWL_POINTS);
            if (!--state.owl_health)
                thing->part = NOBODY;
        } else if (state.bonus) { /* Dawdling earns nothing. */
            award(thing->at, points);
            points += points;
        }
        thing->kind = SPARK;
        thing->warning = false;
        thing->wait = SPARK_BEATS / 2;
        nudge(&thing->at.y, 0, TOP_Y, REEDS_Y - 4);
    }
}

static void move_fly(void)
{
    if (!held(BUTTON_STICK))
        return;
    const bool was_hidden = is_hidden();
    nudge(&state.fly.x, stick_x(held(BUTTON_STICK)), LEFT_X, RIGHT_X);
    nudge(&state.fly.y, stick_y(held(BUTTON_STICK)), TOP_Y, BOTTOM_Y);
    if (is_hidden() != was_hidden) {
        sound_play(RUSTLE);
        redraw_all();
    }
    redraw_rows(state.fly.y - FLY_HEIGHT / 2 - 1, FLY_HEIGHT + 2);
}

static void meet(Thing *thing)
{
    const uint8_t kind = thing->kind;
    if (kind == NOBODY || (is_hidden() && kind != FROG) ||
        !near_fly(thing->at, kind == SPARK      ? GATHER_REACH
                             : kind == OWL_KIND ? OWL_TOUCH
                                                : TOUCH))
        return;
    if (kind >= WASP) {
        lose_life();
        return;
    }
    if (kind == SPARK) {
        change_glow(SPARK_GLOW);
        state.run = 0;
        sound_note(NOTE_C7 + state.glow / 4, 4);
    } else {
        change_glow(-RAIN_COST);
        sound_play(DOUSED);
    }
    dismiss(thing);
}

static bool can_light_a_lantern(void)
{
    return state.glow > LANTERN_COST + LOW_GLOW;
}

/* Lanterns lit one after another, with no spark between, pay more and more. */
static void meet_scenery(void)
{
    FOR_EACH(Lantern, lantern, state.lanterns) {
        if (lantern->lit || !can_light_a_lantern() || !near_fly(lantern->at, LANTERN_REACH))
            continue;
        lantern->lit = true;
        state.unlit--;
        change_glow(-LANTERN_COST);
        state.run = state.run ? 2 * state.run : LANTERN_POINTS;
        if (state.bonus)
            award(lantern->at, state.run);
        sound_play(CHIME);
    }
    if (state.heart.x && near_fly(state.heart, LANTERN_REACH)) {
        state.heart.x = 0;
        nudge(&state.lives, 1, 0, MOST_LIVES);
        sound_play(NIGHT_ENDS);
    }
}

static void burn_glow(void)
{
    state.light = state.fly;
    timer_expires(&state.flash);
    if (!state.flash)
        shine(LEAST_RADIUS + state.glow / 4);
    if (timer_every(&state.clock, BONUS_BEATS))
        timer_expires(&state.bonus);
    if (timer_every(&state.fade, FADE_BEATS - state.night)) {
        change_glow(-1);
        if (state.glow < LOW_GLOW)
            sound_note(NOTE_C7, 3);
    }
    if (!state.glow)
        lose_life();
}

static void update(void)
{
    redraw_every(4);
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, begin_life, next_night);
        return;
    }
    move_fly();
    if (pressed(BUTTON_FIRE))
        flash();
    if (ticks() % 2)
        return;
    redraw_all();
    timer_expires(&state.prize_shown);
    meet_scenery();
    if (!state.unlit && !state.owl_health) {
        score_add(state.bonus);
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, NIGHT_ENDS);
        return;
    }
    bool odd = false;
    FOR_EACH(Thing, thing, state.things) {
        move_thing(thing, odd);
        meet(thing);
        odd = !odd;
    }
    burn_glow();
}

#endif
