#include "player/console/script.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/memory.h"
#include "base/text.h"
#include "hw/board.h"

enum { FIRST_CAPACITY = 64 };

static const struct {
    const char *name;
    uint8_t bit;
} BUTTONS[] = {
    {"left", BOARD_SWITCH_LEFT},
    {"right", BOARD_SWITCH_RIGHT},
    {"up", BOARD_SWITCH_UP},
    {"down", BOARD_SWITCH_DOWN},
    {"fire", BOARD_SWITCH_FIRE},
    {"pause", BOARD_GESTURE_PAUSE},
    {"-", 0},
};

static void append(Script *script, uint32_t tick, uint8_t buttons)
{
    if (script->count == script->capacity) {
        script->capacity = script->capacity ? script->capacity * 2 : FIRST_CAPACITY;
        script->steps = memory_resize(script->steps, script->capacity * sizeof *script->steps);
    }
    script->steps[script->count++] = (ScriptStep){tick, buttons};
}

static bool add_button(uint8_t *buttons, const char *word)
{
    for (size_t i = 0; i < COUNT_OF(BUTTONS); i++) {
        if (strcasecmp(word, BUTTONS[i].name) == 0) {
            *buttons |= BUTTONS[i].bit;
            return true;
        }
    }
    return false;
}

/* Commas and plus signs join buttons. "+fire" alone stays an error: it could mean "as well". */
static void split_buttons(char *buttons)
{
    for (char *at = buttons + strspn(buttons, " \t+"); (at = strpbrk(at, ",+"));)
        *at = ' ';
}

static bool parse_line(Script *script, const TextReader *reader, char *line, Error *error)
{
    line[strcspn(line, "#")] = '\0';
    const char *word = text_word(&line);
    if (!word)
        return true;
    int64_t tick = 0;
    if (!text_number(word, 0, UINT32_MAX, &tick)) {
        return TEXT_FAIL(reader, error,
                         "'%.40s' is not a tick from 0 to %u; write lines such as '60 left fire'",
                         word, UINT32_MAX);
    }
    if (script->count && tick <= script_length(script)) {
        return TEXT_FAIL(reader, error,
                         "tick %u follows tick %u; give each tick one line, in rising order",
                         (uint32_t)tick, script_length(script));
    }
    split_buttons(line);
    word = text_word(&line);
    if (!word)
        return TEXT_FAIL(reader, error, "no buttons after the tick; write '-' for none");
    uint8_t buttons = 0;
    for (; word; word = text_word(&line)) {
        if (!add_button(&buttons, word)) {
            return TEXT_FAIL(reader, error,
                             "'%.40s' is not a button; use left, right, up, down, fire, pause or -",
                             word);
        }
    }
    append(script, (uint32_t)tick, buttons);
    return true;
}

bool script_parse(Script *script, const char *name, const char *text, size_t size, Error *error)
{
    char *copy = memcpy(memory_zeroed(size + 1), text, size);
    *script = (Script){0};
    TextReader reader;
    bool parsed = text_open(&reader, name, copy, size, error);
    for (char *line; parsed && (line = text_line(&reader));)
        parsed = parse_line(script, &reader, line, error);
    free(copy);
    if (!parsed)
        script_free(script);
    return parsed;
}

void script_write(const Script *script, Buffer *text)
{
    for (size_t i = 0; i < script->count; i++) {
        const ScriptStep step = script->steps[i];
        buffer_format(text, "%u", step.tick);
        for (size_t button = 0; button < COUNT_OF(BUTTONS); button++) {
            if (step.buttons & BUTTONS[button].bit)
                buffer_format(text, " %s", BUTTONS[button].name);
        }
        buffer_format(text, "%s\n", step.buttons ? "" : " -");
    }
}

uint8_t script_buttons(const Script *script, uint32_t tick)
{
    size_t begun = 0;
    for (size_t later = script->count; begun < later;) {
        const size_t middle = begun + (later - begun) / 2;
        if (script->steps[middle].tick <= tick)
            begun = middle + 1;
        else
            later = middle;
    }
    return begun ? script->steps[begun - 1].buttons : 0;
}

static void forget_from(Script *script, uint32_t tick)
{
    while (script->count && script_length(script) >= tick)
        script->count--;
}

void script_record(Script *script, uint32_t tick, uint8_t buttons)
{
    forget_from(script, tick);
    if (buttons != (script->count ? script->steps[script->count - 1].buttons : 0))
        append(script, tick, buttons);
}

void script_end(Script *script, uint32_t ticks)
{
    forget_from(script, ticks);
    append(script, ticks, 0);
}

uint32_t script_length(const Script *script)
{
    return script->count ? script->steps[script->count - 1].tick : 0;
}

void script_free(Script *script)
{
    free(script->steps);
    *script = (Script){0};
}
