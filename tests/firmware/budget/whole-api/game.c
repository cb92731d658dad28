/* A game that does nothing but keep every part of the runtime linked, to measure it. */
#include "gameworld/runtime/game.h"
#include "gameworld/runtime/walk.h"

#define GAME_SYMBOL WHOLE_API
#define GAME_TAG 12345

static struct State {
    uint8_t progress;
} state;

/* A reference that takes no flash. */
#define KEEP(function) __asm__ volatile(".reloc ., R_AVR_NONE, %x0" ::"i"(function) : "memory")

static void update(void)
{
    KEEP(timer_every);
    KEEP(timer_expires);
    KEEP(game_over);
    KEEP(game_won);
    KEEP(score_add);
    KEEP(draw_score);
    KEEP(draw_result);
    KEEP(save_changed);
    KEEP(redraw_rows);
    KEEP(page_rows);
    KEEP(draw_sprite);
    KEEP(draw_tiled);
    KEEP(draw_box);
    KEEP(draw_rect);
    KEEP(draw_pixel);
    KEEP(draw_panel);
    KEEP(draw_line);
    KEEP(draw_text);
    KEEP(draw_character);
    KEEP(draw_number);
    KEEP(music_play);
    KEEP(sound_play);
    KEEP(scramble);
    KEEP(random_word);
    KEEP(random_below);
    KEEP(multiply);
    KEEP(map_cell);
    KEEP(stick_x);
    KEEP(stick_y);
    KEEP(draw_strip);
    KEEP(draw_burst);
    KEEP(sound_note);
    KEEP(noise);
    KEEP(scale);
    KEEP(sine);
    KEEP(distance);
    KEEP(clamp);
    KEEP(bit_test);
    KEEP(bit_flip);
    KEEP(gap);
    KEEP(ahead);
    KEEP(opposite);
}

/* For all that the compiler knows this moves the pen, as a real game's drawing does. */
static void draw(void)
{
    __asm__ volatile("" ::: "memory");
}

GAME(state, .play = {0, update, draw}, SAVED(state.progress));
