/* Helpers for what many games repeat. Each costs only the games that call it. */
#ifndef GAMEWORLD_RUNTIME_KIT_H
#define GAMEWORLD_RUNTIME_KIT_H

#include "gameworld/runtime/game.h"

/* Adds `step` to a byte and keeps it from `least` to `most`, all within 0 to 127. True if it is
 * then at either limit. */
bool nudge(uint8_t *value, Arg8 step, Arg8 least, Arg8 most);
/* Likewise for a signed byte, such as a speed. */
#define nudge_signed(value, step, least, most)                                                     \
    nudge(_Generic(value, int8_t * : (uint8_t *)(value)), step, least, most)

/* A place or a distance in 256ths of a pixel. Like all coordinates it wraps at 256 pixels. */
typedef uint16_t Fine;
#define FINE(pixels) ((Fine)((uint8_t)(pixels)*256U))
#define pixel_of(fine) ((uint8_t)((Fine)(fine) >> 8))
/* `speed` is in 256ths of a pixel, and may be negative. */
#define glide(place, speed) ((void)(*(place) = (Fine)(*(place) + (speed))))
/* Likewise, but stops at the pixels `least` and `most`, within 0 to 127. True if it had to. */
bool glide_within(Fine *place, int16_t speed, Arg8 least, Arg8 most);

/* True on `pace` ticks out of every 256, evenly spread. `carry` is a byte of the state. */
static IN_LINE bool pace_is_due(uint8_t *carry, Arg8 pace)
{
    return (*carry = (uint8_t)(*carry + pace)) < (uint8_t)pace;
}

/* value * sine(angle) / 128, to the nearest. The value is within -16,383 to 16,383. */
int16_t times_sine(int16_t value, Arg8 angle);
#define times_cosine(value, angle) times_sine(value, (angle) + 64)

/* For a title's update: left and right choose from 0 to `last`, with a click and a redraw. True if
 * the choice changed. pick_around() goes on from either end to the other. */
bool pick(uint8_t *choice, Arg8 last);
bool pick_around(uint8_t *choice, Arg8 last);
/* "LEVEL 03", and "< LEVEL 03 >", centred on x. */
#define draw_count(x, y, literal, value, digits)                                                   \
    (draw_label((x)-COUNT_HALF_WIDTH(literal, digits), y, literal),                                \
     draw_number((x)-COUNT_HALF_WIDTH(literal, digits) + (Arg8)sizeof(literal) * TEXT_ADVANCE, y,  \
                 value, digits))
#define draw_picker(x, y, literal, value)                                                          \
    (draw_label((x)-COUNT_HALF_WIDTH(literal, 6), y, "< " literal "    >"),                        \
     draw_number((x)-COUNT_HALF_WIDTH(literal, 6) + (Arg8)sizeof("< " literal) * TEXT_ADVANCE, y,  \
                 value, 2))
#define COUNT_HALF_WIDTH(literal, digits) (((Arg8)sizeof(literal) + (digits)) * TEXT_ADVANCE / 2)

/* For a picture that moves only once in `period` ticks, a power of two: redraws it just then. */
static IN_LINE void redraw_every(uint8_t period)
{
    if (ticks() % period)
        redraw_none();
}

/* Whichever of up and down leads the pause gesture reaches the game first, as an ordinary push. To
 * take back what it does, call this at the start of every update: note how things stand on
 * PUSH_BEGINS, and put them back on PUSH_WAS_PAUSE. `doubt` is not zero while that may happen. */
enum { PUSH_NO_NEWS, PUSH_BEGINS, PUSH_WAS_PAUSE };
enum { PUSH_DOUBT_TICKS = 15 };
uint8_t push_watch(Timer *doubt);

/* A scene holds play still for a while. A game may number more kinds from SCENE_OWN. */
enum { SCENE_NONE, SCENE_DYING, SCENE_CLEAR, SCENE_OWN };
typedef struct Scene {
    uint8_t kind;
    Timer left;
} Scene;

/* Plays `tune` as an effect. A death or a clearance also stops the music. */
void scene_show(Scene *scene, Arg8 kind, Arg8 length, Tune tune);

/* A tick of the scene, which is redrawn whenever `left` passes a multiple of `beat`, a power of
 * two. After SCENE_CLEAR comes `next_level`, and after SCENE_DYING `revive` or, without lives, the
 * result.
 */
static IN_LINE void scene_step(Scene *scene, uint8_t beat, uint8_t lives, void (*revive)(void),
                               void (*next_level)(void))
{
    const uint8_t kind = scene->kind;
    if (scene->left-- % beat == 0)
        redraw_all();
    if (scene->left)
        return;
    redraw_all();
    if (kind == SCENE_DYING && !lives) {
        game_over();
        return;
    }
    scene->kind = SCENE_NONE;
    if (kind == SCENE_CLEAR)
        next_level();
    else if (kind == SCENE_DYING)
        revive();
}

#endif
