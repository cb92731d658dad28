/* How far flashing has come, for whoever shows it. */
#ifndef PLAYER_FLASH_PROGRESS_H
#define PLAYER_FLASH_PROGRESS_H

#include <stdint.h>

typedef enum FlashState { FLASH_RUNNING, FLASH_DONE, FLASH_FAILED } FlashState;

/* The strings last until the job is next advanced or closed. */
typedef struct FlashProgress {
    FlashState state;
    uint8_t percent;   /* of the whole job */
    const char *step;  /* at most 20 characters, such as "Reading the chip" */
    const char *notes; /* lines that say what became of the saves; it only grows */
    /* Once a game is written: why it may not look right, all the same. Often empty. */
    const char *caveat;
    /* After a failure: the cause in at most 20 characters, then in full with the remedy. */
    const char *cause;
    const char *explanation;
} FlashProgress;

#endif
