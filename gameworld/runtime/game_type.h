/* A game, as a platform sees it. */
#ifndef GAMEWORLD_RUNTIME_GAME_TYPE_H
#define GAMEWORLD_RUNTIME_GAME_TYPE_H

#include "gameworld/runtime/state.h"

/* Twice the chip's RAM, since a host adds padding and wider pointers. */
enum { GAME_MAX_STATE_BYTES = 1024, PROGRESS_MAX_BYTES = 255 - sizeof(SaveHeader) };

/* Any part may be missing. A card without `update` is a still picture. */
typedef struct Card {
    void (*enter)(void);
    void (*update)(void);
    void (*draw)(void);      /* called for each page; must not change the state */
    ROM const uint8_t *tune; /* the music that starts with the card */
} Card;

/* What the ready moment teaches. The baker fills it in from about.txt. */
typedef struct Lesson {
    ROM const char *first_line, *second_line;
    uint8_t letters; /* in the longer line */
    ROM const uint8_t *player;
    uint8_t player_frame, player_width, player_height;
} Lesson;

typedef struct Game {
    Card title; /* the runtime adds the bottom page: best score, prompt and sound switch */
    Card play;
    Card over;                   /* likewise; without `draw`, the last scene under the result */
    ROM const uint8_t *won_tune; /* takes the place of over.tune after game_won() */
    /* For the result: a line of up to 16 characters, centred on x. */
    void (*draw_how_far)(Arg8 x, Arg8 y);
    Lesson lesson;
    uint8_t lesson_y; /* the top of its 16 rows: a multiple of 8, from 8 (the default) to 48 */
    void *state;
    uint16_t state_size;
    void *progress; /* the part of the state that is saved: bytes and SavedWords */
    uint8_t progress_size;
    uint8_t save_version;
    /* Runs at power-on if no save has this layout. Fills in the progress from load_older(). */
    void (*migrate)(void);
    /* For scores past 65,535: what a point is worth, and a draw_score() that shows it so. */
    uint8_t score_unit;
    void (*draw_score)(Arg8 x, Arg8 y, uint16_t value);
    bool hides_best; /* no BEST in the footer, and no score of 0 in the result */
    uint16_t tag;
} Game;

#endif
