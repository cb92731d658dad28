/* The runtime's own state. Games use the functions in game.h rather than these fields. */
#ifndef GAMEWORLD_RUNTIME_STATE_H
#define GAMEWORLD_RUNTIME_STATE_H

#include "gameworld/machineDependent.h"

typedef enum __attribute__((packed)) CardId { CARD_NONE, CARD_TITLE, CARD_PLAY, CARD_OVER } CardId;

typedef struct Voice {
    ROM const uint8_t *next;
    uint8_t note, length, left;
} Voice;

/* The start of a saved record; the game's progress follows it. */
typedef struct __attribute__((packed)) SaveHeader {
    uint16_t tag;
    uint8_t version;
    uint16_t check; /* of everything after it */
    uint8_t sequence;
    uint8_t muted;
    uint16_t best;
} SaveHeader;

typedef struct Runtime {
    uint8_t held, pressed, repeated, repeat_wait;
    CardId card, next_card;
    uint8_t changed_pages, footer_ticks;
    bool won, new_best;
    uint16_t ticks, random, score;
    Voice music, effect;
    SaveHeader save;
    uint8_t save_wait, save_left;
} Runtime;

extern Runtime runtime;

/* The steps of a tick. */
void input_latch(uint8_t buttons);
void sound_step(void);
bool save_load(void);
void save_step(void);
void draw_begin(uint8_t page);

#endif
