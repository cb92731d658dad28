/* The fly and its load of sparks, which are both its weapon and the lanterns' fuel. */
#ifndef GAMEWORLD_GAMES_LANTERNFLY_RULES_H
#define GAMEWORLD_GAMES_LANTERNFLY_RULES_H

#include "creatures.h"

enum { LIVES = 3, MOST_LIVES = 4, STUNG_TICKS = 50, CLEAR_TICKS = 100 };
enum { LANTERN_POINTS = 10, ZAP_POINTS = 10, OWL_POINTS = 50, DAWN_POINTS = 3000 };
enum { WHOLE_RUN = LANTERN_POINTS << (LANTERNS - 1) };
enum { LIFE_POINTS = 200, FULL_BONUS = 250 };
enum { FLAP_TICKS = 8, FLASH_BEATS = 4, ZAPPED_BEATS = 8, PRIZE_BEATS = 20, BONUS_BEATS = 8 };
enum { TOUCH = 6, OWL_TOUCH = 10, GATHER_REACH = 10, LANTERN_REACH = 8 };

static void change_load(Arg8 change)
{
    nudge(&state.load, change, 0, FULL_LOAD);
    redraw_all();
}

static uint8_t glow_radius(void)
{
    return (uint8_t)(LEAST_RADIUS + RADIUS_PER_SPARK * state.load);
}

static OUT_OF_LINE void award(Point at, uint8_t points)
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
    state.fly = state.light = (Point){SCREEN_WIDTH / 2 - LANTERN_GAP / 2, 46};
    state.load = 1;
    state.run = state.flash = state.prize_shown = state.hidden = 0;
    shine(glow_radius());
}

static void begin_night(void)
{
    const uint8_t night = state.night;
    uint8_t x = FIRST_LANTERN_X;
    FOR_EACH(Lantern, lantern, state.lanterns) {
        *lantern = (Lantern){{x, LANTERN_Y + random_below(LOWEST_DROP)}, false};
        x += LANTERN_GAP;
    }
    state.unlit = LANTERNS;
    state.reeds = (Point){night % 2 ? 24 : 102, REEDS_Y};
    state.owl_health = CAST[night][0] == OWL_KIND ? night / 4 + 2 : 0;
    state.bonus = FULL_BONUS;
    begin_life();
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

/* Each creature that it catches pays more than the last. The owl only flees,
 * until its last hit. */
static void flash(void)
{
    if (!state.load) {
        sound_note(NOTE_C6, 4);
        return;
    }
    shine(glow_radius() + FLASH_REACH);
    change_load(-1);
    state.flash = FLASH_BEATS;
    state.hidden = 0;
    sound_play(FLASH);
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
        thing->kind = ZAPPED;
        thing->warning = false;
        thing->wait = ZAPPED_BEATS;
    }
}

static void move_fly(void)
{
    if (!held(BUTTON_STICK) && ticks() % (FLAP_TICKS / 2))
        return;
    const int8_t heading = stick_x(held(BUTTON_STICK));
    if (heading)
        state.facing = (uint8_t)heading & FLIPPED;
    nudge(&state.fly.x, heading, LEFT_X, RIGHT_X);
    nudge(&state.fly.y, stick_y(held(BUTTON_STICK)), TOP_Y, BOTTOM_Y);
    redraw_rows(state.fly.y - FLY_HEIGHT / 2 - 1, FLY_HEIGHT + 2);
}

static void meet(Thing *thing)
{
    const uint8_t kind = thing->kind;
    if (kind < SPARK || !near_fly(thing->at, kind == SPARK      ? GATHER_REACH
                                             : kind == OWL_KIND ? OWL_TOUCH
                                                                : TOUCH))
        return;
    if (kind >= WASP) {
        lose_life();
        return;
    }
    if (kind == SPARK) {
        change_load(1);
        state.run = 0;
        sound_note(NOTE_C7 + 2 * state.load, 4);
    } else {
        change_load(-1);
        sound_play(DOUSED);
    }
    dismiss(thing);
}

/* Lanterns lit one after another, with no spark between, pay more and more. All five on one
 * load are worth a life. */
static void meet_scenery(void)
{
    FOR_EACH(Lantern, lantern, state.lanterns) {
        if (lantern->lit || !state.load || !near_fly(lantern->at, LANTERN_REACH))
            continue;
        lantern->lit = true;
        state.unlit--;
        change_load(-1);
        state.run = state.run ? 2 * state.run : LANTERN_POINTS;
        if (state.bonus)
            award(lantern->at, state.run);
        sound_play(CHIME);
        if (state.run == WHOLE_RUN)
            nudge(&state.lives, 1, 0, MOST_LIVES);
    }
}

/* Each dive into the reeds hides the fly for a moment, or until it flashes: but none does
 * once the bonus has run out. */
static void meet_reeds(void)
{
    const bool inside = state.bonus && near_fly(state.reeds, REEDS_REACH);
    if (inside != state.in_reeds) {
        state.in_reeds = inside;
        state.hidden = inside ? HIDING_BEATS : 0;
        redraw_all();
    }
    if (timer_expires(&state.hidden))
        redraw_all();
}

static void redraw_light(void)
{
    if (!state.hidden)
        redraw_rows(state.light.y - state.radius, 2 * state.radius + 1);
}

/* The light follows the fly on each beat. */
static void move_light(void)
{
    if (state.light.x != state.fly.x || state.light.y != state.fly.y || state.flash == 1) {
        redraw_light();
        state.light = state.fly;
        redraw_light();
    }
    timer_expires(&state.flash);
    if (!state.flash && state.radius != glow_radius())
        shine(glow_radius());
}

/* With its warning and, for a spider, the end of its thread. */
static void redraw_thing(const Thing *thing)
{
    if (thing->kind == OWL_KIND || thing->kind == ZAPPED || thing->warning || is_baffled(thing))
        redraw_rows(thing->at.y - 12, 25);
    else if (thing->kind)
        redraw_rows(thing->at.y - CREATURE_HEIGHT / 2, CREATURE_HEIGHT);
}

static void play_thing(Thing *thing, bool odd)
{
    const Thing before = *thing;
    move_thing(thing, odd);
    meet(thing);
    if (thing->kind != before.kind) {
        redraw_all();
    } else if (thing->at.x != before.at.x || thing->at.y != before.at.y ||
               thing->warning != before.warning || thing->kind == ZAPPED ||
               ticks() % FLAP_TICKS == 0) {
        redraw_thing(&before);
        redraw_thing(thing);
    }
}

static void update(void)
{
    redraw_none();
    if (state.scene.kind) {
        scene_step(&state.scene, 4, state.lives, begin_life, next_night);
        return;
    }
    move_fly();
    if (pressed(BUTTON_FIRE))
        flash();
    if (ticks() % 2)
        return;
    if (timer_expires(&state.prize_shown))
        redraw_all();
    meet_scenery();
    meet_reeds();
    if (!state.unlit && !state.owl_health) {
        score_add(state.bonus);
        scene_show(&state.scene, SCENE_CLEAR, CLEAR_TICKS, NIGHT_ENDS);
        return;
    }
    bool odd = false;
    FOR_EACH(Thing, thing, state.things) {
        play_thing(thing, odd);
        odd = !odd;
    }
    move_light();
    if (timer_every(&state.clock, BONUS_BEATS))
        timer_expires(&state.bonus);
}

#endif
