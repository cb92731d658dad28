/* Input scripts: lines of `TICK BUTTON...`, each set held until the next line.
 * The first tick is tick 0. */
#ifndef PLAYER_CONSOLE_SCRIPT_H
#define PLAYER_CONSOLE_SCRIPT_H

#include <stddef.h>
#include <stdint.h>

#include "base/buffer.h"
#include "base/error.h"

typedef struct ScriptStep {
    uint32_t tick;
    uint8_t buttons;
} ScriptStep;

/* All zeros is an empty script. */
typedef struct Script {
    ScriptStep *steps;
    size_t count, capacity;
} Script;

/* `name` is for messages. */
bool script_parse(Script *script, const char *name, const char *text, size_t size, Error *error);
void script_write(const Script *script, Buffer *text);
uint8_t script_buttons(const Script *script, uint32_t tick);
/* Notes what is held on `tick`, forgetting any later steps. */
void script_record(Script *script, uint32_t tick, uint8_t buttons);
/* Ends a recording with a line that holds nothing, so that its length is `ticks`. */
void script_end(Script *script, uint32_t ticks);
/* The tick of the last line. */
uint32_t script_length(const Script *script);
void script_free(Script *script);

#endif
