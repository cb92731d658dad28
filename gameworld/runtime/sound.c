#include "gameworld/runtime/sound.h"

#include "gameworld/runtime/state.h"

enum { SEMITONES = 12, LOWEST_OCTAVE_SHIFT = 9, SHORTEST_DETACHED_NOTE = 5 };

/* The timer's top for each note of the octave from C2, given in hundredths of a hertz. */
#define TOP(centihertz) ((800000000L / 512 + (centihertz) / 2) / (centihertz)-1)
static ROM const uint8_t TOPS[SEMITONES] = {
    TOP(6541), TOP(6930), TOP(7342),  TOP(7778),  TOP(8241),  TOP(8731),
    TOP(9250), TOP(9800), TOP(10383), TOP(11000), TOP(11654), TOP(12347),
};

void music_play(Tune tune)
{
    runtime.music.next = tune;
    runtime.music.left = 0;
}

void sound_play(Tune effect)
{
    runtime.effect.next = effect;
    runtime.effect.left = 1;
}

void sound_note(Arg8 note, Arg8 length)
{
    runtime.effect.next = 0;
    runtime.effect.note = (uint8_t)note;
    runtime.effect.length = 0;
    runtime.effect.left = (uint8_t)(length + 1);
}

/* Returns the note to sound: `beneath`, once the voice has finished and its `left` is 0. */
static OUT_OF_LINE uint8_t voice_step(Voice *voice, uint8_t beneath)
{
    uint8_t left = voice->left;
    if (left)
        left--;
    for (;;) {
        voice->left = left;
        if (left)
            break;
        Tune next = voice->next;
        if (!next)
            return beneath;
        const uint8_t code = ROM_NEXT(next);
        if (code == TUNE_END)
            return beneath;
        if (code == TUNE_LOOP) {
            next -= *next;
        } else if (code & TUNE_END) {
            voice->length = code - TUNE_END;
        } else {
            voice->note = code;
            left = voice->length;
        }
        voice->next = next;
    }
    /* A tick of silence ends each longer note, so that repeated notes are heard apart. */
    return left == 1 && voice->length >= SHORTEST_DETACHED_NOTE ? 0 : voice->note;
}

void sound_step(void)
{
    uint8_t note = voice_step(&runtime.effect, voice_step(&runtime.music, 0));
    uint8_t shift = LOWEST_OCTAVE_SHIFT;
    if (runtime.save.muted || --note >= NOTE_HIGHEST)
        note = shift = 0;
    for (; note >= SEMITONES; note -= SEMITONES)
        shift--;
    md_tone(shift, TOPS[note]);
}
