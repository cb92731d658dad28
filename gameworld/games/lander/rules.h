/* The sites, the flight and the stars. */
#ifndef GAMEWORLD_GAMES_LANDER_RULES_H
#define GAMEWORLD_GAMES_LANDER_RULES_H

#include "gameworld/runtime/kit.h"

#include "assets.h"

enum { TILE = 8, TILES_ACROSS = SITES_WIDTH - 1, FIELD_WIDTH = TILES_ACROSS * TILE };
enum { DECK = 2 * TILE, HULL_WIDTH = 7, HULL_HEIGHT = 7, CABIN = CRAFT_HEIGHT - HULL_HEIGHT };
/* Speeds are in 256ths of a pixel a tick. Gravity adds one each tick; the engine takes two off. */
enum { TOP_SPEED = 120, SAFE_SPEED = 42, SOFT_SPEED = 30, SOFTEST_SPEED = 18, SAFE_DRIFT = 24 };
enum { CRYSTAL_REACH = 7, CRYSTAL_NOTCHES = 6, WAITING_TICKS = 120, MISSION_POINTS = 4000 };
enum { SPARE_CRAFT_POINTS = 250 };
enum { ENGINE_FUEL = 4, THRUSTER_FUEL = 1, FUEL_NOTCHES = 18, SPARE_NOTCHES = FUEL_NOTCHES / 3 };
enum { LIVES = 4, MOST_STARS = 3, STAR_TICKS = 24, LANDED_TICKS = 130, WRECK_TICKS = 96 };
/* A vent hisses, and then blows as hard as the engine until its period ends. */
enum { VENT_PERIOD = 128, HISS_TICK = 56, BLOW_TICK = 88, STEAM_REACH = 7, STEAM_RISE = 24 };

/* Added to a site's saved stars. */
enum { CRYSTAL_WON = 4 };

typedef struct Site {
    uint8_t points, fuel_per_notch, crystal_x, crystal_y;
    uint8_t vent_x, vent_y; /* the middle of its mouth; 0 for none */
    uint8_t start_x, start_y, pad_x, pad_y;
} Site;

static ROM const Site SITE_TERMS[SITES_LEVELS] = {
    {10, 110, 80, 20, 0, 0, 45, 11, 44, 51},    {20, 150, 80, 12, 40, 36, 13, 11, 76, 51},
    {30, 180, 68, 42, 80, 52, 85, 11, 4, 51},   {50, 130, 88, 24, 52, 44, 21, 11, 76, 51},
    {70, 190, 8, 15, 48, 28, 85, 19, 12, 51},   {90, 200, 88, 42, 76, 52, 13, 11, 4, 51},
    {120, 200, 88, 12, 32, 52, 13, 19, 76, 51}, {150, 230, 89, 13, 84, 44, 13, 11, 12, 51},
    {190, 230, 8, 28, 64, 52, 37, 11, 84, 27},  {240, 250, 88, 38, 44, 52, 13, 11, 60, 51}};

typedef enum Phase { WAITING, FLYING, LANDED, WRECKED } Phase;

typedef enum Fault { HIT_ROCK, FELL_FAST, SKIDDED, RAN_DRY } Fault;

/* The top left corner, in the field. */
typedef struct Craft {
    Fine x, y;
    int8_t drift, descent, push;
    bool burning, has_crystal;
    uint8_t notches, burnt, vent_tick;
} Craft;

static struct State {
    struct {
        uint8_t stars[SITES_LEVELS], furthest, jets;
    } progress;
    Craft craft;
    Phase phase;
    Fault fault;
    uint8_t first_site, site, lives, age, stars, pad_x, pad_y;
    /* What the panel shows: speeds lag a little, so that its pages are not sent every tick. */
    int8_t shown_drift, shown_descent;
    uint8_t shown_notches;
    uint8_t tiles[SCREEN_PAGES][TILES_ACROSS];
} state;

static OUT_OF_LINE ROM const Site *terms(void)
{
    return &SITE_TERMS[state.site];
}

static void enter_phase(Phase phase)
{
    state.phase = phase;
    state.age = 0;
    state.craft.burning = false;
    state.craft.push = 0;
    redraw_all();
}

