/* Runs one game for its tests. The test file includes the game's game.c, so it reads and sets
 * `state` directly. */
#ifndef TESTS_GAMEWORLD_HARNESS_HARNESS_H
#define TESTS_GAMEWORLD_HARNESS_HARNESS_H

#include "player/native/native.h"
#include "tests/support/check.h"

/* What the fairness check can find. */
typedef enum Unfairness {
    BLIND_LASTS = 1,
    BLIND_SCORES = 2,
    HARSH_START = 4,
    GOAL_MISSED = 8,
    NEVER_LOST = 16,
    LOSS_OUTSCORES_WIN = 32,
} Unfairness;

/* Each function reads the game's state and returns the buttons for the next tick. */
typedef struct Bot {
    uint8_t (*play)(void);
    /* True at the ending or, in an endless game, after a good while at the top difficulty. */
    bool (*finished)(void);
    /* Optional: picks options on the title card and presses fire. */
    uint8_t (*title)(void);
    /* Optional: ends the game after `finished`. Without it, random presses do. */
    uint8_t (*give_up)(void);
    /* Optional: picks the golden frame of late play. Without it, the frame 3 s before `finished`.
     */
    bool (*showcase)(void);

    /* Optional: true once a newcomer would feel they have got somewhere, such as on level 2. With
     * it the fairness check asserts; without it, it only prints. */
    bool (*first_goal)(void);
    /* Not an action game: nothing happens while the player thinks. */
    bool takes_turns;
    /* It cannot be won. */
    bool endless;
    /* Optional, for a bot that is slow to think: the stand-in plays only this many seeds to the
     * end, and the rest as far as the first half minute and the first goal. */
    uint32_t whole_runs;
    /* The Unfairness bits that cannot judge this game. Say why, and assert something as strong. */
    uint32_t excused;
} Bot;

/* True on a tick when the fairness check's stand-in finds that things have not gone as its bot
 * expected. A bot that keeps a plan should then make a new one. */
bool bot_was_surprised(void);

/* Switches on with a blank EEPROM, and shows the title card. */
void power_on(void);
/* Completes any pending save, and switches off and on again. */
void power_cycle(void);
/* Waits `seed` ticks on the title card, presses fire, runs the first tick of play, and skips
 * the ready moment. */
void press_start(uint32_t seed);
/* power_on(), then press_start(). */
void begin_play(uint32_t seed);
/* Holds `buttons` for `count` ticks. However long, this does not count as the idleness that pauses.
 */
void hold(uint8_t buttons, uint32_t count);
/* A tick with the buttons held, and one with none. */
void tap(uint8_t buttons);
/* Lets `play` choose until the play card ends, for at most `count` ticks. */
void autoplay(uint8_t (*play)(void), uint32_t count);
/* False from the tick on which the game calls game_over() or game_won(). */
bool in_play(void);
/* The half period of the note that is sounding; 0 in silence. */
uint32_t tone(void);
const uint8_t *saved_bytes(void);
void take_frame(Frame *frame);
/* Writes build/sheets/ID-NAME.png, for a look at a scene that a test has set up. */
void take_picture(const char *name);

/* A bot may look ahead with hold() between these two. */
typedef NativeState Snapshot;
void snapshot_take(Snapshot *snapshot);
void snapshot_restore(const Snapshot *snapshot);

/* The tests' own seeded random numbers, from 0 to limit - 1. */
uint32_t test_random(uint32_t limit);

/* Runs the game's tests of its rules, then the checks that all games share. Given `--record`, it
 * first rewrites the demo and the golden frames; given another word, it runs only the tests whose
 * names match that pattern. */
#define GAME_TESTS(bot, ...)                                                                       \
    int main(int argc, char **argv)                                                                \
    {                                                                                              \
        const struct CMUnitTest rules[] = {__VA_ARGS__};                                           \
        harness_set_up(&GAME_SYMBOL, &(bot), GAME_FOLDER, GOLDEN_FOLDER, argc, argv);              \
        return harness_run(rules, sizeof rules / sizeof *rules);                                   \
    }

void harness_set_up(const Game *game, const Bot *bot, const char *game_folder,
                    const char *golden_folder, int argc, char **argv);
int harness_run(const struct CMUnitTest *rules, size_t count);

#endif
