/* One piezo, two voices: an effect hides the music while it lasts. */
#ifndef GAMEWORLD_RUNTIME_SOUND_H
#define GAMEWORLD_RUNTIME_SOUND_H

#include "gameworld/machineDependent.h"

/* A baked tune is a run of notes (0 rests, 1 is C2, 84 is B8) and these codes. */
typedef ROM const uint8_t *Tune;
enum {
    TUNE_LOOP = 0x7f, /* then the distance back to the start */
    TUNE_END = 0x80,  /* plus 1 to 127: the length in ticks of the notes that follow */
};

enum { NOTE_C2 = 1, NOTE_C3 = 13, NOTE_C4 = 25, NOTE_C5 = 37, NOTE_C6 = 49, NOTE_C7 = 61 };
enum { NOTE_HIGHEST = 84 };

void music_play(Tune tune);
#define music_stop() music_play(0)
/* Replaces the effect that is playing. */
void sound_play(Tune effect);
/* An effect of one note, in semitones from NOTE_C2 up to NOTE_HIGHEST. */
void sound_note(Arg8 note, Arg8 length);
#define sound_is_playing() (runtime.effect.left != 0)

#endif