static void survey(void)
{
    uint8_t above[SITES_WIDTH] = {0};
    for (uint8_t row = 0; row < SITES_HEIGHT; row++) {
        uint8_t corners = 0;
        for (uint8_t column = 0; column < SITES_WIDTH; column++) {
            corners = (corners >> 1 & 5) | above[column];
            above[column] = 0;
            if (map_cell(SITES, column, state.site * SITES_HEIGHT + row)) {
                above[column] = 2;
                corners |= 8;
            }
            if (row && column)
                state.tiles[row - 1][column - 1] = corners;
        }
    }
}

static void next_craft(void)
{
    ROM const Site *site = terms();
    state.craft =
        (Craft){.x = FINE(site->start_x), .y = FINE(site->start_y), .notches = FUEL_NOTCHES};
    state.pad_x = site->pad_x;
    state.pad_y = site->pad_y;
    survey();
    enter_phase(WAITING);
}

static void start(void)
{
    state.site = state.first_site;
    state.lives = LIVES;
    next_craft();
    state.age = WAITING_TICKS - 2; /* the runtime does the first craft's waiting */
}

static bool is_rock(uint8_t x, uint8_t y)
{
    if (x >= FIELD_WIDTH || y >= SCREEN_HEIGHT)
        return false;
    const uint8_t shape = state.tiles[y / TILE][x / TILE];
    return SHAPES[SPRITE_PIXELS + shape * TILE + x % TILE] >> y % TILE & 1;
}

static bool touches_rock(uint8_t x, uint8_t y)
{
    static ROM const uint8_t HULL[][2] = {{2, 0}, {4, 0}, {0, 3}, {6, 3}, {0, 6}, {3, 5}, {6, 6}};
    for (uint8_t point = 0; point < LENGTH_OF(HULL); point++) {
        if (is_rock(x + HULL[point][0], y + HULL[point][1]))
            return true;
    }
    return false;
}

static bool burn(uint8_t fuel)
{
    Craft *craft = &state.craft;
    if (!craft->notches)
        return false;
    craft->burnt += fuel;
    if (craft->burnt >= terms()->fuel_per_notch) {
        craft->burnt -= terms()->fuel_per_notch;
        if (--craft->notches < SPARE_NOTCHES / 2)
            sound_note(NOTE_C7, 6);
    }
    return true;
}

static void fire_engines(Craft *craft)
{
    const int8_t stick = stick_x(held(BUTTON_STICK));
    craft->burning = held(BUTTON_FIRE) && burn(ENGINE_FUEL);
    craft->push = 0;
    if (stick && burn(THRUSTER_FUEL))
        craft->push = state.progress.jets ? (int8_t)-stick : stick;
    craft->drift = clamp(craft->drift + craft->push, -TOP_SPEED, TOP_SPEED);
    craft->descent = clamp(craft->descent + (craft->burning ? -1 : 1), -TOP_SPEED, TOP_SPEED);
    if ((craft->burning || craft->push) && !sound_is_playing())
        sound_note((craft->burning ? NOTE_C5 : NOTE_C6) + noise(ticks()) % 8, 2);
}

/* The edges of the screen stop the craft without harm. */
static void coast(uint16_t *position, int8_t *speed, uint8_t most)
{
    const uint16_t next = (uint16_t)(*position + *speed);
    if (pixel_of(next) > most)
        *speed = 0;
    else
        *position = next;
}

static void wreck(const Craft *craft, bool on_pad)
{
    state.fault = !craft->notches               ? RAN_DRY
                  : craft->descent > SAFE_SPEED ? FELL_FAST
                  : on_pad                      ? SKIDDED
                                                : HIT_ROCK;
    state.lives--;
    sound_play(CRASH);
    enter_phase(WRECKED);
}

static void touch_down(const Craft *craft)
{
    const uint8_t stars =
        (uint8_t)((craft->descent <= SOFT_SPEED) + (craft->descent <= SOFTEST_SPEED) +
                  (craft->notches >= SPARE_NOTCHES));
    state.stars = stars;
    uint8_t *best = &state.progress.stars[state.site];
    if (stars > *best % CRYSTAL_WON)
        *best = (*best & CRYSTAL_WON) | stars;
    if (state.site == state.progress.furthest && state.site < SITES_LEVELS - 1)
        state.progress.furthest++;
    save_changed();
    score_add(multiply(terms()->points, craft->has_crystal ? 3 : 1));
    if (craft->has_crystal)
        *best |= CRYSTAL_WON;
    sound_play(TOUCHDOWN);
    enter_phase(LANDED);
}

