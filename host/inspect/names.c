#include "host/inspect/names.h"

#include <demangle.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "base/memory.h"
#include "base/text.h"

enum { LONGEST_NAME = 1000 };

/* Names end up on a terminal. */
static void hide_controls(char *text)
{
    for (; *text; text++) {
        if ((uint8_t)*text < ' ' || *text == '\x7f')
            *text = '?';
    }
}

static char *handler_name(const char *name)
{
    static const char PREFIX[] = "__vector_";
    static const char *const VECTORS[] = {
        "INT0",         "PCINT0",   "TIMER1_COMPA", "TIMER1_OVF",   "TIMER0_OVF",
        "EE_RDY",       "ANA_COMP", "ADC",          "TIMER1_COMPB", "TIMER0_COMPA",
        "TIMER0_COMPB", "WDT",      "USI_START",    "USI_OVF"};
    int64_t number = 0;
    if (strncmp(name, PREFIX, strlen(PREFIX)) != 0 ||
        !text_number(name + strlen(PREFIX), 1, COUNT_OF(VECTORS), &number))
        return NULL;
    return memory_format("ISR(%s_vect)", VECTORS[number - 1]);
}

char *name_readable(const char *name)
{
    char *plain = memory_format("%.*s", LONGEST_NAME, name);
    if (plain[0] != '.' && !strchr(plain, '('))
        plain[strcspn(plain, ".")] = '\0';
    char *better = cplus_demangle_v3(plain, DMGL_PARAMS | DMGL_ANSI);
    if (!better)
        better = handler_name(plain);
    if (better) {
        free(plain);
        plain = better;
    }
    hide_controls(plain);
    return plain;
}

void name_of_file(char *name, size_t size, const char *path)
{
    const char *base = path ? path : "";
    for (const char *separator; (separator = strpbrk(base, "/\\"));)
        base = separator + 1;
    snprintf(name, size, "%s", base);
    hide_controls(name);
}
