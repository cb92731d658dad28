/* What a game is, and everything that it may call. docs/api.md has the guide. */
#ifndef GAMEWORLD_RUNTIME_GAME_H
#define GAMEWORLD_RUNTIME_GAME_H

#include "gameworld/runtime/debug.h"
#include "gameworld/runtime/draw.h"
#include "gameworld/runtime/game_type.h"
#include "gameworld/runtime/maths.h"
#include "gameworld/runtime/sound.h"

enum { TICKS_PER_SECOND = 60 };

/* GAME(state, .play = {...}, ...) is a game's one exported symbol. */
#define GAME(state_, ...)                                                                          \
    _Static_assert(sizeof(state_) <= GAME_MAX_STATE_BYTES,                                         \
                   "the state is larger than the chip's RAM. Keep it to about 300 bytes");         \
    ROM const Game GAME_SYMBOL = {.tag = GAME_TAG,                                                 \
                                  .state = &(state_),                                              \
                                  .state_size = sizeof(state_),                                    \
                                  GAME_LESSON __VA_ARGS__}
#ifndef GAME_LESSON
#define GAME_LESSON
#endif
#define SAVED(member)                                                                              \
    .progress = &(member), .progress_size = sizeof(member) + 0 * sizeof(SAVED_CHECKS(member))
/* The chip pads nothing, so a type that this computer aligns may save other bytes there. */
#define SAVED_CHECKS(member)                                                                       \
    struct {                                                                                       \
        _Static_assert(                                                                            \
            __alignof__(__typeof__(member)) == 1 || IS_ONLY_WORDS(member),                         \
            "the saved progress has a field wider than a byte, so a computer may pad "             \
            "it where the chip does not. Use only uint8_t, int8_t, bool and SavedWord");           \
        _Static_assert(sizeof(member) <= PROGRESS_MAX_BYTES,                                       \
                       "the saved progress is over 246 bytes. Save less, or pack it into bits");   \
        uint8_t unused;                                                                            \
    }
#define IS_ONLY_WORDS(member)                                                                      \
    _Generic(member, uint16_t : 1, int16_t : 1, uint16_t * : 1, int16_t * : 1, default : 0)

/* Input. Each takes a set of BUTTON_ bits and returns those for which it is true. */
enum { BUTTON_STICK = BUTTON_LEFT | BUTTON_RIGHT | BUTTON_UP | BUTTON_DOWN };
#define held(buttons) ((uint8_t)(runtime.held & (buttons)))
#define pressed(buttons) ((uint8_t)(runtime.pressed & (buttons)))
/* On the press, and then again and again while held. */
#define repeated(buttons) ((uint8_t)(runtime.repeated & (buttons)))
/* For a result card that uses these buttons itself: the runtime will not act on this tick's. */
#define use_up_presses(buttons) ((void)(runtime.pressed &= (uint8_t) ~(buttons)))
/* -1, 0 or 1 from a set of buttons; y grows downwards. */
int8_t stick_x(uint8_t buttons);
int8_t stick_y(uint8_t buttons);

/* Ticks since this card began, in 8 bits (for animation) and in 16. */
#define ticks() ((uint8_t)runtime.ticks)
#define long_ticks() (runtime.ticks + 0U)

/* A timer is a byte of the state, and runs when one of these is called, once a tick. */
typedef uint8_t Timer;
/* True once in `period` ticks. The period may change at any time. */
bool timer_every(Timer *timer, Arg8 period);
/* Counts down from whatever was stored; true on the tick that it reaches zero. */
bool timer_expires(Timer *timer);

/* Both stop the music, and show the last card from the next tick. */
void game_over(void);
void game_won(void);
/* Stops the music, and shows the title from the next tick, with no result. */
#define return_to_title() ((void)(runtime.next_card = CARD_TITLE, runtime.music.next = 0))
#define game_was_won() (runtime.won)
/* Whether the scene is being drawn under the result. */
#define result_is_shown() (runtime.card == CARD_OVER)

/* The score is 0 when play begins and stops at 65,535. The best follows it and is saved. */
void score_add(uint16_t points);
/* For a resumed game, an undo or a penalty. The best never falls. */
#define score_set(points) (runtime.score = (uint16_t)(points), score_add(0))
#define score() (runtime.score + 0U)
#define best_score() (runtime.save.best + 0U)
/* Whether this play has raised the best. */
#define best_was_beaten() (runtime.new_best != false)
/* Five digits from x; a larger score grows leftwards. */
void draw_score(Arg8 x, Arg8 y, uint16_t value);
/* The bar with GAME OVER or YOU WIN, how far the player came and the score: 7 rows from y. */
void draw_result(Arg8 y);

/* A 16-bit number in the saved progress: the same two bytes, low first, on every machine. */
typedef struct __attribute__((packed)) SavedWord {
    uint16_t stored;
} SavedWord;
#if HIGH_BYTE_FIRST
#define LOW_BYTE_FIRST(value) __builtin_bswap16((uint16_t)(value))
#else
#define LOW_BYTE_FIRST(value) ((uint16_t)(value))
#endif
#define word_get(saved) LOW_BYTE_FIRST((saved).stored)
#define word_set(saved, value) ((void)((saved).stored = LOW_BYTE_FIRST(value)))

/* For `migrate`: if the save has this version and the size of `older`, reads it into `older`. */
#define load_older(version, older) save_read_layout(version, &(older), sizeof(older))
bool save_read_layout(uint8_t version, void *progress, uint8_t size);

/* Call after every change to the saved progress. It is written three idle seconds later, or at
 * the next change of card. */
void save_changed(void);

/* An update redraws every page, unless it calls redraw_none() and then names what changed. */
#define redraw_none() ((void)(runtime.changed_pages = 0))
#define redraw_all() ((void)(runtime.changed_pages = 0xff))
void redraw_rows(Arg8 y, Arg8 height);

#endif