/* It refuels at once, and pays only if it is landed. */
static void reach_for_crystal(Craft *craft)
{
    ROM const Site *site = terms();
    if (craft->has_crystal || distance(pixel_of(craft->x), site->crystal_x) > CRYSTAL_REACH ||
        distance(pixel_of(craft->y), site->crystal_y) > CRYSTAL_REACH)
        return;
    craft->has_crystal = true;
    nudge(&craft->notches, CRYSTAL_NOTCHES, 0, FUEL_NOTCHES);
    sound_play(CHIME);
    redraw_all();
}

static void tend_vent(Craft *craft)
{
    ROM const Site *site = terms();
    const uint8_t y = site->vent_y, tick = (uint8_t)(craft->vent_tick + 1) % VENT_PERIOD;
    if (!y)
        return;
    craft->vent_tick = tick;
    if (tick % 8 == 0 && (uint8_t)(tick - 1) >= HISS_TICK - 1) {
        const uint8_t rise = (uint8_t)(tick - 1) < BLOW_TICK - 1 ? STEAM_HEIGHT : STEAM_RISE;
        redraw_rows(y - rise, rise);
    }
    if (tick >= BLOW_TICK &&
        distance(pixel_of(craft->x), site->vent_x - HULL_WIDTH / 2) <= STEAM_REACH &&
        (uint8_t)(y - pixel_of(craft->y)) < STEAM_RISE + HULL_HEIGHT) {
        craft->descent -= 2;
        sound_note(NOTE_C7 + tick % 8, 1);
    }
}

static bool drifts_too_fast(int8_t drift)
{
    return drift > SAFE_DRIFT || drift < -SAFE_DRIFT;
}

static bool is_safe(int8_t drift, int8_t descent)
{
    return descent <= SAFE_SPEED && !drifts_too_fast(drift);
}

static OUT_OF_LINE void redraw_craft(uint8_t y, bool burning)
{
    redraw_rows(y - CABIN, burning ? CRAFT_HEIGHT + FLAME_HEIGHT - 1 : CRAFT_HEIGHT);
}

static void fly(Craft *craft)
{
    const uint8_t old_x = pixel_of(craft->x), old_y = pixel_of(craft->y);
    const bool was_burning = craft->burning;
    const int8_t old_push = craft->push;
    tend_vent(craft);
    fire_engines(craft);
    coast(&craft->x, &craft->drift, FIELD_WIDTH - HULL_WIDTH);
    coast(&craft->y, &craft->descent, SCREEN_HEIGHT);
    const uint8_t x = pixel_of(craft->x), y = pixel_of(craft->y);
    const bool flickers = (was_burning || old_push) && ticks() % 2 == 0;
    if (x != old_x || y != old_y || craft->burning != was_burning || craft->push != old_push ||
        flickers) {
        redraw_craft(old_y, was_burning);
        redraw_craft(y, craft->burning);
    }
    const bool on_pad = y + HULL_HEIGHT == state.pad_y && craft->descent > 0 &&
                        (uint8_t)(x - state.pad_x) <= DECK - HULL_WIDTH;
    reach_for_crystal(craft);
    if (on_pad && is_safe(craft->drift, craft->descent))
        touch_down(craft);
    else if (on_pad || touches_rock(x, y))
        wreck(craft, on_pad);
}

static void celebrate(void)
{
    const uint8_t star = state.age / STAR_TICKS;
    if (state.age % STAR_TICKS == 0 && star <= state.stars) {
        score_add(terms()->points);
        sound_note(NOTE_C6 + 2 + 4 * star, 10);
    }
    if (state.age != LANDED_TICKS)
        return;
    if (state.site < SITES_LEVELS - 1) {
        state.site++;
        next_craft();
    } else {
        /* Only for the whole way, since any site that has been reached can be picked. */
        if (!state.first_site)
            score_add(MISSION_POINTS + multiply(SPARE_CRAFT_POINTS, state.lives - 1));
        redraw_all();
        game_won();
    }
}

static void update_rules(void)
{
    if (state.age < UINT8_MAX)
        state.age++;
    if (state.phase == WAITING &&
        (pressed(BUTTON_STICK | BUTTON_FIRE) || state.age == WAITING_TICKS))
        enter_phase(FLYING);

    if (state.phase == FLYING) {
        fly(&state.craft);
    } else if (state.phase != WAITING) {
        if (state.age % (state.phase == WRECKED ? 2 : 8) == 0)
            redraw_all();
        if (state.phase == LANDED)
            celebrate();
        else if (state.age == WRECK_TICKS)
            state.lives ? next_craft() : game_over();
    }
}

#endif
