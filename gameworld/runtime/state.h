/* The runtime's own state. Games use the functions in game.h rather than these fields. */
#ifndef GAMEWORLD_RUNTIME_STATE_H
#define GAMEWORLD_RUNTIME_STATE_H

#include "gameworld/machineDependent.h"

typedef enum __attribute__((packed)) CardId { CARD_NONE, CARD_OVER, CARD_TITLE, CARD_PLAY } CardId;

/* Why play stands still. Up to HALT_RETRY it is the number of ticks that are left. */
enum { HALT_RETRY = 60, HALT_READY, HALT_PAUSED };

typedef struct Voice {
    ROM const uint8_t *next;
    uint8_t note, length, left;
} Voice;

typedef uint16_t __attribute__((aligned(1))) LooseWord;

/* The start of a saved record; the game's progress follows it. Here its numbers are in this
 * machine's byte order. */
typedef struct __attribute__((packed)) SaveHeader {
    uint16_t tag;
    uint8_t version;
    LooseWord check; /* of everything after it */
    uint8_t sequence;
    uint8_t muted;
    uint16_t best;
} SaveHeader;

typedef struct Runtime {
    uint8_t held, pressed, repeated, repeat_wait;
    CardId card, next_card;
    uint8_t changed_pages, footer_ticks, halt;
    bool won, new_best;
    uint8_t had_best; /* 0 if there was no best score when play began */
    uint16_t ticks, idle, random, score;
    Voice music, effect;
    SaveHeader save;
    uint8_t save_wait, save_left, save_again;
} Runtime;

extern Runtime runtime;

/* Adds a byte to a check, or with 0 steps a random sequence. Returns the new word. */
uint16_t scramble_in(LooseWord *word, uint8_t byte);

/* Two minutes, and then long enough for any save. */
enum { IDLE_PAUSE_TICKS = 7211, IDLE_REST_TICKS = IDLE_PAUSE_TICKS + 260 };

/* The steps of a tick. */
void input_latch(uint8_t buttons);
void sound_step(void);
bool save_load(void);
void save_step(void);
void draw_begin(uint8_t page);

#endif
