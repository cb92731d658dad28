/* The state of a battle, and the start of a wave. */
#ifndef INVADERS_BATTLE_H
#define INVADERS_BATTLE_H

#include "gameworld/runtime/kit.h"
#include "gameworld/runtime/walk.h"

#include "assets.h"

enum { COLUMNS = 6, ROWS = 4, SLOTS = COLUMNS * ROWS, SLOT_WIDTH = 14, SLOT_HEIGHT = 8 };
enum { NOBODY, GRUB, CRAB, EYE, CRACKED, ARMOURED, DIVER, AWAY };
enum {
    LIVES = 4,
    BOSS_EVERY = 5,
    LAST_WAVE = 99,
    SECOND_BOMB_WAVE = 4,
    LOW_START_WAVE = 5,
    TOP_LEVEL = FORMATIONS_LEVELS
};
enum { SKY_Y = 8, DESCENT = 2, LAST_BOMBING_Y = 35, SHIELD_Y = 48, CANNON_Y = 56, GROUND_Y = 63 };
enum { SHIELDS = 3, SHIELD_X = 24, SHIELD_PITCH = 32 };
enum { CANNON_START = 48, CANNON_EDGE = 7, CANNON_REACH = 5, CANNON_SPEED = 3, SHOT_SPEED = 2 };
enum { SAUCER_DESCENT = 2, SAUCER_REACH = 9, BOSS_REACH = 18, BOSS_ROWS = 14, ALIEN_REACH = 6 };
enum { KIND_POINTS = 10, SAUCER_POINTS = 50, SPARE_SAUCER_POINTS = 150, BOSS_POINTS = 250 };
enum { BANNER_TICKS = 72, WRECK_TICKS = 80, BLAST_TICKS = 12 };
enum { INITIALS = 3, LETTERS = 26 };

/* A spot's x is the middle. A shot or a bomb is absent while its y is 0. */
typedef struct Bomb {
    Spot at;
    int8_t drift;
} Bomb;

static struct State {
    uint8_t aliens[SLOTS], shields[SHIELDS * SHIELD_WIDTH];
    Spot fleet, shot, diver, boss, blast;
    Bomb bombs[3];
    uint8_t wave, level, lives, left, steps, descents, march, fall, clock;
    uint8_t cannon; /* in half pixels */
    int8_t glide, heading;
    uint8_t diver_slot, saucer_x, boss_health, boss_angle, cursor;
    bool diving, returning;
    Timer banner, wreck, blasting, boss_wreck, reload;
    uint8_t initials[INITIALS];
} state;

static uint8_t cannon_x(void)
{
    return state.cannon / 2;
}

static __attribute__((noinline)) Spot slot_spot(uint8_t slot)
{
    Spot spot = state.fleet;
    for (; slot >= COLUMNS; slot -= COLUMNS)
        spot.y += SLOT_HEIGHT;
    for (; slot; slot--)
        spot.x += SLOT_WIDTH;
    return spot;
}

/* A background note, which gives way to any effect. */
static __attribute__((noinline)) void hum(Arg8 note)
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
    state.shot.y = 0;
    state.reload = BANNER_TICKS;
    redraw_all();
}

static void next_wave(void)
{
    /* The count stops at two digits, and keeps its place among the bosses. */
    if (++state.wave > LAST_WAVE)
        state.wave -= BOSS_EVERY;
    if (state.level < TOP_LEVEL)
        state.level++;
    /* The map holds two slots in a byte. */
    Map pairs = FORMATIONS + MAP_CELLS + multiply(state.level - 1, SLOTS / 2);
    uint8_t left = 0, pair = 0;
    for (uint8_t slot = 0; slot != SLOTS; slot++) {
        pair = slot % 2 ? pair >> 4 : *pairs++;
        if ((state.aliens[slot] = pair & 15))
            left++;
    }
    state.left = left;
    state.fleet = (Spot){29, state.wave < LOW_START_WAVE ? SKY_Y : SKY_Y + DESCENT};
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
}

#endif
