/* The state of a battle, and the start of a wave. */
#ifndef INVADERS_BATTLE_H
#define INVADERS_BATTLE_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

enum { COLUMNS = 6, ROWS = 3, SLOTS = COLUMNS * ROWS, SLOT_WIDTH = 16, SLOT_HEIGHT = 11 };
enum { NOBODY, SMOKE, GRUB, CRAB, EYE, CRACKED, ARMOURED, DIVER, POPPER, STAR, AWAY };
enum { LIVES = 4, BOSS_EVERY = 5, LAST_WAVE = FORMATIONS_LEVELS };
enum {
    SECOND_BOMB_WAVE = 2,
    THIRD_BOMB_WAVE = 4,
    RELOAD_TICKS = 14,
    CHARGE_TICKS = 45,
    LANCE_DAMAGE = 3
};
enum {
    SAUCER_FIRST_X = 92,
    SAUCER_LAST_X = 31,
    SEEKING_Y = 42,
    WIN_POINTS = 4000,
    LIFE_POINTS = 250
};
enum { SKY_Y = 8, DESCENT = 2, LAST_BOMBING_Y = 32, SHIELD_Y = 48, CANNON_Y = 56, GROUND_Y = 63 };
enum { SHIELDS = 3, SHIELD_X = 24, SHIELD_PITCH = 32 };
enum { CANNON_START = 48, CANNON_EDGE = 7, CANNON_REACH = 5, CANNON_SPEED = 3, SHOT_SPEED = 3 };
enum { SAUCER_DESCENT = 2, SAUCER_REACH = 9, BOSS_REACH = 18, BOSS_ROWS = 14, ALIEN_REACH = 6 };
enum { LANCE_POINTS = 20, STAR_POINTS = 100, STAR_REACH = 11, FRENZY_TICKS = 180 };
/* The beam is foretold by a dotted line until its last BURN_TICKS. */
enum { BEAM_TICKS = 72, BURN_TICKS = 28, BEAM_REACH = 6 };
enum { KIND_POINTS = 10, SAUCER_POINTS = 50, SPARE_SAUCER_POINTS = 150, BOSS_POINTS = 250 };
enum { BANNER_TICKS = 72, WRECK_TICKS = 80, BLAST_TICKS = 12, RESPITE_TICKS = 180 };
enum { INITIALS = 3, LETTERS = 26 };

/* A spot's x is the middle. A shot or a bomb is absent while its y is 0. */
typedef struct Bomb {
    Spot at;
    int8_t drift;
    bool seeks;
} Bomb;

static struct State {
    uint8_t aliens[SLOTS], shields[SHIELDS * SHIELD_WIDTH];
    Spot fleet, shot, diver, boss, blast, star;
    Bomb bombs[3];
    uint8_t wave, lives, left, steps, descents, march, fall, clock;
    uint8_t cannon; /* in half pixels */
    int8_t glide, heading;
    uint8_t diver_slot, saucer_x, boss_health, boss_angle, cursor;
    uint8_t charge, lance; /* `lance` is 0 for a plain shot, or else the next kill's multiple */
    bool diving, returning, trigger;
    Timer banner, wreck, blasting, boss_wreck, reload, frenzy, beam;
    uint8_t initials[INITIALS];
} state;

static uint8_t cannon_x(void)
{
    return state.cannon / 2;
}

static Spot slot_spot(uint8_t slot)
{
    Spot spot = state.fleet;
    for (; slot >= COLUMNS; slot -= COLUMNS)
        spot.y += SLOT_HEIGHT;
    for (; slot; slot--)
        spot.x += SLOT_WIDTH;
    return spot;
}

/* A background note, which gives way to any effect. */
static void hum(Arg8 note)
{
    if (!sound_is_playing())
        sound_note(note, 3);
}

static void fill_shields(uint8_t mask)
{
    for (uint8_t column = 0; column < LENGTH_OF(state.shields); column++)
        state.shields[column] = SHIELD[SPRITE_PIXELS + column % SHIELD_WIDTH] & mask;
}

static void clear_sky(void)
{
    FOR_EACH(Bomb, bomb, state.bombs)
        bomb->at.y = 0;
    state.shot.y = state.beam = 0;
    state.reload = BANNER_TICKS;
    redraw_all();
}

static void next_wave(void)
{
    /* The map holds two slots in a byte. */
    Map pairs = FORMATIONS + MAP_CELLS + multiply(state.wave++, SLOTS / 2);
    uint8_t left = 0, pair = 0;
    for (uint8_t slot = 0; slot != SLOTS; slot++) {
        pair = slot % 2 ? pair >> 4 : *pairs++;
        const uint8_t kind = pair & 15;
        state.aliens[slot] = kind;
        if (kind)
            left++;
    }
    state.left = left;
    state.fleet = (Spot){24, SKY_Y};
    state.heading = 1;
    state.descents = 0;
    state.banner = BANNER_TICKS;
    fill_shields(0xff);
    clear_sky();
    music_play(FANFARE);
}

static void start(void)
{
    /* The initials come last, and outlive the game. */
    for (uint8_t *byte = (uint8_t *)&state; byte != state.initials; byte++)
        *byte = 0;
    state.lives = LIVES;
    state.cannon = CANNON_START * 2;
    next_wave();
    state.banner = 0;
}

#endif
