/* The plan's steps as requests to the ArduinoISP sketch. */
#ifndef PLAYER_FLASH_STAGES_H
#define PLAYER_FLASH_STAGES_H

#include "player/flash/link.h"
#include "player/flash/plan.h"

typedef struct Stages {
    FlashPlan *plan;
    Link *link;
    size_t stage;
    uint32_t at, size; /* the part of the stage's memory, or of its list, that is in hand */
    bool addressing;   /* the request under way only sets the address */
    uint8_t rewrites;
    IspMemory chip; /* as last read */
} Stages;

/* Enters programming mode and does the plan's present step from its beginning, then the rest. */
void stages_start(Stages *stages, FlashPlan *plan, Link *link);
/* Takes the link's answer and asks the next thing. Once the plan has ended, for whatever reason,
 * that is to leave programming mode; after its answer this returns false. */
bool stages_continue(Stages *stages);
uint8_t stages_percent(const Stages *stages);

#endif
