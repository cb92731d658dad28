#include "gameworld/runtime/kit.h"

#include "gameworld/runtime/cards.h"

bool nudge(uint8_t *value, Arg8 step, Arg8 least, Arg8 most)
{
    const int16_t sum = (int16_t)((int8_t)*value + (int8_t)step);
    if (sum > (int8_t)least && sum < (int8_t)most) {
        *value = (uint8_t)sum;
        return false;
    }
    *value = (uint8_t)(sum > (int8_t)least ? most : least);
    return true;
}

bool glide_within(Fine *place, int16_t speed, Arg8 least, Arg8 most)
{
    const Fine room = speed < 0 ? *place - FINE(least) : FINE(most) - *place;
    if ((int16_t)room >= (speed < 0 ? -speed : speed)) {
        glide(place, speed);
        return false;
    }
    *place = FINE(speed < 0 ? least : most);
    return true;
}

int16_t times_sine(int16_t value, Arg8 angle)
{
    uint8_t fraction = (uint8_t)sine(angle & 127);
    if (angle & 128)
        value = (int16_t)-value;
    int16_t sum = 64; /* a half, once it has been shifted down */
    for (uint8_t bit = 7; bit; bit--, fraction >>= 1) {
        if (fraction & 1)
            sum += value;
        sum >>= 1;
    }
    return sum;
}

static IN_LINE bool choose(uint8_t *choice, uint8_t chosen, uint8_t last)
{
    if (chosen > last || chosen == *choice)
        return false;
    *choice = chosen;
    sound_note(NOTE_C6, 2);
    redraw_all();
    return true;
}

bool pick(uint8_t *choice, Arg8 last)
{
    return choose(choice, (uint8_t)(*choice + stick_x(repeated(BUTTON_STICK))), (uint8_t)last);
}

bool pick_around(uint8_t *choice, Arg8 last)
{
    uint8_t chosen = (uint8_t)(*choice + stick_x(pressed(BUTTON_STICK)));
    if (chosen > (uint8_t)last)
        chosen = chosen == UINT8_MAX ? (uint8_t)last : 0;
    return choose(choice, chosen, (uint8_t)last);
}

uint8_t push_watch(Timer *doubt)
{
    /* In play, only a pause moves this counter. */
    const bool was_paused = runtime.footer_ticks != FOOTER_LISTENS_FROM;
    runtime.footer_ticks = FOOTER_LISTENS_FROM;
    if (*doubt) {
        *doubt = held(BUTTON_UP | BUTTON_DOWN) && !was_paused ? *doubt - 1 : 0;
        return was_paused ? PUSH_WAS_PAUSE : PUSH_NO_NEWS;
    }
    if (!pressed(BUTTON_UP | BUTTON_DOWN))
        return PUSH_NO_NEWS;
    *doubt = PUSH_DOUBT_TICKS;
    return PUSH_BEGINS;
}

void scene_show(Scene *scene, Arg8 kind, Arg8 length, Tune tune)
{
    *scene = (Scene){(uint8_t)kind, (Timer)length};
    if (kind <= SCENE_CLEAR)
        music_stop();
    sound_play(tune);
    redraw_all();
}
